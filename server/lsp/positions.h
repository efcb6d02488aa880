// Converts between byte offsets and LSP's positions, whose columns count UTF-16 code units unless
// the client takes UTF-8.
#pragma once

#include "protocol/types.h"
#include "source/source_file.h"

namespace pasj {

class PositionConverter {
public:
  /// Past the end of a line is its end, and past the last line is the end of the file.
  [[nodiscard]] Offset toOffset(const SourceFile &file, lsp::Position position) const;
  [[nodiscard]] Span toSpan(const SourceFile &file, lsp::Range range) const;
  [[nodiscard]] lsp::Position toPosition(const SourceFile &file, Offset offset) const;
  [[nodiscard]] lsp::Range toRange(Span span) const;
  [[nodiscard]] std::uint32_t countUnits(std::string_view text) const;

  bool usesUtf8 = false;

private:
  [[nodiscard]] std::uint32_t countCharacterUnits(std::string_view character) const;
};

} // namespace pasj
