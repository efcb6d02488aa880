#include "transforms/decisions.h"

namespace pasj {
namespace {

std::string formatVariableName(const Symbol *variable) {
  return variable->spelling.empty() ? "(temporary)" : std::string(variable->spelling);
}

/// Returns the name of the variable or field whose element is `target`.
std::string formatArrayName(const Ir *target) {
  while (!target->is(Op::Variable) && !target->is(Op::Field) && target->operandCount != 0)
    target = target->getOperand(0);
  return target->isLvalue() ? formatVariableName(target->symbol) : "(temporary)";
}

} // namespace

std::string printDecisions(const MethodDecisions &decisions) {
  std::string text;
  const auto printVariables = [&](const std::string &label,
                                  const MethodDecisions::Variables &variables) {
    for (const Variable *variable : variables.getItems())
      text += "  " + label + " " + formatVariableName(variable) + "\n";
  };
  printVariables("promoted global", decisions.promotedGlobals);
  printVariables("cached parameter", decisions.cachedParameters);
  printVariables("uncopied parameter", decisions.uncopiedParameters);
  printVariables("split pointer", decisions.splitPointers);
  printVariables("compact string", decisions.compactStrings);
  printVariables("pooled variable", decisions.pooledVariables);
  if (decisions.hasStaticExtendedObjects)
    text += "  static Extended objects\n";
  for (const VersionedLoop &loop : decisions.versionedLoops) {
    text += "  versioned loop that writes";
    for (const Ir *target : loop.targets)
      text += " " + formatArrayName(target);
    text += "\n";
  }
  return text;
}

} // namespace pasj
