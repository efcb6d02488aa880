#include "syntax/directives/symbols.h"

#include <algorithm>
#include <array>

namespace pasj {
namespace {

std::uint64_t computeDigest(Name name, const std::optional<Definition> &definition) {
  if (!definition)
    return 0;
  const std::array<std::uint64_t, 4> parts{static_cast<std::uint64_t>(name),
                                           definition->file ? *definition->file + 1U : 0,
                                           definition->begin, definition->end};
  return std::hash<std::string_view>()(
      {reinterpret_cast<const char *>(parts.data()), sizeof parts});
}

} // namespace

std::optional<Definition> DefinedSymbols::find(Name name) const {
  if (!history || !history->changes.contains(name))
    return std::nullopt;
  const std::vector<Change> &changes = history->changes.at(name);
  const auto later = std::ranges::lower_bound(changes, version, {}, &Change::version);
  return later == changes.begin() ? std::nullopt : (later - 1)->definition;
}

void DefinedSymbols::set(Name name, std::optional<Definition> definition) {
  if (!history) {
    history = std::make_shared<History>();
  } else if (history->end != version) {
    // A body is being rescanned, so its changes fork the history.
    history = std::make_shared<History>(*history);
    for (auto &[symbol, changes] : history->changes)
      std::erase_if(changes, [&](const Change &change) { return change.version >= version; });
  }
  digest ^= computeDigest(name, find(name)) ^ computeDigest(name, definition);
  history->changes[name].push_back({version, definition});
  history->end = ++version;
}

} // namespace pasj
