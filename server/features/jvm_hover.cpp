#include "server/features/jvm_hover.h"

#include "jvm/abi/jvm_names.h"
#include "model/generic.h"
#include "source/file_and_line.h"
#include "transforms/pass_manager.h"

#include <algorithm>
#include <format>

namespace pasj {
namespace {

/// In the notation of javap's constant pool: `Owner.name:descriptor`.
std::string formatMember(const JvmMember &member) {
  const std::string reference = member.owner + "." + member.name + ":" + member.descriptor;
  switch (member.kind) {
  case JvmMember::Kind::Class:
    return "class " + member.owner;
  case JvmMember::Kind::StaticField:
    return "static field " + reference;
  case JvmMember::Kind::Field:
    return "field " + reference;
  case JvmMember::Kind::StaticMethod:
    return "static method " + reference;
  case JvmMember::Kind::Method:
    return "method " + reference;
  case JvmMember::Kind::Local:
    break;
  }
  return "local " + member.name + ":" + member.descriptor;
}

/// Returns when and why the type `symbol` is stored as bytes; empty if it is not.
std::string formatByteStorageNote(JvmNames &names, const Symbol &symbol) {
  const Type *type = symbol.type->is(TypeKind::Pointer) ? symbol.type->element : symbol.type;
  if (symbol.kind != SymbolKind::Type || !type->isAggregate())
    return {};
  if (type->isBitPacked && !type->is(TypeKind::Set))
    return "held as bytes, since it is bit-packed";
  if (type->is(TypeKind::Record) &&
      names.analyses.getTypePunning().bytes.isOverlay(*type->structure))
    return "held as bytes in its variants, since the program refers to an array or record in one";
  const Ir *cause = names.analyses.getTypePunning().findCause(type);
  if (!cause)
    return type->is(TypeKind::Record) && type->structure->variants > 1
               ? "held as bytes between its variants, which overlay each other"
               : "";
  return std::format(
      "held as bytes behind a pointer or var parameter, since {} may lay it over other memory",
      formatFileAndLine(cause->syntax().span()));
}

} // namespace

std::vector<std::string> computeJvmLines(const Snapshot &snapshot, const Symbol &symbol) {
  // Descriptors depend on what the bodies do with a variable.
  if (symbol.unit && !symbol.unit->isLibrary)
    Snapshot{snapshot.workspace, snapshot.options, *symbol.unit, symbol.unit->file()}.checkBodies();

  snapshot.checkBodies();
  PassManager passes(snapshot.unit);
  JvmNames names(snapshot.options.package, passes.analyses);
  std::vector<std::string> lines;
  const auto add = [&](const Symbol &memberSymbol, const std::string &prefix) {
    if (const std::optional<JvmMember> member = names.findMember(memberSymbol))
      lines.push_back(prefix + formatMember(*member));
  };
  // The name of a generic routine's method depends on the whole program.
  if (const auto *routine = symbol.as<Routine>();
      routine && symbol.specialization &&
      symbol.specialization->scope->find(symbol.name) == &symbol)
    return {"descriptor " + names.getPublicDescriptor(*routine)};
  // A threadvar is a static field only if the whole program uses no threads.
  if (symbol.unit && std::ranges::contains(symbol.unit->threadVariables, &symbol))
    return {"descriptor " + names.getDescriptor(symbol.type)};
  add(symbol, "");
  if (const auto *routine = symbol.as<Routine>();
      routine && !lines.empty() && !routine->java.imported)
    if (const std::string strings = names.getStringDescriptor(*routine); !strings.empty())
      lines.push_back("overload for Java " + strings);
  if (const auto *property = symbol.as<Property>()) {
    const auto addAccessor = [&](Property::Accessor accessor, const std::string &prefix) {
      // A redeclared property may use the library's methods, which have no public JVM method.
      for (const Symbol *part : accessor)
        if (!part->as<Routine>() || part->unit->isLibrary == symbol.unit->isLibrary)
          add(*part, prefix);
    };
    addAccessor(property->reader, "read ");
    addAccessor(property->writer, "write ");
  }
  if (symbol.kind == SymbolKind::Type && symbol.type->structure)
    for (const Field *field : names.getStoredFields(*symbol.type->structure))
      add(*field, "  ");
  if (lines.empty() && symbol.kind == SymbolKind::Type && !symbol.type->isError())
    lines.push_back("descriptor " + names.getDescriptor(symbol.type));
  if (const std::string note = formatByteStorageNote(names, symbol); !note.empty())
    lines.push_back(note);
  return lines;
}

} // namespace pasj
