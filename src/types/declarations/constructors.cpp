#include "types/declarations/constructors.h"

#include <fmt/core.h>

#include <algorithm>
#include <map>
#include <utility>

#include "core/build.h"
#include "core/types.h"

namespace pragmasim::types {
namespace {

// Note [GADT signatures]
//     Pair :: forall x y. Term x -> Term y -> Term (x, y)
// In Core every constructor builds its type on plain variables, one for each parameter. Where the
// signature has another type there, the constructor holds evidence that the two are equal:
//     Pair :: forall a x y (co :: a ~# (x, y)). Term x -> Term y -> Term a
// A match binds `co`, and a call passes empty evidence, since there `a` is `(x, y)`.

/// A constructor as it is written.
struct WrittenConstructor {
  std::vector<LocalId> variables;  ///< its own; in GADT syntax, all
  std::vector<Ty> context;
  std::vector<Ty> fields;
  Ty result;                ///< in GADT syntax
  std::vector<Ty> indices;  ///< what it has for each parameter of its type

  std::vector<Ty> parts() const {
    std::vector<Ty> all = context;
    all.insert(all.end(), fields.begin(), fields.end());
    if (result) all.push_back(result);
    return all;
  }
};

WrittenConstructor read_constructor(WrittenTypes& written, const Header& header,
                                    const syntax::ConstructorDeclaration& source) {
  using Place = WrittenTypes::Place;
  written.in_scope = source.result ? std::vector<WrittenTypes::Variable>{} : header.scope;
  WrittenConstructor constructor{written.bind(source.existentials)};
  if (source.result && !source.has_forall) {
    written.bind_free(source.context, constructor.variables);
    for (const syntax::FieldDeclaration& field : source.fields)
      written.bind_free({&field.type, 1}, constructor.variables);
    written.bind_free({source.result.get(), 1}, constructor.variables);
  }
  constructor.context = written.context(source.context);
  for (const syntax::FieldDeclaration& field : source.fields)
    constructor.fields.push_back(written.read(field.type, written.type_kind, Place::Nested));
  if (source.result)
    constructor.result = written.read(*source.result, written.type_kind, Place::Argument);
  return constructor;
}

class ConstructorReader {
 public:
  ConstructorReader(Context& context, const Header& header)
      : context_(context),
        program_(context.program),
        arena_(context.arena),
        written_(context.written),
        header_(header) {}

  void declare(const syntax::ConstructorDeclaration& source) {
    const WrittenConstructor constructor = read(source);
    Symbol& symbol = program_.symbols.edit(source.name.symbol);
    symbol.arity += static_cast<std::uint32_t>(constructor.context.size());
    const std::vector<LocalId> variables = core_variables(constructor, source);
    const auto parameters = std::span(variables).first(header_.parameters.size());
    if (program_[header_.tycon].sort == TyConKind::Newtype) {
      if (variables.size() > parameters.size() || !constructor.context.empty()) {
        written_.fail(source.name.loc,
                      "the constructor of a newtype cannot hide a type or have a context");
      }
      program_.tycons.edit(header_.tycon).definition =
          quantified(context_, parameters, constructor.fields[0]);
    }
    const Ty result = arena_.con(header_.tycon, arena_.variables(parameters));
    const Ty body = arena_.fun(constructor.context, arena_.fun(constructor.fields, result));
    symbol.type = quantified(context_, variables, body);
    if (source.result) symbol.declared_order = positions(constructor.variables, variables);
    for (std::size_t i = 0; i < source.fields.size(); ++i) {
      const SymbolId selector = program_[symbol.fields][i].selector;
      if (selector)
        declare_selector(selector, source.fields[i].name, constructor, constructor.fields[i]);
    }
  }

 private:
  WrittenConstructor read(const syntax::ConstructorDeclaration& source) {
    WrittenConstructor constructor = read_constructor(written_, header_, source);
    const bool has_forall = source.result || !constructor.variables.empty();
    written_.close_kinds(
        constructor.variables, constructor.parts(),
        has_forall ? WrittenTypes::OpenKinds::Generalised : WrittenTypes::OpenKinds::Defaulted);
    constructor.indices = source.result ? indices_of(context_.core(constructor.result), source)
                                        : arena_.variables(header_.parameters);
    return constructor;
  }

  std::vector<Ty> indices_of(Ty result, const syntax::ConstructorDeclaration& source) {
    const Ty general = family_type(arena_, header_.applied);
    std::vector<Ty> indices(header_.parameters.size());
    const TypeId pattern = abstract_variables(program_, header_.parameters, context_.core(general));
    if (match(arena_, pattern, result, indices) == Match::Yes) return indices;
    TypeWriter write(arena_);
    const std::string actual = write(result);
    written_.fail(source.result->loc,
                  fmt::format("the constructor `{}` builds a {}, which is not a special case of {}",
                              program_[source.name.name], actual, write(general)));
  }

  /// One for each parameter of the type, then the existential ones, then those for evidence.
  std::vector<LocalId> core_variables(const WrittenConstructor& constructor,
                                      const syntax::ConstructorDeclaration& source) {
    std::vector<LocalId> variables;
    std::vector<LocalId> evidence;
    for (const Ty index : constructor.indices) {
      const View seen = arena_.view(index);
      if (seen.form == Form::Var && std::ranges::count(variables, seen.variable()) == 0) {
        variables.push_back(seen.variable());
        continue;
      }
      variables.push_back(
          arena_.new_rigid(program_[header_.parameters[variables.size()]].name, {}));
      const Ty kind =
          arena_.con(program_.wired.nominal_equality, {arena_.variable(variables.back()), index});
      evidence.push_back(
          new_type_variable(program_, program_.names.intern("co"), context_.core(kind)));
    }
    for (const LocalId variable : constructor.variables) {
      if (std::ranges::count(variables, variable) == 0) variables.push_back(variable);
    }
    variables.insert(variables.end(), evidence.begin(), evidence.end());
    if (!evidence.empty() && !context_.errors.has(syntax::Extension::ExistentialQuantification)) {
      context_.errors.require(syntax::Extension::GADTs, source.name.loc,
                              "a constructor that builds only a special case of its type");
    }
    return variables;
  }

  List<std::uint32_t> positions(const std::vector<LocalId>& sought,
                                const std::vector<LocalId>& among) {
    std::vector<std::uint32_t> found;
    found.reserve(sought.size());
    for (const LocalId variable : sought) {
      if (!is_inferred_kind(program_, program_[variable].name))
        found.push_back(std::ranges::find(among, variable) - among.begin());
    }
    return program_.list(found);
  }

  /// A field whose type mentions a hidden variable gets no selector function.
  void declare_selector(SymbolId selector, const syntax::ValueName& name,
                        const WrittenConstructor& constructor, Ty field) {
    const TypeId record =
        context_.core(family_type(arena_, arena_.con(header_.tycon, constructor.indices)));
    std::vector<LocalId> variables;
    collect_variables(program_, record, variables);
    const std::size_t visible = variables.size();
    collect_variables(program_, context_.core(field), variables);
    if (variables.size() > visible) return;
    const TypeId type = quantified(context_, variables, arena_.fun(record, field));
    if (!same_type(program_, selectors_.emplace(selector, type).first->second, type)) {
      written_.fail(name.loc,
                    fmt::format("the field `{}` has another type in an earlier constructor",
                                program_[name.name]));
    }
    program_.symbols.edit(selector).type = type;
  }

  Context& context_;
  Program& program_;
  Arena& arena_;
  WrittenTypes& written_;
  const Header& header_;
  std::map<SymbolId, TypeId> selectors_;
};

}  // namespace

void declare_constructors(Context& context, const Header& header,
                          const syntax::DataDeclaration& data) {
  context.written.context(data.context);
  ConstructorReader reader(context, header);
  for (const syntax::ConstructorDeclaration& constructor : data.constructors) {
    is_well_formed([&] { reader.declare(constructor); });
  }
  context.parameters[header.tycon] = header.parameters;
}

std::vector<Ty> constructor_parts(Context& context, const Header& header,
                                  const syntax::DataDeclaration& data) {
  const std::vector<WrittenTypes::Variable> outer = context.written.in_scope;
  std::vector<Ty> parts;
  for (const syntax::ConstructorDeclaration& source : data.constructors) {
    is_well_formed([&] {
      std::ranges::copy(read_constructor(context.written, header, source).parts(),
                        std::back_inserter(parts));
    });
  }
  context.written.in_scope = outer;
  return parts;
}

Ty family_type(Arena& arena, Ty instance) {
  const Program& program = arena.program();
  const Spine spine = arena.spine(instance);
  if (!is_data_instance(program, spine.head.tycon())) return instance;
  return arena.instantiate_open(program[program[spine.head.tycon()].equations][0].left,
                                spine.arguments);
}

}  // namespace pragmasim::types
