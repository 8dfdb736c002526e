#pragma once

#include <array>
#include <string>
#include <string_view>
#include <vector>

// What GHC 9.0.2 on x86-64 Linux tells the C preprocessor.
namespace pragmasim::syntax {

/// As -D options: GHC's version, its platform, and the versions of the packages that come with it.
std::vector<std::string> predefined_macros();

/// The headers that libraries include to learn about the machine. One text serves for them all.
inline constexpr std::array<std::string_view, 5> kMachineHeaders{
    "MachDeps.h", "ghcconfig.h", "ghcautoconf.h", "ghcplatform.h", "ghcversion.h"};
std::string machine_header_text();

}  // namespace pragmasim::syntax
