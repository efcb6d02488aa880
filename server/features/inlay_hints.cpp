#include "server/features/inlay_hints.h"

#include "jvm/abi/jvm_names.h"
#include "server/features/signature_help.h"
#include "transforms/pass_manager.h"

namespace pasj {
namespace {

void addArgumentHints(const Unit &unit, CallSyntax call, Span range,
                      std::vector<InlineHint> &hints) {
  const Symbol *callee = findNodeSymbol(unit, call.getCallee());
  const Signature *signature = callee ? findSignature(*callee) : nullptr;
  // The declarations of intrinsics such as WriteLn do not describe their arguments.
  if (!signature || (callee->kind == SymbolKind::Routine && callee->as<Routine>()->isIntrinsic))
    return;
  NodeRange arguments = call.getArguments();
  for (const Variable *parameter : getExplicitParameters(*signature)) {
    if (arguments.empty())
      break;
    const Node argument = arguments.front();
    const Span span = argument.span();
    const Symbol *argumentSymbol = findNodeSymbol(unit, argument);
    if (span.begin < span.end && overlaps({span.file, span.begin, span.begin}, range) &&
        (!argumentSymbol || argumentSymbol->name != parameter->name))
      hints.push_back({span.begin, std::string(parameter->spelling) + ":"});
    ++arguments;
  }
}

} // namespace

std::vector<InlineHint> computeParameterHints(const Snapshot &snapshot, Span range) {
  std::vector<InlineHint> hints;
  for (const Fragment *fragment : snapshot.findOverlappingFragments(range))
    for (NodeIndex index = 1; index < fragment->nodes.size(); ++index)
      if (const Node node(fragment, index); node.is(Syn::Call))
        addArgumentHints(snapshot.unit, CallSyntax(node), range, hints);
  return hints;
}

std::vector<InlineHint> computeDescriptorHints(const Snapshot &snapshot, Span range) {
  PassManager passes(snapshot.unit);
  JvmNames names(snapshot.options.package, passes.analyses);
  std::vector<InlineHint> hints;
  for (const Fragment *fragment : snapshot.getAllFragments())
    for (TokenIndex token = 0; token < fragment->tokens.size(); ++token) {
      const Occurrence name{findTokenSymbol(snapshot.unit, *fragment, token), fragment, token};
      if (!name.symbol || !overlaps(name.span(), range) || !isDeclaration(name))
        continue;
      if (const std::optional<JvmMember> member = names.findMember(*name.symbol);
          member && member->kind != JvmMember::Kind::Class &&
          member->kind != JvmMember::Kind::Local)
        hints.push_back({name.span().end, member->descriptor});
    }
  return hints;
}

} // namespace pasj
