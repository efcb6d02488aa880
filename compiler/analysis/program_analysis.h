// The analyses that need the whole program. Reachability checks the library's bodies on demand, and
// feeds each reachable method to the mod/ref and reference analyses. All lists are in order of
// discovery, which is deterministic.
#pragma once

#include "analysis/ordered_set.h"
#include "analysis/reference_analysis.h"
#include "model/program_source.h"

namespace pasj {

class ProgramAnalysis {
public:
  /// `root` and the user's units under it must be checked, and free of errors.
  ProgramAnalysis(ProgramSource &source, Unit &root, AnalysisCache &analyses);

  [[nodiscard]] bool isReachable(const Symbol &symbol) const { return reachable.contains(&symbol); }
  /// Returns true if `method` is the only code that names `global`.
  [[nodiscard]] bool isSoleUser(const Method &method, const Variable &global) const;
  /// Returns true if `variable` is a `threadvar` in a program with threads. In any other program,
  /// it is an ordinary global.
  [[nodiscard]] bool isPerThread(const Variable &variable) const;
  /// Returns the routine `name` of the unit System.
  [[nodiscard]] const Routine &getSystemRoutine(Name name) const;
  /// Returns the routine that initializes the static variables of `unit`; null if none needs it.
  [[nodiscard]] const Routine *findStaticInitializer(const Unit &unit) const;

  AnalysisCache &analyses;
  ModRefAnalysis modRef;
  ReferenceAnalysis references;

  std::vector<Unit *> units; // in the order of initialization
  std::vector<const Routine *> routines;
  std::vector<const Variable *> statics;
  std::vector<const Structure *> classes; // that may have instances
  /// The records and classes that the user's units declare, or that calls pass by reference.
  OrderedSet<const Structure *> structures;

  std::vector<const Routine *> values; // used as procedural values; the index is a value's id
  std::unordered_map<const Routine *, std::int32_t> valueIds;
  /// The routines that run before each unit's initialization, and after its finalization.
  std::unordered_map<const Unit *, std::vector<const Routine *>> initializers, finalizers;
  bool usesJava = false; // some unit names a package
  bool callsJava = false;
  /// Whether its code may run on several threads: it starts one, or Java can call it.
  bool usesThreads = false;
  /// Whether the user's code asks for the current exception, so that a `finally` part must know it.
  bool observesExceptions = false;
  /// If the user's code can observe when a run-time error becomes an exception: the routine that
  /// does that at the start of each handler.
  const Routine *errorTranslator = nullptr;
  const Routine *exportedFree = nullptr; // TObject.Free, in a jar that has classes
  /// The routines that may be called again before they return.
  std::unordered_set<const Routine *> recursiveRoutines;
  /// Errors in the library's code. With any, the other results are incomplete.
  std::vector<Diagnostic> diagnostics;

private:
  void markUnit(const Unit &unit);
  void markClassInitializers(const Unit &unit, const CheckResult &checkResult);
  void markSpecialization(const Unit &unit, const Specialization &specialization);
  void markReachable(const Routine &routine);
  void markReachable(const Variable &variable);
  void markClass(const Type *type);
  void markOverrides();
  /// Marks what `method` of `routine` references. `user` is `method`, or null if that is temporary.
  void visitMethod(const Routine &routine, const Method &method, const Method *user);
  void visitCall(const Routine &caller, const Ir *call);
  /// Notes what the user's code requires of exception handlers by naming `symbol`.
  void visitUserReference(const Symbol &symbol);
  void createStaticInitializers();
  const Routine *createInitializerRoutine(const Unit &unit, std::span<const Ir *const> code);

  ProgramSource &source;
  std::unordered_set<const Symbol *> reachable;
  std::unordered_set<const Structure *> knownClasses;
  std::size_t exportedClassCount = 0;
  std::unordered_set<const Specialization *> specializations;
  std::unordered_map<const Variable *, const Method *> soleUsers; // null for a global with several
  std::unordered_map<const Unit *, const Routine *> staticInitializers;
};

/// Returns the first declaration that `method` overrides, which names the JVM's virtual method.
const Routine &getVirtualSlot(const Routine &method);

/// Returns the constructors of `structure` that the jar of `root` exports, its own first. Inherited
/// ones are included: Java inherits static methods, which would instantiate the ancestor.
std::vector<const Routine *> findExportedConstructors(const Structure &structure, const Unit &root,
                                                      LoweredProgram &lowered);

} // namespace pasj
