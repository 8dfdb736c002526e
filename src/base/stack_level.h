#pragma once

#include <optional>
#include <type_traits>
#include <utility>
#include <variant>

#include "base/large_stack.h"

// A browser's stack holds under a megabyte, and a walk over a term goes several levels down for
// each line of a `do` block. So there `visit_node` counts the levels, and changes stacks in time.
namespace pragmasim {

#ifdef __EMSCRIPTEN__

class StackLevel {
 public:
  StackLevel() { ++depth_; }
  ~StackLevel() { --depth_; }
  bool fills_stack() const { return depth_ % kLevelsPerStack == 0; }

 private:
  /// They take up to half of a stack. The rest is for what the deepest level calls.
  static constexpr int kLevelsPerStack = 600;
  static inline int depth_ = 0;
};

/// Not a template, so that the many callers share one kind of std::function.
[[gnu::noinline]] inline void call_on_new_stack(void (*call)(void*), void* work) {
  on_large_stack([=] {
    call(work);
    return 0;
  });
}

template <class Work, class Result = std::invoke_result_t<Work>>
Result on_new_stack(Work work) {
  if constexpr (std::is_void_v<Result>) {
    call_on_new_stack([](void* erased) { (*static_cast<Work*>(erased))(); }, &work);
  } else {
    struct Held {  // Result may be a reference
      Result result;
    };
    std::optional<Held> held;
    on_new_stack([&] { held.emplace(Held{work()}); });
    return std::forward<Result>(held->result);
  }
}

template <class Visitor, class Node>
decltype(auto) visit_node(Visitor&& visitor, const Node& node) {
  const auto visit = [&]() -> decltype(auto) {
    return std::visit(std::forward<Visitor>(visitor), node);
  };
  const StackLevel level;
  if (level.fills_stack()) [[unlikely]]
    return on_new_stack(visit);
  return visit();
}

#else

template <class Visitor, class Node>
[[gnu::always_inline]] inline decltype(auto) visit_node(Visitor&& visitor, const Node& node) {
  return std::visit(std::forward<Visitor>(visitor), node);
}

#endif

}  // namespace pragmasim
