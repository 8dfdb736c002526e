#include "types/declarations/instances.h"

#include <fmt/format.h>

#include <algorithm>
#include <map>
#include <utility>

#include "core/print_type.h"

namespace pragmasim::types {
namespace {

using syntax::Extension;

/// A type constructor applied to distinct variables, as Haskell 2010 demands of an instance.
bool is_simple_type(Arena& arena, Ty type) {
  const std::vector<Ty> arguments = written_arguments(arena, type);
  const auto is_variable = [&](Ty part) { return arena.view(part).form == Form::Var; };
  return arena.spine(type).head.form == Form::Con && std::ranges::all_of(arguments, is_variable) &&
         leaves_of(arena, arguments).size() == arguments.size();
}

bool is_synonym(const Program& program, const syntax::Type& type) {
  const auto* applied = std::get_if<syntax::AppliedType>(&type.node);
  const auto* name = std::get_if<syntax::TypeName>(applied ? &applied->function->node : &type.node);
  return name && program[name->tycon].sort == TyConKind::Synonym;
}

void check_head(Context& context, const syntax::InstanceDeclaration& source, Ty head) {
  Errors& errors = context.errors;
  const std::vector<Ty> arguments = written_arguments(context.arena, head);
  const auto refuse = [&](std::string_view reason) {
    context.written.fail(source.loc, fmt::format("there can be no instance {}: {}",
                                                 TypeWriter(context.arena)(head), reason));
  };
  if (!context.arena.is_dictionary(head)) refuse("that is not a class");
  if (context.arena.mentions_family(head)) refuse("it calls a type family");
  if (!context.tree.is_library && !source.derived &&
      is_solved_by_compiler(context.program, class_of(context.arena, head))) {
    refuse("the compiler itself provides all instances of that class");
  }
  if (arguments.size() != 1) {
    errors.require(Extension::MultiParamTypeClasses, source.loc,
                   "an instance without exactly one type");
  }
  if (errors.has(Extension::FlexibleInstances)) return;
  for (std::size_t i = 0; i < std::min(source.arguments.size(), arguments.size()); ++i) {
    const SourceLoc loc = source.arguments[i].loc;
    if (!is_simple_type(context.arena, arguments[i])) {
      errors.require(
          Extension::FlexibleInstances, loc,
          fmt::format("an instance for {}, which is not a type applied to distinct variables,",
                      TypeWriter(context.arena)(arguments[i])));
    } else if (is_synonym(context.program, source.arguments[i])) {
      errors.require(Extension::TypeSynonymInstances, loc, "an instance for a type synonym");
    }
  }
}

/// No instance that the user writes takes part in solving these.
bool always_ends(Arena& arena, Ty predicate) {
  const TyConId of_class = class_of(arena, predicate);
  if (of_class == arena.program().wired.holds)
    return arena.is_polymorphic(arena.view(predicate).right);
  return is_solved_by_compiler(arena.program(), of_class);
}

void check_termination(Context& context, const DeclaredInstance& instance) {
  if (context.errors.has(Extension::UndecidableInstances)) return;
  for (const Ty predicate : instance.context) {
    if (always_ends(context.arena, predicate) ||
        (is_smaller(context.arena, predicate, instance.head) &&
         !context.arena.mentions_family(predicate)))
      continue;
    TypeWriter write(context.arena);
    context.errors.require(Extension::UndecidableInstances, instance.loc,
                           fmt::format("the constraint {}, which is no smaller than the head {},",
                                       write(predicate), write(instance.head)));
  }
}

/// The left of each functional dependency must determine the right.
void check_coverage(Context& context, const DeclaredInstance& instance) {
  Arena& arena = context.arena;
  const Program& program = context.program;
  const Spine head = arena.spine(instance.head);
  for (const FunctionalDependency& rule : program[program[head.head.tycon()].dependencies]) {
    std::set<Ty> known = leaves_of(arena, selected(head.arguments, rule.from));
    const std::set<Ty> needed = leaves_of(arena, selected(head.arguments, rule.to));
    close_over_dependencies(arena, {}, known);
    if (std::ranges::includes(known, needed)) continue;
    close_over_dependencies(arena, instance.context, known);
    if (std::ranges::includes(known, needed)) {
      context.errors.require(Extension::UndecidableInstances, instance.loc,
                             "an instance that meets a functional dependency only by its context");
    } else {
      context.written.fail(
          instance.loc,
          fmt::format("the instance {} breaks a functional dependency of its class",
                      TypeWriter(arena)(instance.head)),
          {"each type variable on the right of the dependency must be determined by the left"});
    }
  }
}

bool generalises(Arena& arena, SymbolId general, SymbolId specific) {
  const InstanceShape shape = shape_of(arena.program(), general);
  std::vector<Ty> bindings(shape.variable_count);
  return match(arena, shape.head, fresh_head(arena, specific), bindings) == Match::Yes;
}

/// They could agree on the left of a dependency, and then could not on the right.
bool contradict(Arena& arena, SymbolId first, SymbolId second) {
  const Program& program = arena.program();
  for (const FunctionalDependency& rule : program[program[program[first].owner].dependencies]) {
    const std::vector<Ty> ours = arena.spine(fresh_head(arena, first)).arguments;
    const std::vector<Ty> theirs = arena.spine(fresh_head(arena, second)).arguments;
    const auto agree = [&](std::uint32_t side) {
      return std::ranges::equal(selected(ours, side), selected(theirs, side),
                                [&](Ty left, Ty right) { return !unify(arena, left, right); });
    };
    if (agree(rule.from) && !agree(rule.to)) return true;
  }
  return false;
}

/// The same instance in the module's boot file, whose id it takes over: see Note [Boot files].
SymbolId promised_dictionary(Context& context, const DeclaredInstance& instance) {
  const Program& program = context.program;
  if (!context.tree.boot) return {};
  for (InstanceId id{program.instances.frozen_end()}; id.index < program.instances.end();
       ++id.index) {
    const SymbolId other = program[id].dictionary;
    if (other && program[other].module == context.tree.boot &&
        generalises(context.arena, other, instance.dictionary) &&
        generalises(context.arena, instance.dictionary, other)) {
      return other;
    }
  }
  return {};
}

void check_against_others(Context& context, const DeclaredInstance& instance) {
  Arena& arena = context.arena;
  const Program& program = context.program;
  for (const InstanceId id : possible_instances(arena, instance.head)) {
    const SymbolId other = program[id].dictionary;
    const bool is_duplicate = generalises(arena, other, instance.dictionary) &&
                              generalises(arena, instance.dictionary, other);
    if (!is_duplicate && !contradict(arena, instance.dictionary, other)) continue;
    const std::string head = TypeWriter(arena)(instance.head);
    const std::string where =
        whereabouts(program, context.id, program[other].module, program[other].loc);
    context.written.fail(
        instance.loc,
        is_duplicate
            ? fmt::format("duplicate instance {}", head)
            : fmt::format("the instance {} and another break a functional dependency", head),
        {fmt::format("`instance {}` is declared {}", type_text(program, program[other].type),
                     where)});
  }
}

/// The instance's types as they stand in a name.
std::vector<std::string> labels(Context& context, Ty head) {
  Arena& arena = context.arena;
  const auto is_variable = [&](Ty type) { return arena.view(type).form == Form::Var; };
  std::vector<Ty> types = written_arguments(arena, head);
  if (std::ranges::all_of(types, is_variable)) {  // then kinds tell it from other instances
    std::vector<Ty> kinds = arena.spine(head).arguments;
    kinds.resize(kinds.size() - types.size());
    std::erase_if(kinds, is_variable);
    types.insert(types.begin(), kinds.begin(), kinds.end());
  }
  std::vector<std::string> texts;
  texts.reserve(types.size());
  for (const Ty type : types) texts.push_back(type_label(context.program, context.core(type)));
  return texts;
}

}  // namespace

void read_instance_types(Context& context, const syntax::InstanceDeclaration& written,
                         DeclaredInstance& instance) {
  WrittenTypes& types = context.written;
  instance.variables = types.bind(written.binders);
  if (written.binders.empty()) {
    types.bind_free(written.arguments, instance.variables);
    types.bind_free(written.context, instance.variables);
  }
  if (written.via) types.bind_free({written.via.get(), 1}, instance.variables);
  instance.head = types.applied(written.of_class, written.arguments, types.constraint_kind);
  instance.context = types.context(written.context);
  if (written.via) {
    const Ty kind = types.unknown_kind();
    if (const Ty subject = context.arena.view(instance.head).right)
      learn_kind(context.arena, subject, kind);
    instance.via = types.read(*written.via, kind, WrittenTypes::Place::Argument);
  }
}

void close_kinds(Context& context, DeclaredInstance& instance) {
  std::vector<Ty> types = instance.context;
  types.insert(types.begin(), instance.head);
  if (instance.via) types.push_back(instance.via);
  context.written.close_kinds(instance.variables, types, WrittenTypes::OpenKinds::Generalised);
  // The instance outlives the arena's nodes.
  instance.head = context.core(instance.head);
  for (Ty& predicate : instance.context) predicate = context.core(predicate);
  instance.via = context.core(instance.via);
}

DeclaredInstance read_instance(Context& context, std::size_t source) {
  const syntax::InstanceDeclaration& written = context.tree.instances[source];
  const WrittenTypes::Scope scope(context.written);
  context.arena.place = written.loc;
  DeclaredInstance instance{.loc = written.loc, .source = source};
  read_instance_types(context, written, instance);
  close_kinds(context, instance);
  check_head(context, written, instance.head);
  context.written.check_unambiguous(instance.variables, instance.context, instance.head,
                                    written.loc);
  check_termination(context, instance);
  if (!written.obstacle) check_coverage(context, instance);
  return instance;
}

bool needs_exception_tag(Context& context, const DeclaredInstance& instance) {
  const Program& program = context.program;
  if (instance.representation || context.tree.is_library ||
      class_of(context.arena, instance.head) != program.find_builtin_tycon("Exception"))
    return false;
  return !instance.variables.empty() || program[context.id].inspects_types;
}

TypeId under_context(Context& context, const DeclaredInstance& instance, Ty body) {
  Arena& arena = context.arena;
  return context.core(arena.forall(instance.variables, arena.fun(instance.context, body)));
}

void register_instance(Context& context, DeclaredInstance& instance, Overlap overlap) {
  Program& program = context.program;
  const TyConId of_class = class_of(context.arena, instance.head);
  const std::vector<std::string> types = labels(context, instance.head);
  const std::string name = fmt::format("$f{}{}{}", program[program[of_class].name],
                                       types.size() > 1 ? "_" : "", fmt::join(types, "_"));
  instance.dictionary = program.add_symbol({.name = program.names.intern(name),
                                            .module = context.id,
                                            .loc = instance.loc,
                                            .kind = SymbolKind::Dictionary,
                                            .is_exported = true,
                                            .is_generated = instance.is_derived,
                                            .has_signature = true,
                                            .type = under_context(context, instance, instance.head),
                                            .owner = of_class});
  if (const SymbolId promised = promised_dictionary(context, instance)) {
    program.symbols.edit(promised) = program[std::exchange(instance.dictionary, promised)];
    return;
  }
  check_against_others(context, instance);
  add_instance(context.arena, {of_class, instance.dictionary, overlap});
}

std::vector<SymbolId> declare_methods(Context& context, const DeclaredInstance& instance) {
  Program& program = context.program;
  Arena& arena = context.arena;
  const Spine head = arena.spine(instance.head);
  const TyCon& of_class = program[head.head.tycon()];
  std::string suffix;
  for (const std::string& label : labels(context, instance.head)) suffix += '@' + label;
  std::vector<SymbolId> methods;
  for (const SymbolId id : program[of_class.members].subspan(of_class.superclass_count)) {
    const Symbol& selector = program[id];
    const Ty type = arena.view(arena.instantiate(selector.type, head.arguments)).right;
    const Name name = program.names.intern(fmt::format("{}{}", program[selector.name], suffix));
    methods.push_back(program.add_symbol({.name = name,
                                          .module = context.id,
                                          .loc = instance.loc,
                                          .kind = SymbolKind::InstanceMethod,
                                          .is_exported = true,
                                          .is_generated = true,
                                          .has_signature = true,
                                          .type = under_context(context, instance, type),
                                          .index = selector.index,
                                          .owner = head.head.tycon(),
                                          .parent = instance.dictionary}));
  }
  return methods;
}

}  // namespace pragmasim::types
