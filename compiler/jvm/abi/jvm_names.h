// The JVM names and descriptors of Pascal declarations, for code generation and for hover. A result
// depends only on the declaration's own unit, unless the program puns a record type; see
// analysis/type_punning.h.
#pragma once

#include "analysis/analysis_cache.h"
#include "ir/value_layout.h"
#include "jvm/abi/descriptors.h"
#include "model/unit.h"
#include "support/small_vector.h"

#include <unordered_map>
#include <unordered_set>

namespace pasj {

struct JvmMember {
  enum class Kind : std::uint8_t { Class, StaticField, Field, StaticMethod, Method, Local };

  Kind kind = Kind::Class;
  std::string owner; // with slashes; for a class, its own name; for a local, its method's class
  std::string name;
  std::string descriptor;
};

/// The descriptors of the JVM values that hold one variable.
using Parts = SmallVector<std::string_view, 3>;

/// Returns true if `parameter` is a `String` in the overload for Java.
bool becomesJavaString(const Variable &parameter);
/// Returns true if `routine` is an instance method on the JVM.
bool isInstanceMethod(const Routine &routine);

/// Caches its results, so it must not outlive a change to the workspace. Every body of a unit must
/// be checked before its symbols are queried, except in the library.
class JvmNames {
public:
  /// If the root of `analyses` is a unit, the library's classes go inside its package, so that two
  /// jars have separate copies.
  JvmNames(std::string_view package, AnalysisCache &analyses);
  ~JvmNames();

  /// Returns nothing if no class file has `symbol`: a constant, a label, an intrinsic, or a type
  /// without a class.
  std::optional<JvmMember> findMember(const Symbol &symbol);

  const std::string &getClassName(const Unit &unit);
  const std::string &getClassName(const Structure &structure);
  /// Returns the superclass for a `structure` that has no ancestor in Pascal.
  std::string_view getBaseClass(const Structure &structure);
  /// Returns the fields of the class of `structure`; see `computeStoredFields`.
  std::span<Field *const> getStoredFields(const Structure &structure);
  /// Returns the descriptor of a variable, field or result of `type`.
  const std::string &getDescriptor(const Type *type);
  const std::string &getArrayDescriptor(std::string_view element) {
    return intern("[" + std::string(element));
  }
  /// Returns the JVM values that store or pass `variable`. A `wide` reference can refer to any
  /// lvalue; a narrow one is a one-element array, or a whole array.
  Parts getParts(const Variable &variable, bool wide);
  /// Like `getParts`, for a `variable` that a nested routine captures.
  Parts getCapturedParts(const Variable &variable);
  /// Returns the type of `parameter` in a public descriptor.
  std::string_view getPublicPart(const Variable &parameter);
  /// `symbol` is a static variable, a field or a routine.
  const std::string &getMemberName(const Symbol &symbol);
  /// Returns the class that declares `symbol`, a static variable, a field or a routine.
  const std::string &getOwnerName(const Symbol &symbol);
  std::string getHeadingDescriptor(const Routine &routine, bool withStrings = false);
  /// Returns the descriptor for the heading of `routine` and the variables that it captures.
  std::string getPublicDescriptor(const Routine &routine);
  /// Returns the descriptor of the overload of `routine` with Java's strings; empty if it has none.
  std::string getStringDescriptor(const Routine &routine);

  /// Returns a copy of `text` that lives as long as this object.
  const std::string &intern(std::string text) {
    return *internedStrings.insert(std::move(text)).first;
  }
  /// Returns the records and classes that were named so far, in order of first use.
  [[nodiscard]] const std::vector<const Structure *> &getNamedStructures() const {
    return namedStructures;
  }

  AnalysisCache &analyses;

private:
  struct UnitNames;

  UnitNames &getUnitNames(const Unit &unit);

  std::string formatDescriptor(const Type *type);
  std::string createGlobalName(const Symbol &symbol);
  const std::string &assignClassName(const Structure &structure, UnitNames &names);
  const std::string &assignLocalName(const Symbol &symbol, UnitNames &names);
  void assignNestedNames(const Routine &routine, UnitNames &names);

  std::string prefix; // with slashes
  const Unit &root;

  std::unordered_map<const Unit *, std::unique_ptr<UnitNames>> units;
  std::unordered_set<std::string> internedStrings;
  std::unordered_map<const Structure *, std::vector<Field *>> storedFields;
  std::unordered_map<const Structure *, std::string> classes;
  std::unordered_set<const Structure *> namedStructureSet;
  std::vector<const Structure *> namedStructures;
  std::unordered_map<const Symbol *, std::string> members;
  std::unordered_map<const Type *, std::string> descriptors;
};

} // namespace pasj
