#include "jvm/output/field_access.h"

#include "jvm/output/runtime_calls.h"
#include "jvm/output/value_emitter.h"

#include <algorithm>

namespace pasj {
namespace {

using jvm::Opcode;

void convertToBits(jvm::CodeBuilder &code, char primitiveCode) {
  if (primitiveCode == 'D')
    return code.call({"java/lang/Double", "doubleToRawLongBits", "(D)J"});
  if (primitiveCode == 'F')
    code.call({"java/lang/Float", "floatToRawIntBits", "(F)I"});
  if (primitiveCode != 'J')
    code.compute(Opcode::I2l, 1, "J");
}

void convertFromBits(ValueEmitter &values, jvm::CodeBuilder &code, const Type *type) {
  const char primitiveCode = getPrimitiveCode(type);
  if (primitiveCode == 'D')
    return code.call({"java/lang/Double", "longBitsToDouble", "(J)D"});
  if (primitiveCode != 'J')
    code.compute(Opcode::L2i, 1, "I");
  if (primitiveCode == 'F')
    code.call({"java/lang/Float", "intBitsToFloat", "(I)F"});
  if (primitiveCode == 'Z')
    values.wrapInt(type);
}

struct Accessor {
  std::string_view name;
  jvm::Descriptor descriptor;
  bool isReference;
  bool stores;
};

void writeAccessor(ProgramOutput &output, jvm::CodeBuilder &code, const jvm::Member &inherited,
                   jvm::Descriptor ownType, const Accessor &accessor,
                   const std::vector<std::pair<std::int32_t, const Symbol *>> &fields) {
  ValueEmitter values(output, code);
  const jvm::Local self = code.addParameter(ownType);
  const jvm::Local number = code.addParameter("I");
  const jvm::Local value =
      accessor.stores ? code.addParameter(accessor.isReference ? objectType : "J") : jvm::Local();
  std::vector<std::pair<std::int32_t, jvm::Label>> cases;
  cases.reserve(fields.size());
  for (const auto &[key, field] : fields)
    cases.emplace_back(key, code.newLabel());
  const jvm::Label otherwise = code.newLabel();
  code.load(number);
  code.switchOn(cases, otherwise);
  for (std::size_t index = 0; index < fields.size(); ++index) {
    const Symbol &field = *fields[index].second;
    const bool isStatic = field.kind == SymbolKind::Variable;
    code.bindLabel(cases[index].second);
    if (!isStatic)
      code.load(self);
    if (accessor.stores) {
      code.load(value);
      accessor.isReference ? code.checkCast(values.getDescriptor(field.type))
                           : convertFromBits(values, code, field.type);
    }
    code.accessField((isStatic ? Opcode::Getstatic : Opcode::Getfield) + (accessor.stores ? 1 : 0),
                     output.getField(field));
    if (!accessor.stores && !accessor.isReference)
      convertToBits(code, getPrimitiveCode(field.type));
    code.returnFromMethod();
  }
  code.bindLabel(otherwise);
  code.load(self);
  code.load(number);
  if (accessor.stores)
    code.load(value);
  code.invoke(Opcode::Invokespecial, inherited);
  code.returnFromMethod();
}

} // namespace

void addFieldAccess(ProgramOutput &output, jvm::ClassWriter &owner, std::string_view superName,
                    std::span<const Symbol *const> fields, std::int32_t first) {
  constexpr std::array accessors{Accessor{"get$", "(I)J", false, false},
                                 Accessor{"set$", "(IJ)V", false, true},
                                 Accessor{"getRef$", "(I)Ljava/lang/Object;", true, false},
                                 Accessor{"setRef$", "(ILjava/lang/Object;)V", true, true}};
  const std::string &ownType = output.names.intern("L" + owner.name + ";");
  for (const Accessor &accessor : accessors) {
    std::vector<std::pair<std::int32_t, const Symbol *>> accessibleFields;
    for (std::size_t index = 0; index < fields.size(); ++index)
      if (const Type *type = fields[index]->type;
          (getPrimitiveCode(type) == '\0') == accessor.isReference &&
          !(accessor.stores && type->isAggregate()))
        accessibleFields.emplace_back(first + static_cast<std::int32_t>(index), fields[index]);
    if (!accessibleFields.empty())
      output.addMethod(owner, jvm::Public | jvm::Synthetic, accessor.name, accessor.descriptor,
                       accessibleFields[0].second->declaration, [&](jvm::CodeBuilder &code) {
                         writeAccessor(output, code,
                                       {superName, accessor.name, accessor.descriptor}, ownType,
                                       accessor, accessibleFields);
                       });
  }
}

void addConstructor(ProgramOutput &output, jvm::ClassWriter &owner, std::string_view superName,
                    const std::function<void(jvm::CodeBuilder &, jvm::Local)> &initialize) {
  output.addMethod(owner, jvm::Public, "<init>", "()V", {}, [&](jvm::CodeBuilder &code) {
    const jvm::Local self = code.addParameter(output.names.intern("L" + owner.name + ";"));
    code.load(self);
    code.invoke(Opcode::Invokespecial, {superName, "<init>", "()V"});
    if (initialize)
      initialize(code, self);
    code.returnFromMethod();
  });
}

bool hasMark(const ProgramOutput &output, const Structure &structure) {
  return output.rollback.isUsed() &&
         (structure.parent == nullptr || structure.parent->structure->java != nullptr);
}

void initializeFields(ProgramOutput &output, jvm::CodeBuilder &code, const Structure &structure,
                      jvm::Local self) {
  for (const Field *field : output.names.getStoredFields(structure))
    if (field->type->isAggregate()) {
      code.load(self);
      ValueEmitter(output, code).pushNewObject(field->type);
      code.accessField(Opcode::Putfield, output.getField(*field));
    }
  if (!hasMark(output, structure))
    return;
  code.load(self);
  code.call({"pasj/rt/Recovery", "getNewMark", "()J"});
  code.accessField(Opcode::Putfield, {output.names.getClassName(structure), "mark$", "J"});
}

} // namespace pasj
