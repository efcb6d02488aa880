// Run at build time: `compile_grammar GRAMMAR_DIRECTORY OUTPUT_DIRECTORY` checks the grammar
// against the contract in docs/grammar.md, then writes the input for ANTLR and the views of syntax
// nodes.
#include "checks.h"
#include "views.h"

#include <fstream>
#include <iostream>

namespace {

using namespace pasj::grammar;

/// Keeps the timestamp of an unchanged file, so that its dependents are not rebuilt.
void writeIfChanged(const std::string &path, const std::string &text) {
  if (std::ifstream(path) && readFile(path) == text)
    return;
  if (std::ofstream output(path); !(output << text).flush())
    throw GrammarError(formatError(path, 1, "cannot write the file"));
}

} // namespace

int main(int argumentCount, char **arguments) try {
  if (argumentCount != 3)
    throw GrammarError("usage: compile_grammar GRAMMAR_DIRECTORY OUTPUT_DIRECTORY\n");
  const std::string inputDirectory = arguments[1];
  const std::string outputDirectory = arguments[2];
  const std::string lexerPath = inputDirectory + "/PascalLexer.g4";
  const Grammar grammar = readGrammar(lexerPath, inputDirectory + "/PascalParser.g4");
  checkGrammar(grammar, inputDirectory + "/conflicts.txt");
  writeIfChanged(outputDirectory + "/syntax_views.inc", generateViews(grammar));
  writeIfChanged(outputDirectory + "/rule_shapes.inc", generateRuleShapes(grammar));
  writeIfChanged(outputDirectory + "/PascalLexer.g4", readFile(lexerPath));
  writeIfChanged(outputDirectory + "/PascalParser.g4", grammar.unlabeledText);
} catch (const GrammarError &error) {
  std::cerr << error.what();
  return 1;
}
