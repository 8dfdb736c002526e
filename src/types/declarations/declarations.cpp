#include "types/declarations/declarations.h"

#include <fmt/core.h>

#include <map>
#include <utility>

#include "types/declarations/constructors.h"
#include "types/declarations/family_equations.h"
#include "types/declarations/kind_inference.h"
#include "types/declarations/roles.h"

namespace pragmasim::types {
namespace {

using syntax::Extension;
using Place = WrittenTypes::Place;

/// Checks declarations that mention each other.
class GroupChecker {
 public:
  explicit GroupChecker(Context& context)
      : context_(context),
        program_(context.program),
        arena_(context.arena),
        written_(context.written) {}

  void check(const syntax::BindingGroup& group) {
    open_ = infer_kinds(context_, group);
    written_.define_synonym = [&](TyConId tycon) {
      if (open_.contains(tycon)) read_synonym(open_.at(tycon));
    };
    for (auto& [tycon, declared] : open_) {
      if (const auto of_class = open_.find(program_[tycon].parent); of_class != open_.end())
        associate_family(context_, declared, of_class->second);
    }
    for (const std::uint32_t index : group.members) {
      const syntax::TypeDeclaration& source = context_.tree.types[index];
      if (!is_data_instance(program_, source.name.tycon)) continue;
      arena_.place = source.loc;
      is_well_formed(
          [&] { open_.emplace(source.name.tycon, read_data_instance(context_, source)); });
    }
    for (auto& [tycon, declared] : open_) read_synonym(declared);
    for (auto& [tycon, declared] : open_) {
      inside<syntax::ClassDeclaration>(declared, &GroupChecker::read_superclasses);
      inside<syntax::FamilyDeclaration>(declared, &GroupChecker::read_family);
    }
    for (auto& [tycon, declared] : open_) {
      inside<syntax::ClassDeclaration>(declared, &GroupChecker::read_methods);
      inside<syntax::DataDeclaration>(declared, &GroupChecker::read_data);
    }
    written_.define_synonym = nullptr;
    infer_roles(context_, group);
  }

 private:
  /// Reads a declaration, if it is a `Node`, with only its parameters in scope.
  template <class Node>
  void inside(const Header& declared, void (GroupChecker::*read)(const Header&, const Node&)) {
    const auto* node = std::get_if<Node>(&declared.source->node);
    if (!node || declared.is_ill_formed) return;
    arena_.place = declared.source->loc;
    auto outer = std::exchange(written_.in_scope, declared.scope);
    is_well_formed([&] { (this->*read)(declared, *node); });
    written_.in_scope = std::move(outer);
  }

  void read_synonym(const Header& declared) {
    if (!read_synonyms_.insert(declared.tycon).second) return;
    inside<syntax::SynonymDeclaration>(declared, &GroupChecker::read_definition);
  }

  void read_definition(const Header& declared, const syntax::SynonymDeclaration& synonym) {
    const Ty type = written_.read(synonym.definition, declared.result_kind, Place::Nested);
    if (arena_.view(declared.result_kind).self == written_.constraint_kind) {
      context_.errors.require(Extension::ConstraintKinds, declared.source->loc,
                              "a synonym for a constraint");
    }
    program_.tycons.edit(declared.tycon).definition =
        quantified(context_, declared.parameters, type);
  }

  void read_data(const Header& declared, const syntax::DataDeclaration& data) {
    declare_constructors(context_, declared, data);
  }

  void read_family(const Header& declared, const syntax::FamilyDeclaration& family) {
    declare_family(context_, declared, family);
  }

  SymbolId add_member(const Header& declared, const std::string& name, Symbol member) {
    member.name = program_.names.intern(name);
    member.module = context_.id;
    if (!member.loc) member.loc = declared.source->loc;
    member.is_exported = true;
    member.has_signature = true;
    member.owner = declared.tycon;
    return program_.add_symbol(member);
  }

  void check_superclass(Ty superclass, SourceLoc loc) {
    if (is_implicit_parameter(arena_, superclass)) {
      context_.errors.report(loc, "an implicit parameter cannot be a superclass");
    } else if (class_of(arena_, superclass) == program_.wired.holds &&
               !arena_.is_polymorphic(arena_.view(superclass).right)) {
      context_.errors.require(Extension::UndecidableSuperClasses, loc,
                              fmt::format("the superclass {}, which could be the class itself,",
                                          TypeWriter(arena_)(superclass)));
    }
  }

  void read_superclasses(const Header& declared, const syntax::ClassDeclaration& source) {
    if (declared.source->parameters.size() != 1) {
      context_.errors.require(Extension::MultiParamTypeClasses, declared.source->loc,
                              "a class without exactly one parameter");
    }
    TyCon& tycon = program_.tycons.edit(declared.tycon);
    std::vector<SymbolId> members;
    for (const Ty superclass : written_.context(source.superclasses)) {
      check_superclass(superclass, declared.source->loc);
      members.push_back(add_member(declared,
                                   fmt::format("$p{}{}", members.size() + 1, program_[tycon.name]),
                                   {.kind = SymbolKind::Selector,
                                    .type = quantified(context_, declared.parameters,
                                                       arena_.fun(declared.applied, superclass))}));
    }
    tycon.superclass_count = static_cast<std::uint32_t>(members.size());
    for (const SymbolId method : program_[tycon.members]) members.push_back(method);
    for (std::uint32_t i = 0; i < members.size(); ++i) program_.symbols.edit(members[i]).index = i;
    tycon.members = program_.list(members);
  }

  void read_methods(const Header& declared, const syntax::ClassDeclaration& source) {
    for (const syntax::Signature& signature : source.body.signatures) {
      is_well_formed([&] {
        const Ty type = written_.signature(signature.type);
        written_.check_unambiguous(declared.parameters, {declared.applied}, type,
                                   signature.type.loc);
        for (const syntax::ValueName& name : signature.names) {
          program_.symbols.edit(name.symbol).type =
              quantified(context_, declared.parameters, arena_.fun(declared.applied, type));
        }
      });
    }
    std::map<SymbolId, TypeId> default_types;
    for (const syntax::Signature& signature : source.default_signatures) {
      is_well_formed([&] {
        const TypeId type =
            quantified(context_, declared.parameters,
                       arena_.fun(declared.applied, written_.signature(signature.type)));
        for (const syntax::ValueName& name : signature.names) default_types[name.symbol] = type;
      });
    }
    if (context_.errors.count() > 0) return;
    for (const syntax::Binding& binding : source.body.bindings) {
      const SymbolId selector = std::get<syntax::FunctionBinding>(binding.node).name.symbol;
      default_types.try_emplace(selector, program_[selector].type);
      program_.symbols.edit(selector).default_method =
          add_member(declared, fmt::format("$dm{}", program_[program_[selector].name]),
                     {.loc = binding.loc,
                      .kind = SymbolKind::DefaultMethod,
                      .type = default_types[selector],
                      .parent = selector});
    }
    add_dictionary_constructor(declared);
  }

  void add_dictionary_constructor(const Header& declared) {
    TyCon& tycon = program_.tycons.edit(declared.tycon);
    const std::vector<Ty> arguments = arena_.variables(declared.parameters);
    std::vector<Ty> fields;
    for (const SymbolId member : program_[tycon.members]) {
      fields.push_back(arena_.view(arena_.instantiate(program_[member].type, arguments)).right);
    }
    const SymbolId constructor = add_member(
        declared, fmt::format("C:{}", program_[tycon.name]),
        {.kind = SymbolKind::Constructor,
         .type = quantified(context_, declared.parameters, arena_.fun(fields, declared.applied)),
         .arity = static_cast<std::uint32_t>(fields.size()),
         .fields = program_.list(std::vector<Field>(fields.size()))});
    tycon.constructors = program_.list(std::vector{constructor});
  }

  Context& context_;
  Program& program_;
  Arena& arena_;
  WrittenTypes& written_;
  Headers open_;
  std::set<TyConId> read_synonyms_;
};

}  // namespace

void declare_types(Context& context) {
  for (const syntax::BindingGroup& group : context.tree.type_groups) {
    GroupChecker(context).check(group);
  }
  declare_type_instances(context);
  context.written.has_all_equations = true;
}

}  // namespace pragmasim::types
