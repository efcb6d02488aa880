#include "ir/verifier.h"

#include "ir/nodes.h"

#include <algorithm>
#include <unordered_set>

namespace pasj {
namespace {

bool isBoolean(const Ir *node) { return node->type->is(TypeKind::Boolean); }

/// A null `outer` is the program, which encloses every routine.
bool isEnclosedBy(const Routine &routine, const Routine *outer) {
  return routine.owner == outer ||
         (routine.owner != nullptr && isEnclosedBy(*routine.owner, outer));
}

/// The rule for its kind that `node` violates; empty if none. Its operand count is valid.
std::string_view findViolatedRule(const Ir *node) {
  const auto require = [](bool isSatisfied, std::string_view rule) {
    return isSatisfied ? "" : rule;
  };
  const auto operands = node->operands();
  switch (node->op) {
  case Op::Assign:
    return require(operands[0]->isLvalue(), "its target must be an lvalue");
  case Op::If:
  case Op::Select:
    return require(isBoolean(operands[0]), "its condition must be a Boolean");
  case Op::AndThen:
  case Op::OrElse:
    return require(std::ranges::all_of(operands, isBoolean), "its operands must be Booleans");
  case Op::Convert:
    return require(node->is(ConversionKind::Primitive), "its kind must be Primitive");
  case Op::SpeculativeFloat:
    return require(isFloatArithmetic(operands[0]) && !node->has(Ir::HasEffect),
                   "its operand must be floating-point arithmetic without side effects");
  case Op::Slice:
    return require(operands.size() == 3, "it needs a first index and a count");
  case Op::Element:
    return require(operands[1]->type->isOrdinal(), "its index must be an ordinal");
  case Op::Call: {
    const Routine &callee = *node->routine();
    return require(operands.size() == callee.signature.parameters.size() + (callee.self != nullptr),
                   "it needs one operand for Self and for each parameter");
  }
  case Op::Case:
    return require(std::ranges::all_of(operands.subspan(1, operands.size() - 2),
                                       [](const Ir *arm) { return arm->is(Op::CaseArm); }),
                   "the operands between its selector and its else part must be arms");
  case Op::CaseArm:
    return require(operands.size() % 2 == 1 &&
                       std::ranges::all_of(operands.first(operands.size() - 1),
                                           [](const Ir *bound) { return bound->is(Op::Ordinal); }),
                   "its labels must be pairs of ordinal constants");
  case Op::Block:
    return require(node->type->is(TypeKind::Void) ||
                       (!operands.empty() && !operands.back()->type->is(TypeKind::Void)),
                   "it has a type, so its last operand must have a value");
  default:
    return require(!node->isComparison() || isBoolean(node), "its type must be Boolean");
  }
}

class Verifier {
public:
  explicit Verifier(const Routine &routine) : routine(routine) {}

  std::vector<std::string> verify(const Ir *code) {
    visit(code);
    for (const Ir *jump : jumps)
      if (const Symbol *label = jump->symbol;
          !labels.contains(label) && !(label->declaration && isEnclosedBy(routine, label->owner)))
        report(jump, "its label must be in this routine, or belong to an enclosing one");
    return std::move(violations);
  }

private:
  void report(const Ir *node, std::string_view rule) {
    violations.push_back("invalid '" + std::string(getOpInfo(node->op).name) + "' in routine '" +
                         std::string(routine.spelling) + "': " + std::string(rule));
  }

  void visit(const Ir *node) {
    const OpInfo &info = getOpInfo(node->op);
    if (info.stage < OpInfo::Stage::Both || node->isError())
      return report(node, "it must not remain after lowering");
    if (node->operandCount < info.minOperandCount || node->operandCount > info.maxOperandCount)
      return report(node, "it has " + std::to_string(node->operandCount) + " operands");
    if (const std::string_view rule = findViolatedRule(node); !rule.empty())
      report(node, rule);
    if (node->is(Op::Label) && !labels.insert(node->symbol).second)
      report(node, "it must occur once");
    if (node->is(Op::Goto))
      jumps.push_back(node);
    for (const Ir *operand : node->operands())
      visit(operand);
  }

  const Routine &routine;
  std::unordered_set<const Symbol *> labels;
  std::vector<const Ir *> jumps;
  std::vector<std::string> violations;
};

} // namespace

std::vector<std::string> verifyRoutine(const Routine &routine, const Ir *code) {
  return Verifier(routine).verify(code);
}

} // namespace pasj
