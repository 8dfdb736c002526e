#include "core/print_type.h"

#include <fmt/format.h>

#include <algorithm>
#include <cctype>

#include "core/families.h"
#include "core/types.h"

namespace pragmasim {
namespace {

class TypePrinter {
 public:
  /// Where a type stands, from the loosest place to the tightest.
  enum class Place : std::uint8_t { Top, LeftOfArrow, Operand, Argument };

  TypePrinter(const Program& program, const TypeStyle& style) : program_(program), style_(style) {}

  std::string text(TypeId type) {
    if (!style_.show_foralls && !style_.as_argument) type = open_foralls(type);
    print(type, style_.as_argument ? Place::Argument : Place::Top);
    return std::move(out_);
  }

 private:
  /// A type may be exponentially longer than the program that it comes from.
  static constexpr std::size_t kLongestText = 4000;

  void print(TypeId type, Place place) {
    if (out_.size() > kLongestText) {
      if (!out_.ends_with("...")) out_ += "...";
      return;
    }
    program_.match(
        type, [&](const TypeVar& var) { out_ += variable_name(var.local); },
        [&](const TypeBound& bound) {
          out_ += bound.index < bound_.size() ? bound_[bound_.size() - 1 - bound.index] : "_";
        },
        [&](const TypeFun&) { bracket(place != Place::Top, [&] { print_function(type); }); },
        [&](const TypeForall&) { bracket(place != Place::Top, [&] { print_forall(type); }); },
        [&](const auto&) { print_application(type_spine(program_, type), place); });
  }

  std::string variable_name(LocalId variable) const {
    if (style_.variable_name) return style_.variable_name(variable);
    return std::string(program_[program_[variable].name]);
  }

  template <class Print>
  void bracket(bool needed, Print contents) {
    if (needed) out_ += '(';
    contents();
    if (needed) out_ += ')';
  }

  void print_separated(const std::vector<TypeId>& types) {
    for (std::size_t i = 0; i < types.size(); ++i) {
      if (i > 0) out_ += ", ";
      print(types[i], Place::Top);
    }
  }

  TypeId open_foralls(TypeId type) {
    while (const auto* forall = program_.as<TypeForall>(type)) {
      std::string name(program_[forall->name]);
      while (std::ranges::find(bound_, name) != bound_.end()) name += '\'';
      bound_.push_back(std::move(name));
      type = forall->body;
    }
    return type;
  }

  void print_forall(TypeId type) {
    const std::size_t outer = bound_.size();
    const TypeId body = open_foralls(type);
    out_ += "forall";
    for (std::size_t i = outer; i < bound_.size(); ++i) out_ += ' ' + bound_[i];
    out_ += ". ";
    print(body, Place::Top);
    bound_.resize(outer);
  }

  void print_function(TypeId type) {
    const bool is_outermost = out_.empty();
    std::vector<TypeId> context;
    const auto* fun = program_.as<TypeFun>(type);
    for (; fun && program_[fun->parameter].is_dictionary; fun = program_.as<TypeFun>(type)) {
      context.push_back(fun->parameter);
      type = fun->result;
    }
    if (context.empty()) {
      print(fun->parameter, Place::LeftOfArrow);
      out_ += " -> ";
      print(fun->result, Place::Top);
      return;
    }
    bracket(context.size() > 1, [&] { print_separated(context); });
    out_ += " => ";
    // A method's own variables come after its instance's context, and are as implicit as the first.
    if (is_outermost && !style_.show_foralls) type = open_foralls(type);
    print(type, Place::Top);
  }

  /// Takes the kind arguments out of `spine`, and gives those that are to be shown.
  std::vector<TypeId> take_kinds(TypeSpine& spine) const {
    if (!spine.tycon) return {};
    const auto first = spine.arguments.begin();
    const auto end = first + std::min<std::ptrdiff_t>(program_[spine.tycon].kind_arity,
                                                      std::ssize(spine.arguments));
    std::vector<TypeId> kinds(first, end);
    spine.arguments.erase(first, end);
    const auto is_plain = [&](TypeId kind) {
      return program_.as<TypeVar>(kind) || program_.as<TypeBound>(kind) ||
             type_spine(program_, kind).tycon == program_.wired.type_kind;
    };
    if (!style_.show_kinds || std::ranges::all_of(kinds, is_plain)) kinds.clear();
    return kinds;
  }

  void print_application(TypeSpine spine, Place place) {
    if (const std::vector<TypeId> kinds = take_kinds(spine); !kinds.empty()) {
      bracket(place == Place::Argument, [&] { print_prefix(spine, kinds); });
      return;
    }
    const std::size_t count = spine.arguments.size();
    if (spine.tycon && print_special(spine, place)) return;
    if (spine.tycon == program_.wired.list && count == 1) {
      print_list(spine.arguments[0]);
    } else if (spine.tycon && count <= kLargestTuple &&
               spine.tycon == program_.wired.tuples[count]) {
      bracket(true, [&] { print_separated(spine.arguments); });
    } else if (spine.tycon && count <= kLargestTuple &&
               spine.tycon == program_.wired.unboxed_tuples[count]) {
      out_ += "(# ";
      print_separated(spine.arguments);
      out_ += count > 0 ? " #)" : "#)";
    } else {
      bracket(place == Place::Argument && count > 0, [&] { print_prefix(spine); });
    }
  }

  static bool is_operator(std::string_view name) {
    if (name.starts_with('\'')) name.remove_prefix(1);
    return std::ispunct(static_cast<unsigned char>(name[0])) && name.find_first_of("([_") != 0 &&
           name != "$Holds";
  }

  /// The items of a promoted list or a tuple of constraints. Gives the rest after the last `link`.
  TypeId collect_items(TypeSpine spine, std::vector<TypeId>& items) const {
    const TyConId link = spine.tycon;
    TypeId rest;
    for (; spine.tycon == link && spine.arguments.size() == 2; spine = type_spine(program_, rest)) {
      items.push_back(spine.arguments[0]);
      rest = spine.arguments[1];
    }
    return rest;
  }

  std::string_view head_name(TypeId type) const {
    const TyConId head = type_spine(program_, type).tycon;
    return head ? program_[program_[head].name] : "";
  }

  bool print_promoted_list(const TypeSpine& spine) {
    std::vector<TypeId> items;
    if (head_name(collect_items(spine, items)) != "'[]") return false;
    // `'['A]` would start with a character.
    out_ += head_name(items[0]).starts_with('\'') ? "'[ " : "'[";
    print_separated(items);
    out_ += ']';
    return true;
  }

  /// Tells whether the type has a notation of its own, beyond those of Haskell 2010.
  bool print_special(const TypeSpine& spine, Place place) {
    const std::string_view name = program_[program_[spine.tycon].name];
    const std::size_t count = spine.arguments.size();
    if (const auto text = symbol_of(program_, spine.head)) {
      out_ += fmt::format("{:?}", *text);
    } else if (spine.tycon == program_.wired.holds && count == 1) {
      print(spine.arguments[0], std::max(place, Place::LeftOfArrow));
    } else if (spine.tycon == program_.find_builtin_tycon("NoConstraint")) {
      out_ += "()";
    } else if (count == 2 && spine.tycon == program_.find_builtin_tycon("ConstraintPair")) {
      std::vector<TypeId> items;
      const TypeId last = collect_items(spine, items);
      items.push_back(last);
      bracket(true, [&] { print_separated(items); });
    } else if (count == 2 && spine.tycon == program_.find_builtin_tycon("IP") &&
               symbol_of(program_, spine.arguments[0])) {
      bracket(true, [&] {
        out_ += fmt::format("?{} :: ", symbol_of(program_, spine.arguments[0]).value_or(""));
        print(spine.arguments[1], Place::Top);
      });
    } else if (name.starts_with("'(,") && count == program_[spine.tycon].arity) {
      out_ += head_name(spine.arguments[0]).starts_with('\'') ? "'( " : "'(";
      print_separated(spine.arguments);
      out_ += ')';
    } else if (count != 2 || !is_operator(name)) {
      return false;
    } else if (name != "':" || !print_promoted_list(spine)) {
      bracket(place >= Place::Operand, [&] {
        print(spine.arguments[0], Place::Operand);
        out_ += fmt::format(" {} ", name);
        print(spine.arguments[1], Place::Operand);
      });
    }
    return true;
  }

  void print_list(TypeId element) {
    const auto* con = program_.as<TypeCon>(element);
    if (con && con->tycon == program_.find_builtin_tycon("Char")) {
      out_ += "String";
      return;
    }
    out_ += '[';
    print(element, Place::Top);
    out_ += ']';
  }

  void print_prefix(const TypeSpine& spine, Items<TypeId> kinds = {}) {
    if (spine.tycon) {
      const std::string_view name = program_[program_[spine.tycon].name];
      bracket(is_operator(name), [&] { out_ += name; });
    } else {
      print(spine.head, Place::Argument);
    }
    for (const TypeId kind : kinds) {
      out_ += " @";
      print(kind, Place::Argument);
    }
    for (const TypeId argument : spine.arguments) {
      out_ += ' ';
      print(argument, Place::Argument);
    }
  }

  const Program& program_;
  const TypeStyle& style_;
  std::vector<std::string> bound_;
  std::string out_;
};

}  // namespace

std::string type_text(const Program& program, TypeId type, const TypeStyle& style) {
  return TypePrinter(program, style).text(type);
}

std::string type_label(const Program& program, TypeId type) {
  const std::string text = type_text(program, type, {.as_argument = true});
  std::string label;
  for (std::size_t i = 0; i < text.size(); ++i) {
    if (text[i] != ' ') {
      label += text[i];
    } else if (text[i - 1] != ',' && text[i - 1] != '>' && text[i + 1] != '-') {
      label += '_';
    }
  }
  return label;
}

}  // namespace pragmasim
