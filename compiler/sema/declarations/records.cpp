// Record types and their variants.
#include "model/managed_types.h"
#include "sema/declarations/classes.h"
#include "sema/declarations/declarations.h"
#include "sema/declarations/layout.h"
#include "sema/declarations/restrictions.h"
#include "sema/expressions/conversions.h"
#include "sema/expressions/expressions.h"

namespace pasj {
namespace {

/// The fields in a value, with those of its inner records; the elements of an array count once.
std::size_t countNestedFields(const Type *type) {
  if (type->is(TypeKind::Array))
    return countNestedFields(type->element);
  std::size_t count = 0;
  for (; type != nullptr && type->is(TypeKind::Record); type = type->structure->parent)
    for (const Field *field : type->structure->fields)
      count += 1 + countNestedFields(field->type);
  return count;
}

void addField(Context &context, Structure &structure, Layout &layout, Node name, const Type *type,
              std::uint32_t variant) {
  auto *field = context.createSymbol<Field>(name);
  field->type = type;
  field->memberOf = structure.type;
  field->variant = variant;
  field->offset = layout.add(type);
  field->bitOffset = layout.bits - getPackedBitCount(type);
  field->index = structure.firstField + static_cast<std::uint32_t>(structure.fields.size());
  structure.fields.push_back(field);
  restrictHiding(context, *field, structure.parent);
  context.declare(*field, structure.members);
}

void checkVariantPart(Context &context, Structure &structure, Layout &layout, Node part,
                      std::uint32_t variant) {
  const VariantPartSyntax syntax(part);
  const Node tagName = syntax.getTagName();

  const Node typeNode = syntax.getTagType();
  const Type *tag = resolveType(context, typeNode);
  if (!tag->isOrdinal() && !tag->isError())
    tag = context.report(Diag::OrdinalTypeExpected, typeNode, {"a variant's tag", formatType(tag)})
              ->type;
  if (tagName.is(Syn::Name))
    addField(context, structure, layout, tagName, tag, variant);
  else if (tagName)
    context.report(Diag::MissingPart, tagName, {"a name", "case"});

  // The variants are laid out from 0, then moved together to where their alignment allows.
  const std::size_t firstField = structure.fields.size();
  Layout combinedLayout{layout.maxAlignment};
  for (const Node variantSyntax : syntax.getVariants()) {
    const auto bound = [&](Node node) {
      const BoundNode *value = checkConstant(context, node);
      return (isSameOrdinalFamily(value->type, tag) || context.getMode() == Mode::Delphi
                  ? value
                  : convert(context, value, tag))
          ->ordinal();
    };
    for (const Node label :
         CaseLabelsSyntax(VariantSyntax(variantSyntax).getCaseLabels()).getElements()) {
      const WideInt low = bound(label.is(Syn::Range) ? RangeSyntax(label).getLowerBound() : label);
      structure.variantLabels.emplace_back(
          Interval{low, label.is(Syn::Range) ? bound(RangeSyntax(label).getUpperBound()) : low},
          variantSyntax);
    }
    Layout variantLayout{.maxAlignment = layout.maxAlignment, .bits = (layout.bits + 7) / 8 * 8};
    const std::uint32_t number = ++structure.variants;
    for (const Node fields : VariantSyntax(variantSyntax).getFields())
      checkFields(context, structure, variantLayout, fields, number);
    if (const Node innerPart = VariantSyntax(variantSyntax).getVariantPart())
      checkVariantPart(context, structure, variantLayout, innerPart, number);
    combinedLayout = {combinedLayout.maxAlignment,
                      std::max(combinedLayout.size, variantLayout.size),
                      std::max(combinedLayout.alignment, variantLayout.alignment),
                      std::max(combinedLayout.bits, variantLayout.bits)};
  }
  layout.alignTo(combinedLayout.alignment);
  for (Field *field : std::span(structure.fields).subspan(firstField))
    field->offset += layout.size;
  layout.size += (combinedLayout.size + combinedLayout.alignment - 1) / combinedLayout.alignment *
                 combinedLayout.alignment;
  layout.bits = std::max(layout.bits, combinedLayout.bits);
}

} // namespace

void checkFields(Context &context, Structure &structure, Layout &layout, Node fields,
                 std::uint32_t variant) {
  const FieldsSyntax syntax(fields);
  // Records that each contain two of the previous one would take exponential time to traverse.
  constexpr std::size_t maxNestedFieldCount = 100'000;
  const ScopedLocation location(context, fields);
  const Node typeNode = syntax.getType();
  const Type *type = resolveType(context, typeNode);
  if (!requireComplete(context, type, typeNode))
    type = &builtin.error;
  else if (countNestedFields(type) > maxNestedFieldCount)
    type = context
               .reportUnsupported(typeNode,
                                  "an inner record of over 100,000 fields, with those inside it")
               ->type;
  else if (variant != 0 && containsType(type, [](const Type *candidateType) {
             const bool mayBeManaged =
                 candidateType->isPlaceholder &&
                 candidateType->symbol->declaration.tokenAfter() != Tok::Colon &&
                 candidateType->symbol->declaration.tokenAfter() != Tok::Comma;
             return mayBeManaged || candidateType->is(TypeKind::Interface) ||
                    computeManagement(candidateType) != Management::None;
           }))
    context.report(Diag::ManagedInVariant, typeNode, {formatType(type)});
  for (const Node name : syntax.getNames())
    addField(context, structure, layout, name, type, variant);
  if (fields.next() && !syntax.hasSemicolon()) {
    const Span end{fields.span().file, fields.span().end, fields.span().end};
    Diagnostic diagnostic(Diag::MissingSemicolon, end, {";"});
    diagnostic.fixes.push_back({"Insert ';'", end, ";"});
    context.report(std::move(diagnostic));
  }
}

Structure &defineStructure(Context &context, Type &type, Node syntax) {
  type.structure = context.checkResult.arena.create<Structure>();
  type.structure->type = &type;
  type.structure->syntax = syntax;
  type.structure->unit = &context.unit;
  type.structure->owner = context.current.routine;
  context.checkResult.structures.push_back(type.structure);
  return *type.structure;
}

const Type *resolveRecord(Context &context, Node node, Symbol *typeSymbol) {
  const bool isBitPacked = requestsBitPacking(node);
  Type *type = defineType(
      context,
      {.kind = TypeKind::Record, .isPacked = isBitPacked || node.tokenBefore() == Tok::Packed},
      typeSymbol);
  Structure &structure = defineStructure(context, *type, node);
  Layout layout{type->isPacked ? 1 : node.token().switches.getPacking(Packing::Record)};
  checkMembers(context, structure, layout, node);
  if (const Node variants = RecordTypeSyntax(node).getVariantPart())
    checkVariantPart(context, structure, layout, variants, 0);
  layout.alignTo(layout.alignment);
  type->isBitPacked = isBitPacked && std::ranges::any_of(structure.fields, [](const Field *field) {
                        return getPackedBitCount(field->type) != field->type->size * 8;
                      });
  context.checkResult.accessesBytes |=
      type->isBitPacked || std::ranges::any_of(structure.fields, [](const Field *field) {
        return field->variant != 0 && mayHideBytes(field->type);
      });
  type->size = structure.instanceSize = type->isBitPacked ? (layout.bits + 7) / 8 : layout.size;
  type->align = static_cast<std::uint8_t>(layout.alignment);
  for (Field *field : structure.fields)
    field->offset = type->isBitPacked ? field->bitOffset / 8 : field->offset;
  structure.isComplete = true;
  return type;
}

} // namespace pasj
