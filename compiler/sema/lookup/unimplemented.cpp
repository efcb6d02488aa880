#include "sema/lookup/unimplemented.h"

#include "support/embedded.h"

#include <algorithm>

namespace pasj {
namespace {

/// A list has its entries in lower case, each with a space or a line break on both sides.
bool isListed(std::string_view list, std::string_view entry) {
  const std::string path = "unimplemented/" + toLowerCase(list) + ".txt";
  const auto files = getLibraryFiles();
  const auto file = std::ranges::find(files, path, &EmbeddedFile::path);
  const std::string_view text = file == files.end() ? "" : file->bytes;
  const std::string word = toLowerCase(entry);
  const auto isSeparator = [&](std::size_t offset) {
    return offset >= text.size() || text[offset] == ' ' || text[offset] == '\n';
  };
  for (std::size_t offset = text.find(word); offset != std::string_view::npos;
       offset = text.find(word, offset + 1))
    if ((offset == 0 || isSeparator(offset - 1)) && isSeparator(offset + word.size()))
      return !word.empty();
  return false;
}

} // namespace

bool isUnimplementedUnit(std::string_view name) { return isListed("units", name); }

bool isUnimplementedName(const Context &context, std::string_view name) {
  return std::ranges::any_of(context.getUsedUnits(), [&](const Unit *unit) {
    return unit->isLibrary && isListed(unit->symbol.spelling, name);
  });
}

bool isUnimplementedMember(const Type *type, std::string_view name) {
  for (; type != nullptr && type->structure != nullptr; type = type->structure->parent) {
    const Unit *unit = type->structure->unit;
    const std::string_view typeName = type->structure->type->name;
    if (unit != nullptr && unit->isLibrary &&
        isListed(unit->symbol.spelling,
                 std::string(typeName.substr(0, typeName.find('<'))) + "." + std::string(name)))
      return true;
  }
  return false;
}

} // namespace pasj
