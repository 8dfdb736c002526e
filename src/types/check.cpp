#include "types/check.h"

#include <fmt/core.h>

#include <algorithm>

#include "types/declarations/declarations.h"
#include "types/declarations/derived.h"
#include "types/solver/unsolved.h"
#include "types/terms/inference.h"

namespace pragmasim::types {
namespace {

/// Checks the values, classes and instances of a module whose types are declared.
class ModuleChecker {
 public:
  explicit ModuleChecker(Context& context)
      : context_(context), program_(context.program), tree_(context.tree), inference_(context) {}

  void check(const std::vector<DeclaredInstance>& instances) {
    read_defaults();
    declare_primitives();
    inference_.declare_signatures(tree_.values);
    if (const SymbolId main = context_.main(); main && program_[main].type) {
      inference_.check_main(program_[main].type, program_[main].loc);
    }
    for (const syntax::BindingGroup& group : tree_.values.inference_groups) {
      context_.arena.place = tree_.values.bindings[group.members.front()].loc;
      inference_.check_group(tree_.values, group);
      end_declaration();
    }
    for (syntax::TypeDeclaration& type : tree_.types) {
      if (auto* declared = std::get_if<syntax::ClassDeclaration>(&type.node)) {
        check_defaults(*declared, program_[type.name.tycon].arity);
      }
    }
    for (const DeclaredInstance& instance : instances) check_instance(instance);
    inference_.check_pragmas(tree_.values);
    for (syntax::RuleDeclaration& rule : tree_.rules) {
      context_.arena.place = rule.loc;
      inference_.check_rule(rule);
    }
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

  void check_method(syntax::Binding& binding, SymbolId method, std::size_t scoped,
                    const syntax::Signature* restated) {
    std::get<syntax::FunctionBinding>(binding.node).name.symbol = method;
    context_.arena.place = binding.loc;
    inference_.check_function(binding, program_[method].type, scoped, restated);
    end_declaration();
  }

  static SymbolId selector_of(const syntax::Binding& binding) {
    return std::get<syntax::FunctionBinding>(binding.node).name.symbol;
  }

  void check_defaults(syntax::ClassDeclaration& declared, std::size_t parameter_count) {
    syntax::Declarations& body = declared.body;
    for (syntax::Binding& binding : body.bindings) {
      const SymbolId selector = selector_of(binding);
      // The variables that a default's own signature binds with `forall` are in scope too.
      std::size_t scoped =
          parameter_count - inferred_kind_count(context_.arena, program_[selector].type);
      for (const syntax::Signature& signature : declared.default_signatures) {
        const auto* forall = std::get_if<syntax::ForallType>(&signature.type.node);
        if (forall && std::ranges::count(signature.names, selector, &syntax::ValueName::symbol) > 0)
          scoped += forall->binders.size();
      }
      check_method(binding, program_[selector].default_method, scoped, nullptr);
    }
    for (syntax::PragmaDeclaration& pragma : body.pragmas) {
      pragma.target.symbol = program_[pragma.target.symbol].default_method;
    }
    inference_.check_pragmas(body);
    end_declaration();
  }

  void check_instance(const DeclaredInstance& instance) {
    syntax::Declarations& body = tree_.instances[instance.source].body;
    const std::vector<SymbolId> methods = declare_methods(context_, instance);
    const auto method_for = [&](SymbolId selector) {
      return methods[program_[selector].index -
                     program_[program_[selector].owner].superclass_count];
    };
    check_dictionary(instance, methods, body);
    std::map<SymbolId, const syntax::Signature*> signatures;
    for (const syntax::Signature& signature : body.signatures) {
      for (const syntax::ValueName& name : signature.names) signatures[name.symbol] = &signature;
    }
    supply_methods(instance, methods, body);
    const std::size_t scoped =
        instance.variables.size() -
        inferred_kind_count(context_.arena, program_[instance.dictionary].type);
    for (syntax::Binding& binding : body.bindings) {
      const SymbolId selector = selector_of(binding);
      Symbol& method = program_.symbols.edit(method_for(selector));
      method.loc = binding.loc;
      method.is_generated = instance.is_derived;
      check_method(binding, method_for(selector), scoped, signatures[selector]);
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
  void check_dictionary(const DeclaredInstance& instance, const std::vector<SymbolId>& methods,
                        const syntax::Declarations& body) {
    Solver& solver = context_.solver;
    context_.arena.place = instance.loc;
    std::vector<LocalId> dictionaries;
    dictionaries.reserve(instance.context.size());
    for (const Ty predicate : instance.context) {
      dictionaries.push_back(context_.annotations.new_dictionary(predicate));
    }
    std::vector<EvidenceId> evidence = want_superclasses(instance, dictionaries);
    if (instance.representation) {
      evidence.push_back(
          solver.want(instance.representation, {instance.loc, Origin::Cause::Deriving}));
    }
    solver.givens = {};
    TypedInstance typed{.dictionary = instance.dictionary,
                        .parameters = instance.variables,
                        .head = context_.core(instance.head),
                        .methods = methods,
                        .body = &body};
    typed.parameters.insert(typed.parameters.end(), dictionaries.begin(), dictionaries.end());
    context_.annotations.add_instance(std::move(typed), std::move(evidence));
  }

  /// Settles a declaration at once, so that memory does not grow with the module. That must stop
  /// when the monomorphism restriction leaves a type for the rest of the module to decide.
  void end_declaration() {
    is_deferring_ = is_deferring_ || context_.errors.count() > 0 || inference_.has_open_types();
    if (!is_deferring_) settle();
  }

  void settle() {
    Solver& solver = context_.solver;
    apply_defaults(context_.arena, solver, defaults_, overloads_strings_);
    inference_.report_holes();
    inference_.unlifted_uses().report();
    report_unsolved(context_.arena, solver, solver.take(0), context_.errors);
    if (context_.errors.count() > 0) return;
    context_.annotations.flush();
    inference_.forget_top_level();
    solver.clear();
    context_.arena.clear();
  }

  Context& context_;
  Program& program_;
  syntax::Module& tree_;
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
    ModuleChecker(context).check(instances);
  }
  if (context.errors.count() == 0) forget_main_unless_action(context);
  context.errors.hand_over(diagnostics);
  return context.annotations.release();
}

}  // namespace pragmasim::types
