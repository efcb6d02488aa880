// One program or unit, checked: its declarations, and each body on its own.
#pragma once

#include "model/bound_node.h"
#include "support/arena.h"
#include "syntax/syntax_tree.h"

#include <map>
#include <set>

namespace pasj {

enum class ReferenceKind : std::uint8_t {
  Read,  // also a declaration, and the use of a type, a constant or a label
  Write, // an assignment target, or an argument that the callee may change
  Call,
  Address, // the operand of `@`, or a routine as a value
};

/// What the checker records about one fragment for SemanticModel. Empty unless the workspace has
/// `Purpose::Edit`.
struct SemanticInfo {
  struct ScopeRange {
    TokenIndex begin;
    TokenIndex end;
    Scope *scope;
  };

  std::vector<const Symbol *> referents;     // by token: what a name declares or uses, or null
  std::vector<ReferenceKind> referenceKinds; // by token
  std::map<TokenIndex, std::vector<const Routine *>> overloadSets; // of names with several
  std::vector<const Type *> types; // by node: the type of an expression, or null
  std::vector<ScopeRange> scopes;  // an inner one comes after those around it
};

/// The result of checking one fragment. It owns the fragment's symbols, types and bound tree.
struct CheckResult {
  Arena arena;
  std::vector<Diagnostic> diagnostics;
  SemanticInfo semanticInfo;
  std::vector<const Variable *> statics; // globals and typed constants
  std::vector<const Structure *> structures;
  std::vector<const Routine *>
      initializers;                        // class constructors, which run before the unit's `main`
  std::vector<const Routine *> finalizers; // run after its `finalization`
  std::vector<Specialization *> specializations; // that the fragment uses
  bool accessesBytes = false;             // may access an aggregate or a Boolean as another type
  std::vector<std::uint32_t> globalsUsed; // the orders of those of its own unit
};

/// An outermost routine's block with the routines nested in it, or a main block.
struct Body {
  /// Whether it is the text of a generic, checked without arguments and never translated.
  [[nodiscard]] bool isTemplate() const;

  Routine *routine = nullptr;
  std::size_t syntaxIndex = 0;              // index in the tree's bodies
  std::uint32_t visibilityLimit = 0;        // it sees the unit's symbols up to this order
  std::unique_ptr<CheckResult> checkResult; // null until it is checked
  Specialization *specialization = nullptr;
  bool hasDependentSpecializations =
      false; // specializations depend on it, so it cannot be replaced alone
};

struct Unit {
  enum class Stage : std::uint8_t { Parsed, InInterface, InterfaceChecked, DeclarationsChecked };

  Unit(std::shared_ptr<SourceFile> file, SourceHost &host) : tree(std::move(file), host) {}
  Unit(SourceSet files, TokenList tokens) : tree(std::move(files), std::move(tokens)) {}

  [[nodiscard]] const SourceFile &file() const { return *tree.files.front(); }
  /// Null for a body that is not checked yet.
  [[nodiscard]] const CheckResult *findCheckResult(const Fragment &fragment) const;
  /// Null if `fragment` is the declaration fragment.
  [[nodiscard]] const Body *findBody(const Fragment &fragment) const;

  SyntaxTree tree;
  Stage stage = Stage::Parsed;
  bool isProgram = false;
  bool isJavaPackage = false; // its symbols are classes, read when first looked up
  bool isLibrary = false;     // one of pasj's own units
  std::vector<const Generic *> generics;
  std::vector<const Variable *> threadVariables; // of its `threadvar` sections
  /// If the text ends inside routines: the scope of the innermost, once its body is checked.
  Scope *unfinishedScope = nullptr;
  bool hasUnknownUnit = false; // so any name might be declared there
  Symbol symbol;               // its name: from the heading, else from the file

  CheckResult declarationResult; // of its declaration fragment
  Scope scope;
  std::uint32_t interfaceEnd = 0; // symbols up to this order are exported
  std::vector<Unit *> uses;       // System first; a later one hides an earlier one
  std::vector<const Unit *>
      dependencies;              // the units that its `uses` clauses name, even with an error
  std::size_t interfaceUses = 0; // how many of them the interface sees
  std::vector<std::unique_ptr<Body>> bodies; // as in `tree.bodies`
  Routine *main = nullptr;                   // the main block, or the initialization part
  Routine *finalization = nullptr;
  std::set<std::filesystem::path>
      searchedPaths; // the `getSearchKey` of each file that it searched for
};

/// The symbol that a name declares or uses, once its body is checked; else null.
const Symbol *findReferent(const Unit &unit, const Fragment &fragment, TokenIndex token);

/// `root` and all that it uses, each after those it uses: the order of initialization.
std::vector<Unit *> getInitializationOrder(Unit &root);

/// Returns the symbol `name` of the unit System that `unit` uses. Throws if there is none.
Symbol &getSystemSymbol(const Unit &unit, Name name);

} // namespace pasj
