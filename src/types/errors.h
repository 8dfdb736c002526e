#pragma once

#include <map>
#include <set>
#include <string>
#include <vector>

#include "base/diagnostics.h"
#include "syntax/extensions.h"
#include "types/unification/unify.h"

namespace pragmasim::types {

/// The errors of one module. They are found in the order of dependencies, and shown in that of the
/// source.
class Errors {
 public:
  explicit Errors(syntax::Extensions extensions) : extensions_(extensions) {}

  void report(SourceLoc loc, std::string message, std::vector<std::string> notes = {});
  /// Whether the extension is on. If not, reports that `what` needs it.
  bool require(syntax::Extension extension, SourceLoc loc, std::string_view what);
  bool has(syntax::Extension extension) const { return extensions_.has(extension); }
  std::size_t count() const { return all_.size(); }
  SourceLoc place_of(std::size_t number) const { return all_[number].loc; }
  /// Takes back those that were reported since `count()` was this.
  void retract_from(std::size_t count) { all_.resize(count); }
  void hand_over(Diagnostics& diagnostics);

 private:
  syntax::Extensions extensions_;
  std::vector<Diagnostic> all_;
};

/// Writes the types of one message, so that different variables and unknowns have different names.
class TypeWriter {
 public:
  explicit TypeWriter(Arena& arena) : arena_(arena) {}

  /// In backquotes.
  std::string operator()(Ty type);
  /// What a student needs to know of a clash, beyond the two whole types.
  std::vector<std::string> explain(const Clash& clash);

 private:
  std::string variable_name(LocalId variable);
  std::string describe_rigid(const View& variable);

  Arena& arena_;
  std::map<Ty, Ty> stand_ins_;
  std::map<LocalId, std::string> names_;
  std::set<std::string> taken_;
};

/// "1 argument", "2 arguments".
std::string counted(std::size_t count, std::string_view noun);

/// Where something of the module `home` is declared, for a message about the module `current`: "on
/// line 3", "in the library".
std::string whereabouts(const Program& program, ModuleId current, ModuleId home, SourceLoc loc);

}  // namespace pragmasim::types
