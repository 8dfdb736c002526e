#include "core/lint.h"

#include <fmt/core.h>

#include <algorithm>
#include <stdexcept>
#include <unordered_map>
#include <unordered_set>
#include <utility>
#include <vector>

#include "core/build.h"
#include "core/evidence.h"
#include "core/print_type.h"
#include "core/terms.h"
#include "core/types.h"

namespace pragmasim {
namespace {

struct LintFault : std::runtime_error {
  using std::runtime_error::runtime_error;
};

/// Takes a function's type apart from the left. Type arguments wait, so that each part of the type
/// is instantiated once.
class TypePeeler {
 public:
  TypePeeler(Program& program, TypeId type) : program_(program), rest_(type) {}

  /// Of the forall that comes next, if one does and it has a kind.
  TypeId next_kind() {
    const auto* forall = next<TypeForall>();
    return forall && forall->kind ? instantiate_open(program_, forall->kind, waiting_) : TypeId{};
  }

  /// False if no forall comes next.
  bool take_forall(TypeId argument) {
    const auto* forall = next<TypeForall>();
    if (!forall) return false;
    waiting_.push_back(argument);
    rest_ = forall->body;
    return true;
  }

  /// None if no arrow comes next.
  TypeId take_parameter() {
    const auto* fun = next<TypeFun>();
    if (!fun) return {};
    rest_ = fun->result;
    return instantiate_open(program_, fun->parameter, waiting_);
  }

  TypeId rest() {
    rest_ = instantiate_open(program_, rest_, waiting_);
    waiting_.clear();
    return rest_;
  }

 private:
  template <class Node>
  const Node* next() {
    return program_.as<Node>(program_.as<Node>(rest_) ? rest_ : rest());
  }

  Program& program_;
  TypeId rest_;
  std::vector<TypeId> waiting_;
};

class Linter {
 public:
  Linter(Program& program, Representations& representations)
      : program_(program), representations_(representations) {}

  void check_definition(SymbolId symbol, ExprId body) {
    expect_type("the body", program_[symbol].type, check(body));
  }

  /// The innermost few bindings and alternatives around the fault.
  std::string place() const {
    constexpr std::size_t kShown = 5;
    std::string text;
    for (std::size_t i = path_.size() - std::min(path_.size(), kShown); i < path_.size(); ++i) {
      text += fmt::format(", in the {} `{}`", path_[i].what, program_[path_[i].name]);
    }
    return text;
  }

 private:
  struct Step {
    std::string_view what;
    Name name;
  };

  static constexpr std::uint32_t kOutOfScope = 0;

  template <class... Parts>
  [[noreturn]] static void fail(fmt::format_string<Parts...> format, Parts&&... parts) {
    throw LintFault(fmt::format(format, std::forward<Parts>(parts)...));
  }

  std::string show(TypeId type) const {
    return type_text(program_, type, {.show_foralls = true, .show_kinds = true});
  }

  template <class T>
  std::string_view name(Id<T> id) const {
    return program_[program_[id].name];
  }

  std::string describe(ExprId expr) const {
    return program_.match(
        expr, [&](const LocalRef& ref) { return fmt::format("`{}`", name(ref.local)); },
        [&](const GlobalRef& ref) { return fmt::format("`{}`", name(ref.symbol)); },
        [&](const App& app) { return "the call of " + describe(app.function); },
        [&](const Case& match) { return "the case on " + describe(match.scrutinee); },
        [&](const Cast& cast) { return "the cast of " + describe(cast.operand); },
        [](const Literal&) { return std::string("a literal"); },
        [](const TypeArg&) { return std::string("a type argument"); },
        [](const Lambda&) { return std::string("a lambda"); },
        [](const auto&) { return std::string("a let"); });
  }

  [[noreturn]] void mismatch(std::string_view what, TypeId expected, TypeId actual) const {
    fail("{} has type `{}`, but `{}` is expected{}", what, show(actual), show(expected),
         show(actual) == show(expected) ? " (two variables or types have one name)" : "");
  }

  void expect_type(std::string_view what, TypeId expected, TypeId actual) const {
    if (!same_type(program_, expected, actual)) mismatch(what, expected, actual);
  }

  void expect_local_type(LocalId local, TypeId expected) const {
    if (is_type_variable(program_[local]))
      fail("the type variable `{}` names a value", name(local));
    const TypeId actual = program_[local].type;
    if (same_type(program_, expected, actual)) return;
    mismatch(fmt::format("the variable `{}`", name(local)), expected, actual);
  }

  void bind(LocalId local) {
    if (!is_type_variable(program_[local])) check_scope(program_[local].type);
    if (program_[local].kind) check_scope(program_[local].kind);
    const auto rank = static_cast<std::uint32_t>(ranks_.size() + 1);
    if (!ranks_.try_emplace(local, rank).second) fail("`{}` is bound twice", name(local));
  }

  void unbind(LocalId local) { ranks_[local] = kOutOfScope; }

  std::uint32_t rank_in_scope(LocalId local) const {
    const auto found = ranks_.find(local);
    if (found == ranks_.end() || found->second == kOutOfScope) {
      fail("the {} `{}` is not in scope",
           is_type_variable(program_[local]) ? "type variable" : "variable", name(local));
    }
    return found->second;
  }

  /// Scopes nest, so a type stays in scope as long as the variable in it that was bound last.
  LocalId newest_variable(TypeId type) {
    if (!program_[type].has_vars) return {};
    LocalId& newest = newest_variables_[type];
    if (newest) return newest;
    const auto newer = [&](TypeId left, TypeId right) {
      const LocalId one = newest_variable(left);
      const LocalId other = newest_variable(right);
      if (!one || !other) return one ? one : other;
      return rank_in_scope(one) > rank_in_scope(other) ? one : other;
    };
    newest = program_.match(
        type, [](const TypeVar& var) { return var.local; },
        [&](const TypeApp& app) { return newer(app.function, app.argument); },
        [&](const TypeFun& fun) { return newer(fun.parameter, fun.result); },
        [&](const TypeForall& forall) {
          return newer(forall.kind ? forall.kind : forall.body, forall.body);
        },
        [](const auto&) { return LocalId{}; });
    return newest;
  }

  void check_scope(TypeId type) {
    if (program_[type].open_foralls > 0) fail("a type has lost the forall that binds its variable");
    if (const LocalId newest = newest_variable(type)) rank_in_scope(newest);
  }

  TypeId check(ExprId expr) {
    if (!expr) fail("a term is missing");
    const TypeId cached = program_[expr].type;
    if (!cached) fail("{} has no type", describe(expr));
    const TypeId found =
        program_.match(expr, [&](const auto& node) { return infer(node, cached); });
    check_scope(cached);
    if (!same_type(program_, found, cached)) mismatch(describe(expr), found, cached);
    return cached;
  }

  TypeId check_inside(Step step, ExprId expr) {
    path_.push_back(step);
    const TypeId type = check(expr);
    path_.pop_back();
    return type;
  }

  TypeId infer(const LocalRef& ref, TypeId /*cached*/) const {
    rank_in_scope(ref.local);
    const Local& local = program_[ref.local];
    if (is_type_variable(local)) fail("the type variable `{}` is used as a value", name(ref.local));
    return local.type;
  }

  TypeId infer(const GlobalRef& ref, TypeId /*cached*/) const {
    const Symbol& symbol = program_[ref.symbol];
    if (symbol.kind == SymbolKind::LocalFunction) {
      fail("the local function `{}` is used as a global", name(ref.symbol));
    }
    if (symbol.kind == SymbolKind::Constructor) reject_newtype_constructor(ref.symbol);
    return symbol.type;
  }

  void reject_newtype_constructor(SymbolId constructor) const {
    if (program_[program_[constructor].owner].sort != TyConKind::Newtype) return;
    fail("the newtype constructor `{}` should be a cast", name(constructor));
  }

  bool is_unlifted_type_of(const Literal& literal, TyConId tycon) const {
    const WiredIn& wired = program_.wired;
    switch (literal.kind) {
      case LiteralKind::Int: return tycon == wired.int_hash || tycon == wired.word_hash;
      case LiteralKind::Char: return tycon == wired.char_hash;
      case LiteralKind::Double: return tycon == wired.double_hash;
      case LiteralKind::Float: return tycon == wired.float_hash;
      case LiteralKind::String: return tycon == wired.addr_hash;
      default: return false;
    }
  }

  TypeId infer(const Literal& literal, TypeId cached) {
    const auto* con = program_.as<TypeCon>(cached);
    if (con && is_unlifted_type_of(literal, con->tycon)) return cached;
    const auto named = [&](std::string_view type) {
      return tycon_type(program_, program_.builtin_tycon(type));
    };
    switch (literal.kind) {
      case LiteralKind::Int: return named("Int");
      case LiteralKind::Char: return named("Char");
      case LiteralKind::Double: return named("Double");
      case LiteralKind::Float: return named("Float");
      case LiteralKind::Integer: return named("Integer");
      case LiteralKind::String:
      case LiteralKind::Location: break;
    }
    return list_type(program_, named("Char"));
  }

  TypeId infer(const TypeArg& /*argument*/, TypeId cached) const {
    fail("the type `{}` is used as a value", show(cached));
  }

  Assumptions& assumptions(TypeId evidence) {
    return assumptions_.try_emplace(evidence, program_, evidence, representations_).first->second;
  }

  /// Any type will do for a kind that is no equality.
  bool is_evidence_for(TypeId evidence, TypeId kind) {
    if (!is_equality_kind(program_, kind)) return true;
    const TypeSpine equality = type_spine(program_, kind);
    const TypeId left = equality.arguments[0];
    const TypeId right = equality.arguments[1];
    return equality.tycon == program_.wired.nominal_equality
               ? assumptions(evidence).prove_equal(left, right)
               : assumptions(evidence).prove_same_representation(left, right);
  }

  void expect_kind(LocalId variable, TypeId expected) const {
    const TypeId actual = program_[variable].kind;
    if (actual && expected ? same_type(program_, actual, expected) : actual == expected) return;
    fail("the type variable `{}` has kind `{}`, but `{}` is expected", name(variable),
         actual ? show(actual) : "Type", expected ? show(expected) : "Type");
  }

  TypeId infer(const App& app, TypeId /*cached*/) {
    TypePeeler function(program_, check(app.function));
    if (app.arguments.empty()) fail("the call of {} has no arguments", describe(app.function));
    if (program_.as<App>(app.function)) fail("{} is applied again", describe(app.function));
    std::size_t position = 0;
    for (const ExprId argument : program_[app.arguments]) {
      ++position;
      const auto what = [&] {
        return fmt::format("argument {} of {}", position, describe(app.function));
      };
      if (argument && is_type_arg(program_, argument)) {
        check_scope(program_[argument].type);
        if (const TypeId kind = function.next_kind();
            !is_evidence_for(program_[argument].type, kind)) {
          fail("{} is `{}`, which does not prove `{}`", what(), show(program_[argument].type),
               show(kind));
        }
        if (function.take_forall(program_[argument].type)) continue;
        fail("{} is a type, but is given to a `{}`", what(), show(function.rest()));
      }
      const TypeId actual = check(argument);
      const TypeId expected = function.take_parameter();
      if (!expected) fail("{} is a value, but is given to a `{}`", what(), show(function.rest()));
      if (!same_type(program_, expected, actual)) mismatch(what(), expected, actual);
    }
    return function.rest();
  }

  void bind_parameters(List<LocalId> parameters, TypePeeler& function) {
    for (const LocalId parameter : program_[parameters]) {
      bind(parameter);
      if (is_type_variable(program_[parameter])) {
        const TypeId kind = function.next_kind();
        if (function.take_forall(variable_type(program_, parameter))) {
          expect_kind(parameter, kind);
          continue;
        }
      } else if (const TypeId expected = function.take_parameter()) {
        expect_local_type(parameter, expected);
        continue;
      }
      fail("`{}` is bound where the type goes on as `{}`", name(parameter), show(function.rest()));
    }
  }

  TypeId infer(const Lambda& lambda, TypeId cached) {
    if (lambda.parameters.empty()) fail("a lambda has no parameters");
    check_scope(cached);
    TypePeeler function(program_, cached);
    bind_parameters(lambda.parameters, function);
    expect_type("the body of a lambda", function.rest(), check(lambda.body));
    if (program_.as<Lambda>(lambda.body)) fail("the body of a lambda is a lambda");
    for (const LocalId parameter : program_[lambda.parameters]) unbind(parameter);
    return cached;
  }

  void check_value(const Binding& binding) {
    const Local& local = program_[binding.local];
    expect_local_type(binding.local, check_inside({"binding of", local.name}, binding.value));
    if (local.function && program_[local.function].kind != SymbolKind::LocalFunction) {
      fail("the symbol of `{}` is not a local function", name(binding.local));
    }
  }

  TypeId infer(const Let& let, TypeId /*cached*/) {
    check_value(let.binding);
    bind(let.binding.local);
    const TypeId type = check(let.body);
    unbind(let.binding.local);
    return type;
  }

  TypeId infer(const LetRec& let, TypeId /*cached*/) {
    if (let.bindings.empty()) fail("a recursive let has no bindings");
    for (const Binding& binding : program_[let.bindings]) bind(binding.local);
    for (const Binding& binding : program_[let.bindings]) check_value(binding);
    const TypeId type = check(let.body);
    for (const Binding& binding : program_[let.bindings]) unbind(binding.local);
    return type;
  }

  TypeId infer(const Case& match, TypeId cached) {
    const TypeId scrutinee = check(match.scrutinee);
    if (match.binder) {
      bind(match.binder);
      expect_local_type(match.binder, scrutinee);
    }
    for (const Alternative& alternative : program_[match.alternatives]) {
      expect_type("a case alternative", cached, check_alternative(alternative, scrutinee));
    }
    check_coverage(match);
    if (match.binder) unbind(match.binder);
    return cached;
  }

  TypeId check_alternative(const Alternative& alternative, TypeId scrutinee) {
    if (!alternative.constructor) {
      if (!alternative.fields.empty()) fail("an alternative has fields but no constructor");
      if (alternative.literal) check_literal_pattern(alternative.literal, scrutinee);
      return check(alternative.body);
    }
    if (alternative.literal) fail("an alternative has both a constructor and a literal");
    bind_fields(alternative, scrutinee);
    const Name constructor = program_[alternative.constructor].name;
    const TypeId type = check_inside({"alternative", constructor}, alternative.body);
    for (const LocalId field : program_[alternative.fields]) unbind(field);
    return type;
  }

  void check_literal_pattern(ExprId pattern, TypeId scrutinee) {
    const auto* literal = program_.as<Literal>(pattern);
    if (!literal || (literal->kind != LiteralKind::Int && literal->kind != LiteralKind::Char &&
                     literal->kind != LiteralKind::Integer)) {
      fail("the pattern of an alternative is not an Int, Char or Integer literal");
    }
    expect_type("a literal pattern", scrutinee, check(pattern));
  }

  void bind_fields(const Alternative& alternative, TypeId scrutinee) {
    const Symbol& constructor = program_[alternative.constructor];
    const TypeSpine spine = type_spine(program_, scrutinee);
    if (constructor.kind != SymbolKind::Constructor || constructor.owner != spine.tycon) {
      fail("`{}` is not a constructor of `{}`", name(alternative.constructor), show(scrutinee));
    }
    reject_newtype_constructor(alternative.constructor);
    TypePeeler type(program_, constructor.type);
    for (const TypeId argument : spine.arguments) type.take_forall(argument);
    bind_parameters(alternative.fields, type);
    if (!same_type(program_, type.rest(), scrutinee)) {
      fail("the alternative for `{}` binds too few fields", name(alternative.constructor));
    }
  }

  void check_coverage(const Case& match) const {
    const auto alternatives = program_[match.alternatives];
    const auto reject = [&](std::string_view fault) {
      fail("the case on {} {}", describe(match.scrutinee), fault);
    };
    if (alternatives.empty()) reject("has no alternatives");
    std::unordered_set<std::uint64_t> seen;
    for (const Alternative& alternative : alternatives) {
      if (alternative.is_default()) {
        if (&alternative != &alternatives.back()) reject("has a default that is not last");
        return;
      }
      const std::uint64_t key =
          alternative.literal ? program_.as<Literal>(alternative.literal)->value<std::uint64_t>()
                              : alternative.constructor.index;
      if (!seen.insert(key).second) reject("has two alternatives for one value");
    }
    if (alternatives.front().literal) reject("has literals but no default");
    const TyCon& tycon = program_[program_[alternatives.front().constructor].owner];
    for (const SymbolId constructor : program_[tycon.constructors]) {
      if (!seen.contains(constructor.index)) reject(fmt::format("lacks `{}`", name(constructor)));
    }
  }

  TypeId infer(const Cast& cast, TypeId target) {
    const TypeId source = check(cast.operand);
    if (program_.as<Cast>(cast.operand)) fail("{} is cast again", describe(cast.operand));
    check_scope(target);
    if (cast.evidence) {
      check_scope(cast.evidence);
      if (assumptions(cast.evidence).prove_same_representation(source, target)) return target;
      fail("{} is cast from `{}` to `{}`, which does not follow from `{}`", describe(cast.operand),
           show(source), show(target), show(cast.evidence));
    }
    if (!same_representation(program_, source, target, representations_)) {
      fail("{} is cast from `{}` to `{}`, which differ in more than newtypes",
           describe(cast.operand), show(source), show(target));
    }
    return target;
  }

  Program& program_;
  Representations& representations_;
  /// Of every Local bound so far: later ones rank higher, until they go out of scope.
  std::unordered_map<LocalId, std::uint32_t> ranks_;
  std::unordered_map<TypeId, LocalId> newest_variables_;
  std::unordered_map<TypeId, Assumptions> assumptions_;  ///< by their evidence
  std::vector<Step> path_;
};

}  // namespace

std::optional<std::string> lint(Program& program, SymbolId symbol, ExprId body,
                                Representations& representations) {
  Linter linter(program, representations);
  try {
    linter.check_definition(symbol, body);
  } catch (const LintFault& fault) {
    return fmt::format("in `{}`{}: {}", program.qualified_name(symbol), linter.place(),
                       fault.what());
  }
  return std::nullopt;
}

}  // namespace pragmasim
