// Outlines parts of a routine that is too large for HotSpot to compile, or for one JVM method:
// wraps them in OutlinedCall nodes until no method exceeds the limit.
//
// Precondition: an outlined part is a statement, a scalar or an Extended, and not an lvalue.
// `RoutineAnalyses` connects its variables and jumps.
#include "transforms/pass.h"

#include <algorithm>
#include <functional>
#include <numeric>

namespace pasj {
namespace {

// Weights estimate bytes of code. HotSpot leaves methods of over 8,000 bytes to its interpreter.
constexpr std::size_t maxRoutineWeight = 7500;
constexpr std::size_t maxOutlinedWeight = 5000;
constexpr std::size_t outlinedCallWeight = 120;

struct WeightedCode {
  const Ir *code;
  std::size_t weight;
};

std::size_t getNodeWeight(const Ir *node) {
  if (isFloatArithmetic(node))
    return 16; // speculate-floats emits it twice, with its operands
  if (node->type->is(RealKind::Extended) && !node->isLvalue() && !node->isConstant())
    return 12; // it also pushes the object for its result
  switch (node->op) {
  case Op::Block:
  case Op::Label:
    return 0;
  case Op::Convert:
    return 1;
  case Op::Ordinal:
    return 2;
  case Op::Element:
  case Op::Dereference:
  case Op::AddressOf:
  case Op::Slice:
    return node->operandCount == 2 && node->getOperand(0)->type->is(TypeKind::Array) ? 2 : 10;
  case Op::JavaCall:
  case Op::TryFinally:
  case Op::TryExcept:
  case Op::ArrayLiteral:
    return 30 + 6 * std::size_t{node->operandCount};
  case Op::CaseArm: {
    std::size_t labels = 0;
    for (std::size_t index = 0; index + 1 < node->operandCount; index += 2) {
      const WideInt values =
          node->getOperand(index + 1)->ordinal() - node->getOperand(index)->ordinal() + 1;
      labels += values > maxSwitchRange ? 2 : static_cast<std::size_t>(values);
    }
    return 6 * labels;
  }
  default:
    return 3;
  }
}

std::size_t computeTreeWeight(const Ir *node) {
  std::size_t weight = getNodeWeight(node);
  for (const Ir *operand : node->operands())
    weight += computeTreeWeight(operand);
  return weight;
}

std::size_t sumWeights(std::span<const WeightedCode> parts) {
  return std::transform_reduce(parts.begin(), parts.end(), std::size_t{0}, std::plus(),
                               std::mem_fn(&WeightedCode::weight));
}

class Splitter {
public:
  explicit Splitter(Arena &arena) : arena(arena) {}

  WeightedCode split(const Ir *node) {
    std::vector<WeightedCode> parts;
    for (const Ir *operand : node->operands())
      parts.push_back(split(operand));
    if (sumWeights(parts) > maxOutlinedWeight) {
      if (node->is(Op::Block))
        groupStatements(node, parts);
      else if (node->is(Op::Case))
        return splitCase(node, parts);
      else
        outlineHeaviest(parts);
    }
    return rebuild(node, node->op, node->type, parts);
  }

private:
  WeightedCode rebuild(const Ir *model, Op op, const Type *type,
                       std::span<const WeightedCode> parts) {
    const bool isSame = op == model->op && type == model->type &&
                        std::ranges::equal(parts, model->operands(), {}, &WeightedCode::code);
    std::vector<const Ir *> operands;
    std::ranges::transform(parts, std::back_inserter(operands), &WeightedCode::code);
    const Ir *node = isSame ? model : deriveNode(arena, model, op, type, operands);
    return {node, getNodeWeight(node) + sumWeights(parts)};
  }

  WeightedCode outline(WeightedCode part) {
    const Type *type = part.code->type;
    return {deriveNode(arena, part.code, Op::OutlinedCall, type, {&part.code, 1}),
            outlinedCallWeight + 8 * countDeclaredLabels(part.code)};
  }

  /// Counts the declared labels in `node`, each of which may need an entry point.
  static std::size_t countDeclaredLabels(const Ir *node) {
    std::size_t count = node->is(Op::Label) && node->symbol->declaration ? 1 : 0;
    for (const Ir *operand : node->operands())
      count += operand->type->is(TypeKind::Void) ? countDeclaredLabels(operand) : 0;
    return count;
  }

  void groupStatements(const Ir *block, std::vector<WeightedCode> &parts) {
    const std::size_t valueCount = block->type->is(TypeKind::Void) ? 0 : 1;
    for (std::size_t previousWeight = SIZE_MAX;
         sumWeights(parts) > maxOutlinedWeight && sumWeights(parts) < previousWeight;) {
      previousWeight = sumWeights(parts);
      std::vector<WeightedCode> grouped;
      for (auto rest = std::span(parts).first(parts.size() - valueCount); !rest.empty();) {
        std::size_t count = 0;
        std::size_t weight = 0;
        while (count < rest.size() &&
               (count == 0 || weight + rest[count].weight <= maxOutlinedWeight))
          weight += rest[count++].weight;
        const WeightedCode group =
            rebuild(rest.front().code, Op::Block, &builtin.voidType, rest.first(count));
        const WeightedCode outlinedMethod = outline(group);
        grouped.push_back(2 * outlinedMethod.weight < weight ? outlinedMethod : group);
        rest = rest.subspan(count);
      }
      grouped.insert(grouped.end(), parts.end() - static_cast<std::ptrdiff_t>(valueCount),
                     parts.end());
      parts = std::move(grouped);
    }
  }

  void outlineHeaviest(std::span<WeightedCode> parts) {
    while (sumWeights(parts) > maxOutlinedWeight) {
      const auto getOutlinableWeight = [](const WeightedCode &part) {
        const Ir *code = part.code;
        return code->isLvalue() || (code->type->isAggregate() && !code->type->is(TypeKind::Real)) ||
                       code->is(Op::OutlinedCall) || code->is(Op::CaseArm)
                   ? 0
                   : part.weight;
      };
      WeightedCode &heaviest = *std::ranges::max_element(parts, {}, getOutlinableWeight);
      if (getOutlinableWeight(heaviest) <= outlinedCallWeight)
        return;
      heaviest = outline(heaviest);
    }
  }

  /// Later arms go to the `else` part of a `case` on the earlier ones.
  WeightedCode splitCase(const Ir *node, std::vector<WeightedCode> &parts) {
    auto *selectorVariable = arena.create<Variable>();
    selectorVariable->kind = SymbolKind::Variable;
    selectorVariable->role = Variable::Role::Temporary;
    selectorVariable->type = node->getOperand(0)->type;
    Ir *selector = deriveNode(arena, node, Op::Variable, selectorVariable->type, {});
    selector->symbol = selectorVariable;
    WeightedCode rest = parts.back();
    for (auto arms = std::span(parts).subspan(1, parts.size() - 2); !arms.empty();) {
      std::size_t count = 1;
      for (std::size_t weight = arms.back().weight;
           count < arms.size() &&
           weight + arms[arms.size() - count - 1].weight <= maxOutlinedWeight;)
        weight += arms[arms.size() - ++count].weight;
      std::vector<WeightedCode> caseOperands{{selector, 3}};
      caseOperands.insert(caseOperands.end(), arms.end() - static_cast<std::ptrdiff_t>(count),
                          arms.end());
      caseOperands.push_back(rest.weight > outlinedCallWeight ? outline(rest) : rest);
      rest = rebuild(node, Op::Case, node->type, caseOperands);
      arms = arms.first(arms.size() - count);
    }
    const WeightedCode assign =
        rebuild(node, Op::Assign, node->type, std::array{WeightedCode{selector, 3}, parts.front()});
    return rebuild(node, Op::Block, node->type, std::array{assign, rest});
  }

  Arena &arena;
};

} // namespace

const Ir *splitMethods(const Ir *code, Arena &arena) {
  return computeTreeWeight(code) <= maxRoutineWeight ? code : Splitter(arena).split(code).code;
}

} // namespace pasj
