#include "server/lsp/positions.h"

#include "server/support/text.h"

namespace pasj {

std::uint32_t PositionConverter::countCharacterUnits(std::string_view character) const {
  if (!usesUtf8)
    return character.size() == 4 ? 2 : 1;
  // An editor would hold a byte of a code page as a character of two bytes.
  return character.size() == 1 && (character[0] & 0x80) != 0 ? 2 : character.size();
}

std::uint32_t PositionConverter::countUnits(std::string_view text) const {
  std::uint32_t units = 0;
  for (std::size_t size = 0; !text.empty(); text.remove_prefix(size)) {
    size = getCharacterSize(text);
    units += countCharacterUnits(text.substr(0, size));
  }
  return units;
}

Offset PositionConverter::toOffset(const SourceFile &file, lsp::Position position) const {
  if (position.line >= file.lineCount())
    return static_cast<Offset>(file.text().size());
  const std::string_view line = file.getLineText(position.line);
  Offset column = 0;
  for (std::uint32_t units = 0; column < line.size();) {
    const std::size_t size = getCharacterSize(line.substr(column));
    units += countCharacterUnits(line.substr(column, size));
    if (units > position.character)
      break;
    column += size;
  }
  return file.getLineStart(position.line) + column;
}

Span PositionConverter::toSpan(const SourceFile &file, lsp::Range range) const {
  const Offset start = toOffset(file, range.start);
  const Offset end = toOffset(file, range.end);
  return {&file, std::min(start, end), std::max(start, end)};
}

lsp::Position PositionConverter::toPosition(const SourceFile &file, Offset offset) const {
  const auto [line, column] = file.locate(offset);
  return {line, countUnits(file.text().substr(offset - column, column))};
}

lsp::Range PositionConverter::toRange(Span span) const {
  return {toPosition(*span.file, span.begin), toPosition(*span.file, span.end)};
}

} // namespace pasj
