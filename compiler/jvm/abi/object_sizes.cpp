#include "jvm/abi/object_sizes.h"

#include "classfile/class_reader.h"
#include "classfile/class_writer.h"
#include "support/embedded.h"

#include <algorithm>

namespace pasj {
namespace {

constexpr std::int64_t objectAlignment = 8;

std::int64_t roundUp(std::int64_t offset, std::int64_t boundary) {
  return (offset + boundary - 1) / boundary * boundary;
}

} // namespace

std::int64_t getFieldSize(std::string_view descriptor) {
  switch (descriptor.front()) {
  case 'Z':
  case 'B':
    return 1;
  case 'S':
  case 'C':
    return 2;
  case 'J':
  case 'D':
    return 8;
  default:
    return 4;
  }
}

ObjectSize computeArraySize(std::string_view elementDescriptor, std::int64_t count) {
  constexpr std::int64_t length = 4;
  const std::int64_t data = count * getFieldSize(elementDescriptor);
  return {length, data,
          roundUp(ObjectSize::header + ObjectSize::typeTag + length + data, objectAlignment)};
}

FieldPacking::FieldPacking(std::string_view runtimeClass) { addRuntimeClass(runtimeClass); }

void FieldPacking::addRuntimeClass(std::string_view name) {
  const auto classes = getRuntimeClasses();
  const auto file = std::ranges::find(classes, std::string(name) + ".class", &EmbeddedFile::path);
  if (file == classes.end())
    return; // java.lang.Object
  const jvm::ClassReader reader(file->bytes);
  addRuntimeClass(reader.parentName());
  std::vector<std::string_view> descriptors;
  for (const auto &[access, descriptor] : reader.fields())
    if ((access & jvm::Static) == 0)
      descriptors.push_back(descriptor);
  addClass(std::move(descriptors));
}

void FieldPacking::addClass(std::vector<std::string_view> descriptors) {
  // Primitives from the widest down, and then references.
  std::ranges::sort(descriptors, std::greater(), [](std::string_view descriptor) {
    return jvm::isReference(descriptor) ? 0 : getFieldSize(descriptor);
  });
  for (const std::string_view descriptor : descriptors)
    addField(getFieldSize(descriptor));
}

/// A field goes into the smallest gap that can hold it aligned, and of equal gaps the last.
void FieldPacking::addField(std::int64_t width) {
  fieldBytes += width;
  Gap *best = nullptr;
  for (Gap &gap : gaps)
    if (roundUp(gap.begin, width) + width <= gap.end &&
        (best == nullptr || std::pair(gap.end - gap.begin, -gap.begin) <
                                std::pair(best->end - best->begin, -best->begin)))
      best = &gap;
  std::int64_t &firstFree = best != nullptr ? best->begin : end;
  const Gap skipped{firstFree, roundUp(firstFree, width)};
  firstFree = skipped.end + width;
  if (skipped.begin != skipped.end)
    gaps.push_back(skipped);
}

ObjectSize FieldPacking::size() const { return {0, fieldBytes, roundUp(end, objectAlignment)}; }

} // namespace pasj
