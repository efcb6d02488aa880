#include "model/unit.h"

#include <algorithm>
#include <stdexcept>

namespace pasj {
namespace {

void appendInInitializationOrder(Unit &unit, std::set<const Unit *> &visited,
                                 std::vector<Unit *> &order) {
  if (!visited.insert(&unit).second)
    return;
  for (Unit *used : unit.uses)
    appendInInitializationOrder(*used, visited, order);
  order.push_back(&unit);
}

} // namespace

const Body *Unit::findBody(const Fragment &fragment) const {
  const auto match = std::ranges::find(bodies, &fragment, [&](const auto &body) {
    return &tree.bodies[body->syntaxIndex]->fragment;
  });
  return match == bodies.end() ? nullptr : match->get();
}

const CheckResult *Unit::findCheckResult(const Fragment &fragment) const {
  if (&fragment == &tree.declarationFragment)
    return &declarationResult;
  const Body *body = findBody(fragment);
  return body == nullptr ? nullptr : body->checkResult.get();
}

const Symbol *findReferent(const Unit &unit, const Fragment &fragment, TokenIndex token) {
  const CheckResult *checkResult = unit.findCheckResult(fragment);
  return checkResult == nullptr || token >= checkResult->semanticInfo.referents.size()
             ? nullptr
             : checkResult->semanticInfo.referents[token];
}

std::vector<Unit *> getInitializationOrder(Unit &root) {
  std::set<const Unit *> visited;
  std::vector<Unit *> order;
  appendInInitializationOrder(root, visited, order);
  return order;
}

Symbol &getSystemSymbol(const Unit &unit, Name name) {
  Symbol *symbol = (unit.uses.empty() ? unit : *unit.uses.front()).scope.find(name);
  if (symbol == nullptr)
    throw std::logic_error("the unit System lacks a declaration that the compiler needs");
  return *symbol;
}

} // namespace pasj
