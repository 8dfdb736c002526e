// Common subexpressions. A term that already has a name in scope is replaced by the name. Equal
// terms that are not in each other's scope stay apart, since sharing them could keep a large value
// alive.
//
//     case cost k of a -> case cost k of b -> a * b      ==>      case cost k of a -> a * a

#include <algorithm>
#include <unordered_map>

#include "passes/ghc/analysis/call_graph.h"
#include "passes/ghc/analysis/values.h"
#include "passes/ghc/passes.h"
#include "passes/ghc/top_level.h"
#include "passes/terms/names.h"

namespace pragmasim::ghc {
namespace {

/// Terms that bind variables can be equal although those differ, so there a variable counts only by
/// its name.
struct Hash {
  std::uint32_t exact = 0;
  std::uint32_t loose = 0;
  bool binds = false;

  void add(const Hash& part) {
    *this = {mix_hash(exact, part.exact), mix_hash(loose, part.loose), binds || part.binds};
  }
  std::uint32_t key() const { return binds ? loose : exact; }
};

class Sharer {
 public:
  explicit Sharer(Unit& unit) : unit_(unit), program_(unit.program) {}

  bool share_in(TopLevel& binding) {
    holder_ = &binding;
    Hash hash;
    ExprId body = rebuilt(binding.body, hash);
    if (binding.pragma.kind == InlinePragma::Kind::None && !binding.interface.is_wrapper &&
        can_be_shared(body)) {
      const ExprId name = name_of(body, hash);
      if (name) body = name;
      if (!name) names_[hash.key()].push_back({body, make_ref(program_, binding.symbol)});
    }
    if (body == binding.body) return false;
    define(unit_, binding, body);
    unit_.touch(binding);
    return true;
  }

 private:
  struct Named {
    ExprId term;
    ExprId name;
  };

  bool can_be_shared(ExprId term) const {
    return !is_trivial(program_, term) &&
           !unit_.builtins.is_effect(program_, type_of(program_, term));
  }

  ExprId name_of(ExprId term, const Hash& hash) {
    const auto found = names_.find(hash.key());
    if (found == names_.end()) return {};
    auto candidate = found->second.rbegin();
    for (int tried = 0; candidate != found->second.rend() && tried < 8; ++candidate, ++tried) {
      if (same_term(program_, candidate->term, term)) return candidate->name;
    }
    return {};
  }

  ExprId shared(ExprId term, Hash& outer) {
    Hash hash;
    term = rebuilt(term, hash);
    if (const ExprId name = can_be_shared(term) ? name_of(term, hash) : ExprId{}) {
      note(term);
      return shared(name, outer);
    }
    outer.add(hash);
    last_ = hash;
    return term;
  }

  void note(ExprId term) {
    const passes::NamedFunction callee =
        passes::named_function(program_, as_call(program_, term).head);
    if (!unit_.explains() || !callee.site || is_work_free(unit_, term) ||
        callee.site.offset < program_[unit_.module].loc.offset) {
      return;
    }
    unit_.note({.pass = Pass::Cse,
                .reason = Reason::SharedWithEarlier,
                .function = holder_->holder,
                .loc = callee.site,
                .subject = callee.symbol});
  }

  /// While `visit` runs, `variable` stands for `term`.
  template <class Visit>
  ExprId with_name(ExprId term, const Hash& hash, LocalId variable, Visit visit) {
    if (!variable || !can_be_shared(term)) return visit();
    const ExprId name = make_ref(program_, variable);
    const std::uint32_t key = hash.key();
    names_[key].push_back({term, name});
    const ExprId result = visit();
    names_[key].pop_back();
    if (names_[key].empty()) names_.erase(key);
    return result;
  }

  ExprId rebuilt(ExprId term, Hash& hash) {
    const auto leaf = [&](std::uint32_t exact, std::uint32_t loose) {
      hash = {exact, loose};
      return term;
    };
    const auto parts = [&] {
      return map_children(program_, term, [&](ExprId child) { return shared(child, hash); });
    };
    hash.binds = !program_.as<App>(term) && !program_.as<Cast>(term);
    return program_.match(
        term,
        [&](const LocalRef& ref) {
          const ExprId* replacement = replacements_.find(ref.local);
          return replacement ? rebuilt(*replacement, hash)
                             : leaf(ref.local.index, program_[ref.local].name.index);
        },
        [&](const GlobalRef& ref) {
          // A name that was found to stand for another is hashed and compared as that.
          const TopLevel* own = unit_.find(ref.symbol);
          const SymbolId other = own && program_[ref.symbol].is_generated
                                     ? referenced_symbol(program_, own->body)
                                     : SymbolId{};
          if (other && other != ref.symbol) term = own->body;
          const SymbolId symbol = referenced_symbol(program_, term);
          return leaf(symbol.index, symbol.index);
        },
        [&](const Literal& literal) { return leaf(literal.bits[0], literal.bits[0]); },
        [&](const TypeArg&) { return leaf(0, 0); },
        [&](const Let& let) { return rebuilt_let(term, let, hash); },
        [&](const Case& match) { return rebuilt_case(term, match, hash); },
        [&](const auto&) { return parts(); });
  }

  ExprId rebuilt_let(ExprId term, const Let& let, Hash& hash) {
    const LocalId variable = let.binding.local;
    const bool must_stay = program_[variable].facts.is_join ||
                           program_[variable].facts.is_wrapper ||
                           unit_.pragma_of(variable).kind != InlinePragma::Kind::None;
    Hash own;
    const ExprId value =
        must_stay ? rebuilt(let.binding.value, own) : shared(let.binding.value, hash);
    if (!must_stay && value != let.binding.value && can_repeat_as_is(program_, value)) {
      replacements_[variable] = value;
      return shared(let.body, hash);
    }
    const ExprId body = with_name(value, Hash(last_), must_stay ? LocalId{} : variable,
                                  [&] { return shared(let.body, hash); });
    return value == let.binding.value && body == let.body
               ? term
               : make_let(program_, {variable, value}, body);
  }

  ExprId rebuilt_case(ExprId term, const Case& match, Hash& hash) {
    const ExprId scrutinee = shared(match.scrutinee, hash);
    const TypeId type = type_of(program_, scrutinee);
    LocalId binder = match.binder;
    if (!binder && !unit_.builtins.is_effect(program_, type) && !program_[type].is_unlifted) {
      const LocalId subject = referenced_local(program_, scrutinee);
      binder = subject ? new_local(program_, program_[subject].name, type)
                       : new_variable(program_, "v", type);
    }
    const auto before = program_[match.alternatives];
    std::vector<Alternative> alternatives(before.begin(), before.end());
    with_name(scrutinee, Hash(last_), binder, [&] {
      for (Alternative& alternative : alternatives)
        alternative.body = rebuilt_alternative(alternative, binder, hash);
      return ExprId{};
    });
    const auto is_same = [](const Alternative& one, const Alternative& other) {
      return one.body == other.body;
    };
    if (scrutinee == match.scrutinee && std::ranges::equal(alternatives, before, is_same))
      return term;
    return make_case(program_, scrutinee, binder, alternatives);
  }

  /// Building again what was just taken apart gives the binder.
  ExprId rebuilt_alternative(const Alternative& alternative, LocalId binder, Hash& hash) {
    const auto visit = [&] { return shared(alternative.body, hash); };
    if (!binder || alternative.fields.empty() || is_unlifted(program_, program_[binder].type))
      return visit();
    const ExprId value = make_constructed(program_, alternative.constructor, program_[binder].type,
                                          as_arguments(program_, program_[alternative.fields]));
    Hash own;
    rebuilt(value, own);
    return with_name(value, own, binder, visit);
  }

  Unit& unit_;
  Program& program_;
  const TopLevel* holder_ = nullptr;
  /// By hash, the innermost last. A multimap would leave that order to the standard library.
  std::unordered_map<std::uint32_t, std::vector<Named>> names_;
  IdMap<LocalId, ExprId> replacements_;
  Hash last_;  ///< of the term that `shared` gave last
};

}  // namespace

bool share_common_subexpressions(Unit& unit) {
  Sharer sharer(unit);
  bool has_changed = false;
  for (const BindingGroup& group : analyse_call_graph(unit)) {
    for (TopLevel* binding : group.members) {
      if (is_code(unit, *binding)) has_changed |= sharer.share_in(*binding);
    }
  }
  return has_changed;
}

}  // namespace pragmasim::ghc
