// The definitions and signatures of pattern synonyms.

#include <fmt/core.h>

#include "syntax/builder.h"

namespace pragmasim::syntax {

void Builder::add_pattern_synonym(const Grammar::PatternSynonymContext& written) {
  require(Extension::PatternSynonyms, start_of(written), "a pattern synonym");
  if (written.definition == nullptr) {
    add_pattern_signature(written);
    return;
  }
  PatternSynonym built{start_of(written)};
  if (written.heads.size() > 1 || !set_synonym_head(built, *written.heads[0])) {
    error(start_of(*written.heads[0]), "a pattern synonym needs a constructor and variables here",
          {"for example `pattern Pair a b`, `pattern a :| b` or `pattern Point {x, y}`"});
    return;
  }
  built.obstacle = tolerating([&] { built.definition = pattern(*written.definition); });
  if (token_of(written.sign).type == Grammar::EQUALS) {
    built.direction = PatternSynonym::Direction::Implicit;
    if (written.builder != nullptr) error(built.loc, "only a synonym with `<-` can have a `where`");
  } else if (written.builder != nullptr) {
    built.direction = PatternSynonym::Direction::Explicit;
    if (written.builder->items.empty()) error(built.loc, "the `where` of this synonym is empty");
    built.builder_obstacle = tolerating([&] {
      for (const auto* clause : written.builder->items) add_builder_clause(built, *clause);
    });
  }
  module_.pattern_synonyms.push_back(std::move(built));
}

/// False if it has none of the three forms.
bool Builder::set_synonym_head(PatternSynonym& synonym, const Grammar::ExprContext& head) {
  const std::vector<Piece> pieces = pieces_of(head);
  if (head.annotation != nullptr || pieces[0].op != nullptr) return false;
  const Grammar::AtomContext& first = *pieces[0].atoms[0];
  const Token* name = nullptr;
  std::vector<const Token*> parameters;
  if (pieces.size() == 3 && pieces[0].atoms.size() == 1 && pieces[2].atoms.size() == 1) {
    name = pieces[1].op;
    parameters = {lone_variable(first), lone_variable(*pieces[2].atoms[0])};
  } else if (pieces.size() == 1 && first.records.empty()) {
    name = leading_name(first);
    for (const auto* atom : pieces[0].atoms.subspan(1)) parameters.push_back(lone_variable(*atom));
  } else if (only_atom(head) != nullptr && first.records.size() == 1) {
    name = leading_name(first);
    synonym.is_record = true;
    for (const Grammar::FieldContext* field : first.records[0]->fields) {
      const bool is_name = field->label != nullptr && field->value == nullptr;
      parameters.push_back(is_name ? &token_of(field->label->token) : nullptr);
    }
  }
  if (name == nullptr || !is_constructor(*name) || std::ranges::count(parameters, nullptr) > 0)
    return false;
  synonym.name = binder(*name);
  for (const Token* parameter : parameters) synonym.parameters.push_back(binder(*parameter));
  return true;
}

/// `P a b = e` or `a :| b = e`, after the `where`.
void Builder::add_builder_clause(PatternSynonym& synonym,
                                 const Grammar::DeclarationContext& written) {
  const SourceLoc loc = start_of(written);
  const std::string_view name = program_[synonym.name.name];
  const std::vector<Piece> all =
      written.rhs != nullptr ? pieces_of(*written.heads[0]) : std::vector<Piece>{};
  const Pieces pieces = all;
  const auto op = std::ranges::find_if(
      pieces, [&](const Piece& piece) { return piece.op != nullptr && piece.op->text == name; });
  const Token* leading =
      pieces.size() == 1 && pieces[0].op == nullptr ? leading_name(*pieces[0].atoms[0]) : nullptr;
  Clause clause{loc};
  if (op != pieces.end() && op != pieces.begin() && op + 1 != pieces.end()) {
    clause.patterns = vector_of(strictly(pattern_chain({pieces.begin(), op})),
                                strictly(pattern_chain({op + 1, pieces.end()})));
  } else if (leading != nullptr && leading->text == name) {
    for (const auto* atom : pieces[0].atoms.subspan(1))
      clause.patterns.push_back(strictly(pattern_atom(*atom)));
  } else {
    error(loc, fmt::format("only equations of `{}` can stand in its `where`", name));
    return;
  }
  if (!synonym.builder.empty() && synonym.builder[0].patterns.size() != clause.patterns.size()) {
    error(loc, fmt::format("the equations of `{}` take different numbers of arguments", name));
  }
  clause.rhs = right_side(*written.rhs, Grammar::EQUALS);
  synonym.builder.push_back(std::move(clause));
}

void Builder::add_pattern_signature(const Grammar::PatternSynonymContext& written) {
  PatternSignature built;
  const Grammar::TypeContext* rest = written.heads.back()->annotation;
  for (const Grammar::ExprContext* item : written.heads) {
    const Grammar::AtomContext* atom = only_atom(*item);
    const Token* name = atom != nullptr ? leading_name(*atom) : nullptr;
    if (rest == nullptr || name == nullptr || !is_constructor(*name)) {
      error(start_of(*item), "this pattern synonym has no definition and no type",
            {"`=` or `<-` follows its parameters, and `::` follows its name alone"});
      return;
    }
    built.names.push_back(binder(*name));
  }
  const auto take_quantifiers = [&](std::vector<TypeBinder>& binders,
                                    std::vector<Type>& constraints) {
    if (rest->quantified != nullptr) {
      binders = type_binders(*rest->quantified);
      rest = rest->rest;
    }
    if (has_context(*rest)) {
      constraints = context(rest->first->atoms);
      rest = rest->rest;
    }
  };
  built.has_forall = rest->quantified != nullptr;
  built.obstacle = tolerating([&] {
    take_quantifiers(built.universals, built.required);
    take_quantifiers(built.existentials, built.provided);
    built.body = type(*rest);
  });
  module_.pattern_signatures.push_back(std::move(built));
}

}  // namespace pragmasim::syntax
