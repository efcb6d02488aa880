// The blocks of routines, and main blocks.
#include "sema/declarations/classes.h"
#include "sema/declarations/declarations.h"
#include "sema/declarations/restrictions.h"
#include "sema/flow/rollback_warnings.h"
#include "sema/flow/warnings.h"
#include "sema/generics/generics.h"
#include "sema/java/subclasses.h"
#include "sema/statements/statements.h"

#include <algorithm>

namespace pasj {
namespace {

void declareImplicit(Context &context, Variable *variable) {
  if (variable != nullptr && context.scope->find(variable->name) == nullptr)
    context.scope->add(variable);
}

void checkJumps(Context &context) {
  for (const Symbol *symbol : context.scope->symbols())
    if (const Label *label = symbol->as<Label>();
        label != nullptr && label->isUsed && !label->definition &&
        !std::ranges::contains(context.current.jumps, label, &Jump::label))
      context.report(Diag::LabelNotPlaced, label->declaration, {label->spelling});
  for (const Jump &jump : context.current.jumps)
    if (!jump.label->definition)
      context.report(Diag::LabelNotPlaced, jump.name, {jump.label->spelling});
    else if (jump.label->tryRegion != jump.tryRegion)
      context.report(Diag::JumpAcrossTry, jump.name);
}

/// The jumps from `firstJump` on are in `routine` or in routines nested in it.
void checkNonLocalJumps(Context &context, const Routine &routine, std::size_t firstJump,
                        bool hasTry) {
  const bool hasManaged = std::ranges::any_of(routine.locals, [](const Variable *local) {
    return local->declaration && computeManagement(local->type) != Management::None &&
           local->declaration.isSwitchOn(Switch::ImplicitExceptions);
  });
  for (const Jump &jump : std::span(context.nonLocalJumps).subspan(firstJump))
    if (hasTry || (hasManaged && jump.label->owner != &routine))
      context.report(Diag::JumpOutOfFrame, jump.name, {routine.spelling});
  std::erase_if(context.nonLocalJumps,
                [&](const Jump &jump) { return jump.label->owner == &routine; });
}

/// An operator that names its result still has `Result`.
void declareResultAlias(Context &context, const Variable &result) {
  auto *alias = context.createSymbol<Variable>({});
  alias->spelling = "Result";
  alias->name = "result"_name;
  alias->type = result.type;
  alias->role = Variable::Role::Alias;
  alias->initializer = context.createVariableReference(&result);
  result.isUsed = true;
  declareImplicit(context, alias);
}

/// In mode iso, opens the main block with the files that the program's heading names.
void bindProgramParameters(Context &context) {
  const ProgramHeadingSyntax heading(
      ProgramSyntax(context.unit.tree.declarationFragment.root()).getHeading());
  int index = 0;
  for (const Node name : context.getMode() == Mode::Iso ? heading.getParameters() : NodeRange()) {
    const Symbol *file = context.unit.scope.find(name.name());
    if (file != nullptr && file->kind == SymbolKind::Variable && file->type->is(TypeKind::Text))
      context.current.prologue.push_back(context.createIntrinsic(
          IntrinsicKind::BindFile, &builtin.voidType,
          {context.createVariableReference(file->as<Variable>()), context.createInteger(++index),
           context.createText(file->spelling)}));
  }
}

} // namespace

void checkBlock(Context &context, Routine &routine, Node block) {
  const ScopedLocation location(context, block);
  const ScopedValue state(context.current, {&routine});
  const ScopedValue unknownScope(context.hasUnknownScope,
                                 context.hasUnknownScope || routine.isOrphan);
  const ScopedValue outer(context.scope, routine.memberOf == nullptr
                                             ? context.scope
                                             : createMethodScope(context, routine, block));
  const ScopedValue scope(context.scope, context.createScope(block.beginToken(), block.endToken()));
  routine.body = context.body;
  routine.locals.clear();
  routine.nested.clear();

  for (Variable *parameter : routine.signature.parameters)
    declareImplicit(context, parameter);
  if (routine.result != nullptr)
    routine.result->isUsed = false;
  declareImplicit(context, routine.self);
  if (context.hasFeature(Feature::Result) || routine.form == Routine::Form::Operator)
    declareImplicit(context, routine.result);
  if (context.hasFeature(Feature::Result) && routine.result != nullptr &&
      routine.result->declaration)
    declareResultAlias(context, *routine.result);
  if (block.is(Syn::RoutineBody) && block.fragment().tokens[block.endToken() - 1].missing)
    context.unit.unfinishedScope = context.scope;
  if (routine.form == Routine::Form::Main && context.unit.isProgram)
    bindProgramParameters(context);

  const bool hasDeclarations = block.is(Syn::RoutineBody);
  routine.takesRecoveryPoint =
      hasDeclarations && (hasRecoveryHeading(routine) ||
                          RoutineBodySyntax(block).getStatement().isSwitchOn(Switch::Recovery));

  const std::size_t firstJump = context.nonLocalJumps.size();
  for (const Node declaration :
       hasDeclarations ? RoutineBodySyntax(block).getDeclarations() : NodeRange())
    checkDeclaration(context, declaration);
  checkRoutinesDefined(context, *context.scope);
  for (const Variable *local : routine.locals)
    restrictHiding(context, *local, routine.memberOf);
  if (const Symbol *local = context.scope->find(routine.name);
      local != nullptr && !std::ranges::contains(routine.signature.parameters, local))
    restrictFunctionName(context, routine, *local);
  NodeList code = std::move(context.current.prologue);
  const std::uint32_t earlierTryRegions = context.tryRegionCount;
  const BoundNode *statements =
      hasDeclarations
          ? checkStatement(context, RoutineBodySyntax(block).getStatement())
          : checkStatements(context, block.is(Syn::MainBlock)
                                         ? NodeRange(MainBlockSyntax(block).getCompound())
                                         : StatementListSyntax(block).getStatements());
  code.push_back(statements);
  checkJumps(context);
  checkNonLocalJumps(context, routine, firstJump, context.tryRegionCount != earlierTryRegions);
  if (isJavaConstructor(routine))
    addInheritedConstructorCall(context, routine, code);
  routine.code = context.createNode(Op::Block, &builtin.voidType, code);
  warnOfRoutine(context, routine, statements);
}

void deferBlock(Context &context, Routine &routine, Node placeholder) {
  const std::size_t index = context.unit.tree.getBodyIndex(placeholder);
  Body &body =
      context.specialization == nullptr || context.specialization->isTemplate
          ? *context.unit.bodies[index]
          : *context.specialization->bodies.emplace_back(context.checkResult.arena.create<Body>());
  body.syntaxIndex = index;
  body.specialization = context.specialization;
  body.routine = &routine;
  body.visibilityLimit = std::min(context.visibilityLimit,
                                  static_cast<std::uint32_t>(context.unit.scope.symbols().size()));
  routine.body = &body;
}

} // namespace pasj
