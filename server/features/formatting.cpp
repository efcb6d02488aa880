#include "server/features/formatting.h"

#include "server/features/indenter.h"
#include "server/features/raw_tokens.h"

#include <algorithm>

namespace pasj {
namespace {

constexpr std::string_view lineBreaks = "\r\n";
constexpr int maxIndentLevel = 64;

enum class Gap : std::uint8_t { None, One, AsWritten };

/// Returns true if white space beside a `kind` token may be significant, or manual alignment.
bool isSpaceSensitive(Tok kind) {
  return isComment(kind) || isOneOf(kind, {Tok::Stray, Tok::UnclosedString, Tok::DoubleQuoted});
}

/// Turns the `<` and `>` that may enclose type arguments, and those of `>>`, into angles.
void markAngles(std::vector<Tok> &kinds) {
  std::vector<Tok *> open;
  for (auto token = kinds.begin(); *token != Tok::EndOfFile; ++token) {
    if (*token == Tok::Less) {
      open.push_back(&*token);
    } else if (isOneOf(*token, {Tok::Greater, Tok::GreaterEqual}) && !open.empty()) {
      *open.back() = Tok::OpenAngle;
      *token = Tok::CloseAngle;
      open.pop_back();
    } else if (*token == Tok::Greater && token[1] == Tok::Greater) {
      token[0] = token[1] = Tok::CloseAngle;
    } else if ((!isWord(*token) || isReservedWord(*token)) &&
               !isOneOf(*token, {Tok::Comma, Tok::Dot, Tok::Colon, Tok::Class, Tok::Record})) {
      open.clear();
    }
  }
}

Gap computeGap(Tok beforeLeft, Tok left, Tok right, bool inArguments) {
  const auto isEither = [&](std::initializer_list<Tok> kinds) {
    return isOneOf(left, kinds) || isOneOf(right, kinds);
  };
  if (left == Tok::Caret || isEither({Tok::OpenAngle, Tok::CloseAngle}))
    return Gap::AsWritten;
  if (isOneOf(right,
              {Tok::Comma, Tok::Semicolon, Tok::Colon, Tok::RightParen, Tok::RightBracket}) ||
      isOneOf(left, {Tok::LeftParen, Tok::LeftBracket, Tok::AddressOf}) ||
      isEither({Tok::Dot, Tok::DotDot}))
    return Gap::None;
  if (left == Tok::Colon)
    return inArguments ? Gap::None : Gap::One;
  if (isOneOf(left, {Tok::Plus, Tok::Minus}))
    return endsOperand(beforeLeft) || isReservedWord(right) ? Gap::One : Gap::None;
  if (right == Tok::Caret)
    return endsOperand(left) ? Gap::AsWritten : Gap::One;
  if (isOneOf(right, {Tok::LeftParen, Tok::LeftBracket}))
    return endsOperand(left) || isOneOf(left, {Tok::Array, Tok::Procedure, Tok::Function,
                                               Tok::Class, Tok::Object, Tok::Interface, Tok::Try})
               ? Gap::None
               : Gap::One;
  return Gap::One;
}

class Formatter {
public:
  Formatter(std::string_view text, std::span<const RawToken> tokens, std::string_view indent,
            Offset rangeBegin, Offset rangeEnd)
      : text(text), indent(indent), tokens(tokens), rangeBegin(rangeBegin), rangeEnd(rangeEnd) {
    for (const RawToken token : tokens)
      if (!isComment(token.kind))
        kinds.push_back(token.kind);
    spacingKinds = kinds;
    markAngles(spacingKinds);
  }

  std::vector<Edit> run() {
    for (; tokenIndex < tokens.size() && getGapBegin() <= rangeEnd &&
           !(indenter.isFinished() && branches.empty());
         ++tokenIndex) {
      if (isComment(tokens[tokenIndex].kind))
        formatComment();
      else
        formatToken();
    }
    return std::move(edits);
  }

private:
  [[nodiscard]] Offset getGapBegin() const {
    return tokenIndex == 0 ? 0 : tokens[tokenIndex - 1].end;
  }
  [[nodiscard]] std::string_view getGapText() const {
    return text.substr(getGapBegin(), tokens[tokenIndex].begin - getGapBegin());
  }
  [[nodiscard]] bool startsLine() const {
    return tokenIndex == 0 || std::ranges::any_of(getGapText(), [](char blank) {
             return blank == '\n' || blank == '\r';
           });
  }
  [[nodiscard]] std::span<const Tok> getLookahead() const {
    return std::span(kinds).subspan(kindIndex);
  }

  void formatToken() {
    const bool isInRange = tokens[tokenIndex].begin >= rangeBegin;
    const bool inArguments = isInRange && indenter.isInArguments();
    const bool isLast = tokens[tokenIndex].kind == Tok::EndOfFile;
    const int level = isLast ? 0 : indenter.consume(getLookahead(), startsLine());
    if (isInRange && startsLine())
      indentLine(level);
    else if (isInRange && !isLast && !isSpaceSensitive(tokens[tokenIndex - 1].kind) &&
             !isSpaceSensitive(tokens[tokenIndex].kind))
      applyGap(computeGap(kindIndex > 1 ? kinds[kindIndex - 2] : Tok::EndOfFile,
                          spacingKinds[kindIndex - 1], spacingKinds[kindIndex], inArguments));
    ++kindIndex;
  }

  void formatComment() {
    const std::string_view comment = getTokenText(text, tokens[tokenIndex]);
    // The later lines of a comment cannot move, so neither does its first.
    const bool isFixed =
        comment.find_first_of(lineBreaks) != std::string_view::npos ||
        (isDirective(comment) && !getGapText().ends_with(' ') && !getGapText().ends_with('\t'));
    if (startsLine()) {
      const Tok next = getLookahead()[0];
      const int level = next == Tok::EndOfFile ? 0 : indenter.startLineBefore(getLookahead());
      if (!isFixed)
        indentLine(level + (isOneOf(next, {Tok::End, Tok::Until, Tok::RightParen}) ? 1 : 0));
    }

    // Each branch starts with the same indenter state, since only one is compiled.
    const Conditional conditional = classifyConditional(comment);
    if (conditional == Conditional::If)
      branches.push_back(indenter);
    else if (conditional == Conditional::Else && !branches.empty())
      indenter = branches.back();
    else if (conditional == Conditional::EndIf && !branches.empty())
      branches.pop_back();
  }

  /// Also drops the blanks at the end of the lines above.
  void indentLine(int level) {
    // One edit for each line, so that a caller can select the edits of some lines.
    std::size_t begin = getGapBegin();
    for (std::size_t end = begin; end < tokens[tokenIndex].begin; ++end)
      if (lineBreaks.contains(text[end])) {
        replace(begin, end, "");
        begin = end + 1;
      }
    std::string indentation;
    for (int step = 0; step < std::min(level, maxIndentLevel); ++step)
      indentation += indent;
    replace(begin, tokens[tokenIndex].begin, indentation);
  }

  void applyGap(Gap gap) {
    if (gap == Gap::AsWritten || (gap == Gap::None && wouldMergeTokens()))
      gap = getGapText().empty() ? Gap::None : Gap::One;
    replace(getGapBegin(), tokens[tokenIndex].begin, gap == Gap::One ? " " : "");
  }

  /// Returns true if the two tokens would scan as one without the gap, as `(` and `*` would.
  [[nodiscard]] bool wouldMergeTokens() const {
    const std::string_view left = getTokenText(text, tokens[tokenIndex - 1]);
    return tokens[tokenIndex - 1].kind != Tok::String &&
           scan(std::string(left).append(getTokenText(text, tokens[tokenIndex])), 0, false).end !=
               left.size();
  }

  /// The scanner treats a byte order mark, form feed or Ctrl-Z as space, but they must be kept.
  void replace(std::size_t begin, std::size_t end, std::string_view newText) {
    const std::string_view oldText = text.substr(begin, end - begin);
    if (begin >= rangeBegin && end <= rangeEnd && oldText != newText &&
        oldText.find_first_not_of(" \t\r\n") == std::string_view::npos)
      edits.push_back({static_cast<Offset>(begin), static_cast<Offset>(end), std::string(newText)});
  }

  std::string_view text;
  std::string_view indent;
  std::span<const RawToken> tokens;
  Offset rangeBegin;
  Offset rangeEnd;
  std::vector<Tok> kinds; // without the comments
  std::vector<Tok> spacingKinds;
  std::size_t tokenIndex = 0; // in `tokens`
  std::size_t kindIndex = 0;  // in `kinds`
  Indenter indenter;
  std::vector<Indenter> branches;
  std::vector<Edit> edits;
};

} // namespace

std::vector<Edit> computeFormattingEdits(std::string_view text, Mode mode,
                                         std::string_view indent) {
  return computeRangeEdits(text, scanRawTokens(text, mode), indent, 0,
                           static_cast<Offset>(text.size()));
}

std::vector<Edit> computeRangeEdits(std::string_view text, std::span<const RawToken> tokens,
                                    std::string_view indent, Offset begin, Offset end) {
  return Formatter(text, tokens, indent, begin, end).run();
}

} // namespace pasj
