#include "jvm/codegen/type_classes.h"

#include "jvm/interop/java_glue.h"
#include "jvm/output/field_access.h"
#include "jvm/output/forwarding.h"
#include "jvm/output/runtime_calls.h"
#include "jvm/output/value_emitter.h"
#include "model/generic.h"

namespace pasj {
namespace {

using enum TypeKind;
using jvm::CodeBuilder;
using jvm::Opcode;

char getLayoutCode(const Type *type, jvm::Descriptor descriptor) {
  if (type->isAggregate())
    return type->is(Array) && getInnermostElementType(type)->isAggregate() ? 'a' : 'e';
  if (type->isSequence())
    return 'm';
  return !jvm::isReference(descriptor) ? 'v'
         : descriptor == ptrType       ? 'p'
         : descriptor == objectType    ? 'o'
                                       : 'r';
}

/// Returns the ClassName of `type`. In a specialization's name, fpc qualifies each argument with
/// its unit.
std::string formatNativeName(const Type *type, bool isArgument = false) {
  type = type->identity();
  const Specialization *specialization =
      type->symbol == nullptr || type->symbol->memberOf != nullptr ? nullptr
                                                                   : type->symbol->specialization;
  const std::string_view unit =
      type->symbol == nullptr ? "System" : type->symbol->unit->symbol.spelling;
  std::string name =
      (isArgument ? std::string(unit) + "." : "") +
      std::string(type == &builtin.longInt ? "LongInt"
                                           : type->name.substr(0, type->name.find('<')));
  if (type->symbol != nullptr && type->symbol->memberOf != nullptr)
    return formatNativeName(type->symbol->memberOf, isArgument) + "." + std::string(type->name);
  if (specialization == nullptr)
    return name;
  for (const Type *const &argument : specialization->arguments)
    name += (&argument == specialization->arguments.data() ? "<" : ",") +
            formatNativeName(argument, true);
  return name + ">";
}

class TypeClassWriter {
public:
  TypeClassWriter(ProgramOutput &output, const Structure &structure)
      : output(output), names(output.names), structure(structure),
        writer(output.getClass(structure)), ownType(names.getDescriptor(structure.type)),
        superName(output.getSuperclassName(structure)), fields(names.getStoredFields(structure)) {}

  void write() {
    for (const Type *interface : structure.interfaces)
      writer.addInterface(names.getClassName(*interface->structure));
    if (structure.type->is(Interface) && structure.parent != nullptr)
      writer.addInterface(names.getClassName(*structure.parent->structure));
    if (structure.type->is(Interface) || structure.extendedType != nullptr)
      return;
    writeFields();
    writeJavaOverrides(output, structure);
    for (const auto &[declared, method] : structure.implementations)
      if (output.program.isReachable(*declared) && output.program.isReachable(*method))
        writeSlot(output, writer, *declared, *method, true);
    if (isJava(structure.type))
      return;
    addMethod("fresh$", "()Lpasj/rt/Struct;", [&](CodeBuilder &code) { code.newObject(ownType); });
    addStringGetter("layout$", std::to_string(structure.type->is(Class) ? structure.instanceSize
                                                                        : structure.type->size) +
                                   formatLayout(structure));
    structure.type->is(Class) ? writeClassMetadata() : writeCopyMethods();
  }

private:
  void addMethod(std::string_view name, jvm::Descriptor type,
                 const std::function<void(CodeBuilder &)> &write) {
    output.addMethod(writer, jvm::Public | jvm::Synthetic, name, type, structure.syntax,
                     [&](CodeBuilder &code) {
                       code.addParameter(ownType);
                       write(code);
                       code.returnFromMethod();
                     });
  }

  void addStringGetter(std::string_view name, std::string_view text) {
    addMethod(name, "()Ljava/lang/String;", [&](CodeBuilder &code) {
      code.pushString(std::u16string(text.begin(), text.end()));
    });
  }

  std::string formatLayout(const Structure &declaringStructure) {
    std::string layout = declaringStructure.parent == nullptr
                             ? ""
                             : formatLayout(*declaringStructure.parent->structure);
    for (const Field *field : output.names.getStoredFields(declaringStructure)) {
      const Type *type = field->type;
      layout
          .append(";" + std::to_string(field->offset) + "," +
                  std::to_string(type->isAddress()
                                     ? getInnermostElementSize(type)
                                     : std::min<std::int64_t>(type->size, INT32_MAX)) +
                  ",")
          .append(1, getLayoutCode(type, names.getDescriptor(type)))
          .append("," + std::to_string(getInnermostElementSize(getInnermostElementType(type))) +
                  "," + std::to_string(field->variant));
    }
    return layout;
  }

  /// Writes the mark with which a recovery point saves the object only once.
  void writeMark() {
    const jvm::Member mark{writer.name, "mark$", "J"};
    writer.addInterface("pasj/rt/Marked");
    writer.addField(jvm::Public | jvm::Synthetic, mark.name, mark.descriptor);
    addMethod("mark$", "()J", [&](CodeBuilder &code) {
      code.load({0, ownType});
      code.accessField(Opcode::Getfield, mark);
    });
    addMethod("mark$", "(J)V", [&](CodeBuilder &code) {
      code.load({0, ownType});
      code.load(code.addParameter("J"));
      code.accessField(Opcode::Putfield, mark);
    });
    addMethod("clone$", "()Ljava/lang/Object;", [&](CodeBuilder &code) {
      if (isJava(structure.type))
        return code.pushNull(objectType);
      code.load({0, ownType});
      code.invoke(Opcode::Invokespecial, {"java/lang/Object", "clone", "()Ljava/lang/Object;"});
    });
  }

  void writeFields() {
    for (const Field *field : fields)
      writer.addField(jvm::Public | (field->type->isAggregate() ? jvm::Final : 0),
                      names.getMemberName(*field), names.getDescriptor(field->type));
    if (hasMark(output, structure))
      writeMark();
    if (isJava(structure.type))
      return;
    addConstructor(output, writer, superName, [&](CodeBuilder &code, jvm::Local self) {
      initializeFields(output, code, structure, self);
    });
    const std::vector<const Symbol *> symbols(fields.begin(), fields.end());
    addFieldAccess(output, writer, superName, symbols,
                   static_cast<std::int32_t>(structure.firstField));
  }

  void copyField(CodeBuilder &code, const Field &field, jvm::Local to, jvm::Local from) {
    ValueEmitter values(output, code);
    const Type *type = field.type;
    const auto loadFrom = [&](jvm::Local base) {
      code.load(base);
      code.accessField(Opcode::Getfield, output.getField(field));
    };
    // A short string keeps the bytes past its length too.
    if (type->is(Array) || type->is(ShortString)) {
      for (const jvm::Local base : {from, to}) {
        loadFrom(base);
        code.pushInt(0);
      }
      code.pushInt(type->is(Array) ? countInnermostElements(type)
                                   : static_cast<std::int32_t>(type->size));
      return values.copyElements(type->is(Array) ? type : type->element);
    }
    type->isAggregate() ? loadFrom(to) : code.load(to);
    loadFrom(from);
    type->isAggregate() ? values.copyObject(type)
                        : code.accessField(Opcode::Putfield, output.getField(field));
  }

  void writeCopyMethods() {
    const std::string &copyDescriptor =
        names.intern("(" + std::string(ownType) + std::string(ownType) + ")V");
    output.addMethod(writer, jvm::Public | jvm::Static | jvm::Synthetic, "copy$", copyDescriptor,
                     structure.syntax, [&](CodeBuilder &code) {
                       const jvm::Local to = code.addParameter(ownType);
                       const jvm::Local from = code.addParameter(ownType);
                       if (structure.parent != nullptr || superName == "pasj/rt/VariantStruct") {
                         code.load(to);
                         code.load(from);
                         structure.parent != nullptr
                             ? ValueEmitter(output, code).copyObject(structure.parent)
                             : callRuntime(code, RuntimeFunction::VariantStructAssignVariants);
                       }
                       for (const Field *field : fields)
                         copyField(code, *field, to, from);
                       code.returnFromMethod();
                     });
    addMethod("assign$", "(Lpasj/rt/Struct;)V", [&](CodeBuilder &code) {
      code.load({0, ownType});
      code.load(code.addParameter("Lpasj/rt/Struct;"));
      code.checkCast(ownType);
      code.call({writer.name, "copy$", copyDescriptor});
    });
  }

  std::string formatInterfaces(const Structure &declaringStructure) {
    std::string list;
    for (const Type *interface : declaringStructure.interfaces) {
      std::string name = names.getClassName(*interface->structure);
      std::ranges::replace(name, '/', '.');
      if (!interface->structure->guid.empty())
        for (const std::string_view mark : {"", "~"}) // "~" means that it is not reference-counted
          if (mark.empty() || !interface->structure->isReferenceCounted)
            list += std::string(mark) + std::string(interface->structure->guid) + "=" + name + ";";
    }
    return declaringStructure.parent == nullptr
               ? list
               : list + formatInterfaces(*declaringStructure.parent->structure);
  }

  /// A class reference is a dedicated instance of the class.
  void writeClassMetadata() {
    writer.addField(jvm::Public | jvm::Static | jvm::Final | jvm::Synthetic, "class$", ownType);
    output.addMethod(writer, jvm::Static, "<clinit>", "()V", structure.syntax,
                     [&](CodeBuilder &code) {
                       code.newObject(ownType);
                       code.accessField(Opcode::Putstatic, {writer.name, "class$", ownType});
                       code.returnFromMethod();
                     });
    for (const auto &[name, type] :
         {std::pair("class$", structure.type), std::pair("parent$", structure.parent)})
      addMethod(name, "()Lpasj/rt/Instance;", [&, type = type](CodeBuilder &code) {
        type == nullptr
            ? code.pushNull(ownType)
            : code.accessField(Opcode::Getstatic, {names.getClassName(*type->structure), "class$",
                                                   names.getDescriptor(type)});
      });
    addStringGetter("name$", formatNativeName(structure.type));
    addStringGetter("unit$", structure.unit->symbol.spelling);
    addStringGetter("interfaces$", formatInterfaces(structure));
  }

  ProgramOutput &output;
  JvmNames &names;
  const Structure &structure;
  jvm::ClassWriter &writer;
  jvm::Descriptor ownType;
  std::string_view superName;
  std::span<Field *const> fields;
};

} // namespace

void writeTypeClass(ProgramOutput &output, const Structure &structure) {
  TypeClassWriter(output, structure).write();
  output.close(output.getClass(structure));
}

} // namespace pasj
