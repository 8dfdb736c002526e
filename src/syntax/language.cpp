#include "syntax/language.h"

#include <fmt/core.h>

#include <algorithm>
#include <array>
#include <optional>

namespace pragmasim::syntax {
namespace {

/// In the order of `Extension`.
constexpr auto kSupported = std::to_array<std::string_view>({
    "AllowAmbiguousTypes",
    "BangPatterns",
    "BinaryLiterals",
    "BlockArguments",
    "ConstrainedClassMethods",
    "ConstraintKinds",
    "CPP",
    "DataKinds",
    "DefaultSignatures",
    "DeriveAnyClass",
    "DeriveDataTypeable",
    "DeriveFoldable",
    "DeriveFunctor",
    "DeriveGeneric",
    "DeriveLift",
    "DeriveTraversable",
    "DerivingStrategies",
    "DerivingVia",
    "DisambiguateRecordFields",
    "EmptyCase",
    "EmptyDataDecls",
    "EmptyDataDeriving",
    "ExistentialQuantification",
    "ExplicitForAll",
    "FlexibleContexts",
    "FlexibleInstances",
    "FunctionalDependencies",
    "GADTs",
    "GADTSyntax",
    "GeneralizedNewtypeDeriving",
    "HexFloatLiterals",
    "ImplicitParams",
    "ImplicitPrelude",
    "ImportQualifiedPost",
    "IncoherentInstances",
    "InstanceSigs",
    "KindSignatures",
    "LambdaCase",
    "MagicHash",
    "MonoLocalBinds",
    "MonomorphismRestriction",
    "MultiParamTypeClasses",
    "MultiWayIf",
    "NamedFieldPuns",
    "NegativeLiterals",
    "NondecreasingIndentation",
    "NumDecimals",
    "NumericUnderscores",
    "OverlappingInstances",
    "OverloadedLabels",
    "OverloadedLists",
    "OverloadedStrings",
    "ParallelListComp",
    "PatternSynonyms",
    "PolyKinds",
    "PostfixOperators",
    "QuantifiedConstraints",
    "QuasiQuotes",
    "RankNTypes",
    "RecordWildCards",
    "RecursiveDo",
    "RoleAnnotations",
    "ScopedTypeVariables",
    "StandaloneDeriving",
    "StandaloneKindSignatures",
    "StarIsType",
    "Strict",
    "StrictData",
    "TemplateHaskell",
    "TemplateHaskellQuotes",
    "TupleSections",
    "TypeAbstractions",
    "TypeApplications",
    "TypeFamilies",
    "TypeFamilyDependencies",
    "TypeInType",
    "TypeOperators",
    "TypeSynonymInstances",
    "UnboxedSums",
    "UnboxedTuples",
    "UndecidableInstances",
    "UndecidableSuperClasses",
    "UnicodeSyntax",
    "ViewPatterns",
});
static_assert(kSupported.size() == kExtensionCount);

struct Meaning {
  std::string_view name;
  std::string_view extensions;
};

constexpr std::string_view kDefaultEdition = "Haskell2010 NondecreasingIndentation";

/// An edition may start from another.
constexpr auto kEditions = std::to_array<Meaning>({
    {"Haskell98", "ImplicitPrelude MonomorphismRestriction NondecreasingIndentation StarIsType"},
    {"Haskell2010", "ImplicitPrelude MonomorphismRestriction EmptyDataDecls StarIsType"},
    {"GHC2021",
     "Haskell2010 BangPatterns BinaryLiterals ConstrainedClassMethods ConstraintKinds "
     "DeriveDataTypeable DeriveFoldable DeriveFunctor DeriveGeneric DeriveLift DeriveTraversable "
     "EmptyCase EmptyDataDeriving ExistentialQuantification ExplicitForAll FlexibleContexts "
     "FlexibleInstances GADTSyntax GeneralizedNewtypeDeriving HexFloatLiterals ImportQualifiedPost "
     "InstanceSigs KindSignatures MultiParamTypeClasses NamedFieldPuns NumericUnderscores "
     "PolyKinds PostfixOperators RankNTypes ScopedTypeVariables StandaloneDeriving "
     "StandaloneKindSignatures TupleSections TypeApplications TypeOperators TypeSynonymInstances"},
    {"GHC2024",
     "GHC2021 DataKinds DerivingStrategies DisambiguateRecordFields GADTs LambdaCase "
     "MonoLocalBinds RoleAnnotations"},
});

constexpr auto kSynonyms = std::to_array<Meaning>({
    {"DoRec", "RecursiveDo"},
    {"GeneralisedNewtypeDeriving", "GeneralizedNewtypeDeriving"},
    {"NullaryTypeClasses", "MultiParamTypeClasses"},
    {"PatternSignatures", "ScopedTypeVariables"},
    {"PolymorphicComponents", "RankNTypes"},
    {"Rank2Types", "RankNTypes"},
    {"RecordPuns", "NamedFieldPuns"},
});

constexpr auto kImplications = std::to_array<Meaning>({
    {"DeriveTraversable", "DeriveFunctor DeriveFoldable"},
    {"DerivingVia", "DerivingStrategies"},
    {"ExistentialQuantification", "ExplicitForAll"},
    {"FlexibleInstances", "TypeSynonymInstances"},
    {"FunctionalDependencies", "MultiParamTypeClasses"},
    {"GADTs", "ExistentialQuantification GADTSyntax MonoLocalBinds"},
    {"ImpredicativeTypes", "RankNTypes"},
    {"LiberalTypeSynonyms", "ExplicitForAll"},
    {"MultiParamTypeClasses", "ConstrainedClassMethods"},
    {"PolyKinds", "KindSignatures"},
    {"QuantifiedConstraints", "ExplicitForAll"},
    {"RankNTypes", "ExplicitForAll"},
    {"RecordWildCards", "DisambiguateRecordFields"},
    {"ScopedTypeVariables", "ExplicitForAll"},
    {"Strict", "StrictData"},
    {"TemplateHaskell", "TemplateHaskellQuotes"},
    {"TypeFamilies", "KindSignatures MonoLocalBinds"},
    {"TypeFamilyDependencies", "TypeFamilies"},
    {"TypeInType", "DataKinds PolyKinds"},
});

/// Always in force here, or without effect on a program that GHC accepts.
constexpr std::string_view kHarmless =
    "AutoDeriveTypeable CApiFFI CUSKs DatatypeContexts DoAndIfThenElse ExplicitNamespaces "
    "FieldSelectors ForeignFunctionInterface GHCForeignImportPrim InterruptibleFFI JavaScriptFFI "
    "MonadFailDesugaring MonoPatBinds NamedWildCards PackageImports PatternGuards RelaxedPolyRec "
    "Safe TraditionalRecordSyntax Trustworthy UnliftedFFITypes Unsafe";

constexpr std::string_view kIgnored =
    "ApplicativeDo Arrows DeepSubsumption DuplicateRecordFields ExtendedDefaultRules "
    "ImpredicativeTypes LiberalTypeSynonyms LinearTypes MonadComprehensions NPlusKPatterns "
    "ParallelArrays PartialTypeSignatures QualifiedDo RelaxedLayout StaticPointers "
    "TransformListComp TypeData UnliftedDatatypes UnliftedNewtypes";

constexpr std::string_view kLaxerTyping =
    "DeepSubsumption ExtendedDefaultRules ImpredicativeTypes LiberalTypeSynonyms "
    "MonadComprehensions";

constexpr std::string_view kRefused =
    "AlternativeLayoutRule AlternativeLayoutRuleTransitional LexicalNegation OverloadedRecordDot "
    "OverloadedRecordUpdate RebindableSyntax";

std::string_view meaning_of(std::string_view name, Items<Meaning> table) {
  const auto found = std::ranges::find(table, name, &Meaning::name);
  return found == table.end() ? "" : found->extensions;
}

template <std::size_t size>
std::string_view meaning_of(std::string_view name, const std::array<Meaning, size>& table) {
  return meaning_of(name, std::span<const Meaning>(table));
}

/// A view that outlives `name`, or an empty one.
std::string_view find_word(std::string_view name, std::string_view names) {
  const auto words = words_of(names);
  const auto found = std::ranges::find(words, name);
  return found == words.end() ? "" : *found;
}

std::optional<Extension> find_extension(std::string_view name) {
  if (const auto usual = meaning_of(name, kSynonyms); !usual.empty()) name = usual;
  const auto found = std::ranges::find(kSupported, name);
  if (found == kSupported.end()) return std::nullopt;
  return static_cast<Extension>(found - kSupported.begin());
}

Extensions extensions_named(std::string_view names) {
  Extensions extensions;
  for (const std::string_view name : words_of(names)) {
    if (const auto extension = find_extension(name)) {
      extensions.set(*extension, true);
    } else {
      extensions = extensions_named(meaning_of(name, kEditions));
    }
  }
  return extensions;
}

}  // namespace

std::string_view name_of(Extension extension) {
  return kSupported[static_cast<std::size_t>(extension)];
}

Language::Language(bool is_library) : edition_(extensions_named(kDefaultEdition)) {
  if (!is_library) return;
  apply("GHC2021");
  choose_all(
      "AllowAmbiguousTypes DerivingStrategies FunctionalDependencies LambdaCase MultiWayIf "
      "RecordWildCards UndecidableInstances");
}

Language::Support Language::apply(std::string_view name) {
  if (const auto edition = meaning_of(name, kEditions); !edition.empty()) {
    edition_ = extensions_named(edition);
    has_later_edition_ = name.starts_with("GHC");
    return Support::Full;
  }
  const bool is_on = !name.starts_with("No") || name.starts_with("Non");
  if (!is_on) name.remove_prefix(2);
  if (is_on) choose_all(meaning_of(name, kImplications));
  if (const auto extension = find_extension(name)) {
    choose(*extension, is_on);
    return Support::Full;
  }
  if (!find_word(name, kHarmless).empty()) return Support::Full;
  if (!find_word(name, kRefused).empty()) return is_on ? Support::Refused : Support::Full;
  const std::string_view ignored = find_word(name, kIgnored);
  if (ignored.empty()) return Support::Unknown;
  std::erase(ignored_, ignored);
  if (!is_on) return Support::Full;
  ignored_.push_back(ignored);
  return Support::Ignored;
}

void Language::choose(Extension extension, bool is_on) {
  choices_.emplace_back(extension, is_on);
  if (is_on) choose_all(meaning_of(name_of(extension), kImplications));
}

void Language::choose_all(std::string_view names) {
  for (const std::string_view name : words_of(names)) choose(*find_extension(name), true);
}

std::string_view Language::laxer_typing() const {
  const auto found = std::ranges::find_if(
      ignored_, [](std::string_view name) { return !find_word(name, kLaxerTyping).empty(); });
  return found == ignored_.end() ? "" : *found;
}

Extensions Language::extensions() const {
  Extensions extensions = edition_;
  for (const auto& [extension, is_on] : choices_) extensions.set(extension, is_on);
  return extensions;
}

bool Language::ignores(std::string_view name) const {
  return std::ranges::find(ignored_, name) != ignored_.end();
}

std::vector<std::string_view> language_names() {
  std::vector<std::string_view> names(kSupported.begin(), kSupported.end());
  for (const Meaning& edition : kEditions) names.push_back(edition.name);
  for (const Meaning& synonym : kSynonyms) names.push_back(synonym.name);
  for (const std::string_view group : {kHarmless, kIgnored, kRefused}) {
    std::ranges::copy(words_of(group), std::back_inserter(names));
  }
  return names;
}

void report_unsupported(Diagnostics& diagnostics, SourceLoc loc, std::string_view extension,
                        std::string_view what, std::string_view alternative) {
  std::vector<std::string> notes{"GHC may accept this, but it is unsupported in pragmasim"};
  if (!alternative.empty()) notes.emplace_back(alternative);
  diagnostics.error(loc, fmt::format("{} (`{}`) is not supported", what, extension), notes);
}

void report_missing(Diagnostics& diagnostics, SourceLoc loc, Extension extension,
                    std::string_view what) {
  std::string advice =
      fmt::format("add `{{-# LANGUAGE {} #-}}` at the top of the file", name_of(extension));
  if (extension == Extension::ExplicitForAll) {
    advice += ", or `RankNTypes` or `ScopedTypeVariables`, which include it";
  }
  diagnostics.error(loc, fmt::format("{} needs the extension `{}`", what, name_of(extension)),
                    {advice});
}

std::vector<std::string_view> words_of(std::string_view text, std::string_view separators) {
  std::vector<std::string_view> words;
  for (std::size_t begin = text.find_first_not_of(separators); begin != std::string_view::npos;) {
    const std::size_t end = text.find_first_of(separators, begin);
    words.push_back(text.substr(begin, end - begin));
    begin = text.find_first_not_of(separators, end);
  }
  return words;
}

}  // namespace pragmasim::syntax
