#include "types/check.h"

#include <fmt/core.h>

#include <algorithm>

#include "deriving/derive.h"
#include "syntax/obstacles.h"
#include "types/declarations/declarations.h"
#include "types/declarations/derived.h"
#include "types/obstacles.h"
#include "types/solver/unsolved.h"
#include "types/terms/inference.h"

namespace pragmasim::types {
namespace {

/// Checks the values, classes and instances of a module whose types are declared.
class ModuleChecker {
 public:
  ModuleChecker(Context& context, Diagnostics& warnings)
      : context_(context),
        program_(context.program),
        tree_(context.tree),
        warnings_(warnings),
        inference_(context) {}

  void check(const std::vector<DeclaredInstance>& instances) {
    read_defaults();
    declare_primitives();
    for (const syntax::Signature& signature : tree_.values.signatures) declare(signature);
    if (const SymbolId main = context_.main(); main && program_[main].type) {
      inference_.check_main(program_[main].type, program_[main].loc);
    }
    is_deferring_ = context_.errors.count() > 0;
    for (const syntax::BindingGroup& group : tree_.values.inference_groups) check_values(group);
    for (syntax::TypeDeclaration& type : tree_.types) {
      if (auto* declared = std::get_if<syntax::ClassDeclaration>(&type.node)) {
        check_defaults(*declared, program_[type.name.tycon].arity);
      }
    }
    for (const DeclaredInstance& instance : instances) check_instance(instance);
    inference_.check_pragmas(tree_.values);
    check_rules();
    settle();
    inference_.unlifted_uses().report_top_level();
  }

 private:
  void read_defaults() {
    if (tree_.defaults.empty()) {
      for (const std::string_view name : {"Integer", "Double"}) {
        const TyConId type = program_.find_builtin_tycon(name);
        if (type) defaults_.push_back(context_.arena.con(type).core());
      }
      if (overloads_strings_)
        defaults_.push_back(
            context_.arena.list(context_.arena.con(program_.builtin_tycon("Char"))).core());
      return;
    }
    if (tree_.defaults.size() > 1) {
      context_.errors.report(tree_.defaults[1].loc,
                             "a module has at most one `default` declaration");
    }
    for (const syntax::Type& written : tree_.defaults.front().types) {
      is_well_formed([&] {
        const Ty type = context_.written.read(written, context_.written.type_kind,
                                              WrittenTypes::Place::Argument);
        const Ty numeric = context_.arena.con(program_.builtin_tycon("Num"), {type});
        if (!overloads_strings_ && !context_.solver.holds(numeric)) {
          context_.written.fail(written.loc,
                                fmt::format("the default type {} is not an instance of `Num`",
                                            TypeWriter(context_.arena)(type)));
        }
        defaults_.push_back(context_.core(type));
      });
    }
  }

  void declare_primitives() {
    for (const syntax::PrimitiveDeclaration& primitive : tree_.primitives) {
      is_well_formed([&] {
        program_.symbols.edit(primitive.name.symbol).type =
            context_.core(context_.written.signature(primitive.type));
      });
    }
  }

  /// A function whose signature is excused has no type, so what uses it is not compiled either.
  void declare(const syntax::Signature& signature) {
    const std::size_t earlier_errors = context_.errors.count();
    inference_.declare_signature(signature);
    const auto obstacle = excuse_errors(context_, earlier_errors);
    if (!obstacle) return;
    for (const syntax::ValueName& name : signature.names) {
      program_.symbols.edit(name.symbol).has_signature = false;
      const auto binding = std::ranges::find_if(tree_.values.bindings, [&](const auto& it) {
        const auto* function = std::get_if<syntax::FunctionBinding>(&it.node);
        return function && function->name.symbol == name.symbol;
      });
      if (binding == tree_.values.bindings.end()) {
        context_.errors.report(
            obstacle->loc, fmt::format("{} is not supported in a pattern binding", obstacle->what));
      } else {
        make_opaque(*binding, *obstacle, tree_.values);
      }
    }
  }

  void check_values(const syntax::BindingGroup& group) {
    syntax::Declarations& values = tree_.values;
    context_.arena.place = values.bindings[group.members.front()].loc;
    inference_.check_group(values, group);
    const bool are_functions = std::ranges::all_of(group.members, [&](std::uint32_t member) {
      return std::holds_alternative<syntax::FunctionBinding>(values.bindings[member].node);
    });
    if (const auto obstacle = are_functions ? meet_obstacle() : nullptr) {
      for (const std::uint32_t member : group.members)
        make_opaque(values.bindings[member], *obstacle, values);
      inference_.check_group(values, group);
    }
    end_declaration();
  }

  /// `binding` is one of `body`.
  void check_method(syntax::Binding& binding, syntax::Declarations& body, SymbolId method,
                    std::size_t scoped, const syntax::Signature* restated) {
    std::get<syntax::FunctionBinding>(binding.node).name.symbol = method;
    context_.arena.place = binding.loc;
    inference_.check_function(binding, program_[method].type, scoped, restated);
    if (const auto obstacle = meet_obstacle()) {
      make_opaque(binding, *obstacle, body);
      inference_.check_function(binding, program_[method].type, scoped);
    }
    end_declaration();
  }

  void check_rules() {
    std::set<SourceLoc> ignored;
    for (syntax::RuleDeclaration& rule : tree_.rules) {
      end_declaration();
      context_.arena.place = rule.loc;
      inference_.check_rule(rule);
      if (const auto obstacle = meet_obstacle()) {
        syntax::warn_of(*obstacle, fmt::format("the rule \"{}\" is ignored", program_[rule.name]),
                        tree_, warnings_);
        ignored.insert(rule.loc);
      }
    }
    end_declaration();
    std::erase_if(tree_.rules, [&](const auto& rule) { return ignored.contains(rule.loc); });
  }

  void make_opaque(syntax::Binding& binding, const syntax::Obstacle& obstacle,
                   syntax::Declarations& block) {
    const syntax::ValueName name = std::get<syntax::FunctionBinding>(binding.node).name;
    binding.obstacle = syntax::box(obstacle);
    syntax::make_opaque(program_, tree_, binding, {name}, warnings_);
    std::erase_if(block.pragmas,
                  [&](const auto& pragma) { return pragma.target.name == name.name; });
  }

  static SymbolId selector_of(const syntax::Binding& binding) {
    return std::get<syntax::FunctionBinding>(binding.node).name.symbol;
  }

  void check_defaults(syntax::ClassDeclaration& declared, std::size_t parameter_count) {
    syntax::Declarations& body = declared.body;
    for (syntax::Binding& binding : body.bindings) {
      const SymbolId selector = selector_of(binding);
      const auto is_about_it = [&](const syntax::Signature& signature) {
        return std::ranges::count(signature.names, selector, &syntax::ValueName::symbol) > 0;
      };
      // The variables that the signature binds with `forall` are in scope too.
      auto signature = std::ranges::find_if(declared.default_signatures, is_about_it);
      if (signature == declared.default_signatures.end())
        signature = std::ranges::find_if(body.signatures, is_about_it);
      const auto* forall = std::get_if<syntax::ForallType>(&signature->type.node);
      const std::size_t scoped = parameter_count + (forall ? forall->binders.size() : 0) -
                                 inferred_kind_count(context_.arena, program_[selector].type);
      check_method(binding, body, program_[selector].default_method, scoped, nullptr);
    }
    for (syntax::PragmaDeclaration& pragma : body.pragmas) {
      pragma.target.symbol = program_[pragma.target.symbol].default_method;
    }
    inference_.check_pragmas(body);
    end_declaration();
  }

  void check_instance(const DeclaredInstance& instance) {
    syntax::InstanceDeclaration& source = tree_.instances[instance.source];
    syntax::Declarations& body = source.body;
    const std::vector<SymbolId> methods = declare_methods(context_, instance);
    const auto method_for = [&](SymbolId selector) {
      return methods[program_[selector].index -
                     program_[program_[selector].owner].superclass_count];
    };
    if (!source.obstacle) {
      if (needs_exception_tag(context_, instance))
        body.bindings.push_back(deriving::exception_tag(program_, tree_, instance.loc));
      check_dictionary(instance, methods);
      supply_methods(instance, methods, body);
      source.obstacle = meet_obstacle();
    }
    if (source.obstacle) {
      body = {};
      check_dictionary(instance, methods);
    }
    end_declaration();
    std::map<SymbolId, const syntax::Signature*> signatures;
    for (const syntax::Signature& signature : body.signatures) {
      for (const syntax::ValueName& name : signature.names) signatures[name.symbol] = &signature;
    }
    const std::size_t scoped =
        instance.variables.size() -
        inferred_kind_count(context_.arena, program_[instance.dictionary].type);
    for (syntax::Binding& binding : body.bindings) {
      const SymbolId selector = selector_of(binding);
      Symbol& method = program_.symbols.edit(method_for(selector));
      method.loc = binding.loc;
      method.is_generated = instance.is_derived;
      check_method(binding, body, method_for(selector), scoped, signatures[selector]);
    }
    for (syntax::PragmaDeclaration& pragma : body.pragmas) {
      pragma.target.symbol =
          pragma.target.name ? method_for(pragma.target.symbol) : instance.dictionary;
    }
    inference_.check_pragmas(body);
    end_declaration();
  }

  void supply_methods(const DeclaredInstance& instance, const std::vector<SymbolId>& methods,
                      const syntax::Declarations& body) {
    std::set<SymbolId> written;
    for (const syntax::Binding& binding : body.bindings) written.insert(selector_of(binding));
    const TyCon& of_class = program_[program_[instance.dictionary].owner];
    for (const SymbolId method : methods) {
      const SymbolId selector = program_[of_class.members][program_[method].index];
      if (instance.representation) {
        inference_.supply_coerced(instance, selector, method);
      } else if (!written.contains(selector)) {
        inference_.supply_default(instance, selector, method);
      }
    }
  }

  // Note [Superclasses from a cycle]
  //     instance Priced Tea => Listed Tea;  instance Listed Tea => Priced Tea
  // If each took `Named Tea`, a superclass of both, out of its context, selecting it would never
  // end. So an instance is preferred to the superclasses of a constraint that is no smaller than
  // the head.
  std::vector<EvidenceId> want_superclasses(const DeclaredInstance& instance,
                                            Items<LocalId> dictionaries) {
    Solver& solver = context_.solver;
    const auto is_safe = [&](Ty predicate) {
      return is_smaller(context_.arena, predicate, instance.head);
    };
    solver.assume(instance.context, dictionaries, is_safe);
    const std::size_t mark = solver.mark();
    std::vector<EvidenceId> evidence;
    for (const Superclass& above : superclasses(context_.arena, instance.head)) {
      evidence.push_back(solver.want(above.predicate, {instance.loc, Origin::Cause::Superclass}));
    }
    if (std::ranges::all_of(instance.context, is_safe)) return evidence;
    solver.simplify(mark);
    solver.assume(instance.context, dictionaries);
    for (const Wanted& left : solver.take(mark)) solver.put_back(left, solver.givens);
    return evidence;
  }

  /// Finds the dictionaries of its superclasses, and of its representation.
  void check_dictionary(const DeclaredInstance& instance, const std::vector<SymbolId>& methods) {
    const syntax::InstanceDeclaration& source = tree_.instances[instance.source];
    Solver& solver = context_.solver;
    context_.arena.place = instance.loc;
    std::vector<LocalId> dictionaries;
    dictionaries.reserve(instance.context.size());
    for (const Ty predicate : instance.context) {
      dictionaries.push_back(context_.annotations.new_dictionary(predicate));
    }
    std::vector<EvidenceId> evidence;
    if (!source.obstacle) evidence = want_superclasses(instance, dictionaries);
    if (!source.obstacle && instance.representation) {
      evidence.push_back(
          solver.want(instance.representation, {instance.loc, Origin::Cause::Deriving}));
    }
    solver.givens = {};
    TypedInstance typed{.dictionary = instance.dictionary,
                        .parameters = instance.variables,
                        .head = context_.core(instance.head),
                        .methods = methods,
                        .body = &source.body,
                        .obstacle = source.obstacle.get()};
    typed.parameters.insert(typed.parameters.end(), dictionaries.begin(), dictionaries.end());
    context_.annotations.add_instance(std::move(typed), std::move(evidence));
  }

  /// Settles a declaration at once, so that memory does not grow with the module. That must stop
  /// when the monomorphism restriction leaves a type for the rest of the module to decide.
  void end_declaration() {
    inference_.take_obstacle();
    if (can_settle()) settle();
  }

  bool can_settle() {
    is_deferring_ = is_deferring_ || context_.errors.count() > 0 || inference_.has_open_types();
    return !is_deferring_;
  }

  /// If the declaration that was just checked needs what pragmasim lacks, forgets that it was
  /// checked, and gives the obstacle.
  syntax::Box<syntax::Obstacle> meet_obstacle() {
    auto obstacle = inference_.take_obstacle();
    if (is_deferring_ || inference_.has_open_types()) return nullptr;
    if (context_.errors.count() == 0) {
      solve();
      if (!obstacle) obstacle = find_obstacle(context_, context_.solver.unsolved(0));
      if (!obstacle && !tree_.laxer_typing.empty()) report_unsolved_constraints();
    }
    if (auto excuse = excuse_errors(context_, 0)) obstacle = std::move(excuse);
    if (!obstacle || context_.errors.count() > 0) return nullptr;
    context_.annotations.discard();
    forget_declaration();
    return obstacle;
  }

  void solve() {
    apply_defaults(context_.arena, context_.solver, defaults_, overloads_strings_);
    context_.solver.try_last_resorts();
    inference_.report_holes();
    inference_.unlifted_uses().report();
  }

  void report_unsolved_constraints() {
    report_unsolved(context_.arena, context_.solver, context_.solver.take(0), context_.errors);
  }

  void settle() {
    solve();
    report_unsolved_constraints();
    if (context_.errors.count() > 0) return;
    context_.annotations.flush();
    forget_declaration();
  }

  void forget_declaration() {
    inference_.forget_top_level();
    context_.solver.clear();
    context_.arena.clear();
  }

  Context& context_;
  Program& program_;
  syntax::Module& tree_;
  Diagnostics& warnings_;
  Inference inference_;
  std::vector<TypeId> defaults_;
  bool overloads_strings_ = context_.errors.has(syntax::Extension::OverloadedStrings);
  bool is_deferring_ = false;
};

/// Any module can be run, if its `main` happens to be an action.
void forget_main_unless_action(Context& context) {
  SymbolId& main = context.program.modules.edit(context.id).main;
  if (!main) return;
  Arena& arena = context.arena;
  const Ty type = arena.open_with_unknowns(context.program[main].type);
  if (arena.spine(type).head.tycon() != context.program.builtin_tycon("IO")) main = {};
}

}  // namespace

TypedModule check(Program& program, ModuleId id, syntax::Module& module, Diagnostics& diagnostics) {
  Context context(program, id, module);
  declare_types(context);
  if (context.errors.count() == 0) {
    const std::vector<DeclaredInstance> instances = declare_instances(context);
    ModuleChecker(context, diagnostics).check(instances);
  }
  if (context.errors.count() == 0) forget_main_unless_action(context);
  context.errors.hand_over(diagnostics);
  return context.annotations.release();
}

}  // namespace pragmasim::types
