#include "passes/copies/copier.h"

#include <fmt/core.h>

#include <algorithm>
#include <utility>

#include "core/build.h"
#include "core/terms.h"
#include "core/types.h"
#include "passes/copies/patterns.h"
#include "passes/policy/pragmas.h"
#include "passes/policy/useless_pragmas.h"
#include "passes/terms/dictionaries.h"

namespace pragmasim::passes {

Copier::Copier(Workspace& workspace, CopyTable& table, std::vector<Pragma> requests)
    : workspace_(workspace),
      program_(workspace.program),
      table_(table),
      requests_(std::move(requests)) {
  table_.enter(workspace.module);
}

SymbolId Copier::new_symbol(SymbolId function, ExprId pattern) {
  const Symbol& source = program_[function];
  const bool is_local = source.kind == SymbolKind::LocalFunction;
  Name name = program_.names.intern(copy_name(program_, function, pattern));
  // Functions or types of different modules can share a name.
  if (const std::uint32_t taken = is_local ? 0 : names_taken_[name]++) {
    name = program_.names.intern(fmt::format("{}'{}", program_[name], taken + 1));
  }
  const bool keeps_kind = is_local || source.kind == SymbolKind::Dictionary;
  const SymbolId copy = program_.symbols.add({.name = name,
                                              .module = workspace_.module,
                                              .loc = source.loc,
                                              .kind = keeps_kind ? source.kind : SymbolKind::Value,
                                              .is_generated = source.is_generated,
                                              .is_copy = true,
                                              .type = program_[pattern].type,
                                              .body = is_local ? ExprId{} : pattern,
                                              .arity = source.arity,
                                              .owner = source.owner,
                                              .parent = source.parent,
                                              .origin = program_.origin(function)});
  auto dictionaries = known_dictionary_types(program_, as_pattern(program_, pattern).arguments);
  auto& all = workspace_.result.copy_dictionaries;
  if (const auto earlier = all.find(function); earlier != all.end()) {
    dictionaries.insert(dictionaries.begin(), earlier->second.begin(), earlier->second.end());
  }
  all[copy] = std::move(dictionaries);
  return copy;
}

/// The pattern with `body` for its head. The simplifier then takes the dictionaries apart.
ExprId Copier::copied_body(ExprId body, ExprId pattern) {
  const Pattern parts = as_pattern(program_, pattern);
  const ExprId instance = workspace_.cloner.unfold(body, parts.arguments);
  return make_lambda(program_, parts.parameters, instance);
}

Definition& Copier::make_copy(const Callee& function, ExprId pattern) {
  const SymbolId symbol = new_symbol(function.symbol, pattern);
  Definition& copy = workspace_.add(symbol, inherited_pragmas(program_, function.pragmas, symbol));
  const Definition* source = workspace_.find(function.symbol);
  copy.is_exported = !source || source->is_exported;
  copy.source_size = source ? source->source_size : function.unfolding.size;
  copy.current.is_recursive = function.unfolding.is_recursive;
  copy.current.is_unrolled = function.unfolding.is_unrolled;
  workspace_.set_body(copy,
                      workspace_.simplify(copied_body(function.unfolding.body, pattern), symbol));
  table_.add(symbol, false);
  return copy;
}

Binding Copier::make_local_copy(const Callee& function, ExprId value, ExprId pattern) {
  const SymbolId symbol = new_symbol(function.symbol, pattern);
  if (const auto pragmas = inherited_pragmas(program_, function.pragmas, symbol);
      !pragmas.empty()) {
    workspace_.result.compiled[symbol] = {.symbol = symbol, .pragmas = pragmas};
  }
  // The pattern's type variables may be bound elsewhere in this definition too.
  const ExprId body = copied_body(value, workspace_.cloner.clone(pattern));
  const LocalId local = program_.locals.add(
      {program_[symbol].name, program_[body].type, symbol, function.unfolding.is_unrolled});
  return {local, workspace_.simplify(body)};
}

bool Copier::make_requested_copies() {
  if (std::exchange(has_made_requested_, true)) return false;
  for (const Pragma& request : requests_) {
    const Symbol& target = program_[request.target];
    if (target.kind == SymbolKind::LocalFunction) continue;
    fulfil(request.call, request);
    if (target.kind != SymbolKind::Dictionary) continue;
    const auto* lambda = program_.as<Lambda>(request.call);
    const TyCon& of_class = program_[target.owner];
    for (std::uint32_t i = of_class.superclass_count; i < of_class.members.size; ++i) {
      const ExprId method =
          select_field(program_, workspace_.cloner, lambda ? lambda->body : request.call, i);
      fulfil(make_lambda(program_, as_pattern(program_, request.call).parameters, method), request);
    }
  }
  return !requested_.empty();
}

void Copier::fulfil(ExprId pattern, const Pragma& request) {
  const Pattern parts = as_pattern(program_, pattern);
  const SymbolId symbol = referenced_symbol(program_, parts.head);
  const auto function = symbol ? workspace_.callee(symbol) : std::nullopt;
  if (!function || !function->unfolding.body ||
      dictionary_count(program_, program_[symbol].type) == 0 ||
      !workspace_.policy.may_be_copied(*function)) {
    return;
  }
  Definition& copy = make_copy(*function, pattern);
  table_.add(copy.symbol, true);
  requested_[copy.symbol] = request.call;
  copy.is_root = copy.is_exported;
  if (!copy.is_root) workspace_.keep_alive(*workspace_.find(symbol), copy);
}

void Copier::note_match(SymbolId copy) {
  if (const auto found = requested_.find(copy); found != requested_.end()) {
    matched_.insert(found->second);
  }
}

/// Through an export, or through a body that an importer may unfold.
bool Copier::can_be_reached(SymbolId function) const {
  const bool is_main = program_[program_[workspace_.module].name] == "Main";
  const Definition* own = workspace_.find(function);
  if (own && own->is_exported) return true;
  if (is_main) return false;
  if (!own) return true;
  return std::ranges::any_of(workspace_.definitions(), [&](const Definition& other) {
    return other.is_live && &other != own &&
           workspace_.policy.exposure(Workspace::callee(other)) != Exposure::Hidden &&
           (std::ranges::count(other.references, own) + std::ranges::count(other.dependants, own) >
            0);
  });
}

void Copier::warn_of_unused_requests(Diagnostics& diagnostics) const {
  if (!has_made_requested_) return;
  for (const Pragma& request : requests_) {
    if (dictionary_count(program_, program_[request.target].type) == 0) continue;
    const auto target = workspace_.callee(request.target);
    if (target && !target->unfolding.body) {
      warn_of_hidden_target(program_, request, diagnostics);
    } else if (!matched_.contains(request.call) && !can_be_reached(request.target)) {
      warn_of_unused_request(program_, request, diagnostics);
    }
  }
}

}  // namespace pragmasim::passes
