#pragma once

#include <map>
#include <vector>

#include "core/program.h"
#include "syntax/ast.h"

namespace pragmasim::types {

// Note [The typed tree]
// The typed tree is the syntax tree, with a Typing for each expression, pattern, statement of a
// `do` and binding. Its types, Locals and evidence are final Core, and evidence binds nothing.
//
// An expression stands for `\parameters -> e arguments`, and `type` is the type of `e`. It is left
// out for Variable, Constructor, Application, If, Let and TypedExpr. These are special:
// - Application: `arguments` go to the function. A none stands for the next written argument that
//   is not a TypeArgument, so `show x` has {@t, dictionary, none}.
// - Lambda, and a FunctionBinding: a none in `parameters` stands for the next pattern, so
//   `f x = ...` may have {a, $dNum, none}. `type` is that of the right-hand side.
// - A number, Negation and Range: `arguments` are the type and dictionary for `fromInteger`,
//   `fromRational`, `negate` or `enumFrom...`.
// - RecordConstruction: `arguments` are the types and dictionaries for the constructor.
// - A section: `op` is an ordinary expression, whose type starts with its one or two parameters.
//
// Each statement of a `do` that is not a `let` or the last has the `arguments` of its `>>=` or
// `>>`, {@m, Monad m, @a, @b}. If its pattern can fail, those of `fail` follow: {@m, MonadFail m,
// @b}.
//
// A pattern's `type` is that of the value matched. A constructor's `parameters` are its existential
// variables and stored dictionaries. A number's `arguments` are {@t, Num t or Fractional t, Eq t}.
//
// A PatternBinding is `p = \parameters -> rhs`, where `type` is that of `rhs`. Its parameters are
// type variables, and mostly there are none. A variable in it takes `parameters` and `arguments`
// from its own VariablePattern or AsPattern: `x = \parameters -> case p arguments of pattern ->
// x'`. The Local or Symbol has the type of `x`, and the pattern has that of `x'`.
//
// Where a type is only provably the expected one, there is a conversion: a cast with `evidence`.
// - An expression stands for `\parameters -> (e arguments) |> converted`.
// - Among the `arguments` of an Application, a Cast without an operand converts the call so far.
// - Among the `parameters` of a function, a conversion is a Local that `abstract` knows.
// - A pattern tests its value as one of type `converted`. Its `evidence` includes that of the
// patterns
//   around it that match the same value, such as `x@p` and a newtype's constructor.
//
// In a class or instance, the name of a binding and the target of a pragma become the
// DefaultMethod, InstanceMethod or Dictionary, so they read like those of the top level. A
// RecordField whose type mentions an existential variable has no type, and no selector function.

struct Typing {
  TypeId type;
  std::span<const LocalId> parameters;  ///< type variables and dictionaries
  std::span<const ExprId> arguments;    ///< TypeArgs and dictionaries
  TypeId converted;
  TypeId evidence;  ///< none if there is nothing to convert
};

/// Whether this one of the `arguments` of a Typing is a conversion.
inline bool is_conversion(const Program& program, ExprId argument) {
  const auto* cast = argument ? program.as<Cast>(argument) : nullptr;
  return cast && !cast->operand;
}

/// `case dictionary of C:~ evidence -> body`, for a dictionary of `~` or Coercible.
ExprId unpacked(Program& program, ExprId dictionary, LocalId evidence, ExprId body);

/// A written or derived instance. See Note [Dictionaries].
struct TypedInstance {
  SymbolId dictionary;
  std::vector<LocalId> parameters;  ///< of the dictionary: type variables, then the context
  TypeId head;                      ///< `Weigh [a]`, in terms of `parameters`
  std::vector<ExprId> superclasses;
  /// One for each method of the class, of the type `forall variables. context -> method's type`.
  std::vector<SymbolId> methods;
  /// Owned by the syntax::Module. It may lack bindings for some methods.
  const syntax::Declarations* body = nullptr;
  /// For GeneralizedNewtypeDeriving, the dictionary of the wrapped type, in terms of `parameters`.
  /// Each method without a body is then a cast of that one's.
  ExprId representation;
  /// Or null. With one, it has no `superclasses`, and all its fields are to stop the run.
  const syntax::Obstacle* obstacle = nullptr;
};

class TypedModule {
 public:
  /// Of a syntax::Expr, Pattern, Statement or Binding.
  template <class Node>
  Typing typing(const Node& node) const {
    return view(entries_[node.typing.index]);
  }

  /// A variable that is not top-level, with its name and its whole type.
  LocalId local(syntax::VariableId variable) const { return locals_[variable.index]; }

  /// For each type of a SPECIALISE pragma, Pragma::call is `\parameters -> target arguments`.
  std::vector<Typing> specialisations(const syntax::PragmaDeclaration& pragma) const {
    std::vector<Typing> all;
    const auto [first, last] = specialisations_.equal_range(pragma.loc);
    for (auto at = first; at != last; ++at) all.push_back(view(entries_[at->second.index]));
    return all;
  }

  const std::vector<TypedInstance>& instances() const { return instances_; }
  /// The symbols to which the type checker itself has given a body.
  const std::vector<SymbolId>& generated() const { return generated_; }

  /// `\parameters -> body`, with the conversions among them, and with `unpack`.
  ExprId abstract(Program& program, Items<LocalId> parameters, ExprId body) const;
  /// Binds the evidence that `body` takes from dictionaries such as `a ~ b` among `parameters`.
  ExprId unpack(Program& program, Items<LocalId> parameters, ExprId body) const;

 private:
  friend class Annotations;

  struct Entry {
    TypeId type;
    List<LocalId> parameters;
    List<ExprId> arguments;
    TypeId converted;
    TypeId evidence;
  };

  struct Unpacked {
    ExprId dictionary;
    LocalId variable;
  };

  Typing view(const Entry& entry) const {
    return {entry.type,
            std::span(parameters_).subspan(entry.parameters.start, entry.parameters.size),
            std::span(arguments_).subspan(entry.arguments.start, entry.arguments.size),
            entry.converted, entry.evidence};
  }

  std::vector<Entry> entries_;  ///< the first is empty
  std::vector<LocalId> parameters_;
  std::vector<ExprId> arguments_;
  std::vector<LocalId> locals_;
  std::multimap<SourceLoc, syntax::TypingId> specialisations_;
  std::vector<TypedInstance> instances_;
  std::vector<SymbolId> generated_;
  std::map<LocalId, TypeId> conversions_;  ///< their evidence; the Local's type is the target
  std::map<LocalId, std::vector<Unpacked>> unpackings_;  ///< by a parameter; the innermost first
};

}  // namespace pragmasim::types
