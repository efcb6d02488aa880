// Adds method declarations and routine bodies to a unit, laid out like the text around them.
#pragma once

#include "server/features/snapshot.h"

namespace pasj {

struct Insertion {
  Span location; // empty
  std::string text;
};

/// A routine to generate. Its line breaks are `\n`.
struct RoutineStub {
  std::string keywords;   // `class function `
  std::string name;       // without its type's
  std::string signature;  // `(a: Byte): Byte`
  std::string directives; // ` override;`
  std::string statement;  // may be empty
  std::string_view visibility = "public";
};

/// Returns the insertions that declare `stubs` at the end of `structure`, a class or object.
std::vector<Insertion> writeDeclarations(const Structure &structure,
                                         std::span<const RoutineStub> stubs);
/// Returns the insertion that defines `stubs` after the last declaration of `unit`, where all
/// others are visible. `ownerType` is null for routines that are not methods.
Insertion writeBodies(const Unit &unit, const Type *ownerType, std::span<const RoutineStub> stubs);

} // namespace pasj
