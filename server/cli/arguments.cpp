#include "server/cli/arguments.h"

#include "driver/listing.h"
#include "server/project/package_name.h"
#include "server/support/failure.h"
#include "server/support/text.h"
#include "server/support/version.h"

#include <CLI/CLI.hpp>

namespace pasj {
namespace {

constexpr const char *examples = R"(Examples:
  pasj run hello.pas                     compile and run
  pasj run sort.pas -Cr -- data.txt      with range checks, and an argument for the program
  pasj build game.pas -Mtp -Fuunits      class files in out/game/, from Turbo Pascal with units
  pasj build game.pas --jar game.jar     one file, for: java -jar game.jar
  pasj run app.pas --classpath gson.jar  with a Java library
  pasj check --format=json *.pas         diagnostics, for another tool

Exit codes: 0 done, 1 errors in the source, 2 bad usage or I/O, 70 internal error.)";

void setMode(Arguments &arguments, const std::string &name) {
  arguments.mode = parseMode(name);
  if (!arguments.mode)
    throw CLI::ValidationError("-M" + name, "the modes are fpc, objfpc, delphi, tp and iso");
}

void addPaths(std::vector<std::filesystem::path> &paths, std::string_view list, char separator) {
  for (const std::string_view path : split(list, separator))
    if (!path.empty())
      paths.push_back(std::filesystem::absolute(path).lexically_normal());
}

void addSearchPaths(Options &options, const std::string &value) {
  if (value.size() < 2 || (value[0] != 'u' && value[0] != 'i'))
    throw CLI::ValidationError("-F" + value, "write -FuDIR for units, or -FiDIR for includes");
  addPaths(value[0] == 'u' ? options.unitPaths : options.includePaths, value.substr(1), ';');
}

void setPackage(Options &options, const std::string &name) try {
  requirePackageName(name);
  options.package = name;
} catch (const Failure &failure) {
  throw CLI::ValidationError(failure.what());
}

void addChecks(Options &options, const std::string &letters) {
  for (const char letter : letters) {
    if (letter != 'r' && letter != 'o')
      throw CLI::ValidationError("-C" + letters, "the checks are -Cr and -Co");
    (letter == 'r' ? options.rangeChecks : options.overflowChecks) = true;
  }
}

void addCompilerOptions(CLI::App &command, Arguments &arguments) {
  const char *group = "Compiler options, as fpc spells them";
  const auto add = [&](const char *name, const char *value, const char *help,
                       const std::function<void(std::string)> &onValue) {
    command.add_option(name)
        ->description(help)
        ->option_text(value)
        ->take_all()
        ->each(onValue)
        ->group(group);
  };
  Options &options = arguments.additionalOptions;
  add("-M", "MODE", "-Mfpc (the default), -Mobjfpc, -Mdelphi, -Mtp or -Miso",
      [&](const std::string &value) { setMode(arguments, value); });
  add("-F", "uDIR|iDIR", "-FuDIR adds a directory of units, -FiDIR one of include files",
      [&](const std::string &value) { addSearchPaths(options, value); });
  add("-d", "NAME", "-dNAME defines a symbol for {$ifdef}",
      [&](const std::string &value) { options.defines.push_back(value); });
  add("-C", "r|o", "-Cr checks ranges, -Co checks overflow",
      [&](const std::string &value) { addChecks(options, value); });
  group = "Java";
  add("--classpath", "PATHS", "Jars and directories of Java classes, with : between them",
      [&](const std::string &value) { addPaths(options.classPath, value, ':'); });
  add("--package", "NAME", "A Java package to put the classes under",
      [&](const std::string &value) { setPackage(options, value); });
}

void addPassOption(CLI::App &command, PassOptions &passOptions) {
  std::vector<std::string> optionalPasses;
  for (const Pass &pass : getPasses())
    if (!pass.isRequired)
      optionalPasses.emplace_back(pass.name);
  command.add_option("--disable-pass", passOptions.disabledPasses, "Turn off one optimization")
      ->allow_extra_args(false)
      ->check(CLI::IsMember(optionalPasses));
}

void addCommands(CLI::App &app, Arguments &arguments) {
  const auto add = [&](const char *name, Command command, const char *help) -> CLI::App & {
    return *app.add_subcommand(name, help)->callback([&, command] { arguments.command = command; });
  };
  const auto addOneFile = [&](CLI::App &command) {
    command
        .add_option_function<std::string>(
            "FILE", [&](const std::string &file) { arguments.files = {file}; }, "A Pascal file")
        ->required();
    addPassOption(command, arguments.passOptions);
    addCompilerOptions(command, arguments);
  };

  CLI::App &build =
      add("build", Command::Build, "Compile a program or unit to class files or a jar");
  build.add_option("-o", arguments.outputDirectory, "The output directory; out/NAME/ beside FILE")
      ->option_text("DIR");
  build.add_option("--jar", arguments.jar, "Write a jar; without -o, nothing else")
      ->option_text("FILE");
  addOneFile(build);

  addOneFile(add("run", Command::Run, "Compile and run a program; its arguments follow --"));

  CLI::App &check = add("check", Command::Check, "Report errors, and write nothing");
  check.add_option("FILE", arguments.files, "Programs or units")->required();
  check.add_option("--format", arguments.reportFormat, "json goes to standard output")
      ->check(CLI::IsMember({"text", "json"}));
  addCompilerOptions(check, arguments);

  CLI::App &format = add("fmt", Command::Format, "Indent and space source files, in place");
  format.add_option("FILE", arguments.files, "Pascal files")->required();
  format.add_flag("--check", arguments.checkOnly, "Only name the files that would change");
  format.add_option("--indent", arguments.indentWidth, "Spaces for each level; 2")
      ->check(CLI::Range(1, 16));

  CLI::App &dump = add("dump", Command::Dump, "List the bytecode beside the source lines");
  dump.add_option("--routine", arguments.routine, "List this routine only")->option_text("NAME");
  dump.add_option("--stage", arguments.stage, "List the code after this stage of compilation")
      ->check(CLI::IsMember(getStageNames()));
  addOneFile(dump);

  add("java", Command::Java, "Print the path of the Java that `run` uses");

  CLI::App &lsp = add("lsp", Command::Lsp, "Serve an editor by the Language Server Protocol");
  CLI::Option *stdio =
      lsp.add_flag("--stdio")->description("Use the standard streams (the default)");
  CLI::Option *socket = lsp.add_option("--socket", arguments.port, "Connect to 127.0.0.1:PORT")
                            ->check(CLI::Range(1, 65535))
                            ->option_text("PORT")
                            ->excludes(stdio);
  lsp.add_option("--pipe", arguments.pipe, "Connect to a Unix domain socket")
      ->option_text("PATH")
      ->excludes(stdio, socket);
  lsp.add_option("--clientProcessId", arguments.clientProcessId, "End when this process ends")
      ->option_text("PID");
}

} // namespace

std::variant<Arguments, ExitCode> parseArguments(int argc, const char *const *argv) {
  Arguments arguments;
  if (argc > 1 && std::string_view(argv[1]) == "run") {
    const auto *separator = std::find(argv, argv + argc, std::string_view("--"));
    arguments.programArguments.assign(std::min(separator + 1, argv + argc), argv + argc);
    argc = static_cast<int>(separator - argv);
  }

  CLI::App app("A Pascal compiler for the JVM, and a language server.", "pasj");
  app.set_version_flag("--version", std::string("pasj ") + version, "Print the version");
  app.require_subcommand(0, 1);
  addCommands(app, arguments);
  app.footer(examples);
  try {
    app.parse(argc, argv);
  } catch (const CLI::Success &request) {
    app.exit(request);
    return Success;
  } catch (const CLI::ParseError &error) {
    std::cerr << "pasj: " << error.what() << "\nFor the usage, run: pasj --help\n";
    return BadUsage;
  }
  if (app.get_subcommands().empty()) {
    std::cerr << app.help();
    return BadUsage;
  }
  return arguments;
}

} // namespace pasj
