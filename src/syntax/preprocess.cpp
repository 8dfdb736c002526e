#include "syntax/preprocess.h"

#include <fmt/core.h>
#include <sys/wait.h>

#include <algorithm>
#include <charconv>
#include <filesystem>
#include <fstream>
#include <iomanip>
#include <sstream>
#include <utility>

#include "base/process.h"
#include "base/text.h"
#include "base/used_files.h"
#include "syntax/cpp_macros.h"

namespace pragmasim::syntax {
namespace {

namespace fs = std::filesystem;

constexpr int kCouldNotStart = 127;
/// Macros and #include can ask for any amount of work.
constexpr ProcessLimits kCppLimits{
    .seconds = 10, .memory_bytes = 1U << 30U, .file_bytes = kLargestSource + 1};

std::string name_in_messages(std::string_view path) {
  std::string name = decode(path).text;
  std::ranges::replace(name, '\n', ' ');
  return name;
}

/// The command, but for its input. With -H it lists on stderr each file that it includes.
std::vector<std::string> cpp_command(const fs::path& source, const GhcFlags& flags,
                                     bool is_confined) {
  std::vector<std::string> command{"cpp",
                                   "-H",
                                   "-undef",
                                   "-traditional",
                                   "-nostdinc",
                                   "-x",
                                   "assembler-with-cpp",
                                   "-fno-diagnostics-show-caret",
                                   "-iquote",
                                   fs::absolute(source).parent_path()};
  std::ranges::move(predefined_macros(), std::back_inserter(command));
  std::ranges::copy(flags.macros, std::back_inserter(command));
  for (const std::string& folder : flags.include_folders) {
    command.push_back("-I" + fs::absolute(folder).string());
  }
  if (is_confined) {
    command.emplace_back("-D__has_include(file)=0");
    // Including a pipe or a terminal waits without using the processor.
    command.insert(command.begin(), {"timeout", "--signal=KILL", "30"});
  }
  return command;
}

std::string cpp_input(const SourceFile& file, std::string_view text, const GhcFlags& flags) {
  std::string input;
  // As an #include, since -H would not list the file of an -include.
  for (const std::string& header : flags.first_includes) {
    std::error_code absent;
    input += fmt::format("#include \"{}\"\n",
                         fs::exists(header, absent) ? fs::absolute(header).string() : header);
  }
  std::ostringstream name;
  name << std::quoted(name_in_messages(file.path));
  return fmt::format("{}#line 1 {}\n{}\n", input, name.view(), text);
}

struct CppResult {
  ProcessResult process;
  std::string messages;
  std::vector<std::string> headers;  ///< all that were included, but for GHC's own
};

ProcessResult run_limited(const std::vector<std::string>& command) {
  try {
    return run_process(command, {}, kCppLimits);
  } catch (const std::system_error& refusal) {
    if (refusal.code() != std::errc::no_such_file_or_directory) throw;
    return {.status = W_EXITCODE(kCouldNotStart, 0)};  // as `timeout` ends in that case
  }
}

CppResult run_cpp(std::vector<std::string> command, std::string_view text) {
  const ScratchFile input;
  input.write(text);
  command.push_back(input.path());
  CppResult result{run_limited(command)};
  // GHC's headers have to be on disk, so they are written only for a file that turns out to need
  // one.
  const auto is_missed = [&](std::string_view header) {
    return result.process.errors.find(fmt::format("{}: ", header)) != std::string::npos;
  };
  fs::path ghc_folder;
  if (std::ranges::any_of(kMachineHeaders, is_missed)) {
    const ScratchFolder folder;
    ghc_folder = folder.path();
    for (const std::string_view header : kMachineHeaders)
      std::ofstream(ghc_folder / header) << machine_header_text();
    command.push_back("-I" + folder.path());
    result.process = run_limited(command);
  }
  // -H writes a dot for each level of nesting, a blank and the path.
  for (const std::string_view line : split_at('\n', result.process.errors)) {
    const std::string_view rest = line.substr(std::min(line.find_first_not_of('.'), line.size()));
    if (!rest.starts_with(" /")) {
      result.messages += fmt::format("{}\n", line);
    } else if (fs::path(rest.substr(1)).parent_path() != ghc_folder) {
      result.headers.emplace_back(rest.substr(1));
    }
  }
  return result;
}

/// `cpp` cannot be told to stay within some folders, so what it did is judged afterwards. If it
/// left them, nothing that it wrote may be shown, not even its messages.
bool stayed_within(const Confinement& confinement, const std::vector<std::string>& command,
                   const CppResult& result) {
  if (!confinement.confines()) return true;
  // A folder with a line break in its name would make the list of headers ambiguous.
  const auto has_break = [](const std::string& word) {
    return word.find('\n') != std::string::npos;
  };
  return std::ranges::none_of(command, has_break) &&
         std::ranges::all_of(result.headers, [&](const std::string& header) {
           std::error_code absent;
           return fs::is_regular_file(header, absent) && confinement.may_read(header);
         });
}

/// Removes a number from the front of `text`.
std::optional<std::size_t> take_number(std::string_view& text) {
  std::size_t number = 0;
  const auto [end, error] = std::from_chars(text.data(), text.data() + text.size(), number);
  if (error != std::errc{}) return std::nullopt;
  text.remove_prefix(static_cast<std::size_t>(end - text.data()));
  return number;
}

/// The preprocessor's input, by line number.
class InputLines {
 public:
  InputLines(std::string_view text, SourceLoc start)
      : lines_(lines_of(text)), text_(text), start_(start) {
    if (lines_.empty()) lines_.push_back(text);
  }

  std::string_view text(std::size_t number) const {
    return lines_[std::clamp<std::size_t>(number, 1, lines_.size()) - 1];
  }
  SourceLoc loc(std::size_t number) const {
    return advanced(start_, static_cast<std::size_t>(text(number).data() - text_.data()));
  }

 private:
  std::vector<std::string_view> lines_;
  std::string_view text_;
  SourceLoc start_;
};

/// Reads `Main.hs:3:2: error: text`. What is wrong in an included file is put at its #include.
void pass_on_messages(std::string_view messages, const std::string& name, const InputLines& input,
                      Diagnostics& diagnostics) {
  std::size_t number = 1;
  for (const std::string_view line : lines_of(messages)) {
    if (const std::size_t at = line.find(name + ':'); at != std::string_view::npos) {
      std::string_view rest = line.substr(at + name.size() + 1);
      number = take_number(rest).value_or(number);
    }
    const auto message_after = [&](std::string_view label) {
      const std::size_t from = line.starts_with(name) ? line.find(label) + label.size() : 0;
      return fmt::format("the C preprocessor says: {}", line.substr(from));
    };
    if (line.find("warning: #warning") != std::string_view::npos) {
      diagnostics.warning(input.loc(number), message_after("warning: "));
    } else if (line.find("error: ") != std::string_view::npos) {
      diagnostics.error(input.loc(number), message_after("error: "));
    }
  }
}

/// Follows the markers `# 12 "file" flags`, where flag 1 enters an included file and 2 leaves it.
Code trace_lines(std::string_view output, const InputLines& input) {
  Code code("", input.loc(1));
  std::size_t number = 1;
  int include_depth = 0;
  std::vector<std::string_view> included;
  for (const std::string_view line : lines_of(output)) {
    std::string_view rest = line.starts_with("# ") ? line.substr(2) : "";
    if (const auto marked = take_number(rest); marked && rest.starts_with(" \"")) {
      const std::string_view flags = rest.substr(rest.rfind('"') + 1);
      if (flags.starts_with(" 1")) ++include_depth;
      if (flags.starts_with(" 2")) --include_depth;
      if (include_depth > 0) continue;
      number = *marked;
      for (const std::string_view from_afar : std::exchange(included, {})) {
        code.append_line(from_afar, "", input.loc(number - 1));
      }
    } else if (include_depth > 0) {
      included.push_back(line);
    } else {
      code.append_line(line, input.text(number), input.loc(number));
      ++number;
    }
  }
  return code;
}

}  // namespace

std::optional<Code> preprocess(const SourceFile& file, std::string_view text, const GhcFlags& flags,
                               const Confinement& confinement, Diagnostics& diagnostics) {
  const std::vector<std::string> command = cpp_command(file.path, flags, confinement.confines());
  const CppResult result = run_cpp(command, cpp_input(file, text, flags));
  const ProcessResult& outcome = result.process;
  for (const std::string& header : result.headers) note_used_file(header);
  if (!stayed_within(confinement, command, result)) {
    diagnostics.error(file.start, "this module includes a file from outside the program's folder",
                      {"with --untrusted, #include reaches only that folder and the -i folders"});
    return std::nullopt;
  }
  if (outcome.is_truncated) {
    throw LimitReached(
        "the C preprocessor's output is over the limit of 16 MiB of source, or over `ulimit -f`",
        file.start);
  }
  const InputLines input(text, file.start);
  if (WIFEXITED(outcome.status) && WEXITSTATUS(outcome.status) == kCouldNotStart) {
    diagnostics.error(file.start,
                      "`CPP` needs the C preprocessor `cpp`, which could not be started",
                      {"on Debian and Ubuntu, it is in the package `cpp`"});
    return std::nullopt;
  }
  const std::size_t errors_before = diagnostics.error_count();
  const bool was_killed = outcome.errors.find("internal compiler error") != std::string::npos;
  if (!was_killed)
    pass_on_messages(decode(result.messages).text, name_in_messages(file.path), input, diagnostics);
  if (outcome.status == 0) return trace_lines(decode(outcome.output).text, input);
  if (diagnostics.error_count() > errors_before) return std::nullopt;
  throw LimitReached(
      "the C preprocessor reached its limit of 10 seconds or 1 GiB of memory, or a tighter "
      "`ulimit`",
      file.start);
}

}  // namespace pragmasim::syntax
