#pragma once

#include <array>
#include <optional>
#include <set>
#include <string>
#include <vector>

#include "passes/policy/cell.h"
#include "passes/remarks.h"

// A semantics as the passes use it. The built-in ones are the files in semantics/, and
// semantics_file.h reads those and the user's.
namespace pragmasim::passes {

/// The row of one negative pragma, in the order of Technique.
struct Row {
  std::array<Permission, kTechniqueCount> cells{};

  Permission& operator[](Technique technique) { return cells[std::size_t(technique)]; }
  Permission operator[](Technique technique) const { return cells[std::size_t(technique)]; }
  bool operator==(const Row&) const = default;
};

enum class Pipeline : std::uint8_t {
  Passes,  ///< the list of separate passes, repeated in each phase
  Ghc,     ///< see passes/ghc/pipeline.def
};

/// In the units of the pipeline: nodes, or GHC's sizes.
struct Thresholds {
  std::uint32_t inlining = 0;
  std::uint32_t specialising_by_inlining = 0;
  std::uint32_t exposing = 0;
  bool operator==(const Thresholds&) const = default;
};

/// The lesser kind comes first.
using PragmaPair = std::pair<PragmaKind, PragmaKind>;

struct Semantics {
  std::string name;
  std::string description;
  bool is_built_in = false;

  Row noinline;
  Row nospecialisable;
  std::set<PragmaKind> understood;
  /// These show a body as it was written, and let other modules specialise it.
  std::set<PragmaKind> exposing;
  std::set<PragmaPair> conflicts;  ///< besides those of OPAQUE, with every other pragma
  Thresholds thresholds;
  Pipeline pipeline = Pipeline::Passes;
  /// A phase repeats these until nothing changes; GHC's pipeline runs them in its own order.
  /// --passes replaces them.
  std::vector<Pass> passes;

  bool operator==(const Semantics&) const = default;
};

/// The negative pragmas that are in force on one function, for both pipelines to look up.
struct NegativePragmas {
  const Semantics* semantics = nullptr;
  bool is_noinline = false;
  bool is_nospecialisable = false;

  /// The cell that rules the technique out if one does, and else one that allows it. None for a
  /// function without negative pragmas.
  std::optional<Cell> cell(Technique technique) const;
  /// Only the first of those two.
  std::optional<Cell> bar(Technique technique) const;
};

/// The refusal that a barring cell stands for. `is_phased` is for a pragma such as `INLINE [1]`,
/// which is a NOINLINE in some phases.
Decision refusal_by(const Cell& bar, bool is_phased = false);

}  // namespace pragmasim::passes
