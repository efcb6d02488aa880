// Run at build time. Writes the token and node kinds that the grammars define, and the lexer's
// automaton as one flat table, which scans ten times as fast as ANTLR's lazily built one.
#include "PascalLexer.h"
#include "support/join.h"

#include <fstream>
#include <map>

namespace {

using antlr4::dfa::DFAState;
constexpr std::size_t alphabet = 128;

struct Automaton {
  std::vector<std::vector<std::size_t>> next; // by state and character; state 0 rejects
  std::vector<std::size_t> accepts;
};

/// Runs ANTLR's lexer on every character in every state, and records the states that it builds.
Automaton exploreLexer() {
  antlr4::ANTLRInputStream input;
  PascalLexer lexer(&input);
  lexer.removeErrorListeners();
  const auto scan = [&](const std::string &text) {
    input.load(text);
    lexer.setInputStream(&input);
    lexer.nextToken();
  };
  scan("a");
  DFAState *start = lexer.getInterpreter<antlr4::atn::LexerATNSimulator>()->getDFA(0).s0;
  std::vector<std::pair<DFAState *, std::string>> states{{nullptr, ""}, {start, ""}};
  std::map<DFAState *, std::size_t> numbers{{start, 1}};
  Automaton automaton{{std::vector<std::size_t>(alphabet)}, {0}};
  for (std::size_t number = 1; number < states.size(); ++number) {
    const auto [state, prefix] = states[number];
    automaton.accepts.push_back(state->isAcceptState ? state->prediction : 0);
    auto &row = automaton.next.emplace_back(alphabet);
    for (std::size_t character = 0; character < alphabet; ++character) {
      const std::string text =
          prefix + static_cast<char>(std::tolower(static_cast<int>(character)));
      scan(text);
      DFAState *target = state->edges.at(static_cast<std::size_t>(text.back()));
      if (target == antlr4::atn::ATNSimulator::ERROR.get())
        continue;
      const auto [entry, isNew] = numbers.emplace(target, states.size());
      if (isNew)
        states.emplace_back(target, text);
      row[character] = entry->second;
    }
  }
  return automaton;
}

void writeAutomaton(std::ostream &output, const Automaton &automaton) {
  std::map<std::vector<std::size_t>, std::size_t> columns;
  std::vector<std::size_t> classes;
  for (std::size_t byte = 0; byte < 256; ++byte) {
    std::vector<std::size_t> column;
    column.reserve(automaton.next.size());
    for (const auto &row : automaton.next)
      column.push_back(row[std::min(byte, alphabet - 1)]);
    classes.push_back(columns.emplace(column, columns.size()).first->second);
  }
  output << std::format("constexpr std::uint8_t byteClass[] = {{{}}};\n", pasj::join(classes, ","));
  output << std::format("constexpr std::uint8_t accepted[] = {{{}}};\n",
                        pasj::join(automaton.accepts, ","));
  output << "constexpr std::uint16_t transitions[][64] = {\n";
  for (const auto &row : automaton.next) {
    std::vector<std::size_t> byClass(columns.size());
    for (std::size_t character = 0; character < alphabet; ++character)
      byClass[classes[character]] = row[character];
    output << std::format("{{{}}},\n", pasj::join(byClass, ","));
  }
  output << "};\n";
}

/// Returns the lines under `title` in ANTLR's .interp file at `path`.
std::vector<std::string> readSection(const std::string &path, const std::string &title) {
  std::ifstream input(path);
  std::string line;
  while (std::getline(input, line) && line != title) {
  }
  std::vector<std::string> lines;
  while (std::getline(input, line) && !line.empty())
    lines.push_back(line);
  return lines;
}

void writeKinds(std::ostream &output, const std::string &interp) {
  auto tokens = readSection(interp, "token symbolic names:");
  tokens.front() = "EndOfFile";
  auto spellings = readSection(interp, "token literal names:");
  for (auto &spelling : spellings)
    spelling = spelling == "null" ? "" : spelling.substr(1, spelling.size() - 2);
  spellings.resize(tokens.size());
  auto rules = readSection(interp, "rule names:");
  for (auto &rule : rules)
    rule.front() = static_cast<char>(std::toupper(rule.front()));
  output << std::format(R"(#pragma once
#include <cstdint>
#include <format>
namespace pasj {{
enum class Tok : std::uint8_t {{ {0} }};
enum class Syn : std::uint8_t {{ {2}, Binary, BodyPlaceholder }};
inline constexpr unsigned tokenKindCount = {3};
inline constexpr char tokenSpellings[][16] = {{"{1}"}};
inline constexpr char nodeKindNames[][24] = {{"{4}", "Binary", "BodyPlaceholder"}};
}}
)",
                        pasj::join(tokens, ", "), pasj::join(spellings, "\", \""),
                        pasj::join(rules, ", "), tokens.size(), pasj::join(rules, "\", \""));
}

} // namespace

int main(int /*argumentCount*/, char **arguments) {
  const std::string directory = arguments[1];
  std::ofstream kinds(directory + "/syntax_kinds.h");
  writeKinds(kinds, directory + "/PascalParser.interp");
  std::ofstream table(directory + "/lexer_table.inc");
  writeAutomaton(table, exploreLexer());
  return kinds && table ? 0 : 1;
}
