#include "grammar.h"

#include <algorithm>
#include <format>
#include <fstream>
#include <ranges>
#include <sstream>

namespace pasj::grammar {
namespace {

struct Lexeme {
  [[nodiscard]] bool isWord() const { return !text.empty() && std::isalpha(text[0]) != 0; }
  [[nodiscard]] bool isAnnotation() const { return text.starts_with("// @"); }

  std::string text; // empty at the end of the file
  int line = 0;
  std::size_t offset = 0;
};

/// Returns the length of the lexeme at the start of `text`. A comment, a literal, a character set
/// and an action are one lexeme each.
std::size_t measureLexeme(std::string_view text) {
  if (text.starts_with("//"))
    return std::min(text.find('\n'), text.size());
  if (text.starts_with("/*"))
    return std::min(text.find("*/"), text.size() - 2) + 2;
  if (text.starts_with("+=") || text.starts_with("->"))
    return 2;
  std::size_t length = 1;
  if (const std::size_t bracket = std::string_view("'[{").find(text[0]); bracket != text.npos) {
    while (length < text.size() && text[length] != "']}"[bracket])
      length += text[length] == '\\' ? 2 : 1;
    return std::min(length + 1, text.size());
  }
  if (std::isalpha(text[0]) != 0)
    while (length < text.size() && (std::isalnum(text[length]) != 0 || text[length] == '_'))
      ++length;
  return length;
}

/// Splits `text`, omitting white space and the comments that are not annotations.
std::vector<Lexeme> splitLexemes(std::string_view text) {
  std::vector<Lexeme> lexemes;
  int line = 1;
  for (std::size_t offset = 0; offset < text.size();) {
    const Lexeme lexeme{std::string(text.substr(offset, measureLexeme(text.substr(offset)))), line,
                        offset};
    const bool isComment = lexeme.text.starts_with("//") || lexeme.text.starts_with("/*");
    if (lexeme.isAnnotation() || (!isComment && std::isspace(lexeme.text[0]) == 0))
      lexemes.push_back(lexeme);
    line += static_cast<int>(std::ranges::count(lexeme.text, '\n'));
    offset += lexeme.text.size();
  }
  lexemes.insert(lexemes.end(), 2, {"", line, text.size()}); // for one lexeme of lookahead
  return lexemes;
}

std::vector<std::string> extractWords(std::string_view text) {
  std::vector<std::string> words;
  for (const Lexeme &lexeme : splitLexemes(text))
    if (lexeme.isWord())
      words.push_back(lexeme.text);
  return words;
}

/// Reads the token names. The scanner is one transition table, so it has no modes and runs no code.
void readLexerGrammar(const std::string &path, Grammar &grammar) {
  const std::vector<Lexeme> lexemes = splitLexemes(readFile(path));
  grammar.tokenNames = {"EOF"};
  bool isInSoftKeywords = false;
  for (std::size_t index = 1; index + 1 < lexemes.size(); ++index) {
    const auto &[text, line, offset] = lexemes[index];
    const std::string &previousText = lexemes[index - 1].text;
    const char *unsupported = text == "->"            ? "a lexer command"
                              : text == "mode"        ? "a lexer mode"
                              : text.starts_with('{') ? "an action or a predicate"
                                                      : nullptr;
    if (previousText == "tokens") {
      grammar.tokenNames.append_range(extractWords(text.substr(1)));
    } else if (unsupported != nullptr) {
      throw GrammarError(
          formatError(path, line, std::format("the scanner does not support {}", unsupported)));
    } else if (text == "// @softKeywords") {
      isInSoftKeywords = true;
    } else if (lexemes[index + 1].text == ":" && previousText != "fragment") {
      isInSoftKeywords = isInSoftKeywords && text != "Identifier";
      if (isInSoftKeywords && grammar.tokenNames.size() < maxSymbolCount)
        grammar.softKeywords.set(grammar.tokenNames.size());
      grammar.tokenNames.push_back(text);
    }
    if (grammar.tokenNames.size() > maxSymbolCount)
      throw GrammarError(formatError(path, line, "a token kind must be representable in a byte"));
  }
}

/// Names the ANTLR construct that starts with `text`.
std::string describeConstruct(const std::string &text) {
  static const std::map<char, std::string> descriptions{{'{', "an action or a predicate"},
                                                        {'[', "a rule argument"},
                                                        {'.', "a wildcard"},
                                                        {'~', "a negated set"},
                                                        {'\'', "a literal token"},
                                                        {'#', "an alternative label"},
                                                        {'<', "an element option"},
                                                        {'@', "a rule action"},
                                                        {'?', "a non-greedy operator"}};
  if (text.empty())
    return "an unterminated rule";
  const auto entry = descriptions.find(text[0]);
  return entry == descriptions.end() ? std::format("'{}' here", text) : entry->second;
}

class ParserGrammarReader {
public:
  explicit ParserGrammarReader(Grammar &grammar)
      : grammar(grammar), text(readFile(grammar.path)), lexemes(splitLexemes(text)) {}

  void readRules() {
    for (std::size_t index = 0; index + 1 < lexemes.size(); ++index)
      if (lexemes[index + 1].text == ":")
        ruleNames.push_back(lexemes[index].text);
    // The tree has two more kinds of node than the grammar has rules.
    if (ruleNames.size() + 2 > maxSymbolCount)
      grammar.throwError(1, "a node kind must be representable in a byte");
    skipPrologue();
    while (!peek().text.empty())
      if (peek().isAnnotation())
        readAnnotation();
      else
        readRule();
    if (grammar.rules.empty())
      grammar.throwError(1, "the grammar has no rule");
    grammar.unlabeledText += text.substr(copiedLength);
  }

private:
  [[nodiscard]] const Lexeme &peek(std::size_t distance = 0) const {
    return lexemes[position + distance];
  }
  bool accept(std::string_view expected) {
    const bool matches = peek().text == expected;
    position += matches ? 1 : 0;
    return matches;
  }
  void expect(std::string_view expected) {
    if (!accept(expected))
      rejectConstruct();
  }
  std::string expectWord() {
    if (!peek().isWord())
      rejectConstruct();
    return lexemes[position++].text;
  }
  [[noreturn]] void rejectConstruct() const {
    grammar.throwError(peek().line,
                       "the parser does not support " + describeConstruct(peek().text));
  }

  [[nodiscard]] std::size_t getRuleIndex(const std::string &name, int line) const {
    const auto match = std::ranges::find(ruleNames, name);
    if (match == ruleNames.end())
      grammar.throwError(line, std::format("rule '{}' is not defined", name));
    return static_cast<std::size_t>(match - ruleNames.begin());
  }

  void skipPrologue() {
    expect("parser");
    expect("grammar");
    expectWord();
    expect(";");
    while (accept("options") || (accept("@") && accept("header"))) {
      if (!peek().text.starts_with('{'))
        rejectConstruct();
      ++position;
    }
  }

  void readRule() {
    Rule rule{.line = peek().line, .nodeKind = grammar.rules.size()};
    rule.name = expectWord();
    rule.shape = rule.name.ends_with('_') ? RuleShape::Transparent : RuleShape::Node;
    expect(":");
    rule.body = readChoice();
    expect(";");
    grammar.rules.push_back(std::move(rule));
  }

  void readAnnotation() {
    const Lexeme &annotation = lexemes[position++];
    const std::vector<std::string> words = extractWords(annotation.text.substr(2));
    const auto matches = [&](std::string_view name, std::size_t argumentCount) {
      return !grammar.rules.empty() && words.size() == argumentCount + 1 && words[0] == name;
    };
    if (words.size() > 3 && words[0] == "union") {
      UnionView &view = grammar.unions.emplace_back(words[1], annotation.line);
      for (const std::string &name : words | std::views::drop(2))
        view.rules.push_back(getRuleIndex(name, annotation.line));
    } else if (matches("suffix", 1)) {
      grammar.rules.back().shape = RuleShape::Suffix;
      grammar.rules.back().operandLabel = words[1];
    } else if (matches("operators", 0)) {
      grammar.rules.back().shape = RuleShape::Operators;
    } else if (matches("kind", 1)) {
      grammar.rules.back().nodeKind = getRuleIndex(words[1], annotation.line);
    } else if (matches("body", 0)) {
      grammar.rules.back().isBody = true;
    } else if (matches("optional", 2)) {
      grammar.rules.back().optionalLabel = words[1];
      grammar.rules.back().requiredLabel = words[2];
    } else {
      grammar.throwError(annotation.line,
                         std::format("invalid annotation '{}'", annotation.text.substr(3)));
    }
  }

  Element readChoice() {
    Element choice{.kind = Element::Kind::Choice, .line = peek().line};
    do {
      Element &sequence = choice.children.emplace_back(Element::Kind::Sequence, peek().line);
      while (peek().isWord() || peek().text == "(")
        sequence.children.push_back(readElement());
    } while (accept("|"));
    return choice;
  }

  Element readElement() {
    std::string label;
    const bool hasListLabel = peek(1).text == "+=";
    if (hasListLabel || peek(1).text == "=") {
      // The generated parser would store a labeled element in a context object, which is null.
      grammar.unlabeledText += text.substr(copiedLength, peek().offset - copiedLength);
      label = expectWord();
      ++position;
      copiedLength = peek().offset;
    }
    Element atom = readAtom();
    atom.label = label;
    atom.hasListLabel = hasListLabel;
    using enum Element::Kind;
    const Element::Kind kind = accept("?")   ? Optional
                               : accept("*") ? Star
                               : accept("+") ? Plus
                                             : Sequence;
    return kind == Sequence ? atom : Element{.kind = kind, .line = atom.line, .children = {atom}};
  }

  Element readAtom() {
    const int line = peek().line;
    if (accept("(")) {
      Element choice = readChoice();
      expect(")");
      return choice;
    }
    const std::string name = expectWord();
    if (std::islower(name[0]) != 0)
      return {Element::Kind::RuleCall, line, getRuleIndex(name, line)};
    if (!std::ranges::contains(grammar.tokenNames, name))
      grammar.throwError(line, std::format("token '{}' is not defined", name));
    return {Element::Kind::Token, line, grammar.getTokenIndex(name)};
  }

  Grammar &grammar;
  std::string text;
  std::vector<Lexeme> lexemes;
  std::vector<std::string> ruleNames;
  std::size_t position = 0;     // in `lexemes`
  std::size_t copiedLength = 0; // of the prefix of `text` that `unlabeledText` covers
};

} // namespace

std::string formatError(const std::string &path, int line, const std::string &message) {
  return std::format("{}:{}: error: {}\n", path, line, message);
}

std::size_t Grammar::getTokenIndex(const std::string &name) const {
  const auto match = std::ranges::find(tokenNames, name);
  if (match == tokenNames.end())
    throwError(1, std::format("token '{}' is not defined", name));
  return static_cast<std::size_t>(match - tokenNames.begin());
}

std::string readFile(const std::string &path) {
  const std::ifstream input(path);
  if (!input)
    throw GrammarError(formatError(path, 1, "cannot read the file"));
  std::ostringstream text;
  text << input.rdbuf();
  return text.str();
}

Grammar readGrammar(const std::string &lexerPath, const std::string &parserPath) {
  Grammar grammar{.path = parserPath};
  readLexerGrammar(lexerPath, grammar);
  ParserGrammarReader(grammar).readRules();
  return grammar;
}

} // namespace pasj::grammar
