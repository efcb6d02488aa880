#include "analysis/routine_analysis.h"

#include "analysis/ordered_set.h"
#include "ir/nodes.h"
#include "model/unit.h"

#include <algorithm>

namespace pasj {
namespace {

/// A method has at most 255 slots of parameters, and a variable needs up to three.
constexpr std::size_t maxCaptureCount = 40;

enum class UseKind : std::uint8_t { Read, Write, WritePart, Address };

bool containsOutlinedCall(const Ir *node) {
  return node->is(Op::OutlinedCall) || std::ranges::any_of(node->operands(), containsOutlinedCall);
}

} // namespace

class RoutineAnalyses::Analyzer {
public:
  explicit Analyzer(RoutineAnalyses &analyses) : analyses(analyses) {}

  void analyze(const Routine &outermost) {
    addRoutine(outermost);
    const Ir *code = methods[0]->code;
    // Only a pass outlines code, so unchanged IR needs no search.
    isSingleMethod = methods.size() == 1 && (code == analyses.lowered.getBody(outermost).code ||
                                             !containsOutlinedCall(code));
    for (std::size_t next = 0; next < methods.size(); ++next) {
      current = methods[next];
      visit(current->code, UseKind::Read);
    }
    allocateVariables();
    if (!isSingleMethod)
      shareVariables();
    if (outermost.form == Routine::Form::Main &&
        outermost.unit->tree.dialect.has(Feature::NonLocalGoto))
      for (const Symbol *symbol : outermost.unit->scope.symbols())
        if (const Label *label = symbol->as<Label>();
            label != nullptr && labelMethods.contains(label))
          jumps.emplace_back(nullptr, label);
    connectJumps();
  }

private:
  struct Usage {
    OrderedSet<const Variable *> direct;
    OrderedSet<const Variable *> captured; // of other methods, for itself or its callees
    OrderedSet<Method *> callees;
  };

  Method *addMethod(const Routine &routine, Method *parent, const Ir *code) {
    return methods.emplace_back(analyses.arena.create<Method>(&routine, parent, code));
  }

  void addRoutine(const Routine &routine) {
    analyses.routines[&routine] = addMethod(
        routine, nullptr,
        analyses.transform(routine, analyses.lowered.getBody(routine).code, analyses.arena));
    for (const Routine *nested : routine.nested)
      addRoutine(*nested);
  }

  Method *getRootMethod(const Routine *routine) { return analyses.routines.at(routine); }

  const Variable *getFrame(Method *method) {
    if (method->frame == nullptr) {
      auto *frame = analyses.arena.create<Variable>();
      frame->kind = SymbolKind::Variable;
      frame->role = Variable::Role::Temporary;
      frame->type = &builtin.list;
      analyses.variables[method->frame = frame].declaringMethod = method;
    }
    return method->frame;
  }

  void useVariable(const Ir *node, UseKind use, bool rebinds) {
    const Variable *variable = node->variable();
    if (variable->role == Variable::Role::Static) {
      if (use == UseKind::Address || (use == UseKind::Write && inLoop))
        (use == UseKind::Address ? current->addressedGlobals : current->globalsAssignedInLoops)
            .push_back(variable);
      return current->references.push_back(node);
    }
    VariableInfo &info = analyses.variables[variable];
    if (info.declaringMethod == nullptr || !isSingleMethod)
      usage[current].direct.add(variable);
    if (info.declaringMethod == nullptr)
      info.declaringMethod =
          variable->role == Variable::Role::Temporary ? current : getRootMethod(variable->owner);
    else if (variable->role == Variable::Role::Temporary && info.declaringMethod != current)
      info.declaringMethod = getRootMethod(current->routine);
    info.isModified = info.isModified || use != UseKind::Read;
    info.needsCapacity = info.needsCapacity || use >= UseKind::WritePart;
    const bool holdsValue = !variable->type->isAggregate() && !variable->isReference();
    info.isBoxed = info.isBoxed || (holdsValue && use == UseKind::Address);
    if ((rebinds || (holdsValue && use == UseKind::Write)) && !isSingleMethod)
      assignments.emplace_back(current, variable);
  }

  void visitModification(const Ir *lvalue, UseKind use) {
    const Ir *root = lvalue;
    while (root->isLvalue() && root->operandCount != 0 && !root->is(Op::Dereference) &&
           (root->is(Op::Reinterpret) || root->getOperand(0)->type->isAggregate()))
      root = root->getOperand(0);
    const Variable *variable =
        root->is(Op::Variable) && !root->variable()->isReference() ? root->variable() : nullptr;
    const bool isLocal =
        variable != nullptr && variable->role != Variable::Role::Static &&
        (variable->owner == current->routine || variable->role == Variable::Role::Temporary);
    const bool isUnaliasedScalar =
        variable != nullptr && !variable->type->isAggregate() && !variable->type->isSequence();
    if (!isLocal && !isUnaliasedScalar)
      current->writes |= lvalue->is(Op::Reinterpret) ? anyKind : getValueKinds(lvalue->type);
    // A byte that is reached by its address may be the length of a short string.
    if (variable == nullptr && (lvalue->is(Op::Variable) || lvalue->is(Op::Dereference)) &&
        lvalue->type->is(TypeKind::Integer) && lvalue->type->size == 1)
      current->writes |= getValueKinds(&builtin.shortString);
    visit(lvalue, use);
  }

  void visitCall(const Ir *call) {
    // The writes of a Pascal callee determine whether it modifies a forwarded array.
    const bool isPascalCallee = call->is(Op::Call) && call->routine()->java.owner.empty();
    const auto parameters = getCallParameters(call);
    for (std::size_t index = 0; index < call->operandCount; ++index) {
      const Variable *parameter = parameters[index];
      if (parameter == nullptr || !parameter->isReference())
        visit(call->getOperand(index), UseKind::Read);
      else if (parameter->isReadOnly ||
               (isPascalCallee && parameter->type->is(TypeKind::DynArray) &&
                call->getOperand(index)->is(Op::Variable)))
        visit(call->getOperand(index), UseKind::Address);
      else
        visitModification(call->getOperand(index), UseKind::Address);
    }
    current->references.push_back(call);
    // A reference count shows which copies of parameters were elided.
    if (call->is(Op::CallValue) || call->routine()->isVirtual ||
        call->routine()->java.member == "getReferenceCount")
      current->writes = anyKind;
    else if (call->routine()->signature.isNested)
      addCallee(call->routine());
  }

  /// Returns null if `nested` has no body, which hover can encounter in code with errors.
  Method *addCallee(const Routine *nested) {
    if (!analyses.routines.contains(nested))
      return nullptr;
    usage[current].callees.add(getRootMethod(nested));
    return getRootMethod(nested);
  }

  void visitJump(const Label *label) {
    const bool isNonLocal = isNonLocalJump(*label, *current->routine);
    if (isNonLocal && label->owner != nullptr)
      usage[current].direct.add(getFrame(getRootMethod(label->owner)));
    if (!isSingleMethod && (!isNonLocal || label->owner != nullptr))
      jumps.emplace_back(isNonLocal ? nullptr : current, label);
  }

  /// Returns null unless `node` is a variable of some routine.
  VariableInfo *findVariableInfo(const Ir *node) {
    return node->is(Op::Variable) && node->variable()->role != Variable::Role::Static
               ? &analyses.variables[node->variable()]
               : nullptr;
  }

  void visitComponent(const Ir *part, UseKind use) {
    const Ir *base = part->getOperand(0);
    if (VariableInfo *info = part->is(Op::Field) ? nullptr : findVariableInfo(base)) {
      info->isIndexedInLoop |= inLoop && part->is(Op::Element);
      info->isIndexed |= part->is(Op::Slice) || !part->getOperand(1)->is(Op::Ordinal) ||
                         part->getOperand(1)->bits != 0;
    }
    visit(base, !base->type->isAggregate() ? UseKind::Read
                : use == UseKind::Write    ? UseKind::WritePart
                                           : use);
    visitAll(part->operands().subspan(1));
  }

  void visitAssignment(const Ir *target, const Ir *value) {
    visitModification(target, target->is(Op::Variable) || !target->type->isAggregate()
                                  ? UseKind::Write
                                  : UseKind::WritePart);
    if (VariableInfo *info = findVariableInfo(target)) {
      info->isAssignedByCast |=
          target->type->is(TypeKind::Pointer) && getValueNode(value)->is(Op::Convert);
      info->needsCapacity |= inLoop && !isFreshValue(getValueNode(value));
    }
    visit(value, UseKind::Read);
  }

  void visit(const Ir *node, UseKind use) {
    switch (node->op) {
    case Op::Variable:
      return useVariable(node, use, false);
    case Op::Field:
    case Op::Element:
    case Op::Slice:
      return visitComponent(node, use);
    case Op::Reinterpret:
      return visit(node->getOperand(0), isPlainReinterpretation(node) ? use : UseKind::Address);

    case Op::Block: {
      // A loop is a label with statements after it.
      const bool wasInLoop = inLoop;
      for (const Ir *operand : node->operands()) {
        visit(operand, operand == node->operands().back() ? use : UseKind::Read);
        inLoop = inLoop || operand->is(Op::Label);
      }
      inLoop = wasInLoop;
      return;
    }
    case Op::Assign:
      return visitAssignment(node->getOperand(0), node->getOperand(1));
    case Op::AddressOf:
      return visitModification(node->getOperand(0), UseKind::Address);
    case Op::BindReference:
      useVariable(node, UseKind::Write, true);
      return visitModification(node->getOperand(0), UseKind::Address);
    case Op::TryExcept:
      useVariable(node, UseKind::Write, true);
      break;
    case Op::IfCopied:
      // Only the method that receives the parameter can elide its copy.
      analyses.variables[node->variable()].isModified |= current->parent != nullptr;
      break;
    case Op::Call:
    case Op::CallValue:
      return visitCall(node);
    case Op::JavaCall:
      current->writes = anyKind;
      current->references.push_back(node);
      for (const Ir *operand : node->operands())
        visit(operand, operand->type->is(TypeKind::OpenArray) ? UseKind::Address : UseKind::Read);
      return;
    case Op::Marshal:
      if (node->getOperand(0)->type->is(TypeKind::Procedure))
        current->references.push_back(node);
      break;
    case Op::RoutineValue:
      if (node->routine()->signature.isNested)
        if (const Method *closure = addCallee(node->routine()))
          closures.push_back(closure);
      [[fallthrough]];
    case Op::ClassValue:
    case Op::New:
      current->references.push_back(node);
      break;
    case Op::Label:
      if (!isSingleMethod || node->symbol->declaration)
        labelMethods[node->symbol] = current;
      getRootMethod(current->routine)->hasDeclaredLabels |=
          static_cast<bool>(node->symbol->declaration);
      return;
    case Op::Goto:
      return visitJump(node->symbol->as<Label>());
    case Op::OutlinedCall:
      usage[current].callees.add(
          analyses.outlinedMethods[node] = current->outlinedMethods.emplace_back(
              addMethod(*current->routine, current, node->getOperand(0))));
      return;
    default:
      break;
    }
    visitAll(node->operands());
  }

  void visitAll(std::span<const Ir *const> nodes) {
    for (const Ir *node : nodes)
      visit(node, UseKind::Read);
  }

  void allocateVariables() {
    const auto allocate = [&](const Variable *variable, Method *declaringMethod) {
      if (variable != nullptr && variable->role != Variable::Role::Parameter &&
          variable != declaringMethod->frame &&
          !std::exchange(analyses.variables[variable].isAllocated, true))
        declaringMethod->variables.push_back(variable);
    };
    for (Method *method : methods) {
      if (method->parent != nullptr)
        continue;
      allocate(method->routine->result, method);
      for (const Variable *local : analyses.lowered.getBody(*method->routine).locals)
        if ((!local->type->isAggregate() && local->declaration) ||
            analyses.variables.contains(local))
          allocate(local, method);
    }
    for (Method *method : methods)
      for (const Variable *variable : usage[method].direct.getItems())
        allocate(variable, analyses.variables[variable].declaringMethod);
  }

  /// Each method captures the variables of other methods that it or its callees use; with
  /// `throughFrames`, their frames instead. Returns the greatest capture count.
  std::size_t propagateCaptures(bool throughFrames) {
    std::size_t captureCount = 0;
    const auto addCapture = [&](Method *method, const Variable *variable) {
      return analyses.variables[variable].declaringMethod != method &&
             usage[method].captured.add(variable);
    };
    for (Method *method : methods) {
      usage[method].captured = {};
      for (const Variable *variable : usage[method].direct.getItems())
        if (Method *declaringMethod = analyses.variables[variable].declaringMethod;
            declaringMethod != method)
          addCapture(method, throughFrames ? getFrame(declaringMethod) : variable);
    }
    // Inner routines come after their callers and siblings before them, so the direction
    // alternates.
    std::vector<Method *> order = methods;
    for (bool hasChanged = true;
         hasChanged && (throughFrames || captureCount <= maxCaptureCount);) {
      hasChanged = false;
      std::ranges::reverse(order);
      for (Method *method : order) {
        for (Method *callee : usage[method].callees.getItems())
          for (std::size_t index = 0; index < usage[callee].captured.getItems().size(); ++index)
            hasChanged = addCapture(method, usage[callee].captured.getItems()[index]) || hasChanged;
        captureCount = std::max(captureCount, usage[method].captured.getItems().size());
      }
    }
    return captureCount;
  }

  void packIntoFrames() {
    propagateCaptures(true);
    for (Method *method : methods)
      for (const Variable *variable : usage[method].direct.getItems()) {
        VariableInfo &info = analyses.variables[variable];
        if (info.declaringMethod == method || variable == info.declaringMethod->frame)
          continue;
        method->frameCaptures.push_back(variable);
        if (!std::exchange(info.isCaptured, true)) {
          info.isBoxed = true;
          info.frameIndex = static_cast<std::uint32_t>(info.declaringMethod->frameVariables.size());
          info.declaringMethod->frameVariables.push_back(variable);
        }
      }
  }

  void shareVariables() {
    if (propagateCaptures(false) > maxCaptureCount)
      packIntoFrames();
    for (Method *method : methods) {
      method->captures = usage[method].captured.getItems();
      for (const Variable *variable : method->captures)
        analyses.variables[variable].isCaptured = true;
    }
    for (const auto &[method, variable] : assignments)
      analyses.variables[variable].isBoxed |=
          analyses.variables[variable].declaringMethod != method;
    // A closure stores its captured variables in an array of objects.
    for (const Method *closure : closures)
      for (const Variable *variable : closure->captures)
        analyses.variables[variable].isBoxed |=
            variable != analyses.variables[variable].declaringMethod->frame;
  }

  /// A jump with a null source comes from another routine.
  void connectJumps() {
    const auto add = [](std::vector<const Label *> &labels, const Label *label) {
      if (!std::ranges::contains(labels, label))
        labels.push_back(label);
    };
    const auto encloses = [](const Method *outer, const Method *inner) {
      while (inner != nullptr && inner != outer)
        inner = inner->parent;
      return inner != nullptr;
    };
    for (const auto &[source, label] : jumps) {
      Method *target = labelMethods.at(label);
      for (Method *left = source; left != nullptr && !encloses(left, target); left = left->parent)
        add(left->exits, label);
      for (Method *entered = target; entered != nullptr && !encloses(entered, source);
           entered = entered->parent)
        add(entered->parent == nullptr ? entered->nonLocalTargets : entered->entries, label);
    }
  }

  RoutineAnalyses &analyses;
  std::vector<Method *> methods;
  Method *current = nullptr;
  bool inLoop = false;
  bool isSingleMethod = false; // one method, so nothing is shared
  std::unordered_map<const Method *, Usage> usage;
  std::vector<std::pair<const Method *, const Variable *>> assignments;
  std::vector<const Method *> closures;
  std::unordered_map<const Symbol *, Method *> labelMethods;
  std::vector<std::pair<Method *, const Label *>> jumps;
};

const Method &RoutineAnalyses::getMethod(const Routine &routine) {
  if (const auto entry = routines.find(&routine); entry != routines.end())
    return *entry->second;
  const Routine *outermost = &routine;
  while (outermost->signature.isNested)
    outermost = outermost->owner;
  Analyzer(*this).analyze(*outermost);
  return *routines.at(&routine);
}

} // namespace pasj
