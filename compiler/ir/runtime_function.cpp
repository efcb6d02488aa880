#include "ir/runtime_function.h"

#include <algorithm>
#include <array>
#include <utility>

namespace pasj {
namespace {

using Resize = RuntimeEffects::Resize;

#define RUNTIME_MEMBER(enumerator, kind, owner, name, descriptor, ...)                             \
  {RuntimeMember::Kind::kind, "pasj/rt/" owner, name, descriptor, "pasj.rt." owner, {__VA_ARGS__}},

constexpr auto runtimeFunctions = std::to_array<RuntimeMember>({
#define RUNTIME_FUNCTION RUNTIME_MEMBER
#define RUNTIME_FIELD(...)
#include "ir/runtime_functions.def"
});

constexpr auto runtimeFields = std::to_array<RuntimeMember>({
#define RUNTIME_FUNCTION(...)
#define RUNTIME_FIELD RUNTIME_MEMBER
#include "ir/runtime_functions.def"
});

#undef RUNTIME_MEMBER

/// The method's name comes first, since all owners have the same prefix.
constexpr std::pair<std::string_view, std::string_view> getBindingKey(const RuntimeMember *row) {
  return {row->name, row->dottedOwner};
}

constexpr auto functionsByBinding = [] {
  std::array<const RuntimeMember *, runtimeFunctions.size()> rows{};
  for (std::size_t index = 0; index < rows.size(); ++index)
    rows[index] = &runtimeFunctions[index];
  std::ranges::sort(rows, {}, getBindingKey);
  return rows;
}();

} // namespace

std::span<const RuntimeMember> getRuntimeFunctions() { return runtimeFunctions; }

std::span<const RuntimeMember> getRuntimeFields() { return runtimeFields; }

const RuntimeEffects &getRuntimeEffects(const JavaBinding &binding) {
  static constexpr RuntimeEffects noEffects;
  if (binding.owner.empty())
    return noEffects;
  const std::pair key(binding.member, binding.owner);
  const auto row = std::ranges::lower_bound(functionsByBinding, key, {}, getBindingKey);
  return row != functionsByBinding.end() && getBindingKey(*row) == key ? (*row)->effects
                                                                       : noEffects;
}

} // namespace pasj
