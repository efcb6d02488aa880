#include "syntax/library_image.h"

#include "source/library.h"

#include <cstring>

namespace pasj {
namespace {

// An image is a sequence of arrays: a count, then the items, padded to the size of a count.
using Count = std::uint32_t;

constexpr std::size_t alignSize(std::size_t bytes) {
  return (bytes + sizeof(Count) - 1) / sizeof(Count) * sizeof(Count);
}

template <std::ranges::contiguous_range Items>
void appendArray(std::string &image, const Items &items) {
  const auto count = static_cast<Count>(std::size(items));
  image.append(reinterpret_cast<const char *>(&count), sizeof count);
  image.append(reinterpret_cast<const char *>(std::data(items)), std::span(items).size_bytes());
  image.resize(alignSize(image.size()));
}

/// Uninitialized padding would make the build of pasj non-reproducible.
template <class T> std::vector<T> clearPadding(std::vector<T> items) {
#if __has_builtin(__builtin_clear_padding)
  for (T &item : items)
    __builtin_clear_padding(&item);
#endif
  return items;
}

template <class T> std::span<const T> consumeArray(std::string_view &image) {
  static_assert(std::is_trivially_copyable_v<T> && alignof(T) <= sizeof(Count));
  Count count = 0;
  std::memcpy(&count, image.data(), sizeof count);
  const std::span items(reinterpret_cast<const T *>(image.data() + sizeof count), count);
  image.remove_prefix(sizeof count + alignSize(items.size_bytes()));
  return items;
}

std::string_view consumeText(std::string_view &image) {
  const auto chars = consumeArray<char>(image);
  return {chars.data(), chars.size()};
}

/// One fragment's part of the token array and the node array of its tree.
struct Extent {
  Count tokens;
  Count nodes;
  NodeIndex root;
  TokenIndex placeholderToken;
};

void loadTree(SyntaxTree &tree, std::string_view image) {
  tree.dialect = consumeArray<Dialect>(image).front();
  const auto extents = consumeArray<Extent>(image);
  auto tokens = consumeArray<Token>(image);
  auto nodes = consumeArray<NodeData>(image);
  const auto loadFragment = [&](Fragment &fragment, const Extent &extent) {
    fragment.files = &tree.files;
    fragment.tokens = MaybeOwned<Token>::borrow(tokens.first(extent.tokens));
    fragment.nodes = MaybeOwned<NodeData>::borrow(nodes.first(extent.nodes));
    fragment.rootIndex = extent.root;
    tokens = tokens.subspan(extent.tokens);
    nodes = nodes.subspan(extent.nodes);
  };
  loadFragment(tree.declarationFragment, extents.front());
  tree.bodies.reserve(extents.size() - 1);
  for (const Extent &extent : extents.subspan(1)) {
    BodySyntax &body = *tree.bodies.emplace_back(std::make_unique<BodySyntax>());
    loadFragment(body.fragment, extent);
    body.placeholderToken = extent.placeholderToken;
  }
  while (!image.empty()) {
    const std::filesystem::path path = consumeText(image);
    const std::string_view text = consumeText(image);
    tree.files.push_back(isLibraryPath(path) ? readLibraryFile(path)
                                             : SourceFile::createEmbedded(path, text));
  }
}

} // namespace

void appendToImage(std::string &image, const SyntaxTree &tree) {
  std::vector<Extent> extents;
  std::vector<Token> tokens;
  std::vector<NodeData> nodes;
  bool hasTrivia = false;
  const auto addFragment = [&](const Fragment &fragment, TokenIndex placeholderToken) {
    extents.push_back({static_cast<Count>(fragment.tokens.size()),
                       static_cast<Count>(fragment.nodes.size()), fragment.rootIndex,
                       placeholderToken});
    tokens.append_range(fragment.tokens);
    nodes.append_range(fragment.nodes);
    hasTrivia = hasTrivia || !fragment.diagnostics.empty() || !fragment.inactive.empty();
  };
  addFragment(tree.declarationFragment, 0);
  for (const auto &body : tree.bodies)
    addFragment(body->fragment, body->placeholderToken);
  if (hasTrivia)
    return;

  std::string unit;
  appendArray(unit, clearPadding<Dialect>({tree.dialect}));
  appendArray(unit, extents);
  appendArray(unit, clearPadding(std::move(tokens)));
  appendArray(unit, clearPadding(std::move(nodes)));
  for (const auto &file : std::span(tree.files).subspan(1)) {
    appendArray(unit, file->path().native());
    appendArray(unit, isLibraryPath(file->path()) ? std::string_view() : file->text());
  }
  appendArray(image, tree.files[0]->path().native());
  appendArray(image, unit);
}

bool loadLibraryTree(SyntaxTree &tree) {
  for (std::string_view image = libraryImage(); !image.empty();) {
    const std::string_view path = consumeText(image);
    const std::string_view unit = consumeText(image);
    if (path == tree.files[0]->path().native()) {
      loadTree(tree, unit);
      return true;
    }
  }
  return false;
}

} // namespace pasj
