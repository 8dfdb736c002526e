#pragma once

#include "syntax/ast.h"
#include "types/annotations.h"
#include "types/declarations/written_types.h"
#include "types/errors.h"
#include "types/solver/solver.h"

namespace pragmasim::types {

/// What all parts of the type checker share while they work on one module.
struct Context {
  Context(Program& whole, ModuleId module_id, syntax::Module& module)
      : program(whole),
        id(module_id),
        tree(module),
        arena(whole, module_id),
        errors(module.extensions) {}

  /// For a type that was read outside any binding, and so has no unknowns.
  TypeId core(Ty type) { return arena.finish(type, written.type_kind); }
  /// The `main` that must be an action. Outside the module Main, the name means nothing special.
  SymbolId main() const { return program[tree.name] == "Main" ? program[id].main : SymbolId{}; }

  Program& program;
  ModuleId id;
  syntax::Module& tree;
  Arena arena;
  Errors errors;
  Solver solver{arena, tree.sees_constructor};
  // The library defines `~~` by `~`, as if the two kinds were equal.
  WrittenTypes written{arena, errors, [this] {
                         return tree.is_library ||
                                solver.scopes().cautious_locality(solver.givens).has_equalities;
                       }};
  Annotations annotations{arena, solver};
  /// Those of the module's data types, which their `deriving` clauses can mention.
  std::unordered_map<TyConId, std::vector<LocalId>> parameters;
  /// The equations that stand in class instances, by the place of the instance.
  std::multimap<SourceLoc, Axiom> associated_equations;
};

}  // namespace pragmasim::types
