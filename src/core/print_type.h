#pragma once

#include <string>

#include "core/fwd.h"

namespace pragmasim {

struct TypeStyle {
  bool as_argument = false;   ///< in parentheses unless it is atomic
  bool show_foralls = false;  ///< even the outermost, which Haskell leaves implicit
  /// Kind arguments too, as in `Sing @Bool b`, unless each is `Type` or a variable.
  bool show_kinds = false;
  /// Names the TypeVars, where their own names might clash.
  std::function<std::string(LocalId)> variable_name;
};

/// As in Haskell source: `(Ord a, Num a) => [a] -> String`.
std::string type_text(const Program& program, TypeId type, const TypeStyle& style = {});

/// A type as it stands after the `@` in a made-up name, without spaces: `Int`, `[a]`, `(Map_k_v)`.
std::string type_label(const Program& program, TypeId type);

}  // namespace pragmasim
