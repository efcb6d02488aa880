#include "model/printer.h"

#include <algorithm>
#include <unordered_map>

namespace pasj {
namespace {

class Printer {
public:
  std::string print(const Routine &routine, const BoundNode *code) {
    text = "routine " + (routine.spelling.empty() ? "(generated)" : std::string(routine.spelling)) +
           formatDeclaration(routine.signature);
    printOnNewLine(code, 1);
    return std::move(text) + '\n';
  }

private:
  using Numbering = std::unordered_map<const Symbol *, std::size_t>;

  static std::string getNumber(Numbering &numbers, const Symbol *symbol) {
    return std::to_string(numbers.try_emplace(symbol, numbers.size() + 1).first->second);
  }

  static bool isCompound(const BoundNode *node) {
    return node->is(Op::Block) || (node->op >= Op::Let && node->op <= Op::ForEnumerator) ||
           (node->op >= Op::TryFinally && node->op <= Op::Handler) || node->is(Op::TryExcept);
  }

  std::string getVariableName(const Symbol *variable) {
    return variable->spelling.empty() ? "%" + getNumber(temporaries, variable)
                                      : std::string(variable->spelling);
  }

  /// What the node holds besides its operands; empty if nothing.
  std::string getAttribute(const BoundNode *node) {
    switch (node->op) {
    case Op::Field:
    case Op::Call:
    case Op::JavaCall:
    case Op::Construct:
    case Op::ConstructorCall:
    case Op::Destroy:
    case Op::Property:
    case Op::RoutineValue:
      return std::string(node->symbol->spelling);
    case Op::BindReference:
    case Op::IfCopied:
    case Op::TryExcept:
    case Op::Let:
    case Op::With:
    case Op::ForIn:
    case Op::ForEnumerator:
    case Op::Handler:
      return node->symbol == nullptr ? "" : getVariableName(node->symbol);
    case Op::Convert:
      return std::string(node->is(ConversionKind::Primitive) ? ""
                                                             : getConversionName(node->conversion));
    case Op::Intrinsic:
      return std::string(getIntrinsicName(node->intrinsic));
    case Op::Label:
    case Op::Goto:
      return "@" + getNumber(labels, node->symbol);
    case Op::ElementPrototype:
    case Op::ClassValue:
    case Op::IsInstance:
      return formatType(node->typeOperand);
    default:
      return {};
    }
  }

  void printOnNewLine(const BoundNode *node, std::size_t depth) {
    // The limit keeps the text linear in size for deeply nested code.
    constexpr std::size_t maxIndentDepth = 40;
    text.append(1, '\n').append(2 * std::min(depth, maxIndentDepth), ' ');
    printNode(node, depth);
  }

  void printNode(const BoundNode *node, std::size_t depth) {
    if (node->isConstant()) {
      text += formatConstant(node);
      return;
    }
    if (node->is(Op::Variable)) {
      text += getVariableName(node->symbol);
      return;
    }
    text.append(1, '(').append(getOpInfo(node->op).name);
    if (!node->type->is(TypeKind::Void))
      text += ":" + formatType(node->type);
    text += node->has(BoundNode::Inherited) ? " inherited" : "";
    text += node->has(BoundNode::IsChecked) ? " checked" : "";
    text += node->has(BoundNode::IsDownward) ? " downto" : "";
    if (const std::string attribute = getAttribute(node); !attribute.empty())
      text += " " + attribute;
    for (const BoundNode *operand : node->operands())
      if (isCompound(node) || isCompound(operand)) {
        printOnNewLine(operand, depth + 1);
      } else {
        text += ' ';
        printNode(operand, depth);
      }
    text += ')';
  }

  std::string text;
  Numbering temporaries;
  Numbering labels;
};

} // namespace

std::string printRoutine(const Routine &routine, const BoundNode *code) {
  return Printer().print(routine, code);
}

} // namespace pasj
