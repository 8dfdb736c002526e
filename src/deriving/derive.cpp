#include "deriving/derive.h"

#include <fmt/core.h>

#include <algorithm>
#include <array>

#include "base/diagnostics.h"
#include "core/types.h"
#include "deriving/classes.h"
#include "deriving/occurrence.h"

namespace pragmasim::deriving {
namespace {

struct Recipe {
  std::string_view class_name;
  void (*write)(Writer&);
};

/// In the order of StockClass.
constexpr auto kRecipes = std::to_array<Recipe>({
    {"Eq", write_eq},
    {"Ord", write_ord},
    {"Enum", write_enum},
    {"Bounded", write_bounded},
    {"Show", write_show},
    {"Read", write_read},
    {"Ix", write_ix},
    {"Functor", write_functor},
    {"Foldable", write_foldable},
    {"Traversable", write_traversable},
    {"Generic", write_generic},
    {"Generic1", write_generic1},
    {"Data", write_data},
});

bool is_existential(const Program& program, const Symbol& constructor) {
  std::uint32_t quantified = 0;
  TypeId type = constructor.type;
  for (; const auto* forall = program.as<TypeForall>(type); type = forall->body) ++quantified;
  return quantified > program[constructor.owner].arity ||
         constructor.arity > constructor.fields.size;
}

std::optional<std::string> enumeration_obstacle(const Program& program, const TyCon& type,
                                                bool may_be_product) {
  const auto constructors = program[type.constructors];
  if (constructors.empty()) return fmt::format("`{}` has no constructors", program[type.name]);
  const SymbolId with_fields = first_with_fields(program, constructors);
  if (!with_fields || (may_be_product && constructors.size() == 1)) return std::nullopt;
  return fmt::format("`{}` has fields, so `{}` is not an enumeration{}",
                     program[program[with_fields].name], program[type.name],
                     may_be_product ? ", and it has more than one constructor" : "");
}

std::optional<std::string_view> container_obstacle(const ConstructorShape& shape,
                                                   StockClass stock) {
  if (shape.constrains_parameter && stock != StockClass::Foldable) return "in its context";
  for (const Occurrence& field : shape.fields) {
    if (field.contains(Occurrence::Form::Misplaced)) {
      return "other than as the last argument of a type";
    }
    if (stock == StockClass::Generic1 && field.is_before_last_argument()) {
      return "other than as the last argument of a type";
    }
    if (stock != StockClass::Functor && stock != StockClass::Generic1 &&
        field.contains(Occurrence::Form::Function)) {
      return "in a function type";
    }
    if (field.consumes_parameter()) return "as the argument of a function";
  }
  return std::nullopt;
}

}  // namespace

SymbolId first_with_fields(const Program& program, std::span<const SymbolId> constructors) {
  const auto found = std::ranges::find_if(
      constructors, [&](SymbolId constructor) { return !program[constructor].fields.empty(); });
  return found == constructors.end() ? SymbolId{} : *found;
}

Export companion(const Program& program, std::string_view of_class, std::string_view name,
                 bool is_type) {
  const auto exports = program[program[program[program.builtin_tycon(of_class)].module].exports];
  for (const Export& entry :
       std::ranges::equal_range(exports, program.names.find(name), {}, &Export::name)) {
    if (static_cast<bool>(entry.tycon) == is_type) return entry;
  }
  throw InternalError(fmt::format("the module of `{}` does not export `{}`", of_class, name));
}

std::optional<StockClass> stock_class(const Program& program, TyConId of_class) {
  for (std::size_t i = 0; i < kRecipes.size(); ++i) {
    if (of_class && program.find_builtin_tycon(kRecipes[i].class_name) == of_class) {
      return static_cast<StockClass>(i);
    }
  }
  return std::nullopt;
}

bool has_unsupported_field(const Program& program, StockClass stock, TyConId type) {
  if (stock == StockClass::Functor || stock == StockClass::Foldable ||
      stock == StockClass::Traversable)
    return false;
  const bool boxes =
      stock == StockClass::Show || stock == StockClass::Eq || stock == StockClass::Ord;
  return std::ranges::any_of(program[program[type].constructors], [&](SymbolId constructor) {
    return std::ranges::any_of(field_types(program, constructor), [&](TypeId field) {
      return is_unlifted(program, field) && !(boxes && box_of(program, field));
    });
  });
}

std::optional<std::string> refusal(Program& program, StockClass stock, TyConId type,
                                   bool is_standalone) {
  const TyCon& declared = program[type];
  const bool is_container = stock == StockClass::Functor || stock == StockClass::Foldable ||
                            stock == StockClass::Traversable || stock == StockClass::Generic1;
  const bool is_generic = stock == StockClass::Generic || stock == StockClass::Generic1;
  if (is_container && declared.arity == 0) {
    return fmt::format("`{}` has no type parameter", program[declared.name]);
  }
  for (const SymbolId constructor : program[declared.constructors]) {
    const std::string_view name = program[program[constructor].name];
    if (is_container) {
      if (const auto where = container_obstacle(shape_of(program, constructor), stock)) {
        return fmt::format("`{}` uses the last parameter of `{}` {}", name, program[declared.name],
                           *where);
      }
    }
    // What works by the position of a constructor cannot give it its dictionaries.
    const bool may_hide = stock == StockClass::Show || stock == StockClass::Eq ||
                          stock == StockClass::Ord ||
                          (is_standalone && stock != StockClass::Enum && stock != StockClass::Ix);
    if ((is_generic || (!is_container && !may_hide)) &&
        is_existential(program, program[constructor])) {
      return fmt::format("`{}` has an existential type or a context", name);
    }
    for (const TypeId field : field_types(program, constructor)) {
      if (is_generic && program[field].has_forall)
        return fmt::format("`{}` has a polymorphic field", name);
    }
  }
  if (stock == StockClass::Enum || stock == StockClass::Bounded || stock == StockClass::Ix) {
    return enumeration_obstacle(program, declared, /*may_be_product=*/stock != StockClass::Enum);
  }
  return std::nullopt;
}

syntax::Binding exception_tag(Program& program, syntax::Module& tree, SourceLoc loc) {
  Writer out(program, tree, {}, loc);
  out.define("exceptionTag", {}, out.use("tagOfType"));
  return std::move(std::move(out).finish().bindings.front());
}

syntax::Declarations derive(Program& program, syntax::Module& tree, StockClass stock, TyConId type,
                            SourceLoc loc) {
  Writer out(program, tree, type, loc);
  kRecipes[static_cast<std::size_t>(stock)].write(out);
  return std::move(out).finish();
}

}  // namespace pragmasim::deriving
