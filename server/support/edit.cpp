#include "server/support/edit.h"

#include <algorithm>

namespace pasj {

std::string applyEdits(std::string_view text, const std::vector<Edit> &edits) {
  std::string result;
  Offset copiedEnd = 0;
  for (const Edit &edit : edits) {
    result.append(text.substr(copiedEnd, edit.begin - copiedEnd)).append(edit.text);
    copiedEnd = edit.end;
  }
  return result.append(text.substr(copiedEnd));
}

std::optional<Edit> computeMinimalEdit(std::string_view oldText, std::string_view newText) {
  if (oldText == newText)
    return std::nullopt;
  const auto prefixSize =
      static_cast<Offset>(std::ranges::mismatch(oldText, newText).in1 - oldText.begin());
  oldText.remove_prefix(prefixSize);
  newText.remove_prefix(prefixSize);
  const auto suffixSize = static_cast<std::size_t>(
      std::mismatch(oldText.rbegin(), oldText.rend(), newText.rbegin(), newText.rend()).first -
      oldText.rbegin());
  return Edit{prefixSize, static_cast<Offset>(prefixSize + oldText.size() - suffixSize),
              std::string(newText.substr(0, newText.size() - suffixSize))};
}

} // namespace pasj
