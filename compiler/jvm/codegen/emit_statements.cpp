// Statements and the flow of control.
#include "analysis/polling_loops.h"
#include "jvm/codegen/method_emitter.h"
#include "support/scoped_value.h"

#include <algorithm>

namespace pasj {

using jvm::Condition;
using jvm::Opcode;

namespace {

/// Replaces a run-time error on the stack by what ErrorProc makes of it, if that is observable.
void translateError(ProgramOutput &output, jvm::CodeBuilder &code) {
  if (output.program.errorTranslator == nullptr)
    return;
  code.call(output.getBodyMethod(*output.program.errorTranslator));
  code.checkCast(throwableType);
}

} // namespace

void MethodEmitter::markLine(const Ir *node) {
  const Node syntax = node->syntax();
  if (file == nullptr || !syntax || syntax.beginToken() == syntax.endToken())
    return;
  const Span start = syntax.fragment().span(syntax.beginToken());
  if (start.file != file ||
      (currentLine.begin <= start.begin && start.begin < currentLine.end && code.position() > 0))
    return;
  const std::uint32_t line = file->locate(start.begin).line;
  currentLine = code.isReachable()
                    ? Span{file, file->getLineStart(line), file->getLineStart(line + 1)}
                    : Span();
  code.markLine(std::min<std::uint32_t>(line + 1, UINT16_MAX));
}

jvm::Label MethodEmitter::getLabel(const Label *label) {
  const auto entry = labels.find(label);
  return entry != labels.end() ? entry->second : labels[label] = code.newLabel();
}

const Ir *MethodEmitter::emitBlockPrefix(const Ir *node) {
  while (node->is(Op::Block)) {
    const auto statements = node->operands().first(node->operandCount - 1);
    for (const Ir *statement : statements)
      emitStatement(statement);
    node = node->getOperand(statements.size());
  }
  return node;
}

void MethodEmitter::emitStatement(const Ir *statement) {
  if (!statement->is(Op::Block) && !statement->is(Op::Label) && !statement->is(Op::Goto))
    markLine(statement);
  const ScopedValue releaseTemporaries(usedTemporaryCount, usedTemporaryCount);
  switch (statement->op) {
  case Op::Block: {
    const auto isPrivate = [&](const Variable &variable) {
      return variable.role == Variable::Role::Static
                 ? decisions.promotedGlobals.contains(&variable)
                 : !variable.isReference() && !variable.type->isAggregate() &&
                       !analyses.routines.getVariableInfo(variable).isBoxed;
    };
    const std::vector<const Symbol *> pollingLoops =
        output.program.usesThreads ? findPollingLoops(statement->operands(), isPrivate)
                                   : std::vector<const Symbol *>();
    for (auto rest = statement->operands(); !rest.empty();) {
      const std::size_t emittedCount = rest.front()->is(Op::Label) ? emitVersionedLoop(rest) : 0;
      if (emittedCount == 0)
        emitStatement(rest.front());
      if (rest.front()->is(Op::Label) && std::ranges::contains(pollingLoops, rest.front()->symbol))
        callRuntime(code, RuntimeFunction::ThreadingObserveStores);
      rest = rest.subspan(std::max<std::size_t>(emittedCount, 1));
    }
    return;
  }
  case Op::Assign:
    return emitAssign(statement->getOperand(0), statement->getOperand(1));
  case Op::BindReference:
    if (statement->variable()->type->is(TypeKind::OpenArray))
      emitOpenArray(statement->getOperand(0));
    else if (isPtr(*statement->variable()))
      emitPtr(statement->getOperand(0));
    else if (statement->variable()->type->is(TypeKind::Array))
      emitViewWithStart(statement->getOperand(0));
    else
      emitObject(statement->getOperand(0), Access::Modify);
    return storeParts(*statement->variable());
  case Op::If:
    return emitIf(statement);
  case Op::Case:
    return emitCase(statement);
  case Op::Label:
    // With `goto`, reachable code after the label may jump back to it.
    code.bindLabel(getLabel(statement->symbol->as<Label>()),
                   !code.isReachable() && analyses.routines.getMethod(routine).hasDeclaredLabels);
    // The jumps to such a label may form a loop that is not within one Block.
    if (output.program.usesThreads && (statement->symbol->declaration ||
                                       std::ranges::contains(method.entries, statement->symbol)))
      callRuntime(code, RuntimeFunction::ThreadingObserveStores);
    return;
  case Op::Goto:
    return emitGoto(statement->symbol->as<Label>());
  case Op::TryFinally:
    return emitTryFinally(statement);
  case Op::TryExcept:
    return emitTryExcept(statement);
  case Op::Throw:
    emitValue(statement->getOperand(0));
    code.checkCast(throwableType);
    return code.throwException();
  default:
    emitValue(statement);
    if (!statement->type->is(TypeKind::Void))
      code.pop();
  }
}

void MethodEmitter::emitGoto(const Label *label) {
  if (!isNonLocalJump(*label, routine))
    return code.jump(getLabel(label));
  label->owner == nullptr ? code.pushNull(objectType)
                          : loadPart(*analyses.routines.getMethod(*label->owner).frame, 0);
  code.pushInt(static_cast<std::int32_t>(label->declaration.beginToken()));
  callRuntime(code, RuntimeFunction::NonLocalGotoTo);
  code.throwException();
}

void MethodEmitter::emitIf(const Ir *node) {
  const Ir *then = node->getOperand(1);
  if (node->operandCount == 2 && then->is(Op::Goto) &&
      !isNonLocalJump(*then->symbol->as<Label>(), routine))
    return emitJump(node->getOperand(0), true, getLabel(then->symbol->as<Label>()));
  const jvm::Label otherwise = code.newLabel();
  const jvm::Label end = code.newLabel();
  emitJump(node->getOperand(0), false, otherwise);
  emitStatement(then);
  if (node->operandCount == 3)
    code.jump(end);
  code.bindLabel(otherwise);
  if (node->operandCount == 3)
    emitStatement(node->getOperand(2));
  code.bindLabel(end);
}

void MethodEmitter::emitCase(const Ir *node) {
  const Ir *selector = node->getOperand(0);
  const auto arms = node->operands().subspan(1, node->operandCount - 2);
  const Interval ints = Interval::of<std::int32_t>();
  const bool isLong = !ints.contains(computeValueRange(selector));
  isLong ? emitLong(selector) : emitInt(selector);
  const jvm::Local value = spillToLocal();
  const jvm::Label otherwise = code.newLabel();
  const auto jumpUnless = [&](Condition condition, const Ir *bound, jvm::Label target) {
    code.load(value);
    if (!isLong) {
      code.pushInt(static_cast<std::int32_t>(bound->bits));
      return code.jumpIfPair(jvm::negate(condition), target);
    }
    code.pushLong(bound->bits);
    selector->type->isQWord() ? code.call({"java/lang/Long", "compareUnsigned", "(JJ)I"})
                              : code.compute(Opcode::Lcmp, 2, "I");
    code.jumpIf(jvm::negate(condition), target);
  };

  std::vector<jvm::Label> starts;
  std::vector<std::pair<std::int32_t, jvm::Label>> cases;
  for (const Ir *arm : arms) {
    starts.push_back(code.newLabel());
    for (std::size_t index = 0; index + 1 < arm->operandCount; index += 2) {
      const Interval range{arm->getOperand(index)->ordinal(),
                           arm->getOperand(index + 1)->ordinal()};
      if (range.count() <= maxSwitchRange && ints.contains(range)) {
        for (WideInt key = range.low; key <= range.high; ++key)
          cases.emplace_back(static_cast<std::int32_t>(key), starts.back());
      } else if (isLong || ints.contains(range)) {
        const jvm::Label next = code.newLabel();
        jumpUnless(Condition::GreaterEqual, arm->getOperand(index), next);
        jumpUnless(Condition::Greater, arm->getOperand(index + 1), starts.back());
        code.bindLabel(next);
      }
    }
  }
  if (isLong) {
    code.load(value);
    code.duplicate();
    code.compute(Opcode::L2i, 1, "I");
    code.compute(Opcode::I2l, 1, "J");
    code.compute(Opcode::Lcmp, 2, "I");
    code.jumpIf(Condition::NotEqual, otherwise);
  }
  reloadSpilled(value);
  if (isLong)
    code.compute(Opcode::L2i, 1, "I");
  code.switchOn(std::move(cases), otherwise);

  const jvm::Label end = code.newLabel();
  for (std::size_t arm = 0; arm < arms.size(); ++arm) {
    code.bindLabel(starts[arm]);
    emitStatement(arms[arm]->operands().back());
    code.jump(end);
  }
  code.bindLabel(otherwise);
  emitStatement(node->operands().back());
  code.bindLabel(end);
}

void MethodEmitter::emitIndexedJump(std::span<const Label *const> targets) {
  std::vector<std::pair<std::int32_t, jvm::Label>> cases;
  for (const Label *target : targets)
    cases.emplace_back(cases.size() + 1, getLabel(target));
  const jvm::Label next = code.newLabel();
  code.switchOn(std::move(cases), next);
  code.bindLabel(next);
}

void MethodEmitter::emitOutlinedCall(const Method &outlinedMethod) {
  const jvm::Label call = code.newLabel();
  for (std::size_t entry = 0;
       !outlinedMethod.entries.empty() && entry <= outlinedMethod.entries.size(); ++entry) {
    if (entry > 0)
      code.bindLabel(getLabel(outlinedMethod.entries[entry - 1]), true);
    code.pushInt(static_cast<std::int32_t>(entry));
    code.jump(call);
  }
  code.bindLabel(call);
  pushCaptures(outlinedMethod);
  code.call(output.getBodyMethod(outlinedMethod));
  extendLoaded(outlinedMethod.code->type);
  if (!outlinedMethod.exits.empty())
    emitIndexedJump(outlinedMethod.exits);
}

/// The `finally` part of `node` is emitted once. A local selects the continuation after it.
void MethodEmitter::emitTryFinally(const Ir *node) {
  std::vector<const Label *> exits = findExitLabels(node->getOperand(0));
  std::erase_if(exits, [&](const Label *label) { return isNonLocalJump(*label, routine); });
  std::vector<jvm::Label> outerLabels;
  for (const Label *exit : exits) {
    outerLabels.push_back(getLabel(exit));
    labels[exit] = code.newLabel();
  }
  const jvm::Local continuation = code.addLocal("I");
  const jvm::Local thrown = code.addLocal(throwableType);
  const jvm::Label finally = code.newLabel();
  const auto enterFinally = [&](std::int32_t number) {
    code.pushInt(number);
    code.store(continuation);
    code.jump(finally);
  };

  const std::uint32_t begin = code.position();
  emitStatement(node->getOperand(0));
  const std::uint32_t end = code.position();
  enterFinally(0);
  for (std::size_t exit = 0; exit < exits.size(); ++exit) {
    code.bindLabel(std::exchange(labels[exits[exit]], outerLabels[exit]));
    enterFinally(static_cast<std::int32_t>(exit + 1));
  }
  code.bindHandler(begin, end, throwableType);
  translateError(output, code);
  callRuntime(code, RuntimeFunction::ErrorsUnwinding);
  code.store(thrown);
  const auto callWithThrown = [&](Name routineName) {
    code.load(thrown);
    code.call(output.getBodyMethod(output.program.getSystemRoutine(routineName)));
  };
  if (output.program.observesExceptions)
    callWithThrown("__BeginUnwinding"_name);
  enterFinally(-1);

  code.bindLabel(finally);
  const std::uint32_t finallyBegin = code.position();
  emitStatement(node->getOperand(1));
  const jvm::Label normal = code.newLabel();
  code.load(continuation);
  code.jumpIf(Condition::GreaterEqual, normal);
  code.load(thrown);
  code.throwException();
  if (output.program.observesExceptions) {
    // Reached by the exception that continues, or by one that replaces it.
    code.bindHandler(finallyBegin, code.position(), throwableType);
    callWithThrown("__EndUnwinding"_name);
    code.throwException();
  }
  code.bindLabel(normal);
  if (!exits.empty()) {
    code.load(continuation);
    emitIndexedJump(exits);
  }
}

void MethodEmitter::emitTryExcept(const Ir *node) {
  const jvm::Label after = code.newLabel();
  const std::uint32_t begin = code.position();
  emitStatement(node->getOperand(0));
  const std::uint32_t end = code.position();
  code.jump(after);
  code.bindHandler(begin, end, throwableType);
  translateError(output, code);
  code.widen(objectType);
  storeParts(*node->variable());
  emitStatement(node->getOperand(1));
  code.bindLabel(after);
}

} // namespace pasj
