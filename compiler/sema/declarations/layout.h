// The offsets and sizes of fields, as fpc computes them.
#pragma once

#include "sema/context.h"

namespace pasj {

/// Assigns offsets to fields in order.
struct Layout {
  [[nodiscard]] std::int64_t getAlignment(const Type *type) const {
    return std::min<std::int64_t>(type->align, maxAlignment);
  }
  std::int64_t add(const Type *type);
  void alignTo(std::int64_t boundary);

  std::int64_t maxAlignment = 16;
  std::int64_t size = 0;
  std::int64_t alignment = 1;
  std::int64_t bits = 0; // the size if it were bit-packed
};

bool requestsBitPacking(Node type);
/// False, with a diagnostic, for a variable that no JVM array can hold.
bool checkVariableSize(Context &context, const Type *type, Node location);

} // namespace pasj
