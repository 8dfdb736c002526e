#pragma once

#include <optional>

#include "base/names.h"
#include "core/flags.h"
#include "core/pragma.h"
#include "core/rule.h"

namespace pragmasim {

/// One exported name: a value or a type.
struct Export {
  Name name;
  SymbolId symbol;
  TyConId tycon;
  TyConId parent;  ///< the type or class that the export list bundles it with
};

/// An instance of a class or family that is ignored, although other code might need it. See Note
/// [What cannot be compiled].
struct LostInstance {
  TyConId of;
  SourceLoc loc;  ///< for an associated type, that of the class instance around it
};

struct Module {
  Name name;
  SourceLoc loc;  ///< the start of its file
  bool is_library = false;
  bool is_absent =
      false;             ///< it stands for a module that comes with GHC, and that the library lacks
  bool is_boot = false;  ///< read from an hs-boot file
  /// It, or one of the user's modules that it imports, names `cast`, `typeOf` or their like.
  bool inspects_types = false;
  FlagSettings flags;
  List<ModuleId> imports;
  List<Export> exports;     ///< ordered by the id of their name, for searching
  List<TyConId> tycons;     ///< those that it declares, in source order
  List<SymbolId> bindings;  ///< its symbols that have a body, in source order
  List<Pragma> pragmas;
  List<Rule> rules;
  List<LostInstance> lost_instances;
  /// The library's modules whose names it passes on, and so also those that the library lacks.
  List<ModuleId> reexported;
  SymbolId main;  ///< what `run` starts, if there is one
};

}  // namespace pragmasim
