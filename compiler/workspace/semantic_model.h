// The checker's results and rules, for editor features. A model is a cheap view of one unit in a
// workspace with `Purpose::Edit`. Its results are valid until the workspace changes, and it must be
// used on the workspace's thread. Each query needs its `fragment` checked.
#pragma once

#include "model/unit.h"
#include "workspace/workspace.h"

namespace pasj {

class Context;

class SemanticModel {
public:
  SemanticModel(Workspace &workspace, Unit &unit) : workspace(workspace), unit(unit) {}

  /// Returns the type of `expression`; null if the checker recorded none.
  [[nodiscard]] const Type *findType(Node expression) const;
  [[nodiscard]] ReferenceKind getReferenceKind(const Fragment &fragment, TokenIndex token) const;
  /// Returns the routine that the name at `token` calls, directly or as a property's accessor.
  [[nodiscard]] const Routine *findCallee(const Fragment &fragment, TokenIndex token) const;
  /// Returns the candidates for a call of the name at `token`; empty unless there are several.
  [[nodiscard]] std::span<const Routine *const> getOverloads(const Fragment &fragment,
                                                             TokenIndex token) const;

  /// Returns the symbols that an unqualified name at `token` can denote, innermost first. It
  /// includes those that an earlier one shadows.
  [[nodiscard]] std::vector<const Symbol *> findVisibleSymbols(const Fragment &fragment,
                                                               TokenIndex token) const;
  /// Returns the members that code at `token` can access on a value of `receiverType`, or with
  /// `isTypeName` on that type itself. The order and shadowing are as above.
  [[nodiscard]] std::vector<const Symbol *> findAccessibleMembers(const Type *receiverType,
                                                                  bool isTypeName,
                                                                  const Fragment &fragment,
                                                                  TokenIndex token) const;

  /// Returns true if the methods of `structure`, which this unit declares, can access `member`.
  [[nodiscard]] bool isAccessibleFrom(const Structure &structure, const Symbol &member) const;

private:
  [[nodiscard]] const SemanticInfo *findInfo(const Fragment &fragment) const;
  /// Restores the checker's context at `token`. Whatever it creates goes to `scratch`.
  [[nodiscard]] Context restoreContext(CheckResult &scratch, const Fragment &fragment,
                                       TokenIndex token) const;

  Workspace &workspace;
  Unit &unit;
};

} // namespace pasj
