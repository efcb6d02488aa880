#include "server/features/signature_help.h"

#include "model/java/imports.h"
#include "server/features/comments.h"
#include "server/features/raw_tokens.h"
#include "support/join.h"

#include <format>

namespace pasj {
namespace {

struct OpenCall {
  Span name; // empty for brackets that are no call
  unsigned argumentIndex = 0;
};

/// Scans the text from the start of the statement, since error recovery may have dropped a bracket
/// or comma of an incomplete call.
std::optional<OpenCall> findOpenCall(const Snapshot &snapshot, const Fragment &fragment,
                                     TokenIndex token, Offset cursor) {
  const auto isInStatement = [&](TokenIndex index) {
    const Token &earlier = fragment.tokens[index];
    return fragment.span(index).file == &snapshot.file &&
           (earlier.missing || !isOneOf(earlier.kind, {Tok::Semicolon, Tok::Begin, Tok::Body}));
  };
  while (token > 0 && isInStatement(token - 1))
    --token;
  const Offset start = std::min(fragment.span(token).begin, cursor);

  std::vector<OpenCall> open;
  RawToken previous;
  for (const RawToken raw : scanRawTokens(getSpanText({&snapshot.file, start, cursor}),
                                          snapshot.unit.tree.dialect.mode)) {
    if (raw.kind == Tok::LeftParen && isWord(previous.kind) && !isReservedWord(previous.kind))
      open.push_back({{&snapshot.file, start + previous.begin, start + previous.end}});
    else if (raw.kind == Tok::LeftParen || raw.kind == Tok::LeftBracket)
      open.emplace_back();
    else if (raw.kind == Tok::Semicolon)
      open.clear();
    else if (raw.kind == Tok::Comma && !open.empty())
      ++open.back().argumentIndex;
    else if (isOneOf(raw.kind, {Tok::RightParen, Tok::RightBracket}) && !open.empty())
      open.pop_back();
    previous = raw;
  }
  std::erase_if(open, [](const OpenCall &call) { return !call.name.file; });
  return open.empty() ? std::nullopt : std::optional(open.back());
}

/// The callee may be a copy, with its type variables inferred.
bool isSameJavaMethod(const Symbol &left, const Symbol &right) {
  const auto getJavaSource = [](const Symbol &symbol) {
    const Routine *routine = symbol.as<Routine>();
    return routine && routine->java.imported ? routine->java.imported->source : nullptr;
  };
  return getJavaSource(left) && getJavaSource(left) == getJavaSource(right);
}

/// The callee at `occurrence` and its overloads, in the order of declaration within each scope.
std::vector<const Symbol *> getCandidates(const Snapshot &snapshot, const Occurrence &occurrence) {
  std::vector<const Symbol *> candidates;
  for (const Routine *overload :
       snapshot.getModel().getOverloads(*occurrence.fragment, occurrence.token))
    candidates.insert(candidates.begin(), isSameJavaMethod(*overload, *occurrence.symbol)
                                              ? occurrence.symbol
                                              : overload);
  return candidates.empty() ? std::vector{occurrence.symbol} : candidates;
}

SignatureInfo createSignatureInfo(const Symbol &callee) {
  const Signature &signature = *findSignature(callee);
  SignatureInfo information;
  for (const Variable *parameter : getExplicitParameters(signature))
    information.parameterLabels.push_back(formatDeclaration(*parameter));
  information.label =
      std::format("{}({})", callee.spelling, join(information.parameterLabels, "; "));
  if (!signature.result->is(TypeKind::Void))
    information.label += ": " + formatType(signature.result);
  if (std::string text = findDocumentation(callee); !text.empty())
    information.documentation = std::move(text);
  return information;
}

} // namespace

const Signature *findSignature(const Symbol &symbol) {
  if (const auto *routine = symbol.as<Routine>())
    return &routine->signature;
  return symbol.kind == SymbolKind::Type ? nullptr : symbol.type->signature;
}

std::vector<const Variable *> getExplicitParameters(const Signature &signature) {
  std::vector<const Variable *> parameters(signature.parameters.begin(),
                                           signature.parameters.end());
  std::erase_if(parameters, [](const Variable *parameter) { return parameter->isHidden; });
  return parameters;
}

std::optional<SignatureHelp> computeSignatureHelp(const Snapshot &snapshot, Offset cursor) {
  const Fragment &fragment = snapshot.findFragment(cursor);
  const auto token = cursor > 0 ? fragment.findToken(snapshot.file, cursor - 1) : std::nullopt;
  const auto call = token ? findOpenCall(snapshot, fragment, *token, cursor) : std::nullopt;
  const auto callee = call ? findOccurrence(snapshot, call->name.begin) : std::nullopt;
  if (!callee || isDeclaration(*callee) || !findSignature(*callee->symbol))
    return std::nullopt;

  SignatureHelp help{.activeParameter = call->argumentIndex};
  int bestScore = 0;
  for (const Symbol *candidate : getCandidates(snapshot, *callee)) {
    help.signatures.push_back(createSignatureInfo(*candidate));
    const bool hasParameter = call->argumentIndex < help.signatures.back().parameterLabels.size();
    if (const int score = (hasParameter ? 2 : 0) + (candidate == callee->symbol ? 1 : 0);
        score > bestScore) {
      bestScore = score;
      help.activeSignature = help.signatures.size() - 1;
    }
  }
  return help;
}

} // namespace pasj
