// The names under which the unit System imports the built-in types.
#include "sema/declarations/declarations.h"

namespace pasj {

void declareBuiltinTypes(Context &context) {
  const Builtins &builtins = builtin;
  static const Type paddedExtended = [] {
    Type type = builtin.extended;
    type.name = "CExtended";
    type.size = type.align;
    return type;
  }();
  const std::initializer_list<std::pair<std::string_view, const Type *>> types{
      {"__shortint", &builtins.shortInt},
      {"__smallint", &builtins.smallInt},
      {"__longint", &builtins.longInt},
      {"__int64", &builtins.int64},
      {"__byte", &builtins.byte},
      {"__word", &builtins.word},
      {"__longword", &builtins.longWord},
      {"__qword", &builtins.qword},
      {"__boolean", &builtins.boolean},
      {"__boolean16", &builtins.boolean16},
      {"__boolean32", &builtins.boolean32},
      {"__boolean64", &builtins.boolean64},
      {"__bytebool", &builtins.byteBool},
      {"__wordbool", &builtins.wordBool},
      {"__longbool", &builtins.longBool},
      {"__qwordbool", &builtins.qwordBool},
      {"__char", &builtins.character},
      {"__widechar", &builtins.wideChar},
      {"__single", &builtins.single},
      {"__double", &builtins.real},
      {"__extended", &builtins.extended},
      {"__cextended", &paddedExtended},
      {"__comp", &builtins.comp},
      {"__currency", &builtins.currency},
      {"__shortstring", &builtins.shortString},
      {"__openstring", &builtins.openString},
      {"__ansistring", &builtins.ansiString},
      {"__unicodestring", &builtins.unicodeString},
      {"__widestring", &builtins.wideString},
      {"__pointer", &builtins.pointer},
      {"__pchar", &builtins.pchar},
      {"__pwidechar", &builtins.pwideChar},
      {"__text", &builtins.text},
      {"__typedfile", &builtins.typedFile},
      {"__BigSet", &builtins.bigSet},
      {"__DynArray", &builtins.dynArray}};
  for (const auto &[spelling, type] : types) {
    auto *symbol = context.createSymbol<Symbol>({});
    symbol->spelling = spelling;
    symbol->name = hashName(spelling);
    symbol->type = type;
    context.declare(*symbol);
  }
}

} // namespace pasj
