// The server's own commands, of `workspace/executeCommand`.
#include "driver/listing.h"
#include "server/features/routines.h"
#include "server/lsp/connection.h"

#include <algorithm>
#include <set>

namespace pasj {
namespace {

using enum lsp::ErrorCode;

constexpr const char *bytecodeCommand = "pasj.bytecode";
constexpr const char *programsCommand = "pasj.programs";
constexpr const char *sourcesCommand = "pasj.sources";

std::string getBytecodeListing(Connection &connection, const std::string &uri,
                               std::optional<lsp::Position> position) {
  const std::optional<Snapshot> snapshot = connection.findSnapshot(uri);
  if (!snapshot)
    throw lsp::Error(RequestFailed, "this file is not part of a program or unit");
  const Routine *selectedRoutine =
      position ? findEnclosingRoutine(*snapshot,
                                      connection.positions.toOffset(snapshot->file, *position))
               : nullptr;
  const Listing listing =
      listStage(snapshot->workspace, snapshot->unit, selectedRoutine, "bytecode");
  if (const auto error = std::ranges::find_if(listing.diagnostics, &Diagnostic::isError);
      error != listing.diagnostics.end())
    throw lsp::Error(RequestFailed,
                     "there is no bytecode while there are errors: " + error->message);
  return listing.text;
}

/// Returns the URIs of the programs that are, use or include the document `uri`.
std::vector<std::string> findPrograms(Analysis &analysis, const std::string &uri) {
  std::vector<std::string> programUris;
  for (const std::filesystem::path &program :
       analysis.findDependentPrograms(Documents::getPath(uri)))
    programUris.push_back(analysis.documents.getUri(program));
  return programUris;
}

/// Returns the URIs of the files that the program `uri` is compiled from, except the library's.
std::vector<std::string> findSources(Connection &connection, const std::string &uri) {
  const std::optional<Snapshot> snapshot = connection.findSnapshot(uri);
  if (!snapshot)
    return {};
  std::set<std::string> sourceUris;
  for (const Unit *unit : getInitializationOrder(snapshot->unit))
    for (const auto &file : unit->tree.files)
      if (!unit->isLibrary && file->path().is_absolute()) // a generated text has only a name
        sourceUris.insert(connection.analysis.documents.getUri(file->path()));
  return {std::from_range, sourceUris};
}

lsp::CommandResult executeCommand(Connection &connection, const lsp::ExecuteCommandParams &params) {
  if (params.arguments.size() == 1) {
    const auto &[document, position, edit] = params.arguments[0];
    if (params.command == bytecodeCommand && document)
      return {getBytecodeListing(connection, document->uri, position)};
    if (params.command == programsCommand && document)
      return {findPrograms(connection.analysis, document->uri)};
    if (params.command == sourcesCommand && document)
      return {findSources(connection, document->uri)};
    if (params.command == applyEditCommand && edit &&
        connection.capabilities.codeActionsAsCommands) {
      connection.client.request("workspace/applyEdit", lsp::ApplyWorkspaceEditParams{*edit});
      return {};
    }
  }
  throw lsp::Error(InvalidParams, "there is no command " + params.command + " with such arguments");
}

} // namespace

std::vector<std::string> listCommands(const lsp::ClientCapabilities &capabilities) {
  std::vector<std::string> commands = {bytecodeCommand, programsCommand, sourcesCommand};
  if (capabilities.codeActionsAsCommands)
    commands.emplace_back(applyEditCommand);
  return commands;
}

void registerCommandRequests(Connection &connection) {
  connection.client.onRequest<lsp::ExecuteCommandParams>("workspace/executeCommand",
                                                         connection.bind(executeCommand));
}

} // namespace pasj
