#include "source/source_file.h"

#include "support/name.h"

#include <algorithm>
#include <fstream>

namespace pasj {
namespace fs = std::filesystem;
namespace {

/// Appends the start of each line whose preceding line ending finishes within `begin..end`.
void findLineStarts(std::string_view text, std::size_t begin, std::size_t end,
                    std::vector<Offset> &starts) {
  for (std::size_t offset = begin; offset < end; ++offset)
    if (text[offset] <= '\r' &&
        (text[offset] == '\n' ||
         (text[offset] == '\r' && !text.substr(offset).starts_with("\r\n"))))
      starts.push_back(static_cast<Offset>(offset + 1));
}

} // namespace

SourceFile::SourceFile(fs::path path, std::string text)
    : filePath(std::move(path)), bytes(std::move(text)) {}

std::shared_ptr<SourceFile> SourceFile::createEmbedded(fs::path path, std::string_view text) {
  auto file = std::make_shared<SourceFile>(std::move(path), "");
  file->embeddedText = text;
  return file;
}

const std::vector<Offset> &SourceFile::getLineStarts() const {
  if (starts.empty()) {
    starts.push_back(0);
    findLineStarts(text(), 0, text().size(), starts);
  }
  return starts;
}

LineColumn SourceFile::locate(Offset offset) const {
  const auto &offsets = getLineStarts();
  const auto start = std::ranges::upper_bound(offsets, offset) - 1;
  return {static_cast<std::uint32_t>(start - offsets.begin()), offset - *start};
}

Offset SourceFile::getLineStart(std::uint32_t line) const {
  return line < lineCount() ? starts[line] : static_cast<Offset>(text().size());
}

std::string_view SourceFile::getLineText(std::uint32_t line) const {
  const auto fullLine =
      text().substr(getLineStart(line), getLineStart(line + 1) - getLineStart(line));
  return fullLine.substr(0, fullLine.find_last_not_of("\r\n") + 1);
}

std::uint32_t SourceFile::lineCount() const {
  return static_cast<std::uint32_t>(getLineStarts().size());
}

void SourceFile::replace(Offset begin, Offset end, std::string_view replacement) {
  if (isEmbedded())
    bytes = std::exchange(embeddedText, {});
  bytes.replace(begin, end - begin, replacement);
  if (starts.empty())
    return;
  // Start one byte earlier, since the edit may join or split a CR and an LF.
  const Offset scanOffset = begin == 0 ? 0 : begin - 1;
  std::vector<Offset> insertedStarts;
  findLineStarts(bytes, scanOffset, begin + replacement.size(), insertedStarts);
  const auto first = std::ranges::upper_bound(starts, scanOffset);
  const auto last = std::ranges::upper_bound(starts, end);
  const auto sizeDelta = static_cast<Offset>(replacement.size()) - (end - begin);
  std::for_each(last, starts.end(), [sizeDelta](Offset &start) { start += sizeDelta; });
  starts.insert(starts.erase(first, last), insertedStarts.begin(), insertedStarts.end());
}

std::shared_ptr<SourceFile> FileSystem::read(const fs::path &path) {
  std::error_code error;
  const auto size = fs::file_size(path, error);
  std::ifstream input;
  if (!error)
    input.open(path, std::ios::binary);
  if (!input.is_open())
    return nullptr;
  // One byte past the limit is enough for the frontend to reject the file.
  std::string text(std::min<std::uintmax_t>(size, maxSourceBytes + 1), '\0');
  if (!input.read(text.data(), static_cast<std::streamsize>(text.size())))
    return nullptr;
  return std::make_shared<SourceFile>(path, std::move(text));
}

bool FileSystem::exists(const fs::path &path) {
  std::error_code ignored;
  return fs::exists(path, ignored);
}

std::optional<fs::path> FileSystem::find(const fs::path &directory, std::string_view name) {
  fs::path currentPath = directory;
  std::error_code error;
  for (const fs::path &part : fs::path(name)) {
    fs::path nextPath = currentPath / part;
    if (!fs::exists(nextPath, error))
      nextPath = currentPath / toLowerCase(part.native());
    if (!fs::exists(nextPath, error)) {
      nextPath.clear();
      for (const auto &entry :
           fs::directory_iterator(currentPath.empty() ? "." : currentPath, error)) {
        const fs::path candidate = currentPath / entry.path().filename();
        if (hashName(candidate.filename().native()) == hashName(part.native()) &&
            (nextPath.empty() || candidate < nextPath))
          nextPath = candidate;
      }
      if (nextPath.empty())
        return std::nullopt;
    }
    currentPath = nextPath;
  }
  if (!fs::is_regular_file(currentPath, error))
    return std::nullopt;
  return currentPath.lexically_normal();
}

} // namespace pasj
