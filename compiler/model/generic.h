// Generic types and routines, and their specializations.
#pragma once

#include "model/unit.h"

namespace pasj {

/// The syntax of a generic, and its scope.
struct Generic {
  struct Part {
    Node declaration;
    std::uint32_t visibilityLimit;
    bool inInterface;
  };

  const Symbol *symbol = nullptr;
  Node parameters;
  Scope *scope = nullptr;
  const Specialization *within = nullptr; // for a generic member of a generic
  std::vector<Part> parts; // a type and then its methods' bodies, or a routine's headings
};

struct Specialization {
  const Generic *generic = nullptr;
  std::vector<const Type *> arguments;
  std::set<const Unit *> dependencies; // evicting one of these evicts the specialization
  CheckResult checkResult;
  Scope *scope = nullptr; // has the type parameters, and the result under the generic's own name
  std::string spelling;
  std::size_t partsChecked = 0;
  /// An argument is a placeholder, so this is never lowered, and most of its diagnostics are
  /// dropped.
  bool isAbstract = false;
  bool isTemplate = false;     // its arguments are the generic's own parameters
  bool isBeingChecked = false; // one of those parts is being checked
  std::vector<Body *> bodies;
};

/// Whether a symbol belongs to the text of a generic, and so has no JVM counterpart.
bool isAbstract(const Symbol &symbol);
/// Adds to `dependencies` each unit that declares `type`, its element type or its generic
/// arguments. Evicting one of them frees `type`.
void collectDependencies(const Type *type, std::set<const Unit *> &dependencies, int depth = 0);

} // namespace pasj
