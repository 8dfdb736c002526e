#include "core/types.h"

#include <algorithm>
#include <unordered_map>

#include "base/diagnostics.h"

namespace pragmasim {
namespace {

std::uint32_t hash_node(const TypeNode& node) {
  const std::uint32_t contents =
      std::visit(Overloaded{
                     [](TypeCon con) { return con.tycon.index; },
                     [](TypeVar var) { return var.local.index; },
                     [](TypeBound bound) { return bound.index; },
                     [](TypeApp app) { return mix_hash(app.function.index, app.argument.index); },
                     [](TypeFun fun) { return mix_hash(fun.parameter.index, fun.result.index); },
                     [](TypeForall forall) {
                       const TypeId kind = forall.kind ? forall.kind : forall.written_kind;
                       return mix_hash(mix_hash(forall.name.index, kind.index), forall.body.index);
                     },
                 },
                 node);
  return mix_hash(static_cast<std::uint32_t>(node.index()), contents);
}

Type summarise(const Program& program, const TypeNode& node) {
  constexpr std::uint32_t kSaturated = 1U << 30U;
  Type type{node};
  const auto include_variables = [&](const Type& part) {
    type.open_foralls = std::max(type.open_foralls, part.open_foralls);
    type.has_vars = type.has_vars || part.has_vars;
  };
  const auto include = [&](TypeId id) {
    const Type& part = program[id];
    include_variables(part);
    type.size = std::min(kSaturated, type.size + part.size);
    type.has_forall = type.has_forall || part.has_forall;
    type.has_family = type.has_family || part.has_family;
  };
  std::visit(Overloaded{
                 [&](TypeCon con) {
                   type.is_dictionary = program[con.tycon].sort == TyConKind::Class;
                   type.is_unlifted = program[con.tycon].is_unlifted;
                   type.has_family = program[con.tycon].sort == TyConKind::TypeFamily;
                 },
                 [&](TypeVar) { type.has_vars = true; },
                 [&](TypeBound bound) { type.open_foralls = bound.index + 1; },
                 [&](TypeApp app) {
                   include(app.function);
                   include(app.argument);
                   type.is_dictionary = program[app.function].is_dictionary;
                   type.is_unlifted = program[app.function].is_unlifted;
                 },
                 [&](TypeFun fun) {
                   include(fun.parameter);
                   include(fun.result);
                 },
                 [&](TypeForall forall) {
                   include(forall.body);
                   type.has_forall = true;
                   if (type.open_foralls > 0) --type.open_foralls;
                   if (forall.kind) include(forall.kind);
                   if (forall.written_kind) include_variables(program[forall.written_kind]);
                   type.is_unlifted = program[forall.body].is_unlifted;
                 },
             },
             node);
  return type;
}

/// `(->) a b`, which arises when `m b` gets `(->) a` for `m`, is the function type.
TypeNode normalised(const Program& program, const TypeNode& node) {
  const auto* outer = std::get_if<TypeApp>(&node);
  const auto* inner = outer ? program.as<TypeApp>(outer->function) : nullptr;
  const auto* head = inner ? program.as<TypeCon>(inner->function) : nullptr;
  if (head && head->tycon == program.wired.arrow) return TypeFun{inner->argument, outer->argument};
  return node;
}

/// Rebuilds a type with some leaves replaced. `replace(type, foralls passed)` gives the result for
/// a whole subtree, or none to go on into it.
template <class Replace>
class TypeRewriter {
 public:
  TypeRewriter(Program& program, Replace replace) : program_(program), replace_(replace) {}

  TypeId rewrite(TypeId type, std::uint32_t depth = 0) {
    if (const TypeId replaced = replace_(type, depth)) return replaced;
    // Shared parts can make a type exponentially larger than its graph.
    constexpr std::uint32_t kWorthRemembering = 64;
    if (program_[type].size < kWorthRemembering) return rebuild(type, depth);
    TypeId& known = done_[std::uint64_t{depth} << 32U | type.index];
    if (!known) known = rebuild(type, depth);
    return known;
  }

 private:
  TypeId rebuild(TypeId type, std::uint32_t depth) {
    const TypeNode node = program_.match(
        type,
        [&](const TypeApp& app) -> TypeNode {
          return TypeApp{rewrite(app.function, depth), rewrite(app.argument, depth)};
        },
        [&](const TypeFun& fun) -> TypeNode {
          return TypeFun{rewrite(fun.parameter, depth), rewrite(fun.result, depth)};
        },
        [&](const TypeForall& forall) -> TypeNode {
          const auto outside = [&](TypeId kind) { return kind ? rewrite(kind, depth) : kind; };
          return TypeForall{forall.name, rewrite(forall.body, depth + 1), outside(forall.kind),
                            outside(forall.written_kind)};
        },
        [](const auto& leaf) -> TypeNode { return leaf; });
    return node == program_[type].node ? type : make_type(program_, node);
  }

  Program& program_;
  Replace replace_;
  std::unordered_map<std::uint64_t, TypeId> done_;
};

/// Then the library does not have this type.
bool has_new_part(const Program& program, const TypeNode& node) {
  const auto is_new = [&](TypeId part) { return !program.types.is_frozen(part); };
  return std::visit(
      Overloaded{[&](const TypeVar& variable) { return !program.locals.is_frozen(variable.local); },
                 [&](const TypeApp& app) { return is_new(app.function) || is_new(app.argument); },
                 [&](const TypeFun& fun) { return is_new(fun.parameter) || is_new(fun.result); },
                 [&](const TypeForall& forall) { return is_new(forall.body); },
                 [](const auto&) { return false; }},
      node);
}

}  // namespace

TypeId make_type(Program& program, const TypeNode& node) {
  if (const auto* app = std::get_if<TypeApp>(&node); app && program[app->argument].is_dictionary) {
    const auto* wrapper = program.as<TypeCon>(app->function);
    if (wrapper && wrapper->tycon == program.wired.holds) return app->argument;
  }
  const TypeNode normal = normalised(program, node);
  const std::uint32_t hash = hash_node(normal);
  const auto is_it = [&](TypeId other) { return program[other].node == normal; };
  const TypeId known = has_new_part(program, normal) ? program.type_index.find_live(hash, is_it)
                                                     : program.type_index.find(hash, is_it);
  if (known) return known;
  const TypeId type = program.types.add(summarise(program, normal));
  program.type_index.insert(hash, type);
  return type;
}

TypeId tycon_type(Program& program, TyConId tycon, Items<TypeId> arguments) {
  TypeId type = make_type(program, TypeCon{tycon});
  for (const TypeId argument : arguments) type = make_type(program, TypeApp{type, argument});
  return type;
}

TypeId variable_type(Program& program, LocalId variable) {
  return make_type(program, TypeVar{variable});
}

TypeId function_type(Program& program, TypeId parameter, TypeId result) {
  return make_type(program, TypeFun{parameter, result});
}

TypeId function_type(Program& program, Items<TypeId> parameters, TypeId result) {
  for (std::size_t i = parameters.size(); i-- > 0;) {
    result = make_type(program, TypeFun{parameters[i], result});
  }
  return result;
}

TypeId list_type(Program& program, TypeId element) {
  return tycon_type(program, program.wired.list, {element});
}

TypeId tuple_type(Program& program, Items<TypeId> components) {
  if (components.size() == 1) return components[0];
  return tycon_type(program, program.wired.tuples.at(components.size()), components);
}

TypeId unboxed_tuple_type(Program& program, Items<TypeId> components) {
  return tycon_type(program, program.wired.unboxed_tuples.at(components.size()), components);
}

TypeId abstract_variables(Program& program, Items<LocalId> variables, TypeId body) {
  const auto bind = [&](TypeId type, std::uint32_t depth) -> TypeId {
    if (!program[type].has_vars) return type;
    const auto* var = program.as<TypeVar>(type);
    if (!var) return {};
    const auto found = std::ranges::find(variables.rbegin(), variables.rend(), var->local);
    if (found == variables.rend()) return type;
    const auto index = static_cast<std::uint32_t>(found - variables.rbegin());
    return make_type(program, TypeBound{depth + index});
  };
  return TypeRewriter(program, bind).rewrite(body);
}

TypeId forall_type(Program& program, Items<LocalId> variables, TypeId body) {
  if (variables.empty()) return body;
  TypeId type = abstract_variables(program, variables, body);
  for (std::size_t i = variables.size(); i-- > 0;) {
    const Local& variable = program[variables[i]];
    const TypeId kind =
        variable.kind ? abstract_variables(program, variables.first(i), variable.kind) : TypeId{};
    type = make_type(program, TypeForall{variable.name, type, kind});
  }
  return type;
}

TypeId instantiate(Program& program, TypeId forall, Items<TypeId> arguments) {
  TypeId body = forall;
  for (std::size_t i = 0; i < arguments.size(); ++i) {
    const auto* quantifier = program.as<TypeForall>(body);
    if (!quantifier) throw InternalError("a type argument is given to a type without a forall");
    body = quantifier->body;
  }
  return instantiate_open(program, body, arguments);
}

TypeId instantiate_open(Program& program, TypeId body, Items<TypeId> arguments) {
  const auto fill = [&](TypeId type, std::uint32_t depth) -> TypeId {
    if (program[type].open_foralls <= depth) return type;
    const auto* bound = program.as<TypeBound>(type);
    return bound ? arguments[arguments.size() - 1 - (bound->index - depth)] : TypeId{};
  };
  return TypeRewriter(program, fill).rewrite(body);
}

TypeId substitute(Program& program, TypeId type,
                  const std::function<TypeId(LocalId)>& replacement) {
  const auto replace = [&](TypeId part, std::uint32_t) -> TypeId {
    if (!program[part].has_vars) return part;
    const auto* var = program.as<TypeVar>(part);
    return var ? replacement(var->local) : TypeId{};
  };
  return TypeRewriter(program, replace).rewrite(type);
}

void collect_variables(const Program& program, TypeId type, std::vector<LocalId>& found) {
  if (!program[type].has_vars) return;
  const auto both = [&](TypeId left, TypeId right) {
    collect_variables(program, left, found);
    if (right != left) collect_variables(program, right, found);
  };
  program.match(
      type,
      [&](const TypeVar& var) {
        if (std::ranges::find(found, var.local) != found.end()) return;
        if (const TypeId kind = program[var.local].kind) collect_variables(program, kind, found);
        found.push_back(var.local);
      },
      [&](const TypeApp& app) { both(app.function, app.argument); },
      [&](const TypeFun& fun) { both(fun.parameter, fun.result); },
      [&](const TypeForall& forall) { both(forall.kind ? forall.kind : forall.body, forall.body); },
      [](const auto&) {});
}

TypeSpine type_spine(const Program& program, TypeId type) {
  if (const auto* fun = program.as<TypeFun>(type)) {
    return {{}, program.wired.arrow, {fun->parameter, fun->result}};
  }
  TypeSpine spine{type};
  while (const auto* app = program.as<TypeApp>(spine.head)) {
    spine.arguments.push_back(app->argument);
    spine.head = app->function;
  }
  std::ranges::reverse(spine.arguments);
  if (const auto* con = program.as<TypeCon>(spine.head)) spine.tycon = con->tycon;
  return spine;
}

bool same_type(const Program& program, TypeId left, TypeId right) {
  if (left == right) return true;
  if (!program[left].has_forall || program[left].size != program[right].size) return false;
  const auto same = [&](TypeId a, TypeId b) { return same_type(program, a, b); };
  return program.match(
      left,
      [&](const TypeApp& app) {
        const auto* other = program.as<TypeApp>(right);
        return other && same(app.function, other->function) && same(app.argument, other->argument);
      },
      [&](const TypeFun& fun) {
        const auto* other = program.as<TypeFun>(right);
        return other && same(fun.parameter, other->parameter) && same(fun.result, other->result);
      },
      [&](const TypeForall& forall) {
        const auto* other = program.as<TypeForall>(right);
        return other && same(forall.body, other->body) &&
               (forall.kind && other->kind ? same(forall.kind, other->kind)
                                           : forall.kind == other->kind);
      },
      [](const auto&) { return false; });
}

Role role_of(const Program& program, TyConId tycon, std::size_t index) {
  if (tycon == program.wired.coercible) return Role::Representational;
  const TyCon& declared = program[tycon];
  if (declared.sort != TyConKind::Data && declared.sort != TyConKind::Newtype) return Role::Nominal;
  return index < declared.roles.size ? program[declared.roles][index] : Role::Representational;
}

TypeId unwrap_newtype(Program& program, TypeId type) {
  const TypeSpine spine = type_spine(program, type);
  if (!spine.tycon) return {};
  if (spine.tycon == program.wired.holds && spine.arguments.size() == 1) {
    const TypeId inside = spine.arguments[0];
    return program.as<TypeForall>(inside) || program.as<TypeFun>(inside) ? inside : TypeId{};
  }
  const TyCon& tycon = program[spine.tycon];
  if (tycon.sort != TyConKind::Newtype || spine.arguments.size() != tycon.arity) return {};
  return instantiate(program, tycon.definition, spine.arguments);
}

std::uint32_t dictionary_count(const Program& program, TypeId type) {
  if (const auto* forall = program.as<TypeForall>(type)) {
    return dictionary_count(program, forall->body);
  }
  const auto* fun = program.as<TypeFun>(type);
  if (!fun || !program[fun->parameter].is_dictionary) return 0;
  return 1 + dictionary_count(program, fun->result);
}

}  // namespace pragmasim
