// Expressions, patterns and types.

#include <algorithm>
#include <map>

#include "reduce/shaper.h"

namespace pragmasim::reduce {
namespace {

using syntax::ParseTree;

Node shape_name(const ParseTree& tree, Sort /*sort*/) {
  return token(tree.parts.size() == 1 ? tree.parts[0].text : in_parentheses(tree.parts[1].text));
}

Node shape_operator(const ParseTree& tree, Sort sort) {
  if (!tree.parts.front().rule.empty()) return shape_operator(tree.parts.front(), sort);
  Node leaf{Kind::Operator, sort};
  for (const ParseTree& part : tree.parts) leaf.text += part.text;
  return leaf;
}

/// The operator of `(+)`, or null.
const Node* lone_operator(const Node& items) {
  const bool is_lone = items.parts.size() == 1 && items.parts[0].kind == Kind::Operator;
  return is_lone ? items.parts.data() : nullptr;
}

/// The parser reads the patterns among a rule's expressions as expressions.
void reshape(Shaper& shaper, const ParseTree& tree, std::size_t at, Sort sort) {
  shaper[at] = shaped(tree.parts[at], sort);
}

bool has_token(const ParseTree& tree, std::string_view one, std::string_view other) {
  return std::ranges::any_of(
      tree.parts, [&](const ParseTree& part) { return part.text == one || part.text == other; });
}

Node shape_type(const ParseTree& tree, Sort /*sort*/) {
  Shaper type(tree, Sort::Type);
  if (has_token(tree, "=>", "⇒")) type.wrap(Kind::Context, 0, 2);
  return type.finish_unless_single(Kind::Chain, Sort::Type);
}

Node shape_kinded_type(const ParseTree& tree, Sort /*sort*/) {
  Shaper type(tree, Sort::Type);
  type.wrap_rest(Kind::Optional, 1);
  return type.finish_unless_single(Kind::Chain, Sort::Type);
}

Node shape_quantifier(const ParseTree& tree, Sort /*sort*/) {
  Shaper quantifier(tree, Sort::Type);
  if (quantifier.has(".")) quantifier[quantifier.find(".")].kind = Kind::Suffix;
  quantifier.gather("typeBinder", list_of("", {}));
  return quantifier.finish(Kind::Optional);
}

Node shape_type_application(const ParseTree& tree, Sort /*sort*/) {
  return Shaper(tree, Sort::Type).finish_unless_single(Kind::Application, Sort::Type);
}

Node shape_type_atom(const ParseTree& tree, Sort /*sort*/) {
  Shaper atom(tree, Sort::Type);
  if (atom.size() == 1) {
    return atom[0].kind == Kind::Operator ? std::move(atom[0]) : token(atom[0].text, Sort::Type);
  }
  if (atom.has("{")) {
    atom.gather("fieldDeclaration", list_of(",", {}));
    return atom.finish(Kind::Group);
  }
  if (!atom.has("|")) atom.gather("kindedType", list_of(",", {}, Sort::Type));
  if (const Node* symbol = atom.has("(") ? lone_operator(atom[1]) : nullptr) {
    return token(in_parentheses(symbol->text), Sort::Type);
  }
  return atom.finish(Kind::Atom, Sort::Type);
}

/// The atoms from `first` on become one operand.
void apply_atoms(Shaper& shaper, Sort sort) {
  const std::size_t first = shaper.find("atom");
  if (first == shaper.size() || first == shaper.find_last("atom")) return;
  shaper.gather("atom", node_of(Kind::Application, {}, sort));
}

Node shape_expression(const ParseTree& tree, Sort sort) {
  Shaper chain(tree, sort);
  if (chain.has("-")) chain[0].kind = Kind::Prefix;
  if (chain.has("type")) chain.wrap_rest(Kind::Optional, chain.find("type") - 1);
  apply_atoms(chain, sort);
  return chain.finish_unless_single(Kind::Chain, sort);
}

Node shape_link(const ParseTree& tree, Sort sort) {
  Shaper link(tree, sort);
  apply_atoms(link, sort);
  return link.finish(Kind::Link);
}

Node shape_atom(const ParseTree& tree, Sort sort) {
  Shaper atom(tree, sort);
  if (atom.has("typeAtom")) return atom.finish(Kind::Group);
  if (tree.parts[0].rule.empty() && atom[0].kind == Kind::Verbatim)
    atom[0] = token(atom[0].text, sort);
  return atom.finish_unless_single(Kind::Atom, sort);
}

Node shape_parentheses(const ParseTree& tree, Sort sort) {
  Shaper atom(tree, sort);
  atom.gather("component", list_of(",", {}, sort));
  if (const Node* symbol = lone_operator(atom[1])) return token(in_parentheses(symbol->text), sort);
  if (atom[1].parts.size() == 1 && weight_of(atom[1].parts[0]) == 0) return token("()", sort);
  return atom.finish(Kind::Atom, sort);
}

/// `function -> pattern` has an expression in a pattern.
Node shape_item(const ParseTree& tree, Sort sort) {
  Shaper item(tree, sort);
  if (item.has("item")) reshape(item, tree, item.find("expr"), Sort::Expression);
  return item.finish_unless_single(Kind::Group);
}

Node shape_brackets(const ParseTree& tree, Sort sort) {
  Shaper atom(tree, sort);
  if (atom.size() == 2) return token("[]", sort);
  atom.gather("item", list_of(",", {}, sort));
  const bool is_parallel = atom.find("|") != atom.find_last("|");
  if (!is_parallel) atom.gather("statement", list_of(",", {}));
  return atom.finish(Kind::Atom, sort);
}

Node shape_record(const ParseTree& tree, Sort sort) {
  Shaper record(tree, sort);
  record.gather("field", list_of(",", {}));
  return record.finish(Kind::Optional);
}

Node shape_compound(const ParseTree& tree, Sort /*sort*/) {
  Shaper compound(tree, Sort::Expression);
  for (std::size_t at = 0; at < compound.size(); ++at) {
    if (tree.parts[at].rule == "atom") reshape(compound, tree, at, Sort::Pattern);
  }
  if (compound.has("\\")) compound[0].kind = Kind::Prefix;
  for (const char* punctuation : {"{", ";", "}"}) compound.remove(punctuation);
  compound.gather("atom", list_of("", {}, Sort::Pattern));
  compound.gather("statement", {Kind::Block});
  compound.gather("guardedBody", {Kind::Block});
  return compound.finish(Kind::Compound, Sort::Expression);
}

Node shape_statement(const ParseTree& tree, Sort /*sort*/) {
  if (tree.parts.size() == 1) return shaped(tree.parts[0]);
  Node target =
      node_of(Kind::Optional, {shaped(tree.parts[0], Sort::Pattern), shaped(tree.parts[1])});
  return node_of(Kind::Group, {std::move(target), shaped(tree.parts[2])});
}

}  // namespace

ShapeRule term_rule(std::string_view rule) {
  static const std::map<std::string_view, ShapeRule> rules{
      {"name", shape_name},
      {"anyOp", shape_operator},
      {"op", shape_operator},
      {"type", shape_type},
      {"kindedType", shape_kinded_type},
      {"quantifier", shape_quantifier},
      {"ruleQuantifier", shape_quantifier},
      {"typeApplication", shape_type_application},
      {"typeAtom", shape_type_atom},
      {"expr", shape_expression},
      {"link", shape_link},
      {"atom", shape_atom},
      {"parentheses", shape_parentheses},
      {"component", shape_item},
      {"item", shape_item},
      {"brackets", shape_brackets},
      {"record", shape_record},
      {"compound", shape_compound},
      {"statement", shape_statement},
  };
  const auto found = rules.find(rule);
  return found == rules.end() ? nullptr : found->second;
}

}  // namespace pragmasim::reduce
