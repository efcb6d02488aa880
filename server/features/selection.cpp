#include "server/features/selection.h"

namespace pasj {

std::vector<Span> computeSelectionSpans(const Snapshot &snapshot, Offset cursor) {
  constexpr std::size_t maxSpanCount = 200; // a long sum nests as deep as it has terms
  std::vector<Span> spans = {snapshot.getFileSpan()};
  walkSyntax(snapshot.unit, snapshot.unit.tree.declarationFragment.root(), [&](Node node) {
    const Span span = node.span();
    const Span outer = spans.back();
    if (span.file != &snapshot.file)
      return true;
    if (cursor < span.begin || span.end <= cursor || spans.size() == maxSpanCount)
      return false;
    if (span != outer && outer.begin <= span.begin && span.end <= outer.end)
      spans.push_back(span);
    return true;
  });
  return spans;
}

} // namespace pasj
