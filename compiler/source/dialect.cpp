#include "source/dialect.h"

#include "support/name.h"

#include <initializer_list>

namespace pasj {

std::optional<Mode> parseMode(std::string_view name) {
  switch (hashName(name)) {
  case "fpc"_name:
  case "default"_name:
    return Mode::Fpc;
  case "objfpc"_name:
    return Mode::ObjFpc;
  case "delphi"_name:
    return Mode::Delphi;
  case "tp"_name:
    return Mode::Tp;
  case "iso"_name:
    return Mode::Iso;
  default:
    return std::nullopt;
  }
}

Dialect enterMode(Mode mode, Switches &switches) {
  using enum Feature;
  Dialect dialect;
  dialect.mode = mode;
  const auto enable = [&](std::initializer_list<Feature> features) {
    for (const Feature feature : features)
      dialect.set(feature);
  };
  if (mode == Mode::Fpc || mode == Mode::ObjFpc)
    enable({NestedComments, InitFinal, Properties});
  else
    enable({ClassicProcVars, DuplicateLocals});
  if (mode == Mode::ObjFpc || mode == Mode::Delphi)
    enable({Classes, Exceptions, Result, OutParameters, DefaultParameters, ObjPas});
  if (mode == Mode::Delphi)
    enable({InitFinal, Properties, AutoDeref, AdvancedRecords, ArrayOperators});
  if (mode == Mode::Iso)
    enable({NestedProcVars, NonLocalGoto, IsoIo, IsoMod, IsoUnaryMinus});

  switches.set(Switch::LongStrings, mode == Mode::Delphi);
  switches.set(Switch::PointerMath, mode != Mode::Delphi);
  switches.set(Switch::OpenStrings, mode == Mode::Delphi);
  switches.set(Switch::StrictVarStrings, dialect.isBorland());
  switches.set(Switch::BitPacking, mode == Mode::Iso);
  switches.setPacking(Packing::Enum, dialect.isBorland() ? 1 : 4);
  switches.setPacking(Packing::Set, dialect.isBorland() ? 1 : 32);
  switches.setPacking(Packing::Record, 16);
  return dialect;
}

} // namespace pasj
