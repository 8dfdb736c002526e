// A module's header, imports and top-level declarations.

#include <fmt/core.h>

#include "syntax/builder.h"

namespace pragmasim::syntax {

void Builder::add_header(const Grammar::HeaderContext& header) {
  const Token& name = token_of(header.moduleName);
  module_.has_header = true;
  module_.loc = name.loc;
  module_.name = program_.names.intern(name.text);
  if (header.exports != nullptr) module_.exports = entities(*header.exports, true);
}

void Builder::add_declaration(const Grammar::TopDeclarationContext& declaration) {
  if (declaration.asValue != nullptr) {
    add_value(module_.values, *declaration.asValue, Place::Module, after_equation_);
  } else {
    after_equation_ = false;
  }
  if (declaration.asImport != nullptr) {
    add_import(*declaration.asImport);
  } else {
    after_imports_ = true;
  }
  add_types([&] {
    if (declaration.asData != nullptr) add_data(*declaration.asData);
    if (declaration.asSynonym != nullptr) add_type_declaration(*declaration.asSynonym);
    if (declaration.asClass != nullptr) add_class(*declaration.asClass);
  });
  if (declaration.asInstance != nullptr) add_instance(*declaration.asInstance);
  if (declaration.asForeign != nullptr) add_foreign(*declaration.asForeign);
  if (declaration.asPattern != nullptr) add_pattern_synonym(*declaration.asPattern);
  if (declaration.asRules != nullptr) add_rules(*declaration.asRules);
  if (declaration.asDefault != nullptr) {
    DefaultDeclaration defaults{start_of(declaration)};
    for (const auto* written : declaration.asDefault->types)
      defaults.types.push_back(type(*written));
    module_.defaults.push_back(std::move(defaults));
  }
}

/// What is unsupported costs the type that is declared, provided that its name could be read.
void Builder::add_types(const std::function<void()>& build) {
  const std::size_t first = module_.types.size();
  Box<Obstacle> obstacle = tolerating(build);
  if (!obstacle) return;
  const auto is_known = [](const TypeDeclaration& declared) {
    const auto* data = std::get_if<DataDeclaration>(&declared.node);
    return declared.name.name || (data != nullptr && data->instance_of);
  };
  if (first < module_.types.size() && is_known(module_.types[first])) {
    module_.types[first].obstacle = std::move(obstacle);
  } else {
    error(obstacle->loc, fmt::format("{} is not supported", obstacle->what),
          {"GHC may accept this, but it is unsupported in pragmasim"});
  }
}

void Builder::add_import(const Grammar::ImportDeclarationContext& import) {
  if (after_imports_) {
    error(start_of(import), "an `import` must come before all the declarations of its module");
  }
  if (import.after != nullptr) {
    require(Extension::ImportQualifiedPost, token_of(import.after).loc,
            "`qualified` after the module's name");
  }
  const Token& name = token_of(import.moduleName);
  Import built{.loc = name.loc,
               .module = program_.names.intern(name.text),
               .is_qualified = import.before != nullptr || import.after != nullptr,
               .is_hiding = import.hiding != nullptr,
               .is_source = import.source != nullptr};
  if (import.alias != nullptr) built.alias = program_.names.intern(token_of(import.alias).text);
  if (import.package != nullptr) {
    const std::string_view quoted = token_of(import.package).text;
    built.package = program_.names.intern(quoted.substr(1, quoted.size() - 2));
  }
  if (import.entities != nullptr) built.entities = entities(*import.entities, false);
  module_.imports.push_back(std::move(built));
}

std::vector<Entity> Builder::entities(const Grammar::EntityListContext& list, bool are_exports) {
  std::vector<Entity> built;
  for (const Grammar::EntityContext* written : list.entities) {
    if (written->moduleName != nullptr) {
      const Token& name = token_of(written->moduleName);
      if (!are_exports) error(start_of(*written), "only an export list can name a `module`");
      built.push_back({Entity::Kind::Module, name.loc, program_.names.intern(name.text)});
      continue;
    }
    built.push_back(entity(*written, are_exports));
  }
  return built;
}

Entity Builder::entity(const Grammar::EntityContext& written, bool is_export) {
  const Token& token = token_of(written.entry->token);
  const ValueName name = value_name(token);
  const std::size_t space = written.space != nullptr ? token_of(written.space).type : 0;
  const bool is_type = space == Grammar::TYPE || (space == 0 && is_constructor(token));
  Entity built{is_type ? Entity::Kind::Type : Entity::Kind::Value, name.loc, name.name,
               name.qualifier};
  for (const Grammar::MemberContext* member : written.members) {
    if (member->entry == nullptr) {
      built.has_all_members = true;
    } else {
      built.members.push_back(value_name(token_of(member->entry->token)));
    }
  }
  if (name.qualifier && !is_export) {
    error(name.loc, fmt::format("an import list cannot hold the qualified name `{}`", token.text));
  }
  if (!is_type && !written.members.empty()) {
    error(name.loc, fmt::format("`{}` is not a type or class, so it has no members", token.text),
          {"is a comma missing after it?"});
  }
  return built;
}

/// The library's primitives. Any other import is a binding that cannot be compiled.
void Builder::add_foreign(const Grammar::ForeignDeclarationContext& foreign) {
  const SourceLoc loc = start_of(foreign);
  const Token& direction = token_of(foreign.direction);
  if (foreign.words.size() < 2 || (direction.text != "import" && direction.text != "export")) {
    error(loc, "this `foreign` declaration is incomplete",
          {"for example, `foreign import ccall \"sin\" c_sin :: Double -> Double`"});
    return;
  }
  if (direction.text == "export") {
    diagnostics_.warning(loc, "a `foreign export` is not supported, and is ignored");
    return;
  }
  const ValueName name = binder(token_of(foreign.words.back()->token));
  if (module_.is_library && first_token(*foreign.words.front()).text == "prim") {
    module_.primitives.push_back({name, type(*foreign.itemType)});
    return;
  }
  Signature signature{{name}};
  signature.obstacle = tolerating([&] { signature.type = type(*foreign.itemType); });
  module_.values.signatures.push_back(std::move(signature));
  module_.values.bindings.push_back(
      {.loc = loc,
       .node = FunctionBinding{name, vector_of(Clause{loc})},
       .obstacle = box(Obstacle{loc, "a `foreign import` (the FFI)"})});
}

}  // namespace pragmasim::syntax
