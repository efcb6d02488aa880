#include "server/project/package_name.h"

#include "server/support/failure.h"
#include "server/support/text.h"

#include <algorithm>

namespace pasj {
namespace {

constexpr std::string_view javaReservedWords =
    "_ abstract assert boolean break byte case catch char class const continue default do double "
    "else enum extends false final finally float for goto if implements import instanceof int "
    "interface long native new null package private protected public return short static strictfp "
    "super switch synchronized this throw throws transient true try void volatile while";

bool isIdentifier(std::string_view word) {
  const auto isAllowed = [](unsigned char character) {
    return std::isalnum(character) != 0 || character == '_' || character == '$';
  };
  return !word.empty() && std::isdigit(static_cast<unsigned char>(word[0])) == 0 &&
         std::ranges::all_of(word, isAllowed);
}

} // namespace

void requirePackageName(std::string_view name) {
  const std::vector<std::string_view> parts = split(name, '.');
  if (!std::ranges::all_of(parts, isIdentifier))
    throw Failure(
        "'{}' is not a valid package name: write ASCII identifiers with dots between them, as in "
        "com.example.game",
        name);
  if (const auto word = std::ranges::find_first_of(parts, split(javaReservedWords, ' '));
      word != parts.end())
    throw Failure("'{}' is not a valid package name: Java reserves the word '{}'", name, *word);
  // The JVM loads no other classes under the first, and the second holds the run-time support.
  if (parts[0] == "java" || parts[0] == "pasj")
    throw Failure("'{}' is not a valid package name: those under '{}' are reserved", name,
                  parts[0]);
}

} // namespace pasj
