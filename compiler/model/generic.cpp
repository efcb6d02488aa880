#include "model/generic.h"

#include "model/java/imports.h"

namespace pasj {

bool isAbstract(const Symbol &symbol) {
  return symbol.specialization != nullptr && symbol.specialization->isAbstract;
}

bool Body::isTemplate() const { return specialization != nullptr && specialization->isTemplate; }

void collectDependencies(const Type *type, std::set<const Unit *> &dependencies, int depth) {
  constexpr int maxDepth = 8;
  if (type->structure != nullptr && type->structure->java != nullptr) {
    dependencies.insert(type->structure->java->dependencies.begin(),
                        type->structure->java->dependencies.end());
  } else if (const Symbol *symbol = type->symbol) {
    dependencies.insert(symbol->unit);
    if (symbol->specialization != nullptr)
      dependencies.insert(symbol->specialization->dependencies.begin(),
                          symbol->specialization->dependencies.end());
  } else if (type->element != nullptr && depth < maxDepth) {
    collectDependencies(type->element, dependencies, depth + 1);
  }
}

} // namespace pasj
