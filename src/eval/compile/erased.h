#pragma once

#include <optional>
#include <vector>

#include "core/program.h"

// Core as the machine sees it: without types, type lambdas and casts.
namespace pragmasim::eval {

/// Whether it is I#, C#, D# or F#, which the machine leaves out.
bool is_box(const Program& program, SymbolId symbol);

/// Any term as a head and its value arguments. The head is no App, Cast or type lambda.
struct Spine {
  ExprId head;
  std::vector<ExprId> arguments;
};
Spine spine_of(const Program& program, ExprId expr);

/// Any term as the value parameters of its outer lambdas, of which there may be none, and a body.
struct Abstraction {
  std::vector<LocalId> parameters;
  ExprId body;
};
Abstraction abstraction_of(const Program& program, ExprId expr);

/// The fields that an alternative binds, without type variables.
std::vector<LocalId> fields_of(const Program& program, const Alternative& alternative);

/// `case record of Constructor _ field _ -> field`, where the case has no other alternative.
struct Projection {
  ExprId record;
  SymbolId constructor;
  std::uint32_t field = 0;
};
std::optional<Projection> projection_of(const Program& program, const Spine& spine);

/// `case number of I# n -> body`, or a `let` or case that only gives a machine number a name.
struct Naming {
  std::vector<LocalId> names;
  ExprId number;
  ExprId body;
};
std::optional<Naming> naming_of(const Program& program, const Spine& spine);

}  // namespace pragmasim::eval
