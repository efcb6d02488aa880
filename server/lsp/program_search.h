// Finds the programs that are, use or include a file. It follows the mentions of file names, so
// unrelated programs are never analysed. It keeps only paths, so edits may happen between steps.
#pragma once

#include "server/lsp/analysis.h"

#include <deque>

namespace pasj {

class ProgramSearch {
public:
  using Path = std::filesystem::path;

  ProgramSearch(Analysis &analysis, const Path &file);

  [[nodiscard]] bool isFinished() const { return unindexedFiles.empty() && candidates.empty(); }
  /// Indexes or analyses one file. Requires `!isFinished()`.
  void step();
  [[nodiscard]] const PathSet &getPrograms() const { return programs; }

private:
  void indexFile(const Path &path);
  void queueMentions(const Path &path);
  void checkCandidate(const Path &candidate);

  Analysis &analysis;
  Path file;
  std::vector<Path> unindexedFiles;
  /// For the first word of each file name, the files whose text has that word.
  std::unordered_map<Name, std::vector<Path>> filesByWord;
  PathSet queuedFiles;
  std::deque<Path> candidates;
  PathSet programs;
};

} // namespace pasj
