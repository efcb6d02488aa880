// The parser grammar as data, in the subset of ANTLR's notation that docs/grammar.md describes.
#pragma once

#include <bitset>
#include <cstdint>
#include <map>
#include <stdexcept>
#include <string>
#include <vector>

namespace pasj::grammar {

/// Token kinds and node kinds are stored in one byte each.
inline constexpr std::size_t maxSymbolCount = 256;
/// A set of indices into `Grammar::tokenNames`, or into `Grammar::rules`.
using SymbolSet = std::bitset<maxSymbolCount>;

/// A violation of the contract. Its message has one `FILE:LINE: error: TEXT` for each cause.
struct GrammarError : std::runtime_error {
  using std::runtime_error::runtime_error;
};

std::string formatError(const std::string &path, int line, const std::string &message);

/// A node of a rule's right-hand side.
struct Element {
  enum class Kind : std::uint8_t { Token, RuleCall, Sequence, Choice, Optional, Star, Plus };

  [[nodiscard]] bool isLoop() const { return kind == Kind::Star || kind == Kind::Plus; }
  [[nodiscard]] bool isSkippable() const { return kind == Kind::Star || kind == Kind::Optional; }

  Kind kind = Kind::Sequence;
  int line = 0;
  std::size_t symbol = 0; // the index of the token or the rule
  std::string label;
  bool hasListLabel = false; // `label+=`
  std::vector<Element> children;
};

/// What the tree builder does when a rule ends.
enum class RuleShape : std::uint8_t { Node, Transparent, Operators, Suffix };

struct Rule {
  std::string name;
  int line = 0;
  Element body;
  RuleShape shape = RuleShape::Node;
  std::size_t nodeKind = 0;  // the rule after which its nodes are named
  bool isBody = false;       // `@body`
  std::string operandLabel;  // `@suffix(operandLabel)`
  std::string optionalLabel; // `@optional(optionalLabel, requiredLabel)`
  std::string requiredLabel;
};

/// A view of the children that all of `rules` have: `@union(name, rules...)`.
struct UnionView {
  std::string name;
  int line = 0;
  std::vector<std::size_t> rules;
};

struct Grammar {
  [[nodiscard]] std::size_t getTokenIndex(const std::string &name) const;
  [[noreturn]] void throwError(int line, const std::string &message) const {
    throw GrammarError(formatError(path, line, message));
  }

  std::string path;                    // of the parser grammar
  std::vector<std::string> tokenNames; // EOF is the first
  SymbolSet softKeywords;
  std::vector<Rule> rules; // the start rule is the first
  std::vector<UnionView> unions;
  std::string unlabeledText; // the parser grammar without its labels, on the same lines
};

std::string readFile(const std::string &path);

/// Throws GrammarError at the first construct that the scanner or the parser does not support.
Grammar readGrammar(const std::string &lexerPath, const std::string &parserPath);

} // namespace pasj::grammar
