#include "server/features/inactive_ranges.h"

#include "server/project/path_aliases.h"

namespace pasj {

std::vector<Span> findInactiveRanges(const SourceFile &file, std::span<const Snapshot> snapshots) {
  // One inclusion's ranges do not overlap, so the depth at an offset counts those that exclude it.
  std::map<Offset, int> depthChanges;
  int inclusionCount = 0;
  for (const Snapshot &snapshot : snapshots) {
    std::set<const SourceFile *> copies;
    for (const auto &included : snapshot.unit.tree.files)
      if (included.get() == &file ||
          (included->text() == file.text() && isSameFile(included->path(), file.path()))) {
        copies.insert(included.get());
        ++inclusionCount;
      }
    const auto addRanges = [&](const Fragment &fragment) {
      for (const Span range : fragment.inactive)
        if (copies.contains(range.file)) {
          ++depthChanges[range.begin];
          --depthChanges[range.end];
        }
    };
    addRanges(snapshot.unit.tree.declarationFragment);
    for (const auto &body : snapshot.unit.tree.bodies)
      addRanges(body->fragment);
  }

  std::vector<Span> ranges;
  int depth = 0;
  Offset previousOffset = 0;
  for (const auto [offset, change] : depthChanges) {
    if (depth > 0 && depth >= inclusionCount)
      ranges.push_back({&file, previousOffset, offset});
    depth += change;
    previousOffset = offset;
  }
  return ranges;
}

} // namespace pasj
