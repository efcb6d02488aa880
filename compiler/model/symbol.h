// Symbols and scopes. A symbol lives as long as the CheckResult of the fragment that declares it.
#pragma once

#include "model/type.h"
#include "syntax/tree.h"
#include <utility>

namespace pasj {

struct Body;
struct Generic;
struct BoundNode;
struct JavaMember;
struct JavaType;
struct Routine;
struct Specialization;
struct Unit;

enum class SymbolKind : std::uint8_t {
  Unit,
  Constant,
  Type,
  Variable,
  Field,
  Routine,
  Label,
  Property
};
enum class Visibility : std::uint8_t { Public, Protected, Private, StrictProtected, StrictPrivate };

struct Symbol {
  template <class T> [[nodiscard]] const T *as() const {
    return kind == T::ownKind ? static_cast<const T *>(this) : nullptr;
  }
  template <class T> T *as() { return kind == T::ownKind ? static_cast<T *>(this) : nullptr; }
  /// Names that start with two underscores are internal to the library.
  [[nodiscard]] bool isInternal() const { return spelling.starts_with("__"); }

  SymbolKind kind = SymbolKind::Type;
  Visibility visibility = Visibility::Public;
  mutable bool isUsed = false; // kept for local symbols only
  std::uint32_t order = 0;     // among its unit's global symbols, from 1; else 0
  Name name{};
  std::string_view spelling;
  Node declaration; // its Name node; null for a generated symbol
  const Type *type = &builtin.error;
  Unit *unit = nullptr;           // that declares it; for a unit's name, the unit named
  const Routine *owner = nullptr; // the routine that it is local to
  const Type *memberOf = nullptr; // the record or class that it is a member of
  Generic *generic = nullptr;     // for the name of a generic type or routine
  const Specialization *specialization = nullptr;
  Symbol *shadowed =
      nullptr; // the earlier helper for the same type; or a Java member in other letter case
};

struct Constant : Symbol {
  static constexpr SymbolKind ownKind = SymbolKind::Constant;
  const BoundNode *value = nullptr;
  const struct Variable *storage = nullptr; // of a resource string: what `@` points to
};

enum class Passing : std::uint8_t { Value, Const, Var, Out, ConstRef };

/// A Java member that a library declaration is bound to, or that was read from its class.
struct JavaBinding {
  /// Returns true for the run-time support of files, the console and windows.
  [[nodiscard]] bool accessesDevice() const;

  std::string_view owner; // with dots
  std::string_view member;
  const JavaMember *imported = nullptr;
};

struct Variable : Symbol {
  static constexpr SymbolKind ownKind = SymbolKind::Variable;
  enum class Role : std::uint8_t { Static, Local, Parameter, Result, Temporary, Alias };

  [[nodiscard]] bool isReference() const {
    return passing >= Passing::Var || type->is(TypeKind::Untyped);
  }

  Role role = Role::Local;
  Passing passing = Passing::Value;
  bool isReadOnly = false;
  bool isTypedConstant = false;
  bool isHidden = false; // of a conformant array; no argument is written for it
  /// A static variable's initialization, a parameter's default, or the lvalue that an alias
  /// denotes.
  const BoundNode *initializer = nullptr;
  JavaBinding java;
};

struct Field : Symbol {
  static constexpr SymbolKind ownKind = SymbolKind::Field;
  std::int64_t offset = 0;
  std::int64_t bitOffset = 0; // in a bit-packed record
  std::uint32_t index = 0;
  std::uint32_t variant = 0; // 0 is the fixed part
};

struct Label : Symbol {
  static constexpr SymbolKind ownKind = SymbolKind::Label;
  Node definition;
  std::uint32_t tryRegion = 0; // the `try` part that contains it
};

struct Signature {
  std::span<Variable *const> parameters;
  const Type *result = &builtin.voidType;
  bool ofObject = false;
  bool isNested = false;
};

struct Routine : Symbol {
  static constexpr SymbolKind ownKind = SymbolKind::Routine;
  /// Lowering generates a Helper for an operation on one type.
  enum class Form : std::uint8_t { Plain, Constructor, Destructor, Operator, Main, Helper };

  [[nodiscard]] bool isFunction() const { return !signature.result->is(TypeKind::Void); }

  Signature signature;
  Form form = Form::Plain;
  bool isOverload = false; // says `overload`, so it does not hide those of outer scopes
  bool isIntrinsic = false;
  bool checksIo = false;
  bool isVirtual = false;
  bool isOverride = false;
  bool isFinal = false;
  bool isAbstract = false;
  bool takesRecoveryPoint = false; // takes a recovery point on entry
  bool isOrphan = false;           // a method body that belongs to no declaration
  bool isClassMethod = false;
  bool isStatic = false; // a method with no Self
  const BoundNode *message =
      nullptr; // the number or string that Dispatch or DispatchStr calls it for
  const Routine *overridden = nullptr;

  JavaBinding java;
  Routine *previousOverload = nullptr;
  Node heading;
  Node definition; // the heading that has the body
  Variable *result = nullptr;
  Variable *self = nullptr;
  Body *body = nullptr; // the checked fragment that holds its code

  // Set when `body` is checked.
  const BoundNode *code = nullptr;
  std::vector<const Variable *> locals;
  std::vector<const Routine *> nested;
};

struct Property : Symbol {
  static constexpr SymbolKind ownKind = SymbolKind::Property;
  /// A routine, or a variable or field with the fields and constant indices to select from it.
  using Accessor = std::span<const Symbol *const>;

  std::span<Variable *const> parameters;
  Accessor reader;
  Accessor writer;
  const BoundNode *index = nullptr;
  bool isClassProperty = false;
};

class Scope {
public:
  /// Adds a scope's symbols on first use.
  struct LazyLoader {
    virtual ~LazyLoader() = default;
    virtual void load() = 0;
  };

  /// Of overloads, the last declared.
  [[nodiscard]] Symbol *find(Name name) const;
  void add(Symbol *symbol);
  /// In the order of declaration, with every overload.
  [[nodiscard]] std::span<Symbol *const> symbols() const {
    load();
    return all;
  }

  Scope *parent = nullptr;
  mutable LazyLoader *loader = nullptr;
  /// In `with` and in a method: the record or object whose members are in scope here.
  const BoundNode *receiver = nullptr;
  bool isForDeclarations = false; // only the receiver's constants and types are in scope

private:
  void load() const {
    if (loader != nullptr)
      std::exchange(loader, nullptr)->load();
  }
  void insert(Symbol *symbol);

  std::vector<Symbol *> all;
  std::vector<Symbol *> table; // open addressing; empty while `all` is short
};

/// An interface that a class implements through a property.
struct Delegate {
  const Type *interface = nullptr;
  const Property *property = nullptr;
  const Variable *self = nullptr;
  const BoundNode *value = nullptr; // reads the property of `self`, as the interface
};

/// What a record, class or enumeration consists of.
struct Structure {
  /// Searches the ancestors too.
  [[nodiscard]] Symbol *findMember(Name name) const;

  const Type *type = nullptr;
  Scope members;
  std::vector<Field *> fields;  // its own, in order
  std::uint32_t firstField = 0; // the index of the first of them
  std::uint32_t variants = 0;
  std::vector<std::pair<Interval, Node>> variantLabels;
  Node syntax;
  Unit *unit = nullptr;
  const Routine *owner = nullptr;

  const Type *parent = nullptr;
  std::vector<const Type *> interfaces;
  /// Each method of the interfaces that it lists, with the method that implements it.
  std::vector<std::pair<const Routine *, const Routine *>> implementations;
  /// The interfaces that it delegates to a property.
  std::vector<Delegate> delegates;
  const JavaType *java = nullptr; // for a class or interface that was read from the class path
  /// Each Java method that it overrides or implements, with its own method.
  std::vector<std::pair<const Routine *, const Routine *>> javaOverrides;
  std::string_view guid;
  const Type *extendedType = nullptr; // for a helper, the type that it extends
  const Property *defaultProperty = nullptr;
  std::int64_t instanceSize = 0;
  bool isComplete = false;
  bool isSealed = false;
  bool canPublish = false;         // it or an ancestor is declared under {$M+}
  bool isReferenceCounted = false; // an interface that descends from IUnknown
  bool hasUnknownAncestor = false;
  bool isObject = false; // a record type declared with `object`
  bool hasGaps = false;  // an enumeration with explicit, non-consecutive values
};

/// The routines of one name in a scope, last first.
std::vector<const Routine *> findOverloads(const Scope &scope, Name name);
/// The directive `name` beside a routine's first heading; else none.
Node findDirective(const Routine &routine, Name name);
/// The calling convention that a routine's first heading states; else none.
Node findCallingConvention(const Routine &routine);
/// Whether two headings list the same types of parameter.
bool hasSameParameters(const Signature &left, const Signature &right);

/// A declaration as one would write it, such as `var total: Longint`.
std::string formatDeclaration(const Symbol &symbol);
/// The parameters and result, such as `(a, b: Longint): Boolean`.
std::string formatDeclaration(const Signature &signature);

/// Returns true if {$RECOVERY} is on at the heading with the body of `routine`. No edit in a body
/// changes the result, so callers may depend on it.
bool hasRecoveryHeading(const Routine &routine);

} // namespace pasj
