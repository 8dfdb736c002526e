// Implicit parameters are written with the library's class IP, as in GHC:
//     ?x :: Int              IP "x" Int
//     ?x                     ip @"x"
//     let ?x = e in body     case e of x' -> bindImplicit @"x" x' body
// The desugarer turns `bindImplicit` into a dictionary for `body`.

#include <ranges>

#include "syntax/builder.h"

namespace pragmasim::syntax {
namespace {

Type label_of(Program& program, const Token& parameter) {
  return {parameter.loc,
          TypeLiteral{TypeLiteral::Kind::String, program.names.intern(parameter.text.substr(1))}};
}

}  // namespace

Type Builder::implicit_constraint(const Grammar::TypeContext& written) {
  const Token& parameter = token_of(written.implicit);
  require(Extension::ImplicitParams, parameter.loc, "an implicit parameter");
  return wired_type(program_.builtin_tycon("IP"), parameter.loc,
                    vector_of(label_of(program_, parameter), type(*written.rest)));
}

/// `function @"x" arguments`, for the parameter `?x` or the overloaded label `#x`.
Expr Builder::labelled_call(std::string_view function, const Token& label,
                            std::vector<Expr> arguments) {
  const SourceLoc loc = label.loc;
  arguments.insert(arguments.begin(), Expr{loc, TypeArgument{box(label_of(program_, label))}});
  Expr head{loc, Variable{wired_value(program_.builtin(function), loc)}};
  return {loc, Application{box(std::move(head)), std::move(arguments)}};
}

bool Builder::binds_implicit_parameters(const Grammar::DeclarationsContext* written) {
  return written != nullptr && !written->items.empty() &&
         first_token(*written->items[0]).type == Grammar::IMPLICIT;
}

/// All the values are named first, because none of them sees the new parameters.
Expr Builder::with_implicit_parameters(const Grammar::DeclarationsContext& written, Expr body) {
  for (const Grammar::DeclarationContext* item : std::views::reverse(written.items)) {
    const Token& parameter = first_token(*item);
    if (parameter.type != Grammar::IMPLICIT || item->rhs == nullptr || item->rhs->body == nullptr ||
        item->rhs->bindings != nullptr || only_atom(*item->heads[0]) == nullptr) {
      error(parameter.loc, "each binding beside an implicit parameter must read `?name = value`");
      return body;
    }
    Expr value{parameter.loc, Variable{{parameter.loc, program_.names.intern(parameter.text)}}};
    body = labelled_call("bindImplicit", parameter, vector_of(std::move(value), std::move(body)));
  }
  for (const Grammar::DeclarationContext* item : std::views::reverse(written.items)) {
    const SourceLoc loc = start_of(*item);
    Pattern name{loc, VariablePattern{{loc, program_.names.intern(first_token(*item).text)}}};
    Clause only{loc, vector_of(std::move(name)), {vector_of(GuardedBody{.body = std::move(body)})}};
    body = {loc, Case{box(expression(*item->rhs->body)), vector_of(std::move(only))}};
  }
  return body;
}

}  // namespace pragmasim::syntax
