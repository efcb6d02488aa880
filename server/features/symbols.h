// The declarations of a file, as a tree.
#pragma once

#include "server/features/snapshot.h"

namespace pasj {

enum class OutlineKind : std::uint8_t {
  Class,
  Interface,
  Record,
  Enum,
  EnumMember,
  Constant,
  Variable,
  Field,
  Property,
  Function,
  Method,
};

struct OutlineItem {
  std::string name;
  std::string detail;
  OutlineKind kind{};
  Span span;
  Span nameSpan;
  std::vector<OutlineItem> children;
};

/// Needs no body to be checked, so it is cheap over a whole project.
std::vector<OutlineItem> computeOutline(const Snapshot &snapshot);

} // namespace pasj
