// Selects the function that lowers each operation of the bound tree.
#include "lowering/calls.h"
#include "lowering/conversions.h"
#include "lowering/exceptions.h"
#include "lowering/heap.h"
#include "lowering/input_output.h"
#include "lowering/loops.h"
#include "lowering/managed_values.h"
#include "lowering/numbers.h"
#include "lowering/objects.h"
#include "lowering/reals.h"
#include "lowering/sequences.h"
#include "lowering/sets.h"
#include "lowering/statements.h"
#include "lowering/strings.h"
#include "support/small_vector.h"
#include <algorithm>

namespace pasj {
namespace {

/// Returns `node` with lowered operands, and with the effects that these have.
const Ir *lowerOperands(Lowerer &lowerer, const BoundNode *node) {
  SmallVector<const Ir *, 8> operands;
  for (const BoundNode *operand : node->operands())
    operands.push_back(lowerer.lower(operand));
  if (std::ranges::equal(operands, node->operands()))
    return node;
  Ir *copy = Ir::create(lowerer.arena, *node, asSpan(operands));
  copy->flags &= ~Ir::propagatedFlags;
  for (const Ir *operand : operands)
    copy->flags |= operand->flags & Ir::propagatedFlags;
  if (node->is(Op::Call))
    copy->flags |= getCallEffects(*node->routine());
  else if (node->is(Op::CallValue) || node->is(Op::JavaCall))
    copy->flags |= Ir::HasEffect | Ir::Clobbers;
  return copy;
}

/// Hover needs the variables that invalid code uses, so its valid parts are lowered as statements.
const Ir *lowerValidParts(Lowerer &lowerer, const BoundNode *node) {
  NodeList code;
  for (const BoundNode *operand :
       node->operands().first(node->is(Op::Property) ? 1 : node->operandCount))
    code.push_back(lowerer.lower(operand));
  return lowerer.createNode(Op::Block, &builtin.voidType, code);
}

const Ir *lowerBlock(Lowerer &lowerer, const BoundNode *node) {
  const Ir *block = lowerOperands(lowerer, node);
  if (block == node || !block->type->is(TypeKind::Void))
    return block;
  Ir *list = Ir::create(lowerer.arena, *block, block->operands());
  list->flags |= Ir::IsStatementList;
  return list;
}

const Ir *lowerVariable(Lowerer &lowerer, const BoundNode *node) {
  const auto substitution = node->symbol->declaration ? lowerer.substitutions.end()
                                                      : lowerer.substitutions.find(node->symbol);
  if (substitution == lowerer.substitutions.end())
    return node;
  return node->type == node->symbol->type ? substitution->second
                                          : lowerer.retype(substitution->second, node->type);
}

const Ir *lowerIntrinsic(Lowerer &lowerer, const BoundNode *node) {
  using enum IntrinsicKind;
  switch (node->intrinsic) {
  case Write:
  case WriteLn:
  case Read:
  case ReadLn:
    return lowerFileTransfer(lowerer, node);
  case CharacterAddress:
    return lowerCharacterAddress(lowerer, node->getOperand(0));
  default:
    return lowerer.complete(lowerOperands(lowerer, node));
  }
}

const Ir *lowerOperation(Lowerer &lowerer, const BoundNode *node) {
  switch (node->op) {
  case Op::Variable:
    return lowerVariable(lowerer, node);
  case Op::Property:
    // The block keeps a field that the property reads from being used as an lvalue.
    return lowerer.createNode(Op::Block, node->type, {lowerer.lower(node->getOperand(0))});
  case Op::Intrinsic:
    return lowerIntrinsic(lowerer, node);
  case Op::Assign:
    return lowerAssignment(lowerer, node);
  case Op::Block:
    return lowerBlock(lowerer, node);
  case Op::Let:
  case Op::With:
    return lowerLet(lowerer, node);
  case Op::While:
    return lowerWhile(lowerer, node);
  case Op::Repeat:
    return lowerRepeat(lowerer, node);
  case Op::For:
    return lowerFor(lowerer, node);
  case Op::ForIn:
    return lowerForIn(lowerer, node);
  case Op::ForEnumerator:
    return lowerForEnumerator(lowerer, node);
  case Op::Break:
  case Op::Continue:
  case Op::Exit:
    return lowerJump(lowerer, node);
  case Op::Try:
    return lowerTry(lowerer, node);
  default:
    return lowerer.complete(lowerOperands(lowerer, node));
  }
}

const Ir *expandOperator(Lowerer &lowerer, const Ir *node) {
  const Type *type = node->getOperand(0)->type;
  if (type->is(TypeKind::Real) || node->operands().back()->type->is(TypeKind::Real))
    return expandRealOperator(lowerer, node);
  if (node->has(Ir::IsChecked))
    return expandOverflowCheck(lowerer, node);
  if (type->is(TypeKind::Boolean) && node->isComparison())
    return expandBooleanComparison(lowerer, node);
  if (type->is(TypeKind::Set))
    return expandSetOperator(lowerer, node);
  if (type->isString())
    return expandStringComparison(lowerer, node);
  return type->isAddress() || type->is(TypeKind::DynArray) ? expandAddressComparison(lowerer, node)
                                                           : node;
}

const Ir *expandIntrinsic(Lowerer &lowerer, const Ir *node) {
  using enum IntrinsicKind;
  switch (node->intrinsic) {
  case Inc:
  case Dec:
  case IncPointer:
  case IncPointerByBytes:
    return expandIncrement(lowerer, node);
  case Abs:
  case Sqr:
  case Sqrt:
  case Trunc:
  case Round:
  case IsoRound:
    return expandNumericFunction(lowerer, node);
  case Assert:
    return expandAssert(lowerer, node);
  case Fail:
    return lowerer.callRuntime("__Fail"_name, {});
  case HasMethodCode:
    return lowerer.callRuntime("__HasMethodCode"_name, {node->getOperand(0)});
  case TypeOf:
    return expandTypeOf(lowerer, node->getOperand(0));
  case Guid:
    return buildGuid(
        lowerer, std::string(node->getOperand(0)->text->begin(), node->getOperand(0)->text->end()));
  case Include:
  case Exclude:
    return expandSetUpdate(lowerer, node);
  case SetLength:
    return expandSetLength(lowerer, node);
  case Copy:
    return expandCopy(lowerer, node);
  case Delete:
    return expandDelete(lowerer, node);
  case Insert:
    return expandInsert(lowerer, node);
  case UniqueString:
    return expandUniqueString(lowerer, node);
  case Pack:
  case Unpack:
    return expandPack(lowerer, node);
  case GetMem:
    return expandGetMem(lowerer, node);
  case ReallocMem:
    return expandReallocMem(lowerer, node);
  case Dispose:
    return expandDispose(lowerer, node);
  case Initialize:
  case Finalize:
    return expandLifetimeIntrinsic(lowerer, node);
  case WriteStr:
    return expandWriteStr(lowerer, node);
  case ReadStr:
    return expandReadStr(lowerer, node);
  case Val:
    return expandVal(lowerer, node);
  case FileBuffer:
    return expandFileBuffer(lowerer, node);
  case BindFile:
    return lowerer.callRuntime("__BindTextParameter"_name,
                               {node->getOperand(0), node->getOperand(1), node->getOperand(2)});
  case Write:
  case WriteLn:
  case Read:
  case ReadLn:
  case CharacterAddress:
  case ConvertedItem: // expanded with its Read or Write
    break;
  }
  return node;
}

} // namespace

const Ir *Lowerer::lower(const BoundNode *node) {
  if (node->isConstant())
    return node;
  const ScopedLocation location(*this, node->syntax());
  if (node->has(Ir::HasError))
    return lowerValidParts(*this, node);
  const Ir *result = lowerOperation(*this, node);
  return node->has(Ir::IsCast) && result->type != node->type ? retype(result, node->type) : result;
}

const Ir *Lowerer::complete(const Ir *node) {
  if (node->has(Ir::HasError))
    return node;
  if (node->op >= Op::Negate && node->op <= Op::GreaterEqual)
    return expandOperator(*this, node);
  switch (node->op) {
  case Op::Slice:
    return expandSlice(*this, node);
  case Op::IsoModulo:
    return callRuntime("__IsoMod"_name, {node->getOperand(0), node->getOperand(1)});
  case Op::Concatenate:
    return node->type->isString() ? expandStringConcatenation(*this, node)
                                  : expandArrayConcatenation(*this, node);
  case Op::In:
    return expandMembership(*this, node);
  case Op::Is:
  case Op::As:
    return expandTypeTest(*this, node);
  case Op::PointerOffset:
    return callRuntime("__AddressPlus"_name, {node->getOperand(0), node->getOperand(1)});
  case Op::PointerDifference:
    return callRuntime("__AddressDifference"_name, {node->getOperand(0), node->getOperand(1)});
  case Op::Convert:
    return expandConversion(*this, node);
  case Op::RangeCheck:
    return expandRangeCheck(*this, node);
  case Op::Materialize:
    return expandMaterialize(*this, node);
  case Op::ElementCount:
    return expandElementCount(*this, node);
  case Op::SetLiteral:
    return expandSetLiteral(*this, node);
  case Op::Character:
    return expandCharacter(*this, node);
  case Op::Call:
  case Op::CallValue:
    return expandCall(*this, node);
  case Op::Construct:
    return expandConstruct(*this, node);
  case Op::ConstructorCall:
    return expandConstructorCall(*this, node);
  case Op::Destroy:
    return expandDestroy(*this, node);
  case Op::Intrinsic:
    return expandIntrinsic(*this, node);
  case Op::Initialize:
    return storeUncounted(*this, node->getOperand(0), node->getOperand(1));
  case Op::Case:
    return expandCase(*this, node);
  case Op::Raise:
    return expandRaise(*this, node);
  default:
    return node;
  }
}

} // namespace pasj
