#include "jvm/output/inner_classes.h"

#include "model/java/imports.h"

#include <algorithm>

namespace pasj {

void addInnerClasses(jvm::ClassWriter &writer, JavaImports &imports) {
  const auto findJavaClass = [&](std::string_view name) {
    const Type *type = imports.findClass(name);
    return type == nullptr ? nullptr : &getJavaType(type)->source;
  };
  // An entry names the outer class, which may need one too. That name sorts before the inner one.
  for (std::set<std::string> pending = writer.getNamesWithDollar(); !pending.empty();) {
    const std::string name = pending.extract(std::prev(pending.end())).value();
    const std::string outerName = name.substr(0, name.rfind('$'));
    const java::JavaClass *inner = findJavaClass(name);
    const java::JavaClass *outer = inner == nullptr ? nullptr : findJavaClass(outerName);
    if (outer == nullptr || !std::ranges::contains(outer->nested, name))
      continue;
    writer.addInnerClass(name, outerName, getSimpleName(name), inner->flags);
    if (outerName.contains('$'))
      pending.insert(outerName);
  }
}

} // namespace pasj
