// The state of checking one fragment: its location, its scope, and the destination of results.
#pragma once

#include "model/builder/calls.h"
#include "model/builder/conversions.h"
#include "model/builder/operators.h"
#include "model/builder/sequences.h"
#include "model/class_hierarchy.h"
#include "model/generic.h"
#include "model/managed_types.h"
#include "sema/unit_loader.h"
#include "syntax/views.h"

#include <functional>

namespace pasj {

struct LookupResult {
  Symbol *symbol = nullptr;
  const BoundNode *receiver = nullptr; // the record or object of which `symbol` is a member
};

struct ForwardPointer {
  Type *pointer;
  Node target;
  Scope *scope;
};

struct Jump {
  Node name;
  const Label *label;
  std::uint32_t tryRegion;
};

/// The state of the routine whose statements are being checked.
struct RoutineState {
  Routine *routine = nullptr;
  std::optional<std::uint32_t> loopTryRegion; // of the innermost loop
  std::vector<const Variable *> counters;     // of the open `for` loops
  std::vector<Jump> jumps;
  std::uint32_t tryRegion = 0; // numbered as they open, so an inner one is greater
  std::uint32_t finallyRegion = 0;
  bool isInExceptPart = false;
  bool hasCalledConstructor = false; // on Self, in a class that extends a Java class
  NodeList prologue;
};

class Context final : public NodeBuilder {
public:
  Context(UnitLoader &workspace, Unit &unit, CheckResult &checkResult, const Fragment &fragment,
          Specialization *specialization = nullptr);

  // Diagnostics. Each returns an expression of the error type.
  const BoundNode *report(Diagnostic diagnostic);
  const BoundNode *report(Diag kind, Node location,
                          std::initializer_list<std::string_view> arguments = {});
  const BoundNode *reportUnsupported(Node location, std::string_view what);
  /// For a `name` that Free Pascal's library has, and ours lacks.
  const BoundNode *reportUnimplemented(Node name) {
    return reportUnsupported(name, "'" + std::string(name.text()) + "'");
  }

  // Visits each symbol called `name`, innermost first, until `visit` returns true.
  void visitSymbols(Name name, const std::function<bool(LookupResult)> &visit) const;
  [[nodiscard]] LookupResult lookup(Name name) const;
  /// Looks up `name` as qualified with a unit.
  [[nodiscard]] Symbol *lookupInUnit(const Unit &named, Name name) const;
  /// Returns true if code here can see `global`, a symbol of some unit's scope.
  [[nodiscard]] bool canSee(const Symbol &global) const;
  [[nodiscard]] std::span<Unit *const> getUsedUnits() const;

  /// Records that `name` denotes `symbol`, and marks that as used.
  void recordUse(Node name, const Symbol &symbol);
  void recordReferent(Node name, const Symbol &symbol);
  void recordType(Node expression, const Type *type);
  /// Records how the source uses the name of `node`, and of the variables that `node` is part of.
  void recordReferenceKind(const BoundNode *node, ReferenceKind kind);
  /// Records the `candidates` among which a call of `overloadSet` selects.
  void recordOverloads(const BoundNode *overloadSet, std::span<const Routine *const> candidates);
  /// A scope inside the current one, for the tokens from `begin` to `end`.
  Scope *createScope(TokenIndex begin, TokenIndex end);

  template <class T> T *createSymbol(Node name) {
    T *symbol = checkResult.arena.create<T>();
    if constexpr (!std::is_same_v<T, Symbol>)
      symbol->kind = T::ownKind;
    initializeSymbol(*symbol, name);
    return symbol;
  }
  /// Adds `symbol` to a scope, or reports a duplicate name.
  void declare(Symbol &symbol, Scope &destination);
  void declare(Symbol &symbol) { declare(symbol, getDeclaringScope(symbol.memberOf != nullptr)); }
  /// The scope for a new member of the enclosing type, or without `isMember` for any other new
  /// name.
  [[nodiscard]] Scope &getDeclaringScope(bool isMember = true) const;
  /// The type whose declaration or method this is; else null.
  [[nodiscard]] const Type *getCurrentType() const;

  // Building the bound tree
  const BoundNode *handleOverflow(const BoundNode * /*wrapped*/) override {
    return report(Diag::ConstantOverflow, location);
  }
  void noteByteAccess() override { checkResult.accessesBytes = true; }
  /// A variable that no source declares.
  Variable *createTemporary(const Type *type, Variable::Role role = Variable::Role::Temporary);
  const BoundNode *createIntrinsic(IntrinsicKind kind, const Type *type, NodeSpan operands);
  const BoundNode *createIntrinsic(IntrinsicKind kind, const Type *type, Operands operands) {
    return createIntrinsic(kind, type, std::span(operands.begin(), operands.size()));
  }
  /// Evaluates `value` once, as the LetKind `role` describes, for the code that `bindBody` returns.
  const BoundNode *createLet(Variable::Role role, const BoundNode *value,
                             const std::function<const BoundNode *(const BoundNode *)> &bindBody);

  [[nodiscard]] Mode getMode() const { return unit.tree.dialect.mode; }
  [[nodiscard]] bool isBorland() const { return unit.tree.dialect.isBorland(); }

  /// The type that `string` denotes here.
  [[nodiscard]] const Type *getDefaultStringType() const;

  UnitLoader &workspace;
  CheckResult &checkResult;
  Specialization *specialization;
  Body *body = nullptr;
  Scope *scope;
  std::uint32_t visibilityLimit = UINT32_MAX;
  bool inInterface = false;

  RoutineState current;
  /// Within a value or an argument, where Turbo Pascal reads a function's own name as a call.
  bool inOperand = false;
  std::vector<ForwardPointer> *forwardPointers = nullptr; // of the open `type` section
  const Type *enclosingType = nullptr;                    // whose members are being declared
  Visibility visibility = Visibility::Public;
  std::vector<Type *> forwardClasses;
  bool needsTypeOnly = false;   // in SizeOf, Low and High, a field needs no instance
  bool isConverting = false;    // one conversion operator never leads to another
  bool hasUnknownScope = false; // after an error in `with`, any name may be a field
  std::uint32_t tryRegionCount = 0;
  std::vector<Jump> nonLocalJumps; // to labels of the routines that are still being checked
  std::u16string *lastConcatenation = nullptr; // of the latest `+` on constant strings

  std::vector<Name> unknownNames; // already reported in this fragment

private:
  void initializeSymbol(Symbol &symbol, Node name);
  [[nodiscard]] bool isCascadingError(Span span) const;
  /// The name token that `node` was bound from, if semantic info is recorded for it.
  [[nodiscard]] std::optional<TokenIndex> findNameToken(const BoundNode *node) const;

  const Fragment &fragment;
  SemanticInfo *semanticInfo = nullptr; // null unless it is recorded
};

/// The grammar parses `string` as a name, which it is only in mode iso and after `&`.
bool isStringKeyword(const Context &context, Node name);

} // namespace pasj
