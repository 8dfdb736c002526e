#pragma once

#include "types/context.h"

namespace pragmasim::types {

/// What precedes the `=` or `where` of a type's declaration.
struct Header {
  const syntax::TypeDeclaration* source = nullptr;
  TyConId tycon;
  /// Once it is closed, these start with its kind parameters. An associated family shares variables
  /// with its class.
  std::vector<LocalId> parameters;
  std::vector<WrittenTypes::Variable> scope;  ///< the parameters, and the variables of their kinds
  std::vector<WrittenTypes::Variable> named_kinds;  ///< the kind variables that the user wrote
  std::vector<LocalId> kind_variables;              ///< all of them, once its kind is generalised
  Ty result_kind;
  Ty applied;                  ///< the TyCon on its parameters, once it is closed
  bool is_ill_formed = false;  ///< an error in its body has been reported
};

/// Reads the parameters and their kinds. If the declaration states its whole kind, that is final,
/// and its uses may take it at several kinds. If not, it is left in WrittenTypes::open_kinds.
Header read_header(Context& context, const syntax::TypeDeclaration& source, const Header* of_class);

/// Settles a kind that is open, once the declarations that could determine it have been read.
void generalise_kind(Context& context, Header& header);

/// Settles the parameters. See Note [Kind arguments].
void close_header(Context& context, Header& header, bool has_kind_arguments);

/// Gives a closed header, which has a parameter for each variable of the instance's head.
Header read_data_instance(Context& context, const syntax::TypeDeclaration& source);

/// `forall variables. body`, as the type of something at the top level.
TypeId quantified(Context& context, Items<LocalId> variables, Ty body);

}  // namespace pragmasim::types
