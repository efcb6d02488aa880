// The files that the build embeds in the executable. Their bytes have static lifetime.
#pragma once

#include <span>
#include <string_view>

namespace pasj {

struct EmbeddedFile {
  std::string_view path;
  std::string_view bytes;
};

/// The Pascal sources under compiler/library, sorted by path.
std::span<const EmbeddedFile> getLibraryFiles();
/// The classes compiled from compiler/runtime, sorted by path.
std::span<const EmbeddedFile> getRuntimeClasses();

} // namespace pasj
