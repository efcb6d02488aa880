#include "syntax/parse_session.h"

#include "syntax/angle_brackets.h"
#include "syntax/foreign_statements.h"
#include "syntax/scanner.h"
#include "syntax/syntax_error.h"

#include <algorithm>

namespace pasj {
namespace {

/// Thrown when the nesting exceeds what the stack of the later phases allows.
struct NestedTooDeeply {};

constexpr std::size_t maxErrorsInFragment = 200;

/// Returns true if `first` may be the erroneous token before `second`, although it is accepted.
bool mayHideError(Tok first, Tok second) {
  if (first == Tok::Identifier)
    return second == Tok::Identifier || second == Tok::If || second == Tok::For ||
           second == Tok::While || second == Tok::Integer || second == Tok::AccessWord ||
           second == Tok::End || second == Tok::Visibility || second == Tok::Public ||
           second == Tok::Procedure || second == Tok::Function || second == Tok::Constructor;
  return first == Tok::Semicolon && second == Tok::Else;
}

bool startsSection(Tok kind) {
  return kind == Tok::Var || kind == Tok::Const || kind == Tok::Type || kind == Tok::Procedure ||
         kind == Tok::Function;
}

TokenList resolveAngleBrackets(TokenList list, const Dialect &dialect) {
  markAngleBrackets(list, dialect);
  return list;
}

} // namespace

ParseSession::ParseSession(TokenList tokens, const SourceSet &files, const Dialect &dialect)
    : list(resolveAngleBrackets(std::move(tokens), dialect)), files(files), dialect(dialect),
      automaton(getPascalAutomaton()), recovery(automaton, list.tokens, files),
      declarationBuilder(dialect), bodyBuilder(dialect) {}

void ParseSession::parseFile(Fragment &declarationFragment,
                             std::vector<std::unique_ptr<BodySyntax>> &bodies) {
  declarationBuilder.startFragment(declarationFragment);
  try {
    runGeneratedParser(*this, Syn::File_);
    declarationBuilder.finishFragment();
    bodies = std::move(completedBodies);
  } catch (const NestedTooDeeply &) {
    declarationFragment = {};
    declarationFragment.files = &files;
    declarationFragment.diagnostics.emplace_back(Diag::NestedTooDeeply,
                                                 getSpan(getLastParsedToken()));
  }
}

std::unique_ptr<BodySyntax> ParseSession::parseBody(const BodySyntax &oldBody, Offset end) {
  configuration = oldBody.reparseContext->context;
  const Token &first = list.tokens.front();
  if (list.requiresFullReparse || first.soft ||
      !automaton.startsWith(configuration.state, first.kind))
    return nullptr;
  try {
    runGeneratedParser(*this, oldBody.fragment.root().kind());
  } catch (const NestedTooDeeply &) {
    return nullptr;
  }
  if (isTooDeep)
    return nullptr;
  auto newBody = std::move(completedBodies.front());
  newBody->placeholderToken = oldBody.placeholderToken;
  const bool hadFullLookahead =
      recovery.getLookaheadEnd() + 1 < list.tokens.size() ||
      (getLastParsedToken().kind == Tok::End && list.tokens[position].kind == Tok::Dot);
  const bool isEquivalent = newBody->reparseContext && getSpan(getLastParsedToken()).end == end &&
                            newBody->reparseContext->exit == oldBody.reparseContext->exit;
  return isEquivalent && hadFullLookahead ? std::move(newBody) : nullptr;
}

Span ParseSession::getSpan(const Token &token) const {
  return {files[token.file].get(), token.offset, token.offset + token.length};
}

Token ParseSession::getLastParsedToken() const {
  return position == 0 ? Token() : list.tokens[position - 1];
}

/// A plain record has only fields, so a section that is not indented more than it is outside it.
bool ParseSession::leavesRecordOpen() {
  if (!startsSection(current) || dialect.has(Feature::AdvancedRecords) ||
      !automaton.accepts(configuration, current) || !automaton.accepts(configuration, Tok::End))
    return false;
  const auto open = getBuilder().findOpenBlock();
  const Fragment &fragment = getBuilder().getPartialFragment();
  if (!open || fragment.tokens[*open].kind != Tok::Record)
    return false;
  Configuration closed = configuration;
  automaton.advance(closed, Tok::End);
  const Span currentSpan = getSpan(list.tokens[position]);
  const Span record = fragment.span(*open);
  return automaton.accepts(closed, Tok::Semicolon) &&
         currentSpan.file->locate(currentSpan.begin).column <=
             record.file->getLineText(record.file->locate(record.begin).line)
                 .find_first_not_of(" \t");
}

bool ParseSession::mayLackVar() const {
  const Tok next = list.tokens[position + 1].kind;
  return current == Tok::Identifier && (next == Tok::Colon || next == Tok::Comma) &&
         automaton.accepts(configuration, Tok::Var);
}

/// The fast path: nearly every token is accepted and needs no further check.
void ParseSession::prepareToken() {
  const Token &token = list.tokens[position];
  current = token.kind;
  isTokenPrepared = true;
  if (isTooDeep || !inserted.empty() || token.missing || token.soft || startsSection(current) ||
      !automaton.accepts(configuration, current) ||
      mayHideError(current, list.tokens[position + 1].kind) || mayLackVar() ||
      (current == Tok::End && getBuilder().isInOutermostBlock()))
    prepareTokenWithRecovery();
}

void ParseSession::prepareTokenWithRecovery() {
  if (isTooDeep)
    throw NestedTooDeeply();
  if (!inserted.empty()) {
    current = inserted.back();
    return;
  }
  const Token &token = list.tokens[position];
  if (token.missing && token.kind != Tok::EndOfFile) {
    getBuilder().fragment->hasSyntaxErrors = true;
    suppressErrorsUntil = position + 3;
  }
  current = recovery.resolveKind(configuration, position);
  if (leavesRecordOpen())
    applyRepair({0, {Tok::End, Tok::Semicolon}});
  else if (!automaton.accepts(configuration, current))
    recoverFromError();
  else if (isExtraEnd())
    applyRepair({1, {}});
  else if (current != Tok::EndOfFile &&
           (mayHideError(current, list.tokens[position + 1].kind) || mayLackVar()))
    if (auto repair = recovery.findEarlyRepair(configuration, position))
      applyRepair(std::move(*repair));
}

void ParseSession::recoverFromError() {
  if (++errorCount > maxErrorsInFragment)
    applyRepair(recovery.skipToEndOfFile(configuration, position));
  else if (auto foreign =
               recognizeForeignStatement(automaton, configuration, list.tokens, position, files))
    applyRepair(std::move(foreign->repair), std::move(foreign->diagnostic));
  else
    applyRepair(recovery.findRepair(configuration, position));
}

/// Returns true at an `end;` that closes a routine or the program before its last statement.
bool ParseSession::isExtraEnd() {
  if (current != Tok::End || list.tokens[position + 1].kind != Tok::Semicolon ||
      !getBuilder().isInOutermostBlock())
    return false;
  const auto open = getBuilder().findOpenBlock();
  // With equal indentation, the statements may instead be a main block that lacks its `begin`.
  return open && recovery.closesBlockEarly(
                     configuration, position,
                     getIndentation(getSpan(list.tokens[position])).size() >
                         getIndentation(getBuilder().getPartialFragment().span(*open)).size());
}

/// The quotes of such a line are paired wrongly, so its other tokens are unreliable.
bool ParseSession::precedesUnclosedString() const {
  const Span current = getSpan(list.tokens[position]);
  const std::uint32_t line = current.file->locate(current.begin).line;
  for (const auto &[before, diagnostic] : std::span(list.diagnostics).subspan(nextDiagnostic)) {
    if (diagnostic.span.file != current.file ||
        current.file->locate(diagnostic.span.begin).line > line)
      break;
    if (diagnostic.kind == Diag::UnclosedString && before >= position)
      return true;
  }
  return false;
}

void ParseSession::applyRepair(Repair repair, std::optional<Diagnostic> diagnostic) {
  Fragment &fragment = *getBuilder().fragment;
  // If preprocessing stopped early, the cause is already reported.
  const bool wasTruncated = current == Tok::EndOfFile && !list.diagnostics.empty() &&
                            list.diagnostics.back().nextToken == position &&
                            list.diagnostics.back().item.isError();
  if (position >= suppressErrorsUntil && !wasTruncated && !precedesUnclosedString())
    fragment.diagnostics.push_back(
        diagnostic
            ? std::move(*diagnostic)
            : describeSyntaxError(
                  {repair, current, getSpan(list.tokens[position]), getSpan(getLastParsedToken()),
                   automaton.accepts(configuration, Tok::Integer),
                   automaton.accepts(configuration, Tok::Record),
                   &getBuilder().getPartialFragment(), getBuilder().findOpenBlock()}));
  fragment.hasSyntaxErrors = true;
  if (!body)
    outlineLookaheadEnd = recovery.getLookaheadEnd();
  position += static_cast<TokenIndex>(repair.skipped);
  suppressErrorsUntil = position + 2;
  inserted.assign(repair.inserted.rbegin(), repair.inserted.rend());
  current = inserted.empty() ? recovery.resolveKind(configuration, position) : inserted.back();
}

void ParseSession::collectTrivia(TokenIndex lastIndex) {
  Fragment &fragment = *getBuilder().fragment;
  while (nextDiagnostic < list.diagnostics.size() &&
         list.diagnostics[nextDiagnostic].nextToken <= lastIndex)
    fragment.diagnostics.push_back(list.diagnostics[nextDiagnostic++].item);
  while (nextInactive < list.inactive.size() && list.inactive[nextInactive].nextToken <= lastIndex)
    fragment.inactive.push_back(list.inactive[nextInactive++].item);
}

void ParseSession::consumeToken() {
  if (isTooDeep)
    throw NestedTooDeeply();
  const Tok kind = peekToken();
  Token token = list.tokens[position];
  if (inserted.empty()) {
    if (nextDiagnostic < list.diagnostics.size() || nextInactive < list.inactive.size())
      collectTrivia(position);
    position += kind == Tok::EndOfFile ? 0 : 1;
  } else {
    inserted.pop_back();
    const Token previous = getLastParsedToken();
    token = {kind, true,          false, previous.file, previous.offset + previous.length,
             0,    token.switches};
  }
  token.kind = kind;
  getBuilder().addToken(token);
  isTokenPrepared = false;
}

void ParseSession::enterRule(Syn rule, std::size_t startState) {
  if (rule != Syn::File_ && getBuilder().fragment != nullptr)
    configuration.returns.push_back(automaton.getFollowState(configuration.state));
  if ((rule == Syn::RoutineBody || rule == Syn::MainBlock) && !body)
    beginBody(static_cast<StateId>(startState));
  isTooDeep = isTooDeep || configuration.returns.size() > maxNesting;
  if (isTooDeep)
    throw NestedTooDeeply();
  getBuilder().openNode(rule);
}

void ParseSession::exitRule() {
  // The generated parser exits its rules from destructors, also during stack unwinding.
  if (isTooDeep)
    return;
  getBuilder().closeNode();
  isTooDeep = getBuilder().isTooDeep();
  if (!configuration.returns.empty())
    configuration.returns.pop_back();
  if (body && getBuilder().isFinished())
    endBody();
}

void ParseSession::beginBody(StateId startState) {
  body = std::make_unique<BodySyntax>();
  body->fragment.files = &files;
  reparseContext = nullptr;
  if (!list.requiresFullReparse && inserted.empty() && !list.tokens[position].soft &&
      (outlineLookaheadEnd == 0 || outlineLookaheadEnd < position))
    reparseContext = std::make_shared<ReparseContext>(
        ReparseContext{position == 0 ? list.initial : list.getState(position - 1),
                       {},
                       {startState, configuration.returns}});
  bodyStart = position;
  if (inserted.empty())
    suppressErrorsUntil = 0;
  errorCount = 0;
  bodyBuilder.startFragment(body->fragment);
}

void ParseSession::endBody() {
  bodyBuilder.finishFragment();
  Fragment &fragment = body->fragment;
  const Token last = getLastParsedToken();
  const Token before = bodyStart == 0 ? Token() : list.tokens[bodyStart - 1];
  if (reparseContext && before.file == 0 && last.file == 0 && !fragment.tokens.back().missing) {
    reparseContext->exit = list.getState(position == 0 ? 0 : position - 1);
    if (reparseContext->exit.includeCount == reparseContext->entry.includeCount)
      body->reparseContext = std::move(reparseContext);
  }
  if (recovery.getLookaheadEnd() >= position && fragment.hasSyntaxErrors) {
    const Token &lookaheadToken =
        list.tokens[std::min<std::size_t>(recovery.getLookaheadEnd(), list.tokens.size() - 1)];
    body->lookaheadLength = lookaheadToken.file == 0
                                ? lookaheadToken.offset + lookaheadToken.length + 1 - last.offset
                                : maxSourceBytes;
  }
  if (!fragment.tokens.back().missing)
    suppressErrorsUntil = 0;
  errorCount = 0;
  if (declarationBuilder.fragment != nullptr) {
    const Token &first = fragment.tokens.front();
    const Offset begin = before.file == first.file ? before.offset + before.length : first.offset;
    const Offset end = last.file == first.file ? last.offset + last.length : begin;
    body->placeholderToken = declarationBuilder.getTokenCount();
    declarationBuilder.addLeaf(
        Syn::BodyPlaceholder,
        {Tok::Body, false, false, first.file, begin, std::max(begin, end) - begin, first.switches});
  }
  completedBodies.push_back(std::move(body));
}

} // namespace pasj
