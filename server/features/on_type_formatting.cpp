#include "server/features/on_type_formatting.h"

#include "server/features/formatting.h"
#include "server/features/raw_tokens.h"
#include "server/support/text.h"

namespace pasj {
namespace {

/// Returns the start of the comments and blank lines directly above `line`, or else of `line`.
Offset findLeadingCommentsStart(const SourceFile &file, std::span<const RawToken> tokens,
                                std::uint32_t line) {
  const Offset lineStart = file.getLineStart(line);
  const auto lastCode = std::ranges::find_last_if(
      tokens.begin(), std::ranges::lower_bound(tokens, lineStart, {}, &RawToken::begin),
      [](RawToken token) { return !isComment(token.kind); });
  if (lastCode.empty())
    return 0;
  const Offset codeEnd = std::min(lastCode.front().end, lineStart);
  return std::min(lineStart, file.getLineStart(file.locate(codeEnd).line + 1));
}

/// Returns true if the text from `begin` to `cursor` is one word and one more character.
bool followsSingleWord(std::string_view text, Offset begin, Offset cursor) {
  return cursor > begin + 1 &&
         std::ranges::all_of(text.substr(begin, cursor - 1 - begin), isWordCharacter);
}

} // namespace

std::vector<Edit> computeOnTypeEdits(const SourceFile &file, Keystroke keystroke, Mode mode,
                                     std::string_view indent) {
  const std::uint32_t line = file.locate(keystroke.cursor).line;
  const std::string_view lineText = file.getLineText(line);
  const std::size_t indentSize = std::min(lineText.find_first_not_of(" \t"), lineText.size());
  const auto indentEnd = static_cast<Offset>(file.getLineStart(line) + indentSize);
  const bool isLineBreak = keystroke.character == '\n';
  const bool isSemicolon = keystroke.character == ';';
  if (!isLineBreak && !isSemicolon && !followsSingleWord(file.text(), indentEnd, keystroke.cursor))
    return {};

  // A blank line gets the level of an identifier. No selected edit lies after the inserted one.
  std::string text(file.text());
  if (indentSize == lineText.size())
    text.insert(indentEnd, "x");
  const std::vector<RawToken> tokens = scanRawTokens(text, mode);
  const Offset begin =
      findLeadingCommentsStart(file, tokens, isLineBreak && line > 0 ? line - 1 : line);
  const Offset end = isSemicolon && keystroke.cursor > indentEnd ? keystroke.cursor - 1 : indentEnd;

  std::vector<Edit> edits;
  for (const Edit &edit : computeRangeEdits(text, tokens, indent, begin, end)) {
    // Pure insertions and deletions leave the editor's cursor and marks where they belong.
    const std::string_view oldText = file.text().substr(edit.begin, edit.end - edit.begin);
    if (const std::optional<Edit> change = computeMinimalEdit(oldText, edit.text))
      edits.push_back({edit.begin + change->begin, edit.begin + change->end, change->text});
  }
  return edits;
}

} // namespace pasj
