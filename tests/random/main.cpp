// `random_program SEED` prints a valid Pascal program whose output is defined under fpc.
#include "support/join.h"
#include "tests/random/expander.h"
#include "tests/random/patterns.h"

#include <format>
#include <map>
#include <print>

namespace pasj::random {
namespace {

class ProgramWriter : private Expander {
public:
  using Expander::Expander;

  std::string generateProgram() {
    std::string text(prelude);
    std::string start = "SetLength(list, 8); SetLength(otherList, 9); New(toItem); "
                        "toItem^ := Default(TItem); toInteger := @toItem^.row[0]; "
                        "toReal := @toItem^.weight;\n";
    std::string epilogue;
    scope.variables = {{"list", &getType("TList")},
                       {"otherList", &getType("TList")},
                       {"toItem", &getType("PItem"), true, true},
                       {"toInteger", &getType("PLongInt"), true, true},
                       {"toReal", &getType("PDouble"), true, true}};
    const std::size_t references = scope.variables.size();
    text += "var\n";
    for (const Type &type : getValueTypes())
      for (int count = pickBetween(1, 2); count > 0; --count) {
        const std::string name = createName("g");
        text += std::format("  {}: {};\n", name, type.name);
        scope.variables.push_back({name, &type, true, true});
        const bool isWritten = type.parts.empty() && !type.is("small") && !type.is("large") &&
                               !type.is("array") && !type.is("thing");
        epilogue += std::format("{}({});\n", isWritten ? "WriteLn" : "Show", name);
      }
    for (const Variable &global : std::span(scope.variables).subspan(references))
      start += global.name + " := " + expand(getValuePattern(*global.type)) + ";\n";
    text += generateTickFunctions();
    for (int count = pickBetween(6, 12); count > 0; --count)
      text += generateRoutine(0);
    // The temporaries of a routine are released when it returns, so the count is then defined.
    text += "\nprocedure Run;\nvar\n" + declareCounters() + "begin\n" + start;
    text += generateTopStatements();
    text += "end;\n\nvar\n" + declareCounters() + "begin\nRun;\nWriteLn(thingCount);\n";
    return text + generateTopStatements() + epilogue + "end.\n";
  }

private:
  std::string createName(std::string_view prefix) { return std::format("{}{}", prefix, ++names); }

  std::string generateTopStatements() {
    std::string text;
    for (int count = 0; count < 40; ++count)
      text += oneIn(20) ? expand("{main};\n") : generateStatement();
    return text;
  }

  /// Functions that change every global scalar, so that each order of evaluation has its own
  /// result.
  std::string generateTickFunctions() {
    const std::map<std::string_view, std::string_view> tickValues{
        {"int", "tickCount * 37 mod 101"},    {"real", "tickCount mod 64 * 0.25"},
        {"bool", "Odd(tickCount)"},           {"char", "Chr(tickCount mod 94 + 33)"},
        {"color", "TColor(tickCount and 3)"}, {"small", "[tickCount and 31, 7]"}};
    std::string text = "\nprocedure Tick;\nbegin\nInc(tickCount);\n";
    for (const Variable &global : scope.variables)
      if (tickValues.contains(global.type->kind))
        text += std::format("{} := {};\n", global.name, tickValues.at(global.type->kind));
    text += "end;\n";
    for (const Type &type : getValueTypes())
      if (tickValues.contains(type.kind) || type.is("text")) {
        scope.routines.push_back({std::format("Tick{}()", type.name), &type, 1});
        text += std::format("\nfunction Tick{0}: {0};\nbegin Tick; Result := {1} end;\n", type.name,
                            tickValues.at(type.is("text") ? "char" : type.kind));
      }
    return text;
  }

  const Type &pickType() {
    return oneIn(3) ? getType(pick(findPatterns("width"))) : pick(getValueTypes());
  }

  std::string declareCounters() {
    scope.counterPrefix = createName("i") + "_";
    std::string text;
    for (int depth = 0; depth < maxLoopDepth; ++depth)
      text += std::format("  {}{}: LongInt;\n", scope.counterPrefix, depth);
    return text;
  }

  /// Returns the parameter list, and adds the arguments to the pattern of a call.
  std::string generateParameters(Routine &generated) {
    std::vector<std::string> declared;
    std::vector<std::string> arguments;
    const Type *type = nullptr;
    for (int count = pickBetween(1, 4); count > 0; --count) {
      const Type *previousType = type;
      type = type != nullptr && oneIn(2) ? type : &pickType();
      // Whether a `const` parameter sees a later write is not defined, so only functions have them.
      const std::string_view mode = oneIn(2) ? "" : scope.isFunction ? "const " : "var ";
      const std::string name = createName("p");
      declared.push_back(std::format("{}{}: {}", mode, name, type->name));
      const bool mayAlias = type == previousType && arguments.back().starts_with("{=");
      arguments.push_back(mayAlias && !oneIn(3) ? "{alias}"
                          : mode == "var "      ? std::format("{{={}}}", type->name)
                                                : getValuePattern(*type));
      scope.variables.push_back({name, type, mode != "const "});
    }
    generated.call += std::format("({})", join(arguments, ", "));
    return std::format("({})", join(declared, "; "));
  }

  std::string generateRoutine(int depth) {
    Scope outer = scope;
    scope.isFunction = scope.isFunction || oneIn(2);
    scope.cost = 1;
    if (scope.isFunction)
      for (Variable &variable : scope.variables)
        variable.isWritable = false;
    Routine generated{createName("R"), scope.isFunction ? &pickType() : nullptr};
    std::string text = (scope.isFunction ? "\nfunction " : "\nprocedure ") + generated.call;
    text += generateParameters(generated);
    text += scope.isFunction ? std::format(": {};\nvar\n", generated.result->name) : ";\nvar\n";
    text += declareCounters();

    std::string body = "begin ";
    for (int count = pickBetween(1, 4); count > 0; --count) {
      const Variable local{createName("v"), &pickType()};
      text += std::format("  {}: {};\n", local.name, local.type->name);
      body += local.name + " := " + expand(getValuePattern(*local.type)) + "; ";
      scope.variables.push_back(local);
    }
    while (depth < 2 && oneIn(3))
      text += generateRoutine(depth + 1);
    body += "\n";
    for (int count = pickBetween(2, 7); count > 0; --count)
      body += generateStatement();
    if (scope.isFunction)
      body += "Result := " + expand(getValuePattern(*generated.result)) + " ";

    generated.cost = scope.cost;
    scope = std::move(outer);
    scope.routines.push_back(generated);
    return text + body + "end;\n";
  }

  int names = 0;
};

} // namespace
} // namespace pasj::random

int main(int argc, char **argv) try {
  if (argc != 2)
    throw std::invalid_argument("one argument is needed");
  std::print("{}", pasj::random::ProgramWriter(std::stoul(argv[1])).generateProgram());
  return 0;
} catch (const std::exception &error) {
  std::print(stderr, "{}\nusage: random_program SEED\n", error.what());
  return 2;
}
