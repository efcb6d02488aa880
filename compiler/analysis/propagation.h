// A worklist algorithm for monotone data-flow problems on a graph.
#pragma once

#include <unordered_map>
#include <vector>

namespace pasj {

/// Calls `update(source, target)` for the `edges` until a fixpoint is reached. `update` returns
/// true if it changed the state of `target`.
template <class Vertex, class Update>
void propagateAlongEdges(const std::vector<std::pair<Vertex, Vertex>> &edges, Update update) {
  std::unordered_multimap<Vertex, Vertex> successors(edges.begin(), edges.end());
  std::vector<std::pair<Vertex, Vertex>> pending = edges;
  while (!pending.empty()) {
    const auto [source, target] = pending.back();
    pending.pop_back();
    if (update(source, target))
      for (auto [edge, end] = successors.equal_range(target); edge != end; ++edge)
        pending.push_back(*edge);
  }
}

} // namespace pasj
