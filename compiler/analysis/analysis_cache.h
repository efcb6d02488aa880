// The IR of one program and the analyses that need no reachability, computed on first use. It must
// not outlive a change to the workspace. One thread at a time may use it.
#pragma once

#include "analysis/routine_analysis.h"
#include "analysis/type_punning.h"

#include <optional>

namespace pasj {

/// The kind of JVM value that stores a type. Types with equal ones have equal descriptors.
struct Representation {
  bool operator==(const Representation &) const = default;

  /// Of the value, or of the array's elements; 0 for an object.
  char primitiveCode = '\0';
  /// For an object: `Record` is the class of `structure`, `Pointer` is `Ptr`, `Nil` is `Object`,
  /// and any other is the run-time class for that kind.
  TypeKind objectKind = TypeKind::Void;
  const Structure *structure = nullptr;
  int arrayRank = 0;
};

class AnalysisCache {
public:
  /// The routines of `root` are analyzed after `transform`.
  AnalysisCache(const Unit &root, IrTransform transform)
      : root(root), routines(lowered, std::move(transform)) {}
  AnalysisCache(const AnalysisCache &) = delete;

  const TypePunningAnalysis &getTypePunning() {
    return typePunning ? *typePunning : typePunning.emplace(root, lowered);
  }
  /// Like `getPrimitiveCode`, for how this program stores a value of `type`.
  char getStorageCode(const Type *type);
  /// Returns the representation of a variable, field or result of `type`.
  Representation computeRepresentation(const Type *type);

  const Unit &root;
  LoweredProgram lowered;
  RoutineAnalyses routines;

private:
  std::optional<TypePunningAnalysis> typePunning;
};

} // namespace pasj
