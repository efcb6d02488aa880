// The InnerClasses attribute, which JVMS 4.7.6 requires in a class that names a nested class.
#pragma once

#include "classfile/class_writer.h"

namespace pasj {

class JavaImports;

/// Adds the nested classes that `writer` names. Only imported Java classes can be nested.
void addInnerClasses(jvm::ClassWriter &writer, JavaImports &imports);

} // namespace pasj
