#include "types/declarations/kind_inference.h"

#include <algorithm>
#include <utility>

#include "types/declarations/constructors.h"
#include "types/declarations/family_equations.h"

namespace pragmasim::types {
namespace {

/// Whether `test` holds for the left side of an equation, or for a pattern in it.
bool any_pattern(const syntax::Type& type, bool (*test)(const syntax::Type&)) {
  const auto any = [&](const syntax::Type& part) { return any_pattern(part, test); };
  return test(type) || std::visit(Overloaded{
                                      [&](const syntax::KindedType& it) { return any(*it.type); },
                                      [&](const syntax::AppliedType& it) {
                                        return any(*it.function) ||
                                               std::ranges::any_of(it.arguments, any);
                                      },
                                      [&](const syntax::FunctionType& it) {
                                        return any(*it.parameter) || any(*it.result);
                                      },
                                      [](const auto&) { return false; },
                                  },
                                  type.node);
}

/// That of `(a :: kind)` or `@kind`, and null for any other pattern.
const syntax::Type* stated_kind(const syntax::Type& pattern) {
  if (const auto* kinded = std::get_if<syntax::KindedType>(&pattern.node))
    return kinded->kind.get();
  const auto* argument = std::get_if<syntax::KindArgument>(&pattern.node);
  return argument ? argument->kind.get() : nullptr;
}

bool states_kind(const syntax::Type& pattern) { return stated_kind(pattern) != nullptr; }

bool matches_kind(const syntax::Type& pattern) {
  const syntax::Type* kind = stated_kind(pattern);
  return kind && !std::holds_alternative<syntax::TypeVariable>(kind->node);
}

/// `f a`.
bool applies_variable(const syntax::Type& pattern) {
  const auto* applied = std::get_if<syntax::AppliedType>(&pattern.node);
  return applied && std::holds_alternative<syntax::TypeVariable>(applied->function->node);
}

class KindInference {
 public:
  explicit KindInference(Context& context)
      : context_(context),
        program_(context.program),
        arena_(context.arena),
        written_(context.written) {}

  Headers infer(const syntax::BindingGroup& group) {
    written_.is_inferring = true;
    // An associated family follows its class.
    for (const std::uint32_t index : std::set(group.members.begin(), group.members.end()))
      open(context_.tree.types[index]);
    written_.named_unknowns.clear();
    written_.define_synonym = [&](TyConId tycon) {
      if (headers_.contains(tycon)) read_body(headers_.at(tycon));
    };
    for (auto& [tycon, header] : headers_) read_body(header);
    written_.define_synonym = nullptr;
    written_.is_inferring = false;

    for (auto& [tycon, header] : headers_) generalise_kind(context_, header);
    for (const WrittenTypes::Variable& named : written_.named_unknowns)
      parts_.push_back(named.type);
    const std::set<Ty> used = leaves_of(arena_, parts_);
    // The members pass their kind variables to each other, so one answer holds for all.
    const bool has_kind_arguments = std::ranges::any_of(
        headers_, [&](const auto& member) { return needs_kind_arguments(member.second, used); });
    for (auto& [tycon, header] : headers_)
      close_header(context_, header, has_kind_arguments && !would_lose_kinds(header));
    return std::move(headers_);
  }

 private:
  void open(const syntax::TypeDeclaration& source) {
    const TyConId tycon = source.name.tycon;
    if (is_data_instance(program_, tycon)) return;
    // Until it is read, the class has no superclass selectors to follow.
    program_.tycons.edit(tycon).superclass_count = 0;
    arena_.place = source.loc;
    const auto of_class = headers_.find(program_[tycon].parent);
    is_well_formed([&] {
      headers_.emplace(
          tycon,
          read_header(context_, source, of_class == headers_.end() ? nullptr : &of_class->second));
    });
  }

  void read_body(Header& header) {
    if (!read_.insert(header.tycon).second) return;
    arena_.place = header.source->loc;
    auto outer = std::exchange(written_.in_scope, header.scope);
    const std::size_t errors_before = context_.errors.count();
    is_well_formed(
        [&] { std::visit([&](const auto& node) { read(header, node); }, header.source->node); });
    header.is_ill_formed = context_.errors.count() > errors_before;
    written_.in_scope = std::move(outer);
  }

  void read(const Header& header, const syntax::SynonymDeclaration& synonym) {
    parts_.push_back(
        written_.read(synonym.definition, header.result_kind, WrittenTypes::Place::Nested));
  }

  void read(const Header& header, const syntax::DataDeclaration& data) {
    written_.context(data.context);
    std::ranges::copy(constructor_parts(context_, header, data), std::back_inserter(parts_));
  }

  void read(const Header& /*header*/, const syntax::ClassDeclaration& declared) {
    written_.context(declared.superclasses);
    for (const auto* signatures : {&declared.body.signatures, &declared.default_signatures}) {
      for (const syntax::Signature& signature : *signatures)
        is_well_formed([&] { written_.signature(signature.type); });
    }
  }

  void read(const Header& header, const syntax::FamilyDeclaration& family) {
    if (!family.is_closed) return;
    written_.in_scope.clear();
    const std::size_t names_before = written_.named_unknowns.size();
    for (const syntax::FamilyEquation& equation : family.equations) {
      is_well_formed([&] {
        if (depends_on_kinds(header, equation)) indexed_by_kinds_.insert(header.tycon);
      });
    }
    written_.named_unknowns.resize(names_before);
  }

  /// Reads an equation of a closed family.
  bool depends_on_kinds(const Header& header, const syntax::FamilyEquation& equation) {
    const WrittenTypes::Scope scope(written_);
    std::vector<LocalId> variables;
    const Ty kind = written_.unknown_kind();
    const Ty left =
        read_family_head(context_, equation.left, TyConKind::TypeFamily, kind, variables);
    arena_.watch_progress();
    const Ty right = written_.read(equation.right, kind, WrittenTypes::Place::Argument);
    // With `F :: k -> k`, the equation `F a = 'True` is only for Bool.
    const bool narrows_kinds =
        arena_.made_progress() && !written_.open_kinds.contains(header.tycon);
    return narrows_kinds || any_pattern(equation.left.applied, states_kind) ||
           !std::ranges::includes(leaves_of(arena_, {left}), leaves_of(arena_, {right}));
  }

  /// `used` has the variables that the group's types have in Core, or that they name.
  bool needs_kind_arguments(const Header& header, const std::set<Ty>& used) {
    const std::vector<Ty> variables = arena_.variables(header.kind_variables);
    if (variables.empty()) return false;
    // The library asks for them by a kind signature.
    if (context_.tree.is_library) return header.source->kind_signature != nullptr;
    // A boot file must come to the same answer as its module, of which it shows only a part.
    if (context_.tree.is_boot || context_.tree.boot) return true;
    const bool is_used = std::ranges::any_of(variables, [&](Ty it) { return used.contains(it); });
    return std::visit(Overloaded{
                          [&](const syntax::SynonymDeclaration&) { return is_used; },
                          // Any module may add an instance for one kind.
                          [](const syntax::ClassDeclaration&) { return true; },
                          [&](const syntax::FamilyDeclaration& family) {
                            return !family.is_closed || indexed_by_kinds_.contains(header.tycon) ||
                                   has_kind_of_result_only(header);
                          },
                          // A type without values is there to be matched by instances.
                          [&](const syntax::DataDeclaration& data) {
                            return is_used || !header.named_kinds.empty() ||
                                   data.constructors.empty();
                          },
                      },
                      header.source->node);
  }

  /// In `F (f a) = F f`, no argument on the left would tell the kind of `f`. So such a family does
  /// without kind arguments, unless it plainly needs them.
  bool would_lose_kinds(const Header& header) {
    const auto* family = std::get_if<syntax::FamilyDeclaration>(&header.source->node);
    if (!family || header.kind_variables.empty() || has_kind_of_result_only(header)) return false;
    const auto has_pattern = [&](bool (*test)(const syntax::Type&)) {
      return std::ranges::any_of(
          family->is_closed ? family->equations : context_.tree.type_instances,
          [&](const syntax::FamilyEquation& equation) {
            return equation.left.family == header.tycon && any_pattern(equation.left.applied, test);
          });
    };
    return has_pattern(applies_variable) && !has_pattern(matches_kind);
  }

  bool has_kind_of_result_only(const Header& header) {
    std::set<Ty> known = leaves_of(arena_, arena_.variables(header.parameters));
    close_over_dependencies(arena_, {}, known);
    return !std::ranges::includes(known, leaves_of(arena_, {header.result_kind}));
  }

  Context& context_;
  Program& program_;
  Arena& arena_;
  WrittenTypes& written_;
  Headers headers_;
  std::set<TyConId> read_;
  std::vector<Ty> parts_;  ///< what the synonyms and constructors are made of
  std::set<TyConId> indexed_by_kinds_;
};

}  // namespace

Headers infer_kinds(Context& context, const syntax::BindingGroup& group) {
  return KindInference(context).infer(group);
}

}  // namespace pragmasim::types
