#include "types/declarations/derived.h"

#include <fmt/core.h>

#include <algorithm>
#include <map>
#include <utility>

#include "core/families.h"
#include "core/types.h"
#include "deriving/derive.h"
#include "types/declarations/constructors.h"
#include "types/declarations/family_equations.h"
#include "types/obstacles.h"
#include "types/solver/unsolved.h"

namespace pragmasim::types {
namespace {

using deriving::StockClass;
using syntax::DerivingStrategy;
using syntax::Extension;

/// An instance from a `deriving` clause. Its context is the least one that gives all its goals.
struct Inferred {
  DeclaredInstance instance;
  std::vector<Ty> goals;
};

std::optional<Extension> extension_for(StockClass stock) {
  switch (stock) {
    case StockClass::Functor: return Extension::DeriveFunctor;
    case StockClass::Foldable: return Extension::DeriveFoldable;
    case StockClass::Traversable: return Extension::DeriveTraversable;
    case StockClass::Generic:
    case StockClass::Generic1: return Extension::DeriveGeneric;
    case StockClass::Data: return Extension::DeriveDataTypeable;
    default: return {};
  }
}

bool is_generic(std::optional<StockClass> stock) {
  return stock == StockClass::Generic || stock == StockClass::Generic1;
}

class Deriver {
 public:
  explicit Deriver(Context& context)
      : context_(context), program_(context.program), arena_(context.arena) {}

  std::vector<DeclaredInstance> declare_all() {
    std::vector<DeclaredInstance> all;
    const std::size_t written_count = context_.tree.instances.size();
    for (std::size_t i = 0; i < written_count; ++i) {
      if (context_.tree.instances[i].derived && is_typeable(context_.tree.instances[i].of_class))
        continue;
      is_well_formed([&] { all.push_back(declare_written(i)); });
    }
    for (const syntax::BindingGroup& group : context_.tree.type_groups) {
      for (const std::uint32_t index : group.members) declare_clause(context_.tree.types[index]);
    }
    infer_contexts();
    for (Inferred& derived : inferred_) {
      std::vector<Wanted> missing = reduce(derived).second;
      syntax::Box<syntax::Obstacle>& obstacle = obstacle_of(derived.instance);
      if (!obstacle) obstacle = find_obstacle(context_, missing);
      if (obstacle) missing.clear();
      report_unsolved(arena_, context_.solver, missing, context_.errors);
      if (missing.empty()) all.push_back(std::move(derived.instance));
    }
    return all;
  }

 private:
  /// Every type is Typeable, so deriving that class does nothing.
  bool is_typeable(const syntax::TypeName& of_class) const {
    return of_class.tycon == program_.find_builtin_tycon("Typeable");
  }

  syntax::Box<syntax::Obstacle>& obstacle_of(const DeclaredInstance& instance) {
    return context_.tree.instances[instance.source].obstacle;
  }

  DeclaredInstance declare_written(std::size_t index) {
    DeclaredInstance instance = read_instance(context_, index);
    const syntax::InstanceDeclaration& source = context_.tree.instances[index];
    if (source.derived) derive(instance, *source.derived);
    register_instance(context_, instance, source.overlap);
    if (!instance.representation) complete_associated_types(context_, instance.head, instance.loc);
    return instance;
  }

  void declare_clause(const syntax::TypeDeclaration& type) {
    const auto* data = std::get_if<syntax::DataDeclaration>(&type.node);
    if (!data) return;
    for (const syntax::Derived& clause : data->deriving) {
      const auto* plain = std::get_if<syntax::TypeName>(&clause.constraint.node);
      if (plain && is_typeable(*plain)) continue;
      is_well_formed([&] {
        DeclaredInstance instance = read_clause(type, clause);
        instance.source = context_.tree.instances.size();
        context_.tree.instances.push_back({.loc = instance.loc, .derived = clause.strategy});
        if (clause.obstacle) obstacle_of(instance) = syntax::box(*clause.obstacle);
        derive(instance, clause.strategy);
        register_instance(context_, instance, Overlap::None);
        if (!instance.representation)
          complete_associated_types(context_, instance.head, instance.loc);
        std::vector<Ty> goals = goals_of(instance);
        inferred_.push_back({std::move(instance), std::move(goals)});
      });
    }
  }

  /// Brings new variables for the type's parameters into scope. One that is a kind is an unknown,
  /// since the class may need it to be `Type`.
  std::vector<Ty> bind_parameters(TyConId tycon) {
    const std::vector<LocalId>& declared = context_.parameters[tycon];
    std::map<Ty, Ty> renamed;
    for (const LocalId parameter : declared) {
      const Ty kind = arena_.rigid(parameter).kind;
      for (const Ty leaf : kind ? leaves_of(arena_, {kind}) : std::set<Ty>{})
        renamed.try_emplace(leaf, arena_.unknown());
    }
    std::vector<Ty> parameters;
    for (const LocalId parameter : declared) {
      const Name name = program_[parameter].name;
      const Ty kind = arena_.substitute(arena_.stated_kind(arena_.rigid(parameter).kind),
                                        [&](const View& leaf) { return renamed[leaf.self]; });
      if (const Ty unknown = renamed[arena_.variable(parameter)]) {
        context_.written.in_scope.push_back({name, unknown, kind});
      } else {
        context_.written.bind(name, kind);
      }
      parameters.push_back(context_.written.in_scope.back().type);
    }
    return parameters;
  }

  /// The kind of the class says how many of the type's parameters the head leaves out.
  DeclaredInstance read_clause(const syntax::TypeDeclaration& type, const syntax::Derived& clause) {
    WrittenTypes& written = context_.written;
    const WrittenTypes::Scope scope(written);
    DeclaredInstance instance{.loc = clause.constraint.loc};
    arena_.place = instance.loc;
    std::vector<Ty> parameters = bind_parameters(type.name.tycon);
    Ty subject = family_type(arena_, arena_.con(type.name.tycon, parameters));
    std::vector<LocalId> others;
    if (clause.via) written.bind_free({clause.via.get(), 1}, others);
    written.bind_free({&clause.constraint, 1}, others);
    const Ty wanted_kind = arena_.unknown();
    const Ty partial =
        written.read(clause.constraint, arena_.fun(wanted_kind, written.constraint_kind),
                     WrittenTypes::Place::Argument);
    if (!arena_.is_dictionary(partial)) written.fail(instance.loc, "only a class can be derived");
    for (View kind = arena_.view(wanted_kind); kind.form == Form::Fun && !parameters.empty();
         kind = arena_.view(kind.right)) {
      const View last = arena_.view(subject);
      if (last.right != parameters.back() || leaves_of(arena_, {last.left}).contains(last.right))
        break;
      subject = last.left;
      parameters.pop_back();
    }
    const Ty kind = arena_.unknown();
    learn_kind(arena_, subject, kind);
    if (unify(arena_, kind, wanted_kind)) {
      TypeWriter write(arena_);
      written.fail(instance.loc,
                   fmt::format("cannot derive {} for `{}`: the class needs a type of kind {}",
                               write(partial), program_[type.name.name], write(wanted_kind)));
    }
    if (clause.via)
      instance.via = written.read(*clause.via, wanted_kind, WrittenTypes::Place::Argument);
    instance.head = arena_.app(partial, subject);
    for (const Ty parameter : parameters) {
      if (parameter.is_core()) instance.variables.push_back(arena_.view(parameter).variable());
    }
    instance.variables.insert(instance.variables.end(), others.begin(), others.end());
    close_kinds(context_, instance);
    if (!std::ranges::includes(
            leaves_of(arena_, arena_.variables(instance.variables)),
            leaves_of(arena_, {partial, instance.via ? instance.via : partial}))) {
      refuse(instance, "the class mentions a parameter that the instance leaves out");
    }
    return instance;
  }

  [[noreturn]] void refuse(const DeclaredInstance& instance, std::string_view reason) {
    context_.written.fail(instance.loc, fmt::format("cannot derive {}: {}",
                                                    TypeWriter(arena_)(instance.head), reason));
  }

  /// Gives the instance a body or a representation, choosing between them as GHC does.
  void derive(DeclaredInstance& instance, DerivingStrategy strategy) {
    instance.is_derived = true;
    const View head = arena_.view(instance.head);
    const auto stock = deriving::stock_class(program_, class_of(arena_, instance.head));
    if (obstacle_of(instance)) {
      if (strategy != DerivingStrategy::Via &&
          program_[program_[class_of(arena_, instance.head)].name] == "Lift") {
        context_.errors.require(Extension::DeriveLift, instance.loc, "deriving `Lift`");
      }
      return;
    }
    if (strategy == DerivingStrategy::Unspecified && !stock &&
        context_.errors.has(Extension::DeriveAnyClass)) {
      strategy = DerivingStrategy::Anyclass;
    }
    if (strategy == DerivingStrategy::Anyclass) {
      context_.errors.require(Extension::DeriveAnyClass, instance.loc, "the strategy `anyclass`");
      instance.is_empty = true;
      return;
    }
    if (instance.via && head.right) {
      represent(instance, instance.via);
      return;
    }
    const TyConId type = head.right ? declared_type(head.right).head.tycon() : TyConId{};
    if (!type ||
        (program_[type].sort != TyConKind::Data && program_[type].sort != TyConKind::Newtype)) {
      refuse(instance, "its last argument is not a data type or a newtype");
    }
    const Ty wrapped = strategy == DerivingStrategy::Stock ? Ty{} : wrapped_type(head.right);
    const bool always_reuses = stock == StockClass::Eq || stock == StockClass::Ord ||
                               stock == StockClass::Ix || stock == StockClass::Bounded;
    const bool never_reuses = stock == StockClass::Show || stock == StockClass::Read ||
                              stock == StockClass::Traversable || stock == StockClass::Data ||
                              is_generic(stock);
    const bool must_reuse =
        strategy == DerivingStrategy::Newtype || !stock || (stock == StockClass::Enum && wrapped);
    const bool may_reuse = context_.errors.has(Extension::GeneralizedNewtypeDeriving);
    if (wrapped && (must_reuse || always_reuses || (may_reuse && !never_reuses))) {
      if (!always_reuses && !may_reuse) {
        context_.errors.require(Extension::GeneralizedNewtypeDeriving, instance.loc,
                                fmt::format("deriving {}", TypeWriter(arena_)(instance.head)));
      }
      represent(instance, wrapped);
      return;
    }
    if (must_reuse) {
      if (program_[type].sort == TyConKind::Newtype && strategy != DerivingStrategy::Stock) {
        refuse(instance, "the type that it wraps does not end with the newtype's last parameters");
      }
      refuse(instance, stock ? "it is not a newtype"
                             : "only Eq, Ord, Enum, Bounded, Show, Read, Ix, Functor, Foldable and "
                               "Traversable, and Generic, Generic1 and Data, can be derived for a "
                               "data type; DeriveAnyClass allows an empty instance");
    }
    derive_stock(instance, *stock, type);
  }

  /// The instance takes the methods and the associated types of the one for `type`.
  void represent(DeclaredInstance& instance, Ty type) {
    instance.representation = arena_.app(arena_.view(instance.head).left, type);
    for (const TyConId family : program_[program_[class_of(arena_, instance.head)].families]) {
      if (program_[family].sort == TyConKind::DataFamily)
        refuse(instance, "the class has an associated data family");
      std::vector<Ty> others;
      const Ty own = associated_call(arena_, family, instance.head, others);
      const Ty borrowed = associated_call(arena_, family, instance.representation, others);
      if (!std::ranges::includes(leaves_of(arena_, {own}), leaves_of(arena_, {borrowed}))) {
        refuse(instance,
               "an associated type of the class does not mention enough of its parameters");
      }
      if (own != borrowed)
        add_family_instance(context_, make_axiom(context_, instance.loc, own, borrowed));
    }
  }

  void derive_stock(const DeclaredInstance& instance, StockClass stock, TyConId type) {
    if (const auto extension = extension_for(stock);
        extension && !context_.errors.has(*extension)) {
      context_.errors.require(*extension, instance.loc,
                              fmt::format("deriving {}", TypeWriter(arena_)(instance.head)));
    }
    const bool is_standalone =
        static_cast<bool>(context_.tree.instances[instance.source].of_class.name);
    if (const auto reason = deriving::refusal(program_, stock, type, is_standalone))
      refuse(instance, *reason);
    if (deriving::has_unsupported_field(program_, stock, type)) {
      obstacle_of(instance) = syntax::box(syntax::Obstacle{instance.loc, "an unboxed field"});
      if (is_generic(stock)) lose_representation(instance);
      return;
    }
    context_.tree.instances[instance.source].body =
        deriving::derive(program_, context_.tree, stock, type, instance.loc);
    if (is_generic(stock)) add_representation(instance, stock);
  }

  void lose_representation(const DeclaredInstance& instance) {
    List<LostInstance>& listed = program_.modules.edit(context_.id).lost_instances;
    std::vector<LostInstance> lost(program_[listed].begin(), program_[listed].end());
    const TyConId of_class = class_of(arena_, instance.head);
    lost.push_back({program_[program_[of_class].families].front(), instance.loc});
    listed = program_.list(lost);
  }

  /// The equation of `Rep` or `Rep1`.
  void add_representation(const DeclaredInstance& instance, StockClass stock) {
    const Ty subject = arena_.view(instance.head).right;
    Spine type = declared_type(subject);
    if (stock == StockClass::Generic1) type.arguments.pop_back();
    const TypeId shape = deriving::representation(program_, stock, type.head.tycon());
    const TyConId family = program_[program_[class_of(arena_, instance.head)].families].front();
    add_family_instance(context_, make_axiom(context_, instance.loc, arena_.con(family, {subject}),
                                             arena_.instantiate(shape, type.arguments)));
  }

  /// How many arguments a type lacks.
  std::size_t missing_count(Ty type) {
    const Spine spine = arena_.spine(type);
    const std::size_t arity = spine.head.tycon() ? program_[spine.head.tycon()].arity : 0;
    return arity - std::min(arity, spine.arguments.size());
  }

  /// The TyCon that has the type's constructors, with new variables for the arguments that it
  /// lacks.
  Spine declared_type(Ty type) {
    for (std::size_t left = missing_count(type); left > 0; --left) {
      type = arena_.app(type, new_variable(program_.names.intern("a")));
    }
    const TypeId instance = data_instance_of(program_, context_.core(type));
    return arena_.spine(instance ? instance : type);
  }

  /// For `newtype App a = App (StateT Int IO a)`, `App` wraps `StateT Int IO`. None if it is no
  /// newtype, or the missing parameters cannot be taken off.
  Ty wrapped_type(Ty type) {
    const Spine spine = declared_type(type);
    const TyCon& tycon = program_[spine.head.tycon()];
    if (tycon.sort != TyConKind::Newtype) return {};
    std::vector<Ty> arguments = spine.arguments;
    Ty wrapped = arena_.instantiate(tycon.definition, arguments);
    for (std::size_t left = missing_count(type); left > 0; --left, arguments.pop_back()) {
      const View last = arena_.view_applied(wrapped);
      if (last.form != Form::App || arena_.is_family_call(wrapped) ||
          last.right != arguments.back() || leaves_of(arena_, {last.left}).contains(last.right)) {
        return {};
      }
      wrapped = last.left;
    }
    return program_[wrapped.core()].has_forall ? Ty{} : wrapped;
  }

  std::vector<Ty> goals_of(const DeclaredInstance& instance) {
    std::vector<Ty> goals;
    for (const Superclass& above : superclasses(arena_, instance.head)) {
      goals.push_back(above.predicate);
    }
    if (instance.representation) {
      goals.push_back(instance.representation);
      return goals;
    }
    const Ty subject = arena_.view(instance.head).right;
    if (instance.is_empty) {
      add_default_goals(instance, goals);
      if (needs_exception_tag(context_, instance))
        goals.push_back(arena_.con(program_.builtin_tycon("Typeable"), {subject}));
    } else if (context_.tree.instances[instance.source].derived != DerivingStrategy::Via) {
      add_field_goals(instance, goals);
    }
    // What is needed of a variable that a field or a method quantifies comes with that.
    const std::set<Ty> own = leaves_of(arena_, arena_.variables(instance.variables));
    std::erase_if(goals,
                  [&](Ty goal) { return !std::ranges::includes(own, leaves_of(arena_, {goal})); });
    return goals;
  }

  /// An empty instance needs what the signatures of its class's defaults ask for.
  void add_default_goals(const DeclaredInstance& instance, std::vector<Ty>& goals) {
    const Spine head = arena_.spine(instance.head);
    for (const SymbolId method : program_[program_[head.head.tycon()].members]) {
      const SymbolId fallback = program_[method].default_method;
      if (!fallback || program_[fallback].type == program_[method].type) continue;
      const Ty type =
          arena_.view(arena_.instantiate(program_[fallback].type, head.arguments)).right;
      without_quantifiers(type, &goals);
    }
  }

  void add_field_goals(const DeclaredInstance& instance, std::vector<Ty>& goals) {
    const View head = arena_.view(instance.head);
    const Spine type = declared_type(head.right);
    const std::vector<Ty>& arguments = type.arguments;
    const bool is_container = missing_count(head.right) > 0;
    const auto stock = deriving::stock_class(program_, class_of(arena_, instance.head));
    if (stock == StockClass::Generic) return;
    if (stock == StockClass::Data && deriving::cast_arity(program_, type.head.tycon()) > 0) {
      for (const Ty argument : arguments) goals.push_back(arena_.app(head.left, argument));
    }
    std::set<Ty> seen;
    for (const SymbolId constructor : program_[program_[type.head.tycon()].constructors]) {
      Ty fields = arena_.instantiate(program_[constructor].type, arguments);
      if (is_container) fields = without_quantifiers(fields);
      if (arena_.is_polymorphic(fields)) {
        refuse(
            instance,
            fmt::format(
                "`{}` hides a type or has a context, so it takes a standalone `deriving instance`",
                program_[program_[constructor].name]));
      }
      for (View rest = arena_.view(fields); rest.form == Form::Fun;
           rest = arena_.view(rest.right)) {
        if (!seen.insert(rest.left).second) continue;
        if (stock == StockClass::Generic1) {
          add_composition_goals(rest.left, arguments.back(), goals);
        } else if (is_container) {
          add_container_goals(head.left, rest.left, arguments.back(), goals);
        } else if (program_[rest.left.core()].has_forall) {
          refuse(instance, "one of its fields is polymorphic");
        } else if (!is_unlifted(program_, rest.left.core())) {  // which the derived code boxes
          goals.push_back(arena_.app(head.left, rest.left));
        }
      }
    }
  }

  Ty new_variable(Name name) { return arena_.variable(arena_.new_rigid(name, {})); }

  Ty without_quantifiers(Ty type, std::vector<Ty>* context = nullptr) {
    while (arena_.is_polymorphic(type)) {
      const View seen = arena_.view(type);
      if (context && seen.form == Form::Fun) context->push_back(seen.left);
      type = seen.form == Form::Fun ? seen.right
                                    : arena_.instantiate(type, {new_variable(seen.name())});
    }
    return type;
  }

  /// Generic1 wraps the `g a` of a field `f (g a)`, which takes `Functor f`.
  void add_composition_goals(Ty field, Ty element, std::vector<Ty>& goals) {
    const View type = arena_.view_applied(field);
    if (type.form != Form::App || type.right == element ||
        !leaves_of(arena_, {type.right}).contains(element))
      return;
    goals.push_back(arena_.con(program_.builtin_tycon("Functor"), {type.left}));
    add_composition_goals(type.right, element, goals);
  }

  /// To map over the `a` in `f (g a)` takes `Functor f` and `Functor g`.
  void add_container_goals(Ty of_class, Ty field, Ty element, std::vector<Ty>& goals) {
    field = without_quantifiers(field);
    const View type = arena_.view(field);
    if (type.form != Form::App && type.form != Form::Fun) return;
    if (!leaves_of(arena_, {field}).contains(element)) return;
    const Spine spine = arena_.spine(field);
    if (type.form == Form::Fun || arena_.is_tuple(spine.head.tycon(), spine.arguments.size())) {
      for (const Ty part : spine.arguments) add_container_goals(of_class, part, element, goals);
      return;
    }
    goals.push_back(arena_.app(of_class, type.left));
    add_container_goals(of_class, type.right, element, goals);
  }

  bool is_made_of_new_variables(Ty type, std::set<Ty>& seen) {
    const View view = arena_.view(type);
    if (view.form == Form::Var) return seen.insert(view.self).second;
    return view.form == Form::App && is_made_of_new_variables(view.left, seen) &&
           is_made_of_new_variables(view.right, seen);
  }

  /// What its goals come to: constraints on distinct variables, such as `Show (f a)`, and what no
  /// inferred context may provide.
  std::pair<std::vector<Ty>, std::vector<Wanted>> reduce(const Inferred& derived) {
    Solver& solver = context_.solver;
    arena_.place = derived.instance.loc;
    for (const Ty goal : derived.goals) solver.want(goal, {arena_.place, Origin::Cause::Deriving});
    solver.simplify(0);
    std::pair<std::vector<Ty>, std::vector<Wanted>> result;
    for (const Wanted& wanted : solver.take(0)) {
      const std::vector<Ty> arguments = written_arguments(arena_, solver.predicate(wanted));
      std::set<Ty> seen;
      const auto is_allowed = [&](Ty type) { return is_made_of_new_variables(type, seen); };
      const bool is_class = program_[class_of(arena_, solver.predicate(wanted))].module &&
                            wanted.givens == solver.givens;
      if (is_class && !arguments.empty() && std::ranges::all_of(arguments, is_allowed)) {
        result.first.emplace_back(context_.core(solver.predicate(wanted)));
      } else {
        result.second.push_back(wanted);
      }
    }
    return result;
  }

  /// A context only grows, which can make others grow: mostly those whose goals mention its type,
  /// so these are tried at once.
  void infer_contexts() {
    std::map<TyConId, std::set<Inferred*>> users;
    for (Inferred& derived : inferred_) {
      for (std::vector<Ty> parts = derived.goals; !parts.empty();) {
        const Spine part = arena_.spine(parts.back());
        parts.pop_back();
        parts.insert(parts.end(), part.arguments.begin(), part.arguments.end());
        users[part.head.tycon()].insert(&derived);
      }
    }
    for (bool changed = true; std::exchange(changed, false);) {
      std::set<Inferred*> pending;
      for (Inferred& derived : inferred_) pending.insert(&derived);
      while (!pending.empty()) {
        Inferred& derived = *pending.extract(pending.begin()).value();
        if (!grow_context(derived)) continue;
        changed = true;
        const auto& affected =
            users[arena_.spine(arena_.view(derived.instance.head).right).head.tycon()];
        pending.insert(affected.begin(), affected.end());
      }
    }
  }

  bool grow_context(Inferred& derived) {
    DeclaredInstance& instance = derived.instance;
    if (instance.variables.empty()) return false;
    std::vector<Ty> context = instance.context;
    for (const Ty predicate : reduce(derived).first) context.push_back(predicate);
    context = without_implied(arena_, context);
    if (context == instance.context) return false;
    instance.context = std::move(context);
    program_.symbols.edit(instance.dictionary).type =
        under_context(context_, instance, instance.head);
    return true;
  }

  Context& context_;
  Program& program_;
  Arena& arena_;
  std::vector<Inferred> inferred_;
};

}  // namespace

std::vector<DeclaredInstance> declare_instances(Context& context) {
  std::vector<DeclaredInstance> all = Deriver(context).declare_all();
  // A boot file only promises its instances, so they have no methods to check.
  if (context.tree.is_boot) all.clear();
  return all;
}

}  // namespace pragmasim::types
