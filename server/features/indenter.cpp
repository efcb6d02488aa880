#include "server/features/indenter.h"

#include "server/features/raw_tokens.h"

#include <algorithm>
#include <utility>

namespace pasj {
namespace {

bool isSectionWord(Tok kind) {
  return isOneOf(kind, {Tok::Const, Tok::Type, Tok::Var, Tok::Label, Tok::Uses, Tok::ThreadVar,
                        Tok::ResourceString, Tok::Exports});
}

/// Words such as `try` and `private` are identifiers in some modes or contexts.
bool isUsedAsName(std::span<const Tok> lookahead) {
  return isOneOf(lookahead[1], {Tok::Assign, Tok::Colon, Tok::Comma, Tok::Equal, Tok::LeftBracket,
                                Tok::LeftParen, Tok::Dot});
}

bool isVisibility(std::span<const Tok> lookahead) {
  return isOneOf(lookahead[0], {Tok::Visibility, Tok::Public, Tok::Strict}) &&
         !isUsedAsName(lookahead);
}

} // namespace

int Indenter::consume(std::span<const Tok> lookahead, bool startsLine) {
  const bool isMemberName = previous == Tok::Dot && isWord(lookahead[0]);
  const int level = isMemberName ? getDefaultLevel() : closeFrames(lookahead);
  if (startsLine)
    lineLevel = level;
  if (!isMemberName)
    openFrame(lookahead, level);
  finished =
      finished || (previous == Tok::End && lookahead[0] == Tok::Dot && getTopKind() == Kind::File);
  previous = isMemberName ? Tok::Identifier : lookahead[0];
  return lineLevel;
}

int Indenter::startLineBefore(std::span<const Tok> lookahead) {
  lineLevel = Indenter(*this).consume(lookahead, true);
  return lineLevel;
}

bool Indenter::isInArguments() const {
  const auto outside = std::find_if(frames.rbegin(), frames.rend(),
                                    [](Frame frame) { return frame.kind != Kind::Brackets; });
  return getTopKind() == Kind::Brackets && outside->kind >= Kind::Block;
}

bool Indenter::startsRoutine(std::span<const Tok> lookahead) const {
  if (!atStart || getTopKind() > Kind::Section)
    return false;
  while (lookahead[0] == Tok::Generic || lookahead[0] == Tok::Class)
    lookahead = lookahead.subspan(1);
  return isOneOf(lookahead[0],
                 {Tok::Procedure, Tok::Function, Tok::Constructor, Tok::Destructor}) ||
         (lookahead[0] == Tok::Operator && lookahead[1] != Tok::Colon &&
          lookahead[1] != Tok::Comma);
}

/// Not for a forward declaration, a `class of`, or a constraint on a type parameter.
bool Indenter::opensMembers(std::span<const Tok> lookahead) const {
  if (lookahead[0] == Tok::Record)
    return !isOneOf(lookahead[1], {Tok::Greater, Tok::GreaterEqual, Tok::Comma, Tok::Semicolon});
  if (!isOneOf(previous, {Tok::Equal, Tok::GreaterEqual, Tok::Packed}) ||
      getTopKind() == Kind::Brackets || isInStatements())
    return false;
  auto next = lookahead.begin() + 1;
  while (*next == Tok::Abstract || *next == Tok::Sealed)
    ++next;
  if (*next == Tok::LeftParen)
    next = std::min(std::find(next, lookahead.end(), Tok::RightParen) + 1, lookahead.end() - 1);
  return *next != Tok::Semicolon && *next != Tok::Of;
}

int Indenter::getDefaultLevel() const {
  const auto [kind, base] = frames.back();
  if (kind == Kind::Brackets || kind == Kind::Head || kind == Kind::CaseHead)
    return base + 1;
  const bool isList = kind == Kind::Section || kind == Kind::CaseArms;
  const bool isContinuation = !atStart && (!isList || previous != Tok::Comma);
  return base + (kind > Kind::Routine ? 1 : 0) + (isContinuation ? 1 : 0);
}

void Indenter::popWhile(bool (*predicate)(Kind)) {
  while (getTopKind() != Kind::File && predicate(getTopKind()))
    frames.pop_back();
}

int Indenter::pop() {
  const int base = frames.back().base;
  if (getTopKind() != Kind::File)
    frames.pop_back();
  return base;
}

/// Pops the frames that `lookahead[0]` ends, and returns its level at the start of a line.
int Indenter::closeFrames(std::span<const Tok> lookahead) {
  constexpr auto isSection = [](Kind kind) { return kind == Kind::Section; };
  constexpr auto isControl = [](Kind kind) { return kind >= Kind::Head; };
  const Tok kind = lookahead[0];
  if (startsRoutine(lookahead)) {
    popWhile(isSection);
    return getTopKind() == Kind::Routine ? frames.back().base + 1 : 0;
  }
  if (atStart && isSectionWord(kind) && getTopKind() <= Kind::Section) {
    popWhile(isSection);
    return frames.back().base;
  }
  if (getTopKind() == Kind::Members && isVisibility(lookahead))
    return frames.back().base;

  switch (kind) {
  case Tok::Implementation:
  case Tok::Initialization:
  case Tok::Finalization:
    frames.resize(1);
    return 0;
  case Tok::Begin:
  case Tok::Asm:
    popWhile(isSection);
    return getTopKind() <= Kind::Routine || getTopKind() == Kind::Then ||
                   getTopKind() == Kind::Controlled
               ? frames.back().base
               : frames.back().base + 1;
  case Tok::End: {
    popWhile([](Kind open) {
      return open != Kind::Block && open != Kind::CaseArms && open != Kind::Members;
    });
    const bool endsBlock = getTopKind() == Kind::Block;
    const int level = pop();
    return endsBlock && getTopKind() == Kind::Routine ? pop() : level;
  }
  case Tok::Until:
    popWhile(isControl);
    return getTopKind() == Kind::Repeat ? pop() : getDefaultLevel();
  case Tok::Else:
    popWhile([](Kind open) { return open >= Kind::Head && open != Kind::Then; });
    return frames.back().base;
  case Tok::Otherwise:
  case Tok::Except:
  case Tok::Finally:
    if (!isInStatements() || isUsedAsName(lookahead))
      break;
    popWhile(isControl);
    return frames.back().base;
  case Tok::Then:
  case Tok::Do:
    return getTopKind() == Kind::Head ? frames.back().base : getDefaultLevel();
  case Tok::RightParen:
  case Tok::RightBracket:
    if (getTopKind() == Kind::Variants && frames.end()[-2].kind == Kind::Brackets)
      pop();
    return getTopKind() == Kind::Brackets ? pop() : getDefaultLevel();
  case Tok::Semicolon:
    popWhile(isControl);
    break;
  default:
    break;
  }
  return getDefaultLevel();
}

/// Pushes the frame that `lookahead[0]` begins.
void Indenter::openFrame(std::span<const Tok> lookahead, int level) {
  const Tok kind = lookahead[0];
  const bool isRoutine = startsRoutine(lookahead);
  const bool wasAtStart = std::exchange(atStart, false);
  const auto pushFrame = [&](Kind frame, int base) {
    frames.push_back({frame, base});
    atStart = true;
  };
  const auto replaceTop = [&](Kind frame) {
    frames.back().kind = frame;
    atStart = true;
  };

  if (isRoutine && !inInterface)
    return frames.push_back({Kind::Routine, level});
  if (wasAtStart && isSectionWord(kind) && getTopKind() <= Kind::Routine)
    return pushFrame(Kind::Section, level);
  if (getTopKind() == Kind::Members &&
      (isVisibility(lookahead) || (wasAtStart && isSectionWord(kind)))) {
    atStart = true;
    return;
  }

  switch (kind) {
  case Tok::Interface:
  case Tok::Class:
  case Tok::Object:
  case Tok::Record:
    if (opensMembers(lookahead))
      pushFrame(Kind::Members, lineLevel);
    else if (kind == Tok::Interface && wasAtStart && getTopKind() == Kind::File)
      atStart = inInterface = true;
    break;
  case Tok::Implementation:
    inInterface = false;
    atStart = true;
    break;
  case Tok::Initialization:
  case Tok::Finalization:
    pushFrame(Kind::Block, 0);
    break;
  case Tok::Begin:
    // After `then` at the end of a long condition, the block still belongs to the first line.
    pushFrame(Kind::Block, std::min(level, lineLevel));
    break;
  case Tok::Try:
    if (wasAtStart && isInStatements() && !isUsedAsName(lookahead) &&
        lookahead[1] != Tok::Semicolon)
      pushFrame(Kind::Block, lineLevel);
    break;
  case Tok::Repeat:
    pushFrame(Kind::Repeat, lineLevel);
    break;
  case Tok::Asm:
  case Tok::Forward:
  case Tok::External:
    if (getTopKind() == Kind::Routine && wasAtStart)
      pop();
    break;
  case Tok::If:
  case Tok::While:
  case Tok::For:
  case Tok::With:
    if (getTopKind() != Kind::Members)
      pushFrame(Kind::Head, lineLevel);
    break;
  case Tok::Case:
    pushFrame(getTopKind() == Kind::Members || getTopKind() == Kind::Brackets ? Kind::Variants
                                                                              : Kind::CaseHead,
              lineLevel);
    break;
  case Tok::Of:
    if (getTopKind() == Kind::CaseHead)
      replaceTop(Kind::CaseArms);
    atStart = getTopKind() == Kind::CaseArms || getTopKind() == Kind::Variants;
    break;
  case Tok::Then:
  case Tok::Do:
    if (getTopKind() != Kind::Head)
      pushFrame(Kind::Head, lineLevel);
    replaceTop(kind == Tok::Then ? Kind::Then : Kind::Controlled);
    break;
  case Tok::Else:
  case Tok::Otherwise:
  case Tok::Except:
  case Tok::Finally:
    if (getTopKind() == Kind::Then && kind == Tok::Else)
      replaceTop(Kind::Controlled);
    else if ((getTopKind() == Kind::CaseArms || getTopKind() == Kind::Block) &&
             !isUsedAsName(lookahead))
      replaceTop(Kind::Block);
    break;
  case Tok::Colon:
    if (getTopKind() == Kind::CaseArms)
      pushFrame(Kind::Arm, lineLevel);
    atStart = isInStatements();
    break;
  case Tok::LeftParen:
  case Tok::LeftBracket:
    pushFrame(Kind::Brackets, lineLevel);
    break;
  case Tok::RightParen:
  case Tok::RightBracket:
    // The members start after the brackets of `class(TParent)`, or of an interface's GUID.
    atStart = getTopKind() == Kind::Members && lineLevel <= frames.back().base + 1;
    break;
  case Tok::Semicolon:
    atStart = true;
    break;
  default:
    // What follows `class` on its line, as in `class helper for T`, starts no member.
    atStart = getTopKind() == Kind::Members && lineLevel == frames.back().base;
    break;
  }
}

} // namespace pasj
