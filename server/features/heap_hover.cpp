#include "server/features/heap_hover.h"

#include "jvm/abi/heap_costs.h"
#include "support/join.h"
#include "transforms/pass_manager.h"

#include <algorithm>
#include <format>

namespace pasj {
namespace {

using Lines = std::vector<std::string>;

/// Substituted for a length that is not a constant.
constexpr std::int64_t exampleLength = 100;

std::string formatBreakdown(const ObjectSize &size) {
  const std::string contents = size.length == 0
                                   ? std::format("fields {}", size.data)
                                   : std::format("length {} + elements {}", size.length, size.data);
  return std::format("{} bytes = header {} + type tag {} + {} + padding {}", size.bytes,
                     ObjectSize::header, ObjectSize::typeTag, contents, size.padding());
}

Lines formatCost(std::string heading, const HeapCost &cost, const Type *type) {
  Lines lines = {std::move(heading)};
  for (const HeapObject &part : cost.parts) {
    lines.push_back(std::format("  {}, {}", part.instruction, part.note));
    lines.push_back("    " + formatBreakdown(part.size));
  }
  lines.push_back(std::format("  total {} bytes in {} object{}; SizeOf {}", cost.total.bytes,
                              cost.total.objects, cost.total.objects == 1 ? "" : "s", type->size));
  return lines;
}

bool isAllocatable(const Type *type) {
  return !type->isOpen && !type->is(TypeKind::OpenArray) && !type->is(TypeKind::Untyped) &&
         !type->isError() && type->size < INT32_MAX;
}

/// A length of zero is one that is not known.
Lines formatSequenceCost(HeapCosts &costs, const Type *type, std::vector<std::int64_t> lengths) {
  if (type->element == nullptr || !isAllocatable(type->element))
    return {};
  const bool isExample = std::ranges::contains(lengths, 0);
  std::ranges::replace(lengths, 0, exampleLength);
  return formatCost(std::format("Heap, for {} length of {}", isExample ? "an example" : "a",
                                join(lengths, " by ")),
                    costs.computeSequenceCost(type, lengths), type);
}

Lines formatTypeCost(HeapCosts &costs, const Type *type) {
  if (!isAllocatable(type) || isJava(type) ||
      (type->structure != nullptr && type->structure->extendedType != nullptr))
    return {};
  if (type->isSequence())
    return formatSequenceCost(costs, type, {0});
  if (!type->isAggregate() && !type->is(TypeKind::Class))
    return {};
  Lines lines = formatCost("Heap", costs.computeValueCost(type), type);
  if (type->is(TypeKind::Class))
    lines.back() += std::format(", InstanceSize {}", type->structure->instanceSize);
  return lines;
}

/// Returns the SetLength in `node` whose syntax is `call`; else null.
const BoundNode *findSetLength(const BoundNode *node, Node call) {
  if (node->is(IntrinsicKind::SetLength) && node->syntax() == call)
    return node;
  // SetLength is a statement.
  for (const BoundNode *operand : node->operands())
    if (const BoundNode *match =
            operand->type->is(TypeKind::Void) ? findSetLength(operand, call) : nullptr)
      return match;
  return nullptr;
}

const BoundNode *findSetLength(const Routine &routine, Node call) {
  for (const Routine *nested : routine.nested)
    if (const BoundNode *match = findSetLength(*nested, call))
      return match;
  return findSetLength(routine.code, call);
}

Lines formatSetLengthCost(HeapCosts &costs, const Snapshot &snapshot, Node call, const Type *type) {
  if (type->is(TypeKind::ShortString))
    return {"Heap", "  nothing: a short string has room for its greatest length"};
  const Body *body = snapshot.unit.findBody(call.fragment());
  const BoundNode *setLength =
      body != nullptr && body->routine != nullptr ? findSetLength(*body->routine, call) : nullptr;
  if (setLength == nullptr)
    return {};
  std::vector<std::int64_t> lengths; // zero where it is no positive constant
  for (const BoundNode *length : setLength->operands().subspan(1))
    lengths.push_back(
        length->is(Op::Ordinal) && length->bits > 0 && length->bits < INT32_MAX ? length->bits : 0);
  return formatSequenceCost(costs, type, lengths);
}

/// Returns the call whose callee ends with `name`, or null.
Node findCall(const Occurrence &name) {
  for (const Node node : name.fragment->findPathTo(name.token))
    if (node.is(Syn::Call) && CallSyntax(node).getCallee().endToken() == name.token + 1)
      return node;
  return {};
}

Lines formatIntrinsicCost(HeapCosts &costs, const Snapshot &snapshot, const Occurrence &name) {
  const Node call = findCall(name);
  const Node argument = CallSyntax(call).getArguments().front();
  const Type *type = argument ? snapshot.getModel().findType(argument) : nullptr;
  if (type == nullptr)
    return {};
  if (name.symbol->name == "setlength"_name)
    return formatSetLengthCost(costs, snapshot, call, type);
  if (name.symbol->name == "new"_name && type->is(TypeKind::Pointer) &&
      isAllocatable(type->element))
    return formatCost("Heap", costs.computeNewCost(type->element), type->element);
  return {};
}

/// Returns true if `symbol` has storage of its own, and not that of an argument or another
/// variable.
bool ownsStorage(const Symbol &symbol) {
  const Variable *variable = symbol.as<Variable>();
  return symbol.kind == SymbolKind::Field ||
         (variable != nullptr &&
          (variable->role == Variable::Role::Static || variable->role == Variable::Role::Local));
}

} // namespace

Lines computeHeapLines(const Snapshot &snapshot, const Occurrence &name, const Symbol &symbol) {
  PassManager passes(snapshot.unit);
  JvmNames names(snapshot.options.package, passes.analyses);
  HeapCosts costs(names);
  if (const Routine *routine = symbol.as<Routine>(); routine != nullptr && routine->isIntrinsic)
    return formatIntrinsicCost(costs, snapshot, name);
  // A variable of a class type may come to hold an instance of any descendant.
  if (symbol.kind == SymbolKind::Type || (ownsStorage(symbol) && !symbol.type->isObject()))
    return formatTypeCost(costs, symbol.type);
  return {};
}

} // namespace pasj
