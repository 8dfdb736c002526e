#pragma once

#include "core/facts.h"
#include "core/pragma.h"

namespace pragmasim {

/// What optimising a module leaves of one binding, for the machine and for importing modules.
struct Compiled {
  SymbolId symbol;
  ExprId code;       ///< the final body; none if the binding was dropped as unused
  ExprId unfolding;  ///< the body that other modules may use; none if it is hidden
  /// Of the unfolding, or of the body that would be the unfolding if it were exposed.
  std::uint32_t size = 0;
  bool is_recursive = false;
  bool is_loop_breaker = false;
  bool is_unrolled = false;        ///< the unfolding is unrolled already
  bool is_requested_copy = false;  ///< a SPECIALISE pragma asked for it
  List<Pragma> pragmas;       ///< those in force, after the command line's; a copy's are inherited
  List<Interface> interface;  ///< just one, if GHC's pipeline optimised it
};

}  // namespace pragmasim
