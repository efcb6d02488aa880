// The objects that generated code allocates for a Pascal value, and their size on the heap. The
// layout comes from `JvmNames`, as in the class files.
#pragma once

#include "jvm/abi/jvm_names.h"
#include "jvm/abi/object_sizes.h"

namespace pasj {

/// An object count and a byte count. Both saturate at INT64_MAX.
struct Footprint {
  void add(Footprint addend, std::int64_t times = 1);

  std::int64_t objects = 0;
  std::int64_t bytes = 0;
};

struct HeapObject {
  std::string instruction; // as a listing shows it
  std::string note;
  ObjectSize size;
};

struct HeapCost {
  std::vector<HeapObject> parts; // the value itself, without the objects of its fields and elements
  Footprint total;
};

/// Caches its results, so it must not outlive `names`.
class HeapCosts {
public:
  explicit HeapCosts(JvmNames &names) : names(names) {}

  /// Returns the cost of a variable of an aggregate `type`, or of an instance of a class.
  HeapCost computeValueCost(const Type *type);
  /// Returns the cost of `New` for a pointer to `target`.
  HeapCost computeNewCost(const Type *target);
  /// Returns the cost of `SetLength` on an empty long string or dynamic array of `type`. `lengths`
  /// has a positive length for each dimension that is set.
  HeapCost computeSequenceCost(const Type *type, std::span<const std::int64_t> lengths);

private:
  HeapCost computeStructureCost(const Structure &structure);
  /// Returns the cost of a flat array with `count` values of `type`.
  HeapCost computeFlatArrayCost(const Type *type, std::int64_t count);
  FieldPacking computeFieldPacking(const Structure &structure);
  /// Returns the objects that are allocated with a field or element of `type`.
  Footprint computeOwnedFootprint(const Type *type);

  JvmNames &names;
  std::unordered_map<const Type *, Footprint> ownedFootprints;
};

} // namespace pasj
