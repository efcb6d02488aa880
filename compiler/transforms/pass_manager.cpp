#include "transforms/pass_manager.h"

#include "ir/verifier.h"

#include <array>
#include <stdexcept>

namespace pasj {
namespace {

constexpr auto passTable = std::to_array<Pass>({
#define IR_PASS(name, function, isRequired) {name, isRequired, function, nullptr},
#define DECISION_PASS(name, function) {name, false, nullptr, function},
#include "transforms/passes.def"
});

} // namespace

std::span<const Pass> getPasses() { return passTable; }

PassManager::PassManager(const Unit &root, const PassOptions &options)
    : analyses(root, [this](const Routine &routine, const Ir *code,
                            Arena &arena) { return transformIr(routine, code, arena); }),
      verifiesIr(options.verifiesIr) {
  for (const Pass &pass : passTable)
    if (pass.isRequired || !std::ranges::contains(options.disabledPasses, pass.name))
      enabledPasses.push_back(&pass);
}

const Ir *PassManager::transformIr(const Routine &routine, const Ir *code, Arena &arena,
                                   const Pass *lastPass) const {
  verifyIr(routine, code, "lowering");
  for (const Pass *pass : enabledPasses)
    if (pass->transform != nullptr && (lastPass == nullptr || pass <= lastPass)) {
      code = pass->transform(code, arena);
      verifyIr(routine, code, pass->name);
    }
  return code;
}

MethodDecisions PassManager::computeDecisions(const MethodContext &context,
                                              const Pass *onlyPass) const {
  MethodDecisions decisions;
  for (const Pass *pass : enabledPasses)
    if (pass->decide != nullptr && (onlyPass == nullptr || pass == onlyPass))
      pass->decide(context, decisions);
  return decisions;
}

void PassManager::verifyIr(const Routine &routine, const Ir *code, std::string_view stage) const {
  if (!verifiesIr)
    return;
  if (const std::vector<std::string> violations = verifyRoutine(routine, code); !violations.empty())
    throw std::logic_error("after " + std::string(stage) + ": " + violations.front());
}

} // namespace pasj
