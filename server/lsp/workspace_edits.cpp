#include "server/lsp/workspace_edits.h"

#include "server/features/raw_tokens.h"
#include "server/support/text.h"

#include <format>

namespace pasj {
namespace {

namespace fs = std::filesystem;

bool isAscii(std::string_view text) {
  return std::ranges::none_of(text, [](char byte) { return (byte & 0x80) != 0; });
}

bool declaresCodePage(std::string_view text, Mode mode) {
  return std::ranges::any_of(scanRawTokens(text, mode), [&](RawToken token) {
    const auto [name, argument] = parseRawDirective(getTokenText(text, token));
    return name == "codepage"_name && !containsIgnoringCase(argument, "utf") &&
           !argument.contains("65001");
  });
}

/// Text in a code page can be valid UTF-8 by coincidence. That is assumed if `file` declares a code
/// page, or if an open document shows that the client uses one.
bool mayUseCodePage(Analysis &analysis, const SourceFile &file) {
  if (isAscii(file.text()) || file.text().starts_with(byteOrderMark))
    return false;
  return declaresCodePage(file.text(), analysis.getConfig(file.path()).options.mode) ||
         std::ranges::any_of(analysis.documents.getOpenPaths(), [&](const fs::path &path) {
           return analysis.documents.findDocument(path)->file->transcoded;
         });
}

/// Neovim falls back to Latin-1, which maps every byte. VS Code replaces each byte that its
/// configured encoding does not map by U+FFFD, and saves that. Any client with another name is
/// assumed to do the same.
bool preservesUndecodableBytes(const Connection &connection) {
  return connection.clientName.empty() || connection.clientName == "Neovim";
}

std::optional<std::string> findOpenFileHazard(Documents &documents, const SourceFile &file) {
  if (file.transcoded && file.text().contains("\uFFFD"))
    return std::format("{} was opened with the wrong encoding, and saving it would lose "
                       "characters; reopen it with its own encoding",
                       file.path().string());
  for (const fs::path &alias : documents.aliases.getAliases(file.path()))
    if (const Document *other = documents.findDocument(alias);
        other && other->file->text() != file.text())
      return std::format("{} and {} are one file, and are open with different text; close one",
                         file.path().string(), alias.string());
  return std::nullopt;
}

std::optional<std::string> findClosedFileHazard(Connection &connection, const fs::path &path,
                                                const std::vector<lsp::TextEdit> &edits) {
  const std::shared_ptr<SourceFile> file = FileSystem().read(path);
  if (!file)
    return std::format("{} cannot be read", path.string());
  const bool isValidUtf8 = isUtf8(file->text());
  if (isValidUtf8 && !mayUseCodePage(connection.analysis, *file))
    return std::nullopt;
  const std::string messagePrefix =
      std::format("{} {} UTF-8", path.string(), isValidUtf8 ? "may not be" : "is not");
  for (const auto &[range, newText] : edits) {
    const Offset begin = file->getLineStart(range.start.line);
    const Offset end = connection.positions.toOffset(*file, range.end);
    if (!isAscii(getSpanText({file.get(), begin, end})) || !isAscii(newText))
      return std::format("{}, so the editor's columns in line {} are unknown; open that file first",
                         messagePrefix, range.start.line + 1);
  }
  if (!isValidUtf8 && !preservesUndecodableBytes(connection))
    return messagePrefix +
           ", so the editor could lose characters when it saves the edit; open that file "
           "first";
  return std::nullopt;
}

} // namespace

std::optional<std::string> findEditHazard(Connection &connection, const lsp::WorkspaceEdit &edit) {
  Documents &documents = connection.analysis.documents;
  for (const auto &[uri, edits] : edit.changes) {
    const fs::path path = Documents::getPath(uri);
    const Document *document = documents.findDocument(path);
    if (auto hazard = document ? findOpenFileHazard(documents, *document->file)
                               : findClosedFileHazard(connection, path, edits))
      return hazard;
  }
  return std::nullopt;
}

} // namespace pasj
