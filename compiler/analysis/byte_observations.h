// Finds the bytes that a program can observe, but that typed JVM fields would lose: a Boolean other
// than 0 and 1, the padding of a record, and a variant that is reached by a reference while another
// variant is in use.
#pragma once

#include "ir/ir.h"

#include <unordered_set>

namespace pasj {

class ByteObservations {
public:
  /// Records what `node` itself does; its operands are visited separately.
  void visit(const Ir *node);
  /// Records that the program may read and write values of `type` as other types.
  void addByteAccess(const Type *type);
  /// Call this after all nodes are visited. If `javaUsesBooleans`, they stay `boolean`.
  void finish(bool javaUsesBooleans);

  /// Returns true if each Boolean is stored as a JVM `byte`.
  [[nodiscard]] bool keepsBooleanBytes() const { return writesBooleans && readsBooleans; }
  /// Returns true if the padding of `record` is stored in fields of its own.
  [[nodiscard]] bool keepsPadding(const Structure &record) const {
    return paddedRecords.contains(&record);
  }
  /// Returns true if the variant part of `record` is stored as one array of bytes.
  [[nodiscard]] bool isOverlay(const Structure &record) const { return overlays.contains(&record); }
  /// Returns true if `node` selects a field of such a variant part.
  [[nodiscard]] bool isOverlaidField(const Ir *node) const;

private:
  void visitConversion(const Ir *node);
  void visitCall(const Ir *call);
  void visitUntypedArgument(const Ir *call, const Variable &parameter, const Ir *argument);
  void addReference(const Ir *lvalue, bool escapes);
  void addByteWrite(const Type *type);

  bool writesBooleans = false; // with values other than 0 and 1
  bool readsBooleans = false;  // as more than their truth
  bool hasRawPointers = false;
  std::unordered_set<const Type *> castTargets; // of pointers that become pointers of another type
  std::unordered_set<const Structure *> paddedRecords;
  std::unordered_set<const Structure *> overlays;
};

} // namespace pasj
