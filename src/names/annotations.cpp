// Signatures, fixity declarations and pragmas: each says something about a binding beside it.

#include <fmt/core.h>

#include "names/resolver.h"

namespace pragmasim::names {
namespace {

/// Looking for a misspelling takes time in proportion to the block.
constexpr std::size_t kMostSpellingHints = 50;

void report_repeated(const Program& program, const syntax::ValueName& name,
                     std::string_view annotation, Diagnostics& diagnostics) {
  diagnostics.error(name.loc,
                    fmt::format("`{}` has more than one {}", program[name.name], annotation));
}

}  // namespace

/// Gives `name` the meaning of its binder, or reports that it has none.
bool Resolver::attach(syntax::ValueName& name, const Siblings& siblings,
                      std::string_view annotation) {
  if (const auto binder = siblings.find(name.name); binder != siblings.end() && !name.qualifier) {
    name.symbol = binder->second.symbol;
    name.local = binder->second.local;
    return true;
  }
  std::vector<std::string> notes;
  if (diagnostics_.error_count() < kMostSpellingHints) {
    std::vector<std::string_view> candidates;
    for (const auto& [spelling, binder] : siblings) candidates.push_back(program_[spelling]);
    suggest_spelling(program_[name.name], candidates, notes);
  }
  if (notes.empty() && (locals_.find(name.name) || scope_.find({.name = name.name}).name)) {
    notes.push_back(
        fmt::format("a {} must be in the same block as the definition it is about", annotation));
  }
  diagnostics_.error(name.loc,
                     fmt::format("the {} for `{}` has no binding beside it", annotation,
                                 spelling_of(program_, name.qualifier, name.name)),
                     notes);
  return false;
}

void Resolver::resolve_signatures(syntax::Declarations& block, const Siblings& siblings) {
  for (syntax::Signature& signature : block.signatures) {
    if (&block != &tree_.values) {
      resolve(signature.type);
    } else if (!signature.obstacle) {
      signature.obstacle = scope_.tolerating([&] { resolve(signature.type); });
    }
  }
  attach_signatures(block, siblings);
}

void Resolver::attach_signatures(syntax::Declarations& block, const Siblings& siblings) {
  std::unordered_set<Name> seen;
  for (syntax::Signature& signature : block.signatures) {
    for (syntax::ValueName& name : signature.names) {
      if (!attach(name, siblings, "type signature")) continue;
      if (!seen.insert(name.name).second) {
        report_repeated(program_, name, "type signature", diagnostics_);
      }
      if (signature.obstacle) {
        block.bindings[definition_of(name).binding].obstacle = syntax::box(*signature.obstacle);
        continue;
      }
      const bool is_variable = name.symbol && program_[name.symbol].kind == SymbolKind::Value;
      if (is_variable) program_.symbols.edit(name.symbol).has_signature = true;
      if (is_variable || name.local) definition_of(name).has_signature = true;
    }
  }
  std::erase_if(block.signatures,
                [](const syntax::Signature& it) { return it.obstacle != nullptr; });
}

void Resolver::resolve_local_fixities(syntax::Declarations& block, const Siblings& siblings) {
  std::unordered_set<Name> seen;
  for (syntax::FixityDeclaration& declaration : block.fixities) {
    for (syntax::ValueName& name : declaration.operators) {
      if (!attach(name, siblings, "fixity declaration")) continue;
      if (!seen.insert(name.name).second) {
        report_repeated(program_, name, "fixity declaration", diagnostics_);
      }
      locals_[name.local].fixity = declaration.fixity;
    }
  }
}

/// Those of types and constructors come before the others, because type declarations need them, and
/// so do top-level patterns, to find their variables.
void Resolver::set_early_fixities() {
  const auto set_all = [&](const syntax::Declarations& block) {
    for (const syntax::FixityDeclaration& declaration : block.fixities) {
      for (const syntax::ValueName& name : declaration.operators) {
        const SymbolId symbol = scope_.find_own(Namespace::Value, name.name).symbol;
        if (symbol) program_.symbols.edit(symbol).fixity = declaration.fixity;
        const TyConId tycon = scope_.find_own(Namespace::Type, name.name).tycon;
        if (tycon) program_.tycons.edit(tycon).fixity = declaration.fixity;
      }
    }
  };
  set_all(tree_.values);
  for (const syntax::TypeDeclaration& declaration : tree_.types) {
    if (const auto* declared = std::get_if<syntax::ClassDeclaration>(&declaration.node))
      set_all(declared->body);
  }
}

void Resolver::resolve_top_level_fixities() {
  std::unordered_set<Name> seen;
  const auto resolve_all = [&](syntax::Declarations& block) {
    for (syntax::FixityDeclaration& declaration : block.fixities) {
      for (syntax::ValueName& name : declaration.operators) {
        if (!seen.insert(name.name).second) {
          report_repeated(program_, name, "fixity declaration", diagnostics_);
        }
        name.symbol = scope_.find_own(Namespace::Value, name.name).symbol;
        if (name.symbol) {
          program_.symbols.edit(name.symbol).fixity = declaration.fixity;
        } else if (!scope_.find_own(Namespace::Type, name.name).name) {
          attach(name, {}, "fixity declaration");
        }
      }
    }
  };
  resolve_all(tree_.values);
  for (syntax::TypeDeclaration& declaration : tree_.types) {
    auto* declared = std::get_if<syntax::ClassDeclaration>(&declaration.node);
    if (declared) resolve_all(declared->body);
  }
}

void Resolver::resolve_pragmas(syntax::Declarations& block, const Siblings& siblings,
                               bool in_instance) {
  std::unordered_set<Name> opaque;
  for (const syntax::Binding& binding : block.bindings) {
    const auto* function = std::get_if<syntax::FunctionBinding>(&binding.node);
    if (function && binding.obstacle) opaque.insert(function->name.name);
  }
  const auto resolve_one = [&](syntax::PragmaDeclaration& pragma) {
    syntax::ValueName& target = pragma.target;
    const bool may_be_imported = pragma.kind == PragmaKind::Specialise && &block == &tree_.values;
    if (!may_be_imported && target.qualifier == tree_.name) target.qualifier = {};
    if (!target.name) {
      if (!in_instance) {
        diagnostics_.error(pragma.loc, "`SPECIALISE instance` belongs inside the instance");
      }
    } else if (may_be_imported && (target.qualifier || !siblings.contains(target.name))) {
      target.symbol =
          scope_.require({Namespace::Value, target.loc, target.name, target.qualifier}).symbol;
    } else {
      attach(target, siblings, "pragma");
    }
    resolve(pragma.types);
  };
  keep_if(block.pragmas, [&](syntax::PragmaDeclaration& pragma) {
    return !opaque.contains(pragma.target.name) &&
           survives("this pragma", [&] { resolve_one(pragma); });
  });
}

}  // namespace pragmasim::names
