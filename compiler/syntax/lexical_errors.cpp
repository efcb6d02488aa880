#include "syntax/lexical_errors.h"

#include <algorithm>
#include <array>
#include <boost/locale/utf.hpp>
#include <cstdio>

namespace pasj {
namespace {

struct Character {
  char32_t code = 0;
  Offset size = 1;
};

/// A byte that is not part of valid UTF-8 is a character of its own.
Character decodeCharacter(std::string_view text, Offset offset) {
  const char *const begin = text.data() + offset;
  const char *next = begin;
  const auto code = boost::locale::utf::utf_traits<char>::decode(next, text.data() + text.size());
  if (!boost::locale::utf::is_valid_codepoint(code))
    return {static_cast<unsigned char>(*begin)};
  return {code, static_cast<Offset>(next - begin)};
}

std::string formatCharacter(Character character) {
  std::array<char, 24> buffer{};
  const bool isByte = character.size == 1 && character.code > 127;
  std::snprintf(buffer.data(), buffer.size(), isByte ? "#%u" : "U+%04X",
                static_cast<unsigned>(character.code));
  return buffer.data();
}

// 0x91 to 0x97 are these characters in the Windows code pages.
bool isTypographicQuote(char32_t code) {
  return std::u32string_view(U"‘’‚“”„´`\x91\x92\x93\x94").contains(code);
}
bool isDash(char32_t code) { return std::u32string_view(U"‐‑‒–—−\x96\x97").contains(code); }
bool isInvisible(char32_t code) {
  return (code >= 0x2000 && code <= 0x200F) ||
         std::u32string_view(U"\u00A0\u00AD\u202F\u205F\u2060\u3000\uFEFF").contains(code);
}

/// The blocks between these bounds are punctuation and symbols.
bool isForeignLetter(char32_t code) {
  return code >= 0xC0 && code != U'×' && code != U'÷' && (code < 0x2000 || code > 0x303F) &&
         code < 0xFE00;
}

bool isAsciiLetter(char character) { return std::isalpha(static_cast<unsigned char>(character)); }

std::string quoteText(std::string_view content) {
  std::string quoted = "'";
  for (const char character : content)
    quoted.append(character == '\'' ? 2 : 1, character);
  return quoted + "'";
}

class TokenDiagnoser {
public:
  TokenDiagnoser(const SourceFile &file, std::string_view text, RawToken token)
      : file(file), text(text), token(token) {}

  [[nodiscard]] std::optional<LexicalError> diagnose(Tok previous) const {
    switch (token.kind) {
    case Tok::Stray:
      return diagnoseStray();
    case Tok::UnclosedString:
      return diagnoseUnclosedString();
    case Tok::DoubleQuoted:
      return addFix(createError(Diag::DoubleQuotes, Tok::String, token.end), "Use single quotes",
                    quoteText(getText(token.begin + 1, token.end - 1)));
    case Tok::String:
      return diagnoseApostrophe();
    case Tok::Equal:
      return startsWith("==") ? std::optional(reportOperator("==", "=", Tok::Equal)) : std::nullopt;
    default:
      // `n%10` has the form of a binary number, which cannot follow an operand.
      const bool followsOperand = previous == Tok::Identifier || previous == Tok::Integer ||
                                  previous == Tok::RightParen || previous == Tok::RightBracket;
      return followsOperand && startsWith("%") ? std::optional(reportOperator("%", "mod", Tok::Mod))
                                               : std::nullopt;
    }
  }

private:
  [[nodiscard]] std::string_view getText(Offset begin, Offset end) const {
    return text.substr(begin, end - begin);
  }
  [[nodiscard]] bool startsWith(std::string_view prefix) const {
    return text.substr(token.begin).starts_with(prefix);
  }
  [[nodiscard]] Offset findLineEnd() const {
    return static_cast<Offset>(std::min(text.find_first_of("\r\n", token.begin), text.size()));
  }

  [[nodiscard]] LexicalError
  createError(Diag kind, Tok intended, Offset end,
              std::initializer_list<std::string_view> arguments = {}) const {
    return {{kind, {&file, token.begin, end}, arguments}, {intended, token.begin, end}};
  }

  static LexicalError addFix(LexicalError error, std::string title, std::string replacement) {
    error.diagnostic.fixes.push_back(
        {std::move(title), error.diagnostic.span, std::move(replacement)});
    return error;
  }

  [[nodiscard]] LexicalError reportOperator(std::string_view actual, std::string_view pascal,
                                            Tok kind) const {
    const Offset end = token.begin + static_cast<Offset>(actual.size());
    std::string replacement(pascal);
    if (isWord(kind) && token.begin > 0 &&
        !std::string_view(" \t\n(").contains(text[token.begin - 1]))
      replacement.insert(0, " ");
    if (isWord(kind) && !text.substr(end).starts_with(' '))
      replacement += ' ';
    return addFix(createError(Diag::ForeignOperator, kind, end, {actual, pascal}),
                  "Change to '" + std::string(pascal) + "'", replacement);
  }

  /// The string up to the first typographic quote at or after `contentBegin`, if its line has one.
  [[nodiscard]] std::optional<LexicalError> diagnoseQuotes(Offset contentBegin) const {
    const Offset lineEnd = findLineEnd();
    for (Offset offset = contentBegin; offset < lineEnd;) {
      const Character character = decodeCharacter(text, offset);
      const Offset next = offset + character.size;
      const bool isApostrophe = next < lineEnd && isAsciiLetter(text[next]);
      if ((isTypographicQuote(character.code) || character.code == '\'' || character.code == '"') &&
          !isApostrophe && (character.code != '"' || !startsWith("'")))
        return addFix(createError(Diag::TypographicQuotes, Tok::String, next),
                      "Use straight quotes", quoteText(getText(contentBegin, offset)));
      offset = next;
    }
    return std::nullopt;
  }

  /// The string ends before the `)` and `;` that close its line, so that the statement is complete.
  [[nodiscard]] LexicalError diagnoseUnclosedString() const {
    if (auto error =
            startsWith("'") && std::ranges::count(getText(token.begin, token.end), '\'') == 1
                ? diagnoseQuotes(token.begin + 1)
                : std::nullopt)
      return *error;
    std::string_view content = getText(token.begin, token.end);
    content = content.substr(0, content.find_last_not_of(" \t") + 1);
    content.remove_suffix(content.ends_with(';') ? 1 : 0);
    for (auto unmatched = std::ranges::count(content, ')') - std::ranges::count(content, '(');
         unmatched > 0 && content.ends_with(')'); --unmatched)
      content.remove_suffix(1);
    const Offset end = token.begin + static_cast<Offset>(content.size());
    LexicalError error = createError(Diag::UnclosedString, Tok::String, end);
    error.diagnostic.fixes.push_back({"Close the string", {&file, end, end}, "'"});
    return error;
  }

  /// `'It's'`: a name follows the closing quote with no space, and a later quote closes the text.
  [[nodiscard]] std::optional<LexicalError> diagnoseApostrophe() const {
    if (token.end == text.size() || text[token.end - 1] != '\'' ||
        !isAsciiLetter(text[token.end]) || scan(text, token.end, false).kind != Tok::Identifier)
      return std::nullopt;
    const std::string_view line = text.substr(0, findLineEnd());
    std::vector<Offset> apostrophes{token.end - 1};
    std::size_t quote = line.find('\'', token.end);
    for (; quote != std::string_view::npos && quote + 1 < line.size() &&
           isAsciiLetter(line[quote - 1]) && isAsciiLetter(line[quote + 1]);
         quote = line.find('\'', quote + 1))
      apostrophes.push_back(static_cast<Offset>(quote));
    if (quote == std::string_view::npos ||
        std::ranges::count(line.substr(quote + 1), '\'') % 2 != 0)
      return std::nullopt;
    LexicalError error{{Diag::ApostropheInString, {&file, token.end - 1, token.end}},
                       {Tok::String, token.begin, static_cast<Offset>(quote + 1)}};
    for (const Offset offset : apostrophes)
      error.diagnostic.fixes.push_back({"Double the apostrophe", {&file, offset, offset}, "'"});
    return error;
  }

  [[nodiscard]] LexicalError diagnoseInvisible(Character first) const {
    std::string spaces;
    Offset end = token.begin;
    for (Character next; end < text.size(); end += next.size) {
      next = decodeCharacter(text, end);
      if (next.code != ' ' && !isInvisible(next.code))
        break;
      spaces += ' ';
    }
    const std::string name = first.code == 0xA0 ? "a no-break space" : "an invisible character";
    return addFix(
        createError(Diag::InvisibleCharacter, Tok::Space, end, {name, formatCharacter(first)}),
        "Replace with a space", spaces);
  }

  /// The rest of the name belongs to the same error.
  [[nodiscard]] LexicalError diagnoseLetter(Character first) const {
    Offset end = token.begin;
    while (end < text.size() && (isAsciiLetter(text[end]) || text[end] == '_' ||
                                 (text[end] >= '0' && text[end] <= '9') ||
                                 isForeignLetter(decodeCharacter(text, end).code)))
      end += decodeCharacter(text, end).size;
    return createError(Diag::NonAsciiName, Tok::Identifier, end, {formatCharacter(first)});
  }

  [[nodiscard]] LexicalError diagnoseStray() const {
    constexpr auto operators = std::to_array<std::tuple<std::string_view, std::string_view, Tok>>(
        {{"!=", "<>", Tok::NotEqual},
         {"!", "not", Tok::Not},
         {"&&", "and", Tok::And},
         {"||", "or", Tok::Or},
         {"%", "mod", Tok::Mod},
         {"≠", "<>", Tok::NotEqual},
         {"≤", "<=", Tok::LessEqual},
         {"≥", ">=", Tok::GreaterEqual},
         {"×", "*", Tok::Star}});
    for (const auto &[actual, pascal, kind] : operators)
      if (startsWith(actual))
        return reportOperator(actual, pascal, kind);
    const Character first = decodeCharacter(text, token.begin);
    const Offset next = token.begin + first.size;
    if (isDash(first.code))
      return reportOperator(getText(token.begin, next), "-", Tok::Minus);
    if (isInvisible(first.code))
      return diagnoseInvisible(first);
    if (isForeignLetter(first.code))
      return diagnoseLetter(first);
    if (auto error = isTypographicQuote(first.code) ? diagnoseQuotes(next) : std::nullopt)
      return *error;
    return first.code > ' ' && first.code < 127
               ? createError(Diag::StrayCharacter, Tok::Stray, next, {getText(token.begin, next)})
               : createError(Diag::NonAsciiCharacter, Tok::Stray, token.end,
                             {formatCharacter(first)});
  }

  const SourceFile &file;
  std::string_view text;
  RawToken token;
};

} // namespace

std::optional<LexicalError> diagnoseToken(const SourceFile &file, std::string_view text,
                                          RawToken token, Tok previous) {
  return TokenDiagnoser(file, text, token).diagnose(previous);
}

} // namespace pasj
