#include "sema/declarations/layout.h"

#include <bit>

namespace pasj {

void Layout::alignTo(std::int64_t boundary) {
  size = (size + boundary - 1) / boundary * boundary;
  alignment = std::max(alignment, boundary);
}

std::int64_t Layout::add(const Type *type) {
  alignTo(getAlignment(type));
  // Types far too large for a variable may be declared, so their sizes must not overflow.
  constexpr std::int64_t maxCount = std::int64_t{1} << 48;
  bits = std::min((type->isOrdinal() ? bits : (bits + 7) / 8 * 8) + getPackedBitCount(type),
                  maxCount * 8);
  return std::exchange(size, std::min(size + std::min(type->size, maxCount), maxCount));
}

bool requestsBitPacking(Node type) {
  return type.tokenBefore() == Tok::Bitpacked ||
         (type.tokenBefore() == Tok::Packed && type.isSwitchOn(Switch::BitPacking));
}

bool checkVariableSize(Context &context, const Type *type, Node location) {
  constexpr std::int64_t maxMagnitude = INT32_MAX - 16;
  if (type->size > maxMagnitude)
    context.report(Diag::VariableTooLarge, location);
  return type->size <= maxMagnitude;
}

} // namespace pasj
