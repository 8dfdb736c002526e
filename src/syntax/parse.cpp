#include "syntax/parse.h"

#include <fmt/core.h>

#include "syntax/builder.h"
#include "syntax/file_header.h"
#include "syntax/pragma_names.h"

namespace pragmasim::syntax {
namespace {

/// After this many, the file is hardly Haskell.
constexpr std::size_t kMostErrors = 20;

/// Parses and converts one declaration at a time: a parse tree is many times the size of its text.
class ModuleReader {
 public:
  ModuleReader(Program& program, Module& module, const Code& code, const Language& language,
               Diagnostics& diagnostics)
      : program_(program),
        language_(language),
        diagnostics_(diagnostics),
        scanner_(code, language, diagnostics),
        layout_(scanner_, module.extensions.has(Extension::NondecreasingIndentation)),
        builder_(program, module, language, diagnostics) {}

  void read_module() {
    const std::size_t too_many_errors = diagnostics_.error_count() + kMostErrors;
    const bool has_header = layout_.peek() == Grammar::MODULE;
    if (has_header && !attempt([&] { builder_.add_header(*parser_.header()); })) return;
    layout_.open();
    const Enclosure body = *layout_.innermost_block();
    while (!at_end() && diagnostics_.error_count() < too_many_errors) {
      parser_.forget();
      if (layout_.peek() == Grammar::SEMI) {
        layout_.advance();
      } else if (!attempt([&] { read_declaration(); }) && !layout_.skip_declaration()) {
        return;
      }
    }
    if (at_end()) read_end(body);
  }

  std::optional<PragmaDeclaration> read_pragma() {
    std::optional<PragmaDeclaration> pragma;
    attempt([&] {
      pragma = builder_.pragma(*parser_.pragma());
      parser_.match(Grammar::END_OF_FILE);
    });
    return pragma;
  }

 private:
  template <class Step>
  bool attempt(Step step) {
    try {
      step();
      return true;
    } catch (const SyntaxError& error) {
      explain(error, layout_, language_, program_.sources, diagnostics_);
      return false;
    }
  }

  bool at_end() const {
    const bool has_braces = layout_.innermost_block()->kind == Enclosure::Kind::Braces;
    return layout_.peek() == (has_braces ? Grammar::RBRACE : Grammar::CLOSE) ||
           layout_.peek() == Grammar::END_OF_FILE;
  }

  void read_declaration() {
    const Grammar::TopDeclarationContext& declaration = *parser_.topDeclaration();
    if (layout_.peek() != Grammar::SEMI && !at_end()) throw SyntaxError{};
    builder_.add_declaration(declaration);
  }

  void read_end(const Enclosure& body) {
    const Token& next = layout_.ahead();
    if (body.kind == Enclosure::Kind::Indented && next.type != Grammar::END_OF_FILE &&
        next.type != Grammar::UNCLOSED_COMMENT) {
      diagnostics_.error(
          next.loc, "this line is indented less than the module's first declaration",
          {fmt::format("all of them start in the same column, here {}", body.column)});
      return;
    }
    attempt([&] {
      parser_.match(Grammar::CLOSE);
      parser_.match(Grammar::END_OF_FILE);
    });
  }

  Program& program_;
  const Language& language_;
  Diagnostics& diagnostics_;
  Scanner scanner_;
  Layout layout_;
  Parser parser_{layout_};
  Builder builder_;
};

/// As GHC does, this tolerates other encodings in comments.
void report_bad_bytes(const DecodedText& decoded, const SourceFile& file, const Code& code,
                      Diagnostics& diagnostics) {
  if (decoded.bad_bytes.empty()) return;
  std::vector<SourceLoc> places;
  places.reserve(decoded.bad_bytes.size());
  for (const std::uint32_t offset : decoded.bad_bytes)
    places.push_back(advanced(file.start, offset));
  if (const auto place = first_in_token(code, places)) {
    diagnostics.error(*place, "a byte here is not valid UTF-8", {"save the file as UTF-8"});
  } else {
    diagnostics.warning(places[0], "a byte in this comment is not valid UTF-8",
                        {"save the file as UTF-8"});
  }
}

void import_prelude(Program& program, Module& module) {
  const Name prelude = program.names.intern("Prelude");
  const bool defines_prelude = module.name == prelude ||
                               (module.is_library && program[module.name].starts_with("Internal."));
  if (defines_prelude || !module.extensions.has(Extension::ImplicitPrelude) ||
      std::ranges::find(module.imports, prelude, &Import::module) != module.imports.end()) {
    return;
  }
  module.imports.insert(module.imports.begin(), Import{module.start, prelude});
}

}  // namespace

std::optional<Module> parse(Program& program, std::string_view path, std::string_view bytes,
                            const ParseOptions& options, Diagnostics& diagnostics) {
  if (bytes.size() > kLargestSource) {
    throw LimitReached(fmt::format("{} is over the limit of 16 MiB of source", path));
  }
  const std::size_t errors_before = diagnostics.error_count();
  const auto has_failed = [&] { return diagnostics.error_count() > errors_before; };
  const DecodedText decoded = decode(bytes);
  const SourceFile file = program.sources.add(path, decoded.text);
  const std::optional<Code> code = code_of(file, options, diagnostics);
  if (!code) return std::nullopt;
  report_bad_bytes(decoded, file, *code, diagnostics);
  if (has_failed()) return std::nullopt;
  const FileHeader header = read_file_header(*code, options, diagnostics);
  if (has_failed()) return std::nullopt;

  Module module{.start = file.start,
                .loc = file.start,
                .name = program.names.intern("Main"),
                .is_library = options.is_library,
                .extensions = header.language.extensions(),
                .laxer_typing = header.language.laxer_typing(),
                .flags = header.optimiser};
  ModuleReader(program, module, *code, header.language, diagnostics).read_module();
  if (has_failed()) return std::nullopt;
  import_prelude(program, module);
  return module;
}

std::optional<PragmaDeclaration> parse_pragma(Program& program, std::string_view text,
                                              Diagnostics& diagnostics) {
  std::string whole = decode(text).text;
  if (!whole.starts_with("{-#")) whole = fmt::format("{{-# {} #-}}", whole);
  const SourceFile file = program.sources.add("--pragma", whole);
  if (const PragmaName name = read_pragma_name(whole);
      !std::holds_alternative<PragmaKind>(name.meaning)) {
    diagnostics.error(file.start,
                      fmt::format("`{}` is not a pragma about a function", name.spelling),
                      name.is(OtherPragma::Unknown) ? pragma_suggestion(name.spelling)
                                                    : std::vector<std::string>{});
    return std::nullopt;
  }
  const std::size_t errors_before = diagnostics.error_count();
  Language language;
  language.apply("GHC2021");
  Module module{.extensions = language.extensions()};
  const Code code(std::move(whole), file.start);
  auto pragma = ModuleReader(program, module, code, language, diagnostics).read_pragma();
  if (pragma && !pragma->target.name) {
    diagnostics.error(file.start, "`SPECIALISE instance` can only stand inside an instance");
  }
  if (diagnostics.error_count() > errors_before) return std::nullopt;
  return pragma;
}

}  // namespace pragmasim::syntax
