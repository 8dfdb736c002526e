#pragma once

#include "passes/copies/copier.h"
#include "passes/ghc/rules/rule_base.h"

// The passes of `trigger` and `mechanism`. Each has a file of its name, which opens with an
// example, and a line in passes.def. Each tells whether it changed anything.
namespace pragmasim::passes {

/// What a pass works on.
struct PassContext {
  Workspace& workspace;
  Copier& copier;
  ghc::RuleBase& rules;
  bool may_unroll = false;  ///< this module or an earlier one has an UNROLL pragma
};

#define PASS(pass, name, run) bool run(PassContext& context);
#include "passes/passes.def"

/// Makes the module's RULES known before any pass runs, so that what they mention stays alive.
void load_rules(Workspace& workspace);

}  // namespace pragmasim::passes
