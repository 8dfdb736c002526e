#pragma once

#include <string>
#include <vector>

#include "types/context.h"

namespace pragmasim::types {

// Note [Unlifted types]
// Code that is polymorphic in `a` may make a thunk of that type, which a value of Int# can never
// be. GHC tells the two apart by kinds. Here both have the kind Type, so each use of a polymorphic
// function is looked at instead: a variable may stand for an unlifted type only if it is nothing
// but the result of functions, as in `error :: String -> a` and the `b` of `($) :: (a -> b) -> a ->
// b`.

/// Checks that in a module with MagicHash or UnboxedTuples, once the types are known.
class UnliftedUses {
 public:
  explicit UnliftedUses(Context& context);

  /// `name` of the polymorphic `type` is given `arguments`.
  void note_call(const syntax::ValueName& name, Ty type, Items<Argument> arguments);
  /// A list or a tuple at `loc` has an item of this type.
  void note_item(SourceLoc loc, Ty type);
  /// Reports the faults among those noted, and forgets them.
  void report();
  /// Needs the types of the module's values.
  void report_top_level();

 private:
  struct Use {
    SourceLoc loc;
    Ty type;
    Name function;
  };

  Context& context_;
  bool is_needed_;
  std::vector<Use> uses_;
};

}  // namespace pragmasim::types
