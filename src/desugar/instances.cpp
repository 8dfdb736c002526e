// Dictionaries, and the methods that an instance does not write. See Note [Dictionaries].

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "core/print_type.h"
#include "desugar/default_cycles.h"
#include "desugar/desugarer.h"
#include "syntax/obstacles.h"

namespace pragmasim::desugar {

void Desugarer::instance(const types::TypedInstance& instance) {
  if (instance.body) top_level(*instance.body);
  const TypeSpine head = type_spine(program_, instance.head);
  const TyCon& of_class = program_[head.tycon];
  const auto selectors = program_[of_class.members].subspan(of_class.superclass_count);
  Arguments fields = instance.obstacle ? make_opaque(instance) : instance.superclasses;
  warn_of_default_cycles(instance, selectors);
  const Arguments context = as_arguments(program_, instance.parameters);
  for (std::size_t i = 0; i < selectors.size(); ++i) {
    const SymbolId method = instance.methods[i];
    if (!program_[method].body) supply_method(instance, method, selectors[i]);
    fields.push_back(make_call(program_, method, {}, context));
  }
  const SymbolId constructor = program_[of_class.constructors].front();
  const ExprId dictionary = make_call(program_, constructor, head.arguments, fields);
  define(instance.dictionary, make_lambda(program_, instance.parameters, dictionary));
}

/// Gives each method a body that stops the run, and returns the like for the superclasses.
Arguments Desugarer::make_opaque(const types::TypedInstance& instance) {
  const syntax::Obstacle& obstacle = *instance.obstacle;
  const std::string subject = fmt::format("the instance `{}`", type_text(program_, instance.head));
  syntax::warn_of(obstacle, subject + " is not compiled", tree_, diagnostics_);
  const TypeSpine head = type_spine(program_, instance.head);
  const TyCon& of_class = program_[head.tycon];
  Arguments superclasses;
  for (const SymbolId selector : program_[of_class.members]) {
    const TypeId selection = instantiate(program_, program_[selector].type, head.arguments);
    const TypeId type = program_.as<TypeFun>(selection)->result;
    if (superclasses.size() < of_class.superclass_count) {
      superclasses.push_back(make_stop(program_, type, syntax::stop_message(subject, obstacle)));
      continue;
    }
    const std::string message = syntax::stop_message(
        fmt::format("`{}` of {}", program_[program_[selector].name], subject), obstacle);
    const SymbolId method = instance.methods[program_[selector].index - of_class.superclass_count];
    program_.symbols.edit(method).obstacle = program_.names.intern(obstacle.what);
    define(method, make_lambda(program_, instance.parameters, make_stop(program_, type, message)));
  }
  return superclasses;
}

/// Only for the library's classes: the defaults of a user's class may be a recursion that ends.
void Desugarer::warn_of_default_cycles(const types::TypedInstance& instance,
                                       Items<SymbolId> selectors) {
  const Symbol& dictionary = program_[instance.dictionary];
  if (dictionary.is_generated || program_[module_].is_library) return;
  std::vector<SymbolId> omitted;
  for (std::size_t i = 0; i < selectors.size(); ++i) {
    if (program_.in_library(selectors[i]) && program_[selectors[i]].default_method &&
        !program_[instance.methods[i]].body) {
      omitted.push_back(selectors[i]);
    }
  }
  for (const std::vector<SymbolId>& cycle : default_cycles(program_, omitted)) {
    std::vector<std::string_view> names;
    names.reserve(cycle.size());
    for (const SymbolId method : cycle) names.push_back(program_[program_[method].name]);
    diagnostics_.warning(
        dictionary.loc,
        fmt::format("the instance `{}` needs a definition of `{}`",
                    type_text(program_, instance.head), fmt::join(names, "` or `")),
        {"their defaults call each other, so none of them returns"});
  }
}

/// The wrapped type's method, the class's default, or else an error.
void Desugarer::supply_method(const types::TypedInstance& instance, SymbolId method,
                              SymbolId selector) {
  const Arguments context = as_arguments(program_, instance.parameters);
  TypeId type = applied_type(program_, program_[method].type, context);
  // The method's own dictionaries become parameters too, as they would be had the user written it.
  const std::vector<LocalId> own = take_context(program_, type);
  const auto call = [&](SymbolId function, ExprId dictionary) {
    const auto types = type_spine(program_, program_[dictionary].type).arguments;
    return make_app(program_, make_call(program_, function, types, {dictionary}),
                    as_arguments(program_, own));
  };
  ExprId body;
  if (instance.representation) {
    body = make_cast(program_, call(selector, instance.representation), type);
  } else if (const SymbolId fallback = program_[selector].default_method) {
    body = call(fallback, make_call(program_, instance.dictionary, {}, context));
  } else {
    const std::string_view name = program_[program_[selector].name];
    const SourceLoc loc = program_[instance.dictionary].loc;
    body = make_failure(program_, "noMethodError", type, loc, name);
    if (!name.starts_with('_')) {
      diagnostics_.warning(
          loc, fmt::format("the instance `{}` does not define `{}`, which has no default",
                           type_text(program_, instance.head), name));
    }
  }
  program_.symbols.edit(method).is_generated = true;
  define(method, make_lambda(program_, instance.parameters, make_lambda(program_, own, body)));
}

}  // namespace pragmasim::desugar
