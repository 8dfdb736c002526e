#pragma once

#include <bitset>
#include <cstdint>
#include <string_view>

namespace pragmasim::syntax {

/// The language extensions that are supported, under GHC's names.
enum class Extension : std::uint8_t {
  AllowAmbiguousTypes,
  BangPatterns,
  BinaryLiterals,
  BlockArguments,
  ConstrainedClassMethods,
  ConstraintKinds,
  CPP,
  DataKinds,
  DefaultSignatures,
  DeriveAnyClass,
  DeriveDataTypeable,
  DeriveFoldable,
  DeriveFunctor,
  DeriveGeneric,
  DeriveLift,
  DeriveTraversable,
  DerivingStrategies,
  DerivingVia,
  DisambiguateRecordFields,
  EmptyCase,
  EmptyDataDecls,
  EmptyDataDeriving,
  ExistentialQuantification,
  ExplicitForAll,
  FlexibleContexts,
  FlexibleInstances,
  FunctionalDependencies,
  GADTs,
  GADTSyntax,
  GeneralizedNewtypeDeriving,
  HexFloatLiterals,
  ImplicitParams,
  ImplicitPrelude,
  ImportQualifiedPost,
  IncoherentInstances,
  InstanceSigs,
  KindSignatures,
  LambdaCase,
  MagicHash,
  MonoLocalBinds,
  MonomorphismRestriction,
  MultiParamTypeClasses,
  MultiWayIf,
  NamedFieldPuns,
  NegativeLiterals,
  NondecreasingIndentation,
  NumDecimals,
  NumericUnderscores,
  OverlappingInstances,
  OverloadedLabels,
  OverloadedLists,
  OverloadedStrings,
  ParallelListComp,
  PatternSynonyms,
  PolyKinds,
  PostfixOperators,
  QuantifiedConstraints,
  QuasiQuotes,
  RankNTypes,
  RecordWildCards,
  RecursiveDo,
  RoleAnnotations,
  ScopedTypeVariables,
  StandaloneDeriving,
  StandaloneKindSignatures,
  StarIsType,
  Strict,
  StrictData,
  TemplateHaskell,
  TemplateHaskellQuotes,
  TupleSections,
  TypeAbstractions,
  TypeApplications,
  TypeFamilies,
  TypeFamilyDependencies,
  TypeInType,
  TypeOperators,
  TypeSynonymInstances,
  UnboxedSums,
  UnboxedTuples,
  UndecidableInstances,
  UndecidableSuperClasses,
  UnicodeSyntax,
  ViewPatterns,
};

inline constexpr std::size_t kExtensionCount =
    static_cast<std::size_t>(Extension::ViewPatterns) + 1;

/// As written in a LANGUAGE pragma.
std::string_view name_of(Extension extension);

/// A set of extensions, with those that they imply.
class Extensions {
 public:
  bool has(Extension extension) const { return bits_[static_cast<std::size_t>(extension)]; }
  void set(Extension extension, bool is_on) { bits_[static_cast<std::size_t>(extension)] = is_on; }

 private:
  std::bitset<kExtensionCount> bits_;
};

}  // namespace pragmasim::syntax
