#pragma once

#include "base/diagnostics.h"
#include "passes/ghc/unit.h"

// The passes of GHC's pipeline. Each has a file of its name, which opens with an example.
// Each tells whether it changed anything.
namespace pragmasim::ghc {

#define PASS(name, run, phase, setting) bool run(Unit& unit);
#include "passes/ghc/pipeline.def"

/// One iteration of `simplify`, for one binding.
bool simplify_binding(Unit& unit, TopLevel& binding);

/// Whether passes may rewrite its body. A dictionary stays a plain list of its methods.
inline bool is_code(const Unit& unit, const TopLevel& binding) {
  return binding.is_live && unit.program[binding.symbol].kind != SymbolKind::Dictionary;
}

}  // namespace pragmasim::ghc
