#include "syntax/directives/switches.h"

#include "syntax/literals.h"

#include <algorithm>
#include <array>

namespace pasj {
namespace {

struct SwitchSpelling {
  Switch kind;
  char letter;
  Name word;
};

constexpr auto switchSpellings = std::to_array<SwitchSpelling>({
    {Switch::RangeChecks, 'r', "rangechecks"_name},
    {Switch::OverflowChecks, 'q', "overflowchecks"_name},
    {Switch::IoChecks, 'i', "iochecks"_name},
    {Switch::FullBooleans, 'b', "booleval"_name},
    {Switch::LongStrings, 'h', "longstrings"_name},
    {Switch::WritableConstants, 'j', "writeableconst"_name},
    {Switch::Assertions, 'c', "assertions"_name},
    {Switch::ExtendedSyntax, 'x', "extendedsyntax"_name},
    {Switch::TypedAddress, 't', "typedaddress"_name},
    {Switch::StrictVarStrings, 'v', "varstringchecks"_name},
    {Switch::OpenStrings, 'p', "openstrings"_name},
    {Switch::TypeInfo, 'm', "typeinfo"_name},
    {Switch::ScopedEnums, 0, "scopedenums"_name},
    {Switch::PointerMath, 0, "pointermath"_name},
    {Switch::BitPacking, 0, "bitpacking"_name},
    {Switch::ZeroBasedStrings, 0, "zerobasedstrings"_name},
    {Switch::ObjectChecks, 0, "objectchecks"_name},
    {Switch::ImplicitExceptions, 0, "implicitexceptions"_name},
    {Switch::Macros, 0, "macro"_name},
    {Switch::Recovery, 0, "recovery"_name},
});

constexpr auto featureNames = std::to_array<std::pair<Name, Feature>>({
    {"class"_name, Feature::Classes},
    {"exceptions"_name, Feature::Exceptions},
    {"result"_name, Feature::Result},
    {"out"_name, Feature::OutParameters},
    {"defaultparameters"_name, Feature::DefaultParameters},
    {"nestedcomments"_name, Feature::NestedComments},
    {"classicprocvars"_name, Feature::ClassicProcVars},
    {"nestedprocvars"_name, Feature::NestedProcVars},
    {"nonlocalgoto"_name, Feature::NonLocalGoto},
    {"initfinal"_name, Feature::InitFinal},
    {"autoderef"_name, Feature::AutoDeref},
    {"properties"_name, Feature::Properties},
    {"duplicatelocals"_name, Feature::DuplicateLocals},
    {"arrayoperators"_name, Feature::ArrayOperators},
    {"advancedrecords"_name, Feature::AdvancedRecords},
    {"unicodestrings"_name, Feature::UnicodeStrings},
    {"isoio"_name, Feature::IsoIo},
    {"isomod"_name, Feature::IsoMod},
    {"isounaryminus"_name, Feature::IsoUnaryMinus},
    {"objpas"_name, Feature::ObjPas},
});

bool isOffArgument(std::string_view argument) {
  return argument.starts_with('-') || hashName(argument.substr(0, 3)) == "off"_name;
}

/// Words such as `default` and `normal` select `defaultSize`.
void applyPacking(Switches &switches, Packing kind, std::string_view argument,
                  unsigned defaultSize) {
  const auto bytes = static_cast<unsigned>(parseInteger(argument).value_or(0));
  const bool isSize = std::has_single_bit(bytes) && bytes <= 32;
  switches.setPacking(kind, isSize ? bytes : isOffArgument(argument) ? 1 : defaultSize);
}

} // namespace

std::optional<Switch> findSwitch(char letter) {
  const auto *match = std::ranges::find(switchSpellings, toLower(letter), &SwitchSpelling::letter);
  return match == switchSpellings.end() ? std::nullopt : std::optional(match->kind);
}

void applyShortSwitches(std::string_view list, Switches &switches) {
  // As in fpc, the list ends at a space, and after an item such as `A8` that has no sign.
  for (bool hasMore = true; hasMore && list.size() >= 2; list.remove_prefix(hasMore ? 3 : 0)) {
    const bool isSigned = list[1] == '+' || list[1] == '-';
    if (toLower(list[0]) == 'a' || toLower(list[0]) == 'z')
      applyPacking(switches, toLower(list[0]) == 'a' ? Packing::Record : Packing::Enum,
                   list.substr(1), 4);
    else if (const auto kind = findSwitch(list[0]); kind && isSigned)
      switches.set(*kind, list[1] == '+');
    hasMore = isSigned && list.substr(2).starts_with(',');
  }
}

void applySwitch(Name directive, std::string_view argument, Switches &switches) {
  switch (directive) {
  case "packenum"_name:
  case "minenumsize"_name:
    return applyPacking(switches, Packing::Enum, argument, 4);
  case "packset"_name:
    return applyPacking(switches, Packing::Set, argument, 32);
  case "packrecords"_name:
    return applyPacking(switches, Packing::Record, argument, 16);
  case "align"_name:
    return applyPacking(switches, Packing::Record, argument, 4);
  case "interfaces"_name:
    return switches.set(Switch::CorbaInterfaces, hashName(argument) == "corba"_name);
  case "minfpconstprec"_name:
    return switches.set(Switch::DoubleConstants, argument.starts_with("64"));
  case "codepage"_name:
    switches.set(Switch::Utf8Source,
                 hashName(argument.substr(0, 3)) == "utf"_name || argument.ends_with("65001"));
    return switches.set(Switch::CodePageSource,
                        !switches.has(Switch::Utf8Source) && !argument.ends_with("8859-1"));
  default:
    const auto *match = std::ranges::find(switchSpellings, directive, &SwitchSpelling::word);
    if (match != switchSpellings.end())
      switches.set(match->kind, !isOffArgument(argument));
  }
}

bool isMalformedSwitch(Name directive, std::string_view argument) {
  return std::ranges::contains(switchSpellings, directive, &SwitchSpelling::word) &&
         !isOffArgument(argument) && !argument.starts_with('+') &&
         hashName(argument.substr(0, 2)) != "on"_name && hashName(argument) != "default"_name;
}

void applyModeSwitch(std::string_view argument, Dialect &dialect, Switches &switches) {
  const std::size_t wordEnd = std::min(argument.find_first_of(" +-"), argument.size());
  const Name word = hashName(argument.substr(0, wordEnd));
  const bool isEnabled = !isOffArgument(
      argument.substr(std::min(argument.find_first_not_of(' ', wordEnd), argument.size())));
  if (word == "ansistrings"_name || word == "unicodestrings"_name)
    switches.set(Switch::LongStrings, isEnabled);
  for (const auto &[name, feature] : featureNames)
    if (name == word)
      dialect.set(feature, isEnabled);
}

} // namespace pasj
