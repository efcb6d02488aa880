#include "driver/listing.h"

#include "classfile/class_reader.h"
#include "driver/translate.h"
#include "model/printer.h"

#include <algorithm>
#include <format>

namespace pasj {
namespace {

bool isWithin(const Routine *routine, const Routine *outer) {
  return routine != nullptr && (routine == outer || isWithin(routine->owner, outer));
}

bool isSelected(const Routine *routine, const Unit &root, const Routine *selectedRoutine) {
  return selectedRoutine == nullptr ? routine->unit == &root : isWithin(routine, selectedRoutine);
}

void listMethod(std::string &text, const MethodOrigin &origin, const jvm::ClassReader &owner,
                const jvm::ClassReader::Method &method) {
  text += std::format("{}{}.{}{}\n", text.empty() ? "" : "\n", origin.owner, origin.name,
                      origin.descriptor);
  for (const auto &[offset, instruction] : disassemble(owner, method)) {
    if (const auto line = method.lines.find(offset); line != method.lines.end()) {
      const std::string_view source = origin.file->getLineText(line->second - 1);
      text +=
          std::format("  // {}: {}\n", line->second,
                      source.substr(std::min(source.find_first_not_of(" \t"), source.size()), 200));
    }
    text += std::format("{:>8}  {}\n", offset, instruction);
  }
}

Listing listBytecode(Workspace &workspace, Unit &root, const Routine *selectedRoutine,
                     const PassOptions &passOptions) {
  GeneratedClasses generated = translate(workspace, root, passOptions);
  Listing listing{std::move(generated.diagnostics)};
  for (const ClassFile &classFile : generated.classes) {
    std::map<std::pair<std::string_view, std::string_view>, const MethodOrigin *> selectedMethods;
    for (const MethodOrigin &origin : generated.origins)
      if (origin.owner == classFile.name && isSelected(origin.routine, root, selectedRoutine))
        selectedMethods[{origin.name, origin.descriptor}] = &origin;
    const jvm::ClassReader owner(classFile.bytes);
    for (const auto &method : owner.methods())
      if (const auto origin = selectedMethods.find({method.name, method.descriptor});
          origin != selectedMethods.end())
        listMethod(listing.text, *origin->second, owner, method);
  }
  return listing;
}

/// Returns the decisions of `pass` for `context.method` and the methods outlined from it.
std::string listDecisions(const PassManager &passes, const MethodContext &context,
                          const Pass *pass) {
  std::string text = printDecisions(passes.computeDecisions(context, pass));
  for (const Method *outlinedMethod : context.method.outlinedMethods)
    text += listDecisions(passes, {context.program, context.rollback, *outlinedMethod}, pass);
  return text;
}

/// `stage` is any but `bytecode`.
Listing listTrees(Workspace &workspace, Unit &root, const Routine *selectedRoutine,
                  std::string_view stage, const PassOptions &passOptions) {
  Listing listing{workspace.computeAllDiagnostics(root)};
  if (std::ranges::any_of(listing.diagnostics, &Diagnostic::isError))
    return listing;
  PassManager passes(root, passOptions);
  AnalysisCache &analyses = passes.analyses;
  const ProgramAnalysis program(workspace, root, analyses);
  listing.diagnostics.append_range(program.diagnostics);
  if (!program.diagnostics.empty())
    return listing;
  const RollbackAnalysis rollback(program);
  const auto row = std::ranges::find(getPasses(), stage, &Pass::name);
  const Pass *pass = row == getPasses().end() ? nullptr : &*row;

  const auto listRoutine = [&](const Routine &routine) -> std::string {
    if (stage == "bound")
      return routine.code == nullptr ? "" : printRoutine(routine, routine.code);
    const Ir *code = analyses.lowered.getBody(routine).code;
    if (pass == nullptr)
      return printRoutine(routine, code);
    if (pass->transform != nullptr)
      return printRoutine(routine,
                          passes.transformIr(routine, code, analyses.routines.arena, pass));
    const std::string decisions =
        listDecisions(passes, {program, rollback, analyses.routines.getMethod(routine)}, pass);
    return decisions.empty() ? "" : std::format("routine {}\n{}", routine.spelling, decisions);
  };
  for (const Routine *routine : program.routines)
    if (isSelected(routine, root, selectedRoutine) && analyses.lowered.hasBody(*routine))
      if (const std::string text = listRoutine(*routine); !text.empty())
        listing.text += (listing.text.empty() ? "" : "\n") + text;
  return listing;
}

} // namespace

std::vector<std::string> getStageNames() {
  std::vector<std::string> stages{"bound", "ir"};
  for (const Pass &pass : getPasses())
    stages.emplace_back(pass.name);
  stages.emplace_back("bytecode");
  return stages;
}

Listing listStage(Workspace &workspace, Unit &root, const Routine *selectedRoutine,
                  std::string_view stage, PassOptions passOptions) {
  passOptions.verifiesIr = true;
  return stage == "bytecode" ? listBytecode(workspace, root, selectedRoutine, passOptions)
                             : listTrees(workspace, root, selectedRoutine, stage, passOptions);
}

} // namespace pasj
