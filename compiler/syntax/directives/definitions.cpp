#include "syntax/directives/definitions.h"

#include "support/whitespace.h"
#include "syntax/directives/directive.h"

#include <algorithm>
#include <array>

namespace pasj {
namespace {

constexpr auto predefinedSymbols =
    std::to_array<std::string_view>({"PASJ",
                                     "FPC",
                                     "VER3",
                                     "VER3_2",
                                     "VER3_2_2",
                                     "LINUX",
                                     "UNIX",
                                     "HASUNIX",
                                     "CONSOLE",
                                     "CPU64",
                                     "CPUX86_64",
                                     "CPUAMD64",
                                     "CPUX64",
                                     "CPUINT64",
                                     "ENDIAN_LITTLE",
                                     "FPC_LITTLE_ENDIAN",
                                     "FPC_HAS_TYPE_SINGLE",
                                     "FPC_HAS_TYPE_DOUBLE",
                                     "FPC_HAS_TYPE_EXTENDED",
                                     "FPC_HAS_CONSTREF",
                                     "FPC_HAS_UNICODESTRING",
                                     "FPC_HAS_CPSTRING",
                                     "FPC_HAS_OPERATOR_ENUMERATOR",
                                     "FPC_HAS_FEATURE_THREADING",
                                     "FPC_HAS_FEATURE_ANSISTRINGS",
                                     "FPC_HAS_FEATURE_WIDESTRINGS",
                                     "FPC_HAS_FEATURE_UNICODESTRINGS",
                                     "FPC_HAS_FEATURE_CLASSES",
                                     "FPC_HAS_FEATURE_EXCEPTIONS",
                                     "FPC_HAS_FEATURE_DYNARRAYS",
                                     "FPC_HAS_FEATURE_HEAP",
                                     "FPC_HAS_FEATURE_TEXTIO",
                                     "FPC_HAS_FEATURE_FILEIO",
                                     "FPC_HAS_FEATURE_CONSOLEIO",
                                     "FPC_HAS_FEATURE_RANDOM",
                                     "FPC_WIDESTRING_EQUAL_UNICODESTRING",
                                     "FPC_VERSION:=3",
                                     "FPC_RELEASE:=2",
                                     "FPC_PATCH:=2",
                                     "FPC_FULLVERSION:=30202"});

constexpr std::array modeSymbols{"fpc"_name, "fpc_objfpc"_name, "fpc_delphi"_name, "fpc_tp"_name,
                                 "fpc_iso"_name};

} // namespace

DirectiveState createInitialState(const Options &options, SourceSet &files) {
  DirectiveState state;
  for (const Switch option : {Switch::IoChecks, Switch::WritableConstants, Switch::ExtendedSyntax,
                              Switch::ImplicitExceptions})
    state.switches.set(option);
  state.switches.set(Switch::RangeChecks, options.rangeChecks);
  state.switches.set(Switch::OverflowChecks, options.overflowChecks);
  std::string values;
  const auto addDefinition = [&](std::string_view definition) {
    const Name name = hashName(getFirstWord(definition));
    Definition entry = state.defined.find(name).value_or(Definition());
    if (const auto equals = definition.find('='); equals != std::string_view::npos) {
      const auto begin = static_cast<Offset>(values.size());
      entry = {1, begin, static_cast<Offset>(values.append(definition.substr(equals + 1)).size())};
    }
    state.defined.set(name, entry);
  };
  std::ranges::for_each(predefinedSymbols, addDefinition);
  std::ranges::for_each(options.defines, addDefinition);
  files.push_back(std::make_shared<SourceFile>("-d", std::move(values)));

  setMode(state, options.mode);
  return state;
}

void setMode(DirectiveState &state, Mode mode) {
  state.dialect = enterMode(mode, state.switches);
  for (const Name symbol : modeSymbols)
    state.defined.set(symbol, std::nullopt);
  for (const Name symbol : {modeSymbols.front(), modeSymbols.at(static_cast<std::size_t>(mode))})
    state.defined.set(symbol, Definition());
}

void defineSymbol(PreprocessorContext &context, std::string_view argument) {
  const std::string_view symbol = getFirstWord(argument);
  const std::string_view rest = trim(argument.substr(symbol.size()));
  Definition definition;
  if (context.state.switches.has(Switch::Macros) && rest.starts_with(":=")) {
    const Span value = context.getSpan(rest.substr(2));
    definition = {context.inputs.back().file, value.begin, value.end};
    context.list.requiresFullReparse = true;
  }
  context.state.defined.set(hashName(symbol), definition);
}

void undefineSymbol(DirectiveState &state, std::string_view symbol) {
  state.defined.set(hashName(symbol), std::nullopt);
}

} // namespace pasj
