#include "jvm/abi/stored_fields.h"

#include <algorithm>
#include <bit>

namespace pasj {
namespace {

Field *createField(const Structure &record, std::string_view name, const Type *type,
                   std::int64_t offset, Arena &arena) {
  auto *field = arena.create<Field>();
  field->kind = SymbolKind::Field;
  field->spelling = arena.copy(name);
  field->memberOf = record.type;
  field->type = type;
  field->offset = offset;
  return field;
}

/// The array for the bytes of `record` from `offset` on.
Field *createBytesField(const Structure &record, std::int64_t offset, Arena &arena) {
  const std::int64_t size = record.type->size - offset;
  const Type type{
      .kind = TypeKind::Array, .size = size, .range = {0, size - 1}, .element = &builtin.byte};
  return createField(record, "bytes$", arena.create<Type>(type), offset, arena);
}

/// `fields` are in order of their offsets.
void appendPadding(const Structure &record, std::vector<Field *> &fields, Arena &arena) {
  const std::size_t declaredCount = fields.size();
  std::int64_t offset = 0;
  for (std::size_t index = 0; index <= declaredCount; ++index) {
    const std::int64_t end = index < declaredCount ? fields[index]->offset : record.type->size;
    while (offset < end) {
      const auto size = static_cast<std::int64_t>(
          std::bit_floor(static_cast<std::uint64_t>(std::min(end - offset, builtin.int64.size))));
      fields.push_back(createField(record, "padding$" + std::to_string(offset),
                                   getIntegerTypeOfSize(size, true), offset, arena));
      offset += size;
    }
    if (index < declaredCount)
      offset = end + fields[index]->type->size;
  }
}

} // namespace

std::vector<Field *> computeStoredFields(const Structure &record, const ByteObservations &bytes,
                                         Arena &arena) {
  if (record.type->isBitPacked)
    return {createBytesField(record, 0, arena)};
  std::vector<Field *> fields = record.fields;
  if (bytes.isOverlay(record)) {
    const std::int64_t offset = (*std::ranges::find_if(fields, &Field::variant))->offset;
    std::erase_if(fields, [](const Field *field) { return field->variant != 0; });
    fields.push_back(createBytesField(record, offset, arena));
  }
  // A `VariantStruct` keeps its padding itself.
  if (bytes.keepsPadding(record) && std::ranges::none_of(fields, &Field::variant))
    appendPadding(record, fields, arena);
  return fields;
}

} // namespace pasj
