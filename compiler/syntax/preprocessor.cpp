#include "syntax/preprocessor.h"

#include "source/library.h"
#include "syntax/directives/definitions.h"
#include "syntax/directives/directive.h"
#include "syntax/lexical_errors.h"
#include "syntax/reserved_words.h"

#include <algorithm>

namespace pasj {
namespace {

constexpr std::size_t maxTokens = 20'000'000;
constexpr std::size_t maxExpansions = 1'000'000;
/// Exceeds the lookahead of error recovery.
constexpr std::size_t lookaheadTokens = 40;

class Preprocessor : private PreprocessorContext {
public:
  Preprocessor(SourceSet &files, SourceHost &host) : PreprocessorContext{files, host} {}

  TokenList readFile() {
    const std::string_view text = files[0]->text();
    static const Options libraryOptions;
    state = createInitialState(isLibraryPath(files[0]->path()) ? libraryOptions : host.options(),
                               files);
    if (text.size() > maxSourceBytes)
      reportFatalError(Diag::FileTooLarge, {files[0].get(), 0, 0});
    else if (isUtf16(text))
      reportFatalError(Diag::Utf16Source, {files[0].get(), 0, 0});
    list.tokens.reserve(isStopped ? 1 : text.size() / 3);
    inputs.push_back({0, text, 0});
    return readTokens();
  }

  TokenList readPart(const DirectiveState &entry, Offset begin, Offset end) {
    state = entry;
    partEnd = end;
    inputs.push_back({0, files[0]->text(), begin});
    return readTokens();
  }

private:
  TokenList readTokens() {
    list.initial = state;
    recordState();
    std::size_t lookahead = 0;
    while (!isStopped && lookahead < lookaheadTokens) {
      Input &input = inputs.back();
      RawToken raw =
          scanPastSpace(input.text, input.offset, state.dialect.has(Feature::NestedComments));
      if (isComment(raw.kind) && state.dialect.mode == Mode::Iso)
        raw = applyIsoCommentEnd(input.text, raw);
      input.offset = raw.end;
      if (raw.kind == Tok::EndOfFile) {
        isStopped = inputs.size() == 1;
        if (!isStopped)
          inputs.pop_back();
      } else if (isComment(raw.kind)) {
        processComment(raw);
      } else {
        lookahead += partEnd && raw.begin >= *partEnd ? 1 : 0;
        processToken(raw);
      }
    }
    Token end = list.tokens.empty() ? Token() : list.tokens.back();
    list.tokens.push_back({Tok::EndOfFile, true, false, end.file, end.offset + end.length, 0, {}});
    return std::move(list);
  }

  void recordState() {
    if (!list.states.empty() && list.states.back().nextToken == getNextTokenIndex())
      list.states.pop_back();
    list.states.push_back({getNextTokenIndex(), state});
  }

  void processToken(RawToken raw) {
    Token result{raw.kind,      false, false, inputs.back().file, raw.begin, raw.end - raw.begin,
                 state.switches};
    if (isWord(raw.kind)) {
      if (state.switches.has(Switch::Macros) && expandMacro(raw))
        return;
      const bool afterDot = !list.tokens.empty() && list.tokens.back().kind == Tok::Dot;
      if (raw.kind != Tok::Identifier && isPlainIdentifier(raw.kind, state.dialect))
        result.kind = Tok::Identifier;
      result.soft = result.kind != Tok::Identifier && !isReserved(raw.kind, state.dialect);
      if (afterDot && result.soft && raw.kind != Tok::Specialize)
        result = {Tok::Identifier, false,         false,          result.file,
                  result.offset,   result.length, result.switches};
    } else if (mayBeLexicalError(raw.kind) || raw.kind == Tok::Caret) {
      if (!completeToken(raw, result))
        return;
    }
    const bool endsFile =
        raw.kind == Tok::Dot && !list.tokens.empty() && list.tokens.back().kind == Tok::End;
    list.tokens.push_back(result);
    isStopped = endsFile;
    if (list.tokens.size() > maxTokens)
      reportFatalError(Diag::FileTooLarge, getSpan(raw));
  }

  /// Extends `token` over control characters, and reports text that is not a Pascal token; such a
  /// token is marked as missing, which suppresses cascading errors. Returns false to drop the
  /// token.
  bool completeToken(RawToken raw, Token &token) {
    Input &input = inputs.back();
    const Tok previous = list.tokens.empty()       ? Tok::EndOfFile
                         : list.tokens.back().soft ? Tok::Absolute
                                                   : list.tokens.back().kind;
    raw = extendOverControlCharacters(input.text, raw, previous);
    if (auto error = mayBeLexicalError(raw.kind)
                         ? diagnoseToken(*files[input.file], input.text, raw, previous)
                         : std::nullopt) {
      raw = error->token;
      token.missing = true;
      const bool continuesName = raw.kind == Tok::Identifier && isWord(previous) &&
                                 list.tokens.back().file == input.file &&
                                 list.tokens.back().offset + list.tokens.back().length == raw.begin;
      if (continuesName) {
        raw.begin = error->diagnostic.span.begin = list.tokens.back().offset;
        list.tokens.pop_back();
      }
      report(std::move(error->diagnostic));
    }
    input.offset = raw.end;
    token.kind = raw.kind;
    token.offset = raw.begin;
    token.length = raw.end - raw.begin;
    return raw.kind != Tok::Space;
  }

  bool expandMacro(RawToken word) {
    const auto macro = state.defined.find(hashName(getText(word)));
    if (!macro || !macro->file)
      return false;
    list.requiresFullReparse = true;
    const auto &[file, begin, end] = *macro;
    if (inputs.size() > maxIncludeDepth || ++expansionCount > maxExpansions)
      reportFatalError(Diag::MacroTooDeep, getSpan(word));
    else
      inputs.push_back({*file, files[*file]->text().substr(0, end), begin});
    return true;
  }

  void processComment(RawToken raw) {
    if (const auto directive = parseDirective(*this, raw)) {
      applyDirective(*this, *directive);
      recordState();
    }
  }

  std::size_t expansionCount = 0;
};

} // namespace

const DirectiveState &TokenList::getState(TokenIndex index) const {
  return (std::ranges::upper_bound(states, index, {}, &Trivia<DirectiveState>::nextToken) - 1)
      ->item;
}

TokenList preprocess(SourceSet &files, SourceHost &host) {
  return Preprocessor(files, host).readFile();
}

TokenList preprocessPart(SourceSet &files, SourceHost &host, const DirectiveState &state,
                         Offset begin, Offset end) {
  return Preprocessor(files, host).readPart(state, begin, end);
}

} // namespace pasj
