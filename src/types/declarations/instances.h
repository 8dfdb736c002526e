#pragma once

#include <optional>

#include "types/context.h"

namespace pragmasim::types {

/// An instance of this module, before its methods are checked.
struct DeclaredInstance {
  SourceLoc loc;
  SymbolId dictionary;
  std::vector<LocalId> variables;
  std::vector<Ty> context;
  Ty head;
  Ty representation;       ///< for GeneralizedNewtypeDeriving, the predicate on the wrapped type
  Ty via;                  ///< the type after `via`, whose instance is then the representation
  std::size_t source = 0;  ///< its place in syntax::Module::instances
  bool is_derived = false;
  bool is_empty = false;  ///< derived by DeriveAnyClass
};

/// Brings the variables of a written instance into scope, and reads its types with their kinds
/// open.
void read_instance_types(Context& context, const syntax::InstanceDeclaration& written,
                         DeclaredInstance& instance);

/// Settles those kinds.
void close_kinds(Context& context, DeclaredInstance& instance);

/// Checks the head and context of a written instance, which is not yet added to the program.
DeclaredInstance read_instance(Context& context, std::size_t source);

/// Makes its Dictionary and lets the solver find it. Throws IllFormed if it clashes with another.
void register_instance(Context& context, DeclaredInstance& instance, Overlap overlap);

/// The library tells the types of exceptions apart by a constant in each instance. That tag must go
/// with the type's `TypeRep` if the instance stands for many types, or if `cast` may look for it.
bool needs_exception_tag(Context& context, const DeclaredInstance& instance);

/// `forall variables. context -> body`.
TypeId under_context(Context& context, const DeclaredInstance& instance, Ty body);

/// Makes an InstanceMethod for each method of the class.
std::vector<SymbolId> declare_methods(Context& context, const DeclaredInstance& instance);

}  // namespace pragmasim::types
