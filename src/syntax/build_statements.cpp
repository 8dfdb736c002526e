// `do` blocks, and the statements of guards and comprehensions.

#include "syntax/builder.h"

namespace pragmasim::syntax {
namespace {

/// The `let` without `in` that a statement consists of, or null.
const Grammar::CompoundContext* let_statement(const Grammar::StatementContext& statement) {
  const Grammar::AtomContext* atom = only_atom(*statement.first);
  if (atom == nullptr || atom->block == nullptr || statement.source != nullptr) return nullptr;
  const bool is_let = atom->block->bindings != nullptr && atom->block->body == nullptr;
  return is_let && statement.first->annotation == nullptr ? atom->block : nullptr;
}

/// The `rec` block that a statement consists of, or null.
const Grammar::CompoundContext* rec_statement(const Grammar::StatementContext& statement) {
  const Grammar::AtomContext* atom = only_atom(*statement.first);
  const bool is_rec = atom != nullptr && first_token(*atom).type == Grammar::REC;
  return is_rec && statement.source == nullptr ? atom->block : nullptr;
}

}  // namespace

Do Builder::do_block(const Grammar::CompoundContext& written) {
  const Token& keyword = first_token(written);
  if (keyword.text.ends_with(".do")) unsupported("QualifiedDo", keyword.loc, "a qualified `do`");
  if (written.statements.size() > 1 && language_.ignores("ApplicativeDo")) {
    unsupported("ApplicativeDo", keyword.loc, "a `do` block that may be applicative");
  }
  const bool is_mdo = keyword.type == Grammar::MDO;
  Do built{do_statements(written.statements), is_mdo ? Do::Form::Mdo : Do::Form::Plain};
  if (built.statements.empty()) {
    error(start_of(written), "this `do` block has no statements",
          {"indent them further than the line that they belong to"});
  } else {
    check_last_statement(built, *written.statements.back());
  }
  return built;
}

void Builder::check_last_statement(const Do& block, const Grammar::StatementContext& last) {
  if (std::holds_alternative<ExprStatement>(block.statements.back().node) &&
      rec_statement(last) == nullptr)
    return;
  error(start_of(last), "the last statement of a `do` block must be an expression",
        {"if more statements follow, they must start in the same column as this one"});
}

/// These can also be `rec` blocks, and `let`s of implicit parameters.
std::vector<Statement> Builder::do_statements(std::span<Grammar::StatementContext* const> written) {
  std::vector<Statement> built;
  built.reserve(written.size());
  for (std::size_t i = 0; i < written.size(); ++i) {
    const SourceLoc loc = start_of(*written[i]);
    const Grammar::CompoundContext* let = let_statement(*written[i]);
    if (const Grammar::CompoundContext* rec = rec_statement(*written[i])) {
      built.push_back({loc, ExprStatement{{loc, Do{statements(rec->statements), Do::Form::Rec}}}});
    } else if (let != nullptr && binds_implicit_parameters(let->bindings) &&
               i + 1 < written.size()) {
      Do rest{do_statements(written.subspan(i + 1))};
      check_last_statement(rest, *written.back());
      Expr body{start_of(*written[i + 1]), std::move(rest)};
      built.push_back(
          {loc, ExprStatement{with_implicit_parameters(*let->bindings, std::move(body))}});
      break;
    } else {
      built.push_back(statement(*written[i]));
    }
  }
  return built;
}

std::vector<Statement> Builder::statements(std::span<Grammar::StatementContext* const> written) {
  std::vector<Statement> built;
  built.reserve(written.size());
  for (const Grammar::StatementContext* item : written) built.push_back(statement(*item));
  return built;
}

Statement Builder::statement(const Grammar::StatementContext& written) {
  const SourceLoc loc = start_of(written);
  if (const Grammar::CompoundContext* let = let_statement(written)) {
    return {loc, LetStatement{box(declarations(let->bindings, Place::Local))}};
  }
  if (written.source == nullptr) return {loc, ExprStatement{expression(*written.first)}};
  return {loc, BindStatement{strictly(pattern(*written.first)), expression(*written.source)}};
}

}  // namespace pragmasim::syntax
