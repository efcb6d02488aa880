// Reads the library's units without a workspace, so a `{$if}` cannot query declarations.
#pragma once

#include "source/library.h"
#include "syntax/preprocessor.h"

namespace pasj {

class LibraryHost : public SourceHost {
public:
  [[nodiscard]] const Options &options() const override { return defaults; }

  std::shared_ptr<SourceFile> include(std::span<const std::filesystem::path> directories,
                                      std::string_view name) override {
    return readLibraryFile((directories.front() / name).lexically_normal());
  }

  std::optional<ConditionValue> evaluateQuery(const TokenList & /*precedingTokens*/,
                                              const SourceSet & /*files*/, ConditionQuery /*query*/,
                                              std::string_view /*name*/) override {
    needsChecker = true;
    return std::nullopt;
  }

  bool needsChecker = false;

private:
  Options defaults;
};

} // namespace pasj
