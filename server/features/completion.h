// Completion: the names, keywords and snippets that are valid at the cursor.
#pragma once

#include "server/features/snapshot.h"

namespace pasj {

enum class Snippets : bool { Unsupported, Supported };

enum class CompletionKind : std::uint8_t {
  Unit,
  Class,
  Record,
  Constant,
  EnumMember,
  Variable,
  Field,
  Property,
  Function,
  Method,
  Keyword,
  Snippet,
};

struct CompletionItem {
  std::string label;
  CompletionKind kind = CompletionKind::Keyword;
  std::optional<std::string> detail;
  std::string_view snippet; // in TextMate's syntax; empty unless `kind` is Snippet
};

struct CompletionList {
  bool isIncomplete = false; // typing more requires a new list
  std::vector<CompletionItem> items;
};

/// Returns the items that match the word before `cursor`, the nearest declarations first.
CompletionList computeCompletions(const Snapshot &snapshot, Offset cursor, Snippets snippets);

} // namespace pasj
