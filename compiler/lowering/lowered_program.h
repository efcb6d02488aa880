// The IR of a checked program, lowered on first request. Results live as long as this object, which
// must not outlive a change to the workspace. One thread at a time may use it.
#pragma once

#include "ir/ir.h"
#include "model/managed_types.h"
#include "model/unit.h"

#include <functional>
#include <map>
#include <unordered_map>

namespace pasj {

class Lowerer;

struct LoweredBody {
  const Ir *code = nullptr;
  /// The declared local variables, then the hidden ones that lowering added.
  std::vector<const Variable *> locals;
};

class LoweredProgram {
public:
  /// Whether `routine` has code. False while its body is not checked.
  [[nodiscard]] bool hasBody(const Routine &routine) const;
  /// `routine` must have a body without errors.
  const LoweredBody &getBody(const Routine &routine);
  /// Returns the statement that initializes the static `variable`; null if it starts as zero.
  const Ir *getInitializer(const Variable &variable);
  /// Returns a new routine of `unit` whose body is `code`.
  const Routine *createRoutine(const Unit &unit, std::string_view name, const Ir *code);

  /// Returns the routine that takes a class, allocates an instance and runs `constructor` on it;
  /// null if `constructor` is no constructor of a Pascal class.
  const Routine *getFactory(const Routine &constructor);
  /// Returns the declared methods of `structure`, then the overrides that lowering generates.
  std::span<const Routine *const> getMethods(const Structure &structure);
  /// Returns the routine that releases the globals of `unit`; null if none needs that.
  const Routine *getGlobalsFinalizer(const Unit &unit);

  /// For lowering itself. Creates a routine of `unit` at `syntax`; `buildBody` completes its
  /// heading and returns its code.
  const Routine *generateRoutine(Unit &unit, std::string_view name, Node syntax,
                                 const std::function<const Ir *(Lowerer &, Routine &)> &buildBody);
  /// For lowering itself. The routines of `callHelper`, by unit, type and name.
  std::map<std::tuple<const Unit *, const Type *, std::string_view>, const Routine *> helpers;
  /// Like `computeManagement`, with a cache.
  Management getManagement(const Type *type) {
    constexpr auto mask =
        []<class... Kinds>(Kinds... kinds) {
          return ((1U << std::to_underlying(kinds)) | ...);
        }(TypeKind::Array, TypeKind::DynArray, TypeKind::OpenArray, TypeKind::Record,
          TypeKind::Interface);
    return type->isLongString()                                ? Management::Counted
           : (mask >> std::to_underlying(type->kind) & 1) == 0 ? Management::None
                                                               : getCachedManagement(type);
  }

private:
  Management getCachedManagement(const Type *type);

  std::unordered_map<const Type *, Management> managements;
  Arena arena;
  std::unordered_map<const Variable *, const Ir *> initializers;
  std::unordered_map<const Routine *, const Routine *> factories;
  std::unordered_map<const Routine *, LoweredBody> bodies;
  std::unordered_map<const Structure *, std::vector<const Routine *>> methods;
};

} // namespace pasj
