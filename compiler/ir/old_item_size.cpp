#include "ir/old_item_size.h"

#include "model/class_hierarchy.h"
#include "syntax/views.h"

#include <algorithm>

namespace pasj {
namespace {

struct Extent {
  void append(Extent part) {
    size = (size + part.alignment - 1) / part.alignment * part.alignment + part.size;
    alignment = std::max(alignment, part.alignment);
  }
  void padToAlignment() { append({.size = 0, .alignment = alignment}); }

  std::int64_t size = 0;
  std::int64_t alignment = 1;
};

Extent computeExtent(const Type *type);

class RecordMeasurer {
public:
  explicit RecordMeasurer(const Type *record)
      : structure(*record->structure),
        maxAlignment(record->isPacked || structure.syntax.tokenBefore() == Tok::Packed
                         ? 1
                         : structure.syntax.token().switches.getPacking(Packing::Record)) {}

  Extent measure() {
    Extent extent = structure.parent != nullptr ? computeExtent(structure.parent) : Extent();
    appendFields(extent,
                 structure.isObject ? Node() : RecordTypeSyntax(structure.syntax).getVariantPart());
    if (structure.isObject && hasVirtualTable(structure.type) && !hasVirtualTable(structure.parent))
      appendField(extent, &builtin.pointer);
    extent.padToAlignment();
    return extent;
  }

private:
  void appendField(Extent &extent, const Type *type) const {
    const Extent field = computeExtent(type);
    extent.append({field.size, std::min(field.alignment, maxAlignment)});
  }

  /// Appends the fields of the next variant in source order, and then its `variantPart`, if any.
  void appendFields(Extent &extent, Node variantPart) {
    const std::uint32_t variant = nextVariant++;
    for (const Field *field : structure.fields)
      if (field->variant == variant)
        appendField(extent, field->type);
    if (!variantPart)
      return;
    Extent largest;
    for (const Node variantSyntax : VariantPartSyntax(variantPart).getVariants()) {
      Extent inner;
      appendFields(inner, VariantSyntax(variantSyntax).getVariantPart());
      largest = {std::max(largest.size, inner.size), std::max(largest.alignment, inner.alignment)};
    }
    largest.padToAlignment();
    extent.append(largest);
  }

  const Structure &structure;
  std::int64_t maxAlignment;
  std::uint32_t nextVariant = 0;
};

Extent computeExtent(const Type *type) {
  if (!containsType(type, [](const Type *part) { return part->is(RealKind::Extended); }))
    return {type->size, type->align};
  if (type->is(TypeKind::Real))
    return computeExtent(&builtin.real);
  if (type->is(TypeKind::Array)) {
    const Extent element = computeExtent(type->element);
    return {static_cast<std::int64_t>(element.size * type->range.count()), element.alignment};
  }
  if (!type->isBitPacked)
    return RecordMeasurer(type).measure();
  Extent extent{type->size};
  for (const Field *field : type->structure->fields)
    extent.size -= field->type->size - computeExtent(field->type).size;
  return extent;
}

} // namespace

std::int64_t computeOldItemSize(const Type *type) { return computeExtent(type).size; }

} // namespace pasj
