#include "server/features/folding.h"

#include "server/features/raw_tokens.h"

namespace pasj {
namespace {

enum class LastLine : bool { Hidden, Visible };

class FoldFinder {
public:
  explicit FoldFinder(const Snapshot &snapshot) : snapshot(snapshot) {}

  std::vector<Fold> run() {
    walkSyntax(snapshot.unit, snapshot.unit.tree.declarationFragment.root(), [&](Node node) {
      foldNode(node);
      return true;
    });
    foldComments();
    std::vector<Fold> folds;
    for (auto &[line, fold] : foldsByStartLine)
      folds.push_back(fold);
    return folds;
  }

private:
  void foldNode(Node node) {
    const Syn kind = node.kind();
    if (isOneOf(kind, {Syn::Routine, Syn::Compound, Syn::CaseStatement, Syn::RepeatStatement,
                       Syn::TryStatement, Syn::RecordType, Syn::ClassType}))
      addFold(node.span(), LastLine::Visible);
    else if (isOneOf(kind, {Syn::ConstSection, Syn::TypeSection, Syn::VarSection}))
      addFold(node.span(), LastLine::Hidden);
    else if (kind == Syn::Uses)
      addFold(node.span(), LastLine::Hidden, FoldKind::UsesClause);
  }

  void foldComments() {
    const std::string_view text = snapshot.file.text();
    const std::vector<RawToken> tokens = scanRawTokens(text, snapshot.options.mode);
    std::vector<Offset> branches;
    for (auto token = tokens.begin(); token != tokens.end(); ++token) {
      if (!isComment(token->kind))
        continue;
      const Offset begin = token->begin;
      const Conditional conditional = classifyConditional(getTokenText(text, *token));
      if ((conditional == Conditional::Else || conditional == Conditional::EndIf) &&
          !branches.empty()) {
        addFold({&snapshot.file, branches.back(), begin}, LastLine::Visible,
                FoldKind::ConditionalBranch);
        branches.pop_back();
      }
      if (conditional == Conditional::If || conditional == Conditional::Else)
        branches.push_back(begin);
      while (token[0].kind == Tok::LineComment && token[1].kind == Tok::LineComment &&
             getLine(token[1].begin) == getLine(token[0].begin) + 1)
        ++token;
      addFold({&snapshot.file, begin, token->end}, LastLine::Hidden, FoldKind::Comment);
    }
  }

  [[nodiscard]] std::uint32_t getLine(Offset offset) const {
    return snapshot.file.locate(offset).line;
  }

  /// Of folds that start on one line, the first is the outermost.
  void addFold(Span span, LastLine lastLine, FoldKind kind = FoldKind::Code) {
    if (span.file != &snapshot.file)
      return;
    const std::uint32_t first = getLine(span.begin);
    const std::uint32_t visibleLineCount = lastLine == LastLine::Visible ? 1 : 0;
    if (const std::uint32_t last = getLine(span.end); last > first + visibleLineCount)
      foldsByStartLine.try_emplace(first, Fold{first, last - visibleLineCount, kind});
  }

  const Snapshot &snapshot;
  std::map<std::uint32_t, Fold> foldsByStartLine;
};

} // namespace

std::vector<Fold> computeFolds(const Snapshot &snapshot) { return FoldFinder(snapshot).run(); }

} // namespace pasj
