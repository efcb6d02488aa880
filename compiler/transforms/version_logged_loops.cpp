// Duplicates an innermost loop that writes arrays inside a recovery point. Once the arrays are
// saved completely, the second version runs without tests, and HotSpot can optimize it as usual.
//
// Precondition: the arrays are loop-invariant, and the loop modifies only what it names. The
// program has no threads, with which only the written elements are saved.
#include "transforms/pass.h"

#include "ir/value_layout.h"

#include <optional>

namespace pasj {
namespace {

/// Larger loops gain less, and a copy could make the method too large to compile.
constexpr std::size_t maxLoopNodeCount = 250;

bool jumpsTo(const Ir *statement, const Symbol *label) {
  const Ir *jump = statement->is(Op::If) ? statement->getOperand(1) : statement;
  return jump->is(Op::Goto) && jump->symbol == label;
}

class LoopScanner {
public:
  explicit LoopScanner(VersionedLoop &loop) : loop(loop) {}

  /// Returns false if `node` contains another loop, or may modify a variable that it does not name.
  bool scan(const Ir *node) {
    if (node->is(Op::SpeculativeFloat))
      node = node->getOperand(0);
    const bool isInnerBackEdge = node->is(Op::Goto) && node->symbol != loop.labels.front() &&
                                 std::ranges::contains(loop.labels, node->symbol);
    const bool isOpaque =
        node->is(Op::CallValue) || node->is(Op::JavaCall) || node->is(Op::OutlinedCall) ||
        node->is(Op::BindReference) || node->is(Op::TryExcept) || node->is(Op::TryFinally) ||
        (node->is(Op::Label) && node->symbol->declaration) ||
        (node->is(Op::Call) &&
         (node->routine()->java.owner.empty() ||
          std::ranges::any_of(node->routine()->signature.parameters, &Variable::isReference)));
    if (++nodeCount > maxLoopNodeCount || isInnerBackEdge || isOpaque)
      return false;
    if (node->is(Op::Label) && node->symbol != loop.labels.front())
      loop.labels.push_back(node->symbol->as<Label>());
    if (node->is(Op::Assign) && !addAssignment(node->getOperand(0)))
      return false;
    return std::ranges::all_of(node->operands(),
                               [this](const Ir *operand) { return scan(operand); });
  }

  /// Returns true if the flat array that contains `element` is the same in every iteration.
  [[nodiscard]] bool hasInvariantArray(const Ir *element) const {
    const Ir *array = element->getOperand(0);
    return array->is(Op::Element) && array->type->is(TypeKind::Array) ? hasInvariantArray(array)
                                                                      : isInvariant(array);
  }

private:
  bool addAssignment(const Ir *target) {
    const bool isPlain = target->is(Op::Variable) && !target->variable()->isReference();
    if (isPlain)
      assigned.push_back(target->symbol);
    else if (target->is(Op::Element))
      loop.targets.push_back(target);
    else
      writesThroughReference = writesThroughReference || !target->is(Op::Field);
    return isPlain ? !target->type->isAggregate() : getPrimitiveCode(target->type) != '\0';
  }

  /// No reference changes in the loop, except in a variable that it assigns by name.
  [[nodiscard]] bool isInvariant(const Ir *node) const {
    if (node->is(Op::Variable))
      return !std::ranges::contains(assigned, node->symbol) &&
             (getPrimitiveCode(node->type) == '\0'
                  ? !(node->variable()->isReference() && assignsReference())
                  : !node->variable()->isReference() && !writesThroughReference);
    const bool isStoredNumber = node->isLvalue() && getPrimitiveCode(node->type) != '\0';
    return !isStoredNumber && !node->is(Op::Call) && !node->is(Op::Block) &&
           !node->is(Op::Dereference) &&
           std::ranges::all_of(node->operands(),
                               [this](const Ir *operand) { return isInvariant(operand); });
  }

  [[nodiscard]] bool assignsReference() const {
    return std::ranges::any_of(
        assigned, [](const Symbol *symbol) { return getPrimitiveCode(symbol->type) == '\0'; });
  }

  VersionedLoop &loop;
  std::vector<const Symbol *> assigned;
  bool writesThroughReference = false;
  std::size_t nodeCount = 0;
};

/// Returns the loop that starts with the first of `statements`, if it meets the precondition.
std::optional<VersionedLoop> findCandidateLoop(std::span<const Ir *const> statements) {
  const Symbol *header = statements.front()->is(Op::Label) ? statements.front()->symbol : nullptr;
  const auto last = header == nullptr || header->declaration
                        ? statements.end()
                        : std::ranges::find_if(statements, [&](const Ir *statement) {
                            return jumpsTo(statement, header);
                          });
  if (last == statements.end())
    return std::nullopt;
  VersionedLoop loop{{statements.begin(), last + 1}, {header->as<Label>()}, {}};
  LoopScanner scanner(loop);
  if (!std::ranges::all_of(loop.statements,
                           [&](const Ir *statement) { return scanner.scan(statement); }))
    return std::nullopt;
  std::erase_if(loop.targets, [&](const Ir *target) { return !scanner.hasInvariantArray(target); });
  return loop;
}

void collectVersionedLoops(const MethodContext &context, const Ir *node,
                           std::vector<VersionedLoop> &loops) {
  if (node->is(Op::OutlinedCall))
    return;
  const auto needsNoElementLog = [&](const Ir *target) {
    return !context.rollback.mustSave(target, *context.method.routine) ||
           context.program.references.isInMemory(target);
  };
  for (auto rest = node->operands(); !rest.empty(); rest = rest.subspan(1)) {
    if (auto loop = node->is(Op::Block) ? findCandidateLoop(rest) : std::nullopt) {
      std::erase_if(loop->targets, needsNoElementLog);
      if (!loop->targets.empty())
        loops.push_back(std::move(*loop));
    }
    collectVersionedLoops(context, rest.front(), loops);
  }
}

} // namespace

void versionLoggedLoops(const MethodContext &context, MethodDecisions &decisions) {
  if (context.rollback.isLogged(*context.method.routine) && !context.program.usesThreads)
    collectVersionedLoops(context, context.method.code, decisions.versionedLoops);
}

} // namespace pasj
