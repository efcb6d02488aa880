#include "workspace/workspace.h"

#include "model/java/imports.h"
#include "sema/declarations/declarations.h"
#include "sema/declarations/layout.h"
#include "sema/flow/warnings.h"
#include "sema/generics/generics.h"
#include "source/library.h"
#include "support/whitespace.h"

#include <algorithm>

namespace pasj {
namespace fs = std::filesystem;
namespace {

constexpr std::size_t maxDiagnosticsInUnit = 1000;

/// A key that is equal for all files that a search for one name in one directory could find.
fs::path getSearchKey(const fs::path &file) {
  const fs::path normal = file.lexically_normal();
  const std::string name = toLowerCase(normal.filename().native());
  return normal.parent_path() / name.substr(0, name.find('.'));
}

fs::path getLibraryPath(std::string_view unit) {
  return fs::path(libraryDirectory) / (toLowerCase(unit) + ".pas");
}

std::optional<ConditionValue> evaluateSymbolQuery(const Symbol *symbol, ConditionQuery query) {
  if (query == ConditionQuery::Declared)
    return symbol == nullptr ? 0.0L : 1.0L;
  if (symbol == nullptr)
    return std::nullopt;
  if (query != ConditionQuery::Value)
    return static_cast<long double>(query == ConditionQuery::SizeOf ? symbol->type->size
                                                                    : symbol->type->range.high);
  const BoundNode *value =
      symbol->kind == SymbolKind::Constant ? symbol->as<Constant>()->value : nullptr;
  if (value == nullptr || (!value->is(Op::Ordinal) && !value->is(Op::Real) && !value->is(Op::Text)))
    return std::nullopt;
  if (value->is(Op::Text))
    return std::string(value->text->begin(), value->text->end());
  if (value->type->is(TypeKind::Char))
    return std::string(1, static_cast<char>(value->bits));
  return value->is(Op::Real) ? *value->real : static_cast<long double>(value->ordinal());
}

/// `name` may start with a unit's name, and go on with members.
const Symbol *findQualifiedName(const Context &context, std::string_view name) {
  const std::size_t dot = name.rfind('.');
  const Name last = hashName(trim(name.substr(dot + 1)));
  if (dot == std::string_view::npos)
    return context.lookup(last).symbol;
  const std::string_view qualifier = trim(name.substr(0, dot));
  if (const Symbol *owner = findQualifiedName(context, qualifier))
    return owner->type->structure == nullptr ? nullptr : owner->type->structure->findMember(last);
  const Unit *unit = context.unit.symbol.name == hashName(qualifier) ? &context.unit : nullptr;
  for (const Unit *used : context.getUsedUnits())
    unit = used->symbol.name == hashName(qualifier) ? used : unit;
  return unit == nullptr ? nullptr : context.lookupInUnit(*unit, last);
}

} // namespace

class Workspace::Host : public SourceHost {
public:
  Host(Workspace &workspace, bool isLibrary) : workspace(workspace), isLibrary(isLibrary) {}

  [[nodiscard]] const Options &options() const override { return workspace.options; }

  std::shared_ptr<SourceFile> include(std::span<const fs::path> directories,
                                      std::string_view name) override {
    if (isLibrary)
      return readLibraryFile((directories.front() / name).lexically_normal());
    for (const fs::path &directory : directories) {
      searchedPaths.insert(getSearchKey(directory / name));
      if (const auto path = workspace.files.find(directory, name))
        return workspace.files.read(*path);
    }
    return nullptr;
  }

  /// Checks the declarations read so far as a unit of their own, which the parser completes.
  std::optional<ConditionValue> evaluateQuery(const TokenList &tokensSoFar, const SourceSet &files,
                                              ConditionQuery query,
                                              std::string_view name) override {
    TokenList tokens = tokensSoFar;
    tokens.tokens.push_back({Tok::EndOfFile, true});
    Unit part(files, std::move(tokens));
    part.isLibrary = isLibrary;
    const std::vector<Unit *> before = workspace.getUnits();
    checkInterface(workspace, part);
    checkImplementation(workspace, part);
    // The last body is a main block, perhaps inserted by the parser after the routine in which the
    // text ends.
    for (const auto &body :
         std::span(part.bodies).last(std::min<std::size_t>(part.bodies.size(), 2)))
      checkBody(workspace, *body);
    Context context(workspace, part, part.declarationResult, part.tree.declarationFragment);
    context.scope = part.unfinishedScope != nullptr ? part.unfinishedScope : context.scope;
    const auto result = evaluateSymbolQuery(findQualifiedName(context, name), query);
    workspace.evict({&part});
    // Units that were checked while the unit being parsed was unavailable are invalid.
    if (std::exchange(workspace.requiredUnparsedUnit, false)) {
      std::vector<const Unit *> added;
      std::ranges::copy_if(workspace.getUnits(), std::back_inserter(added),
                           [&](Unit *unit) { return !std::ranges::contains(before, unit); });
      workspace.evict(added);
    }
    return result;
  }

  std::set<fs::path> searchedPaths;

private:
  Workspace &workspace;
  bool isLibrary;
};

Workspace::Workspace(FileSystem &files, Options options, Purpose purpose)
    : files(files), options(std::move(options)), purpose(purpose) {}

Workspace::~Workspace() = default;

Unit *Workspace::load(const fs::path &path) {
  if (const auto known = unitsByPath.find(path); known != unitsByPath.end())
    return known->second.get();
  if (std::ranges::contains(pathsBeingParsed, path)) {
    requiredUnparsedUnit = true;
    return nullptr;
  }
  const bool isLibrary = isLibraryPath(path);
  auto file = isLibrary ? readLibraryFile(path) : files.read(path);
  if (!file)
    return nullptr;
  Host host(*this, isLibrary);
  pathsBeingParsed.push_back(path);
  auto specialization = std::make_unique<Unit>(std::move(file), host);
  pathsBeingParsed.pop_back();
  ++workCounts.filesParsed;
  Unit &unit = *(unitsByPath[path] = std::move(specialization));
  unit.isLibrary = isLibrary;
  unit.searchedPaths = std::move(host.searchedPaths);
  checkInterface(*this, unit);
  return &unit;
}

/// Implementations wait until all interfaces are checked, since they may use each other's units.
void Workspace::checkImplementations() {
  for (bool progressed = true; progressed;) {
    progressed = false;
    for (Unit *unit : getUnits())
      if (unit->stage == Unit::Stage::InterfaceChecked) {
        checkImplementation(*this, *unit);
        progressed = true;
      }
    for (const auto &[hash, specialization] : specializations)
      if (specialization->partsChecked < specialization->generic->parts.size() &&
          !specialization->isBeingChecked) {
        checkPendingParts(*this, *specialization);
        progressed = true;
      }
  }
}

Unit *Workspace::open(const fs::path &path) {
  rootDirectory = path.parent_path();
  Unit *unit = load(path.lexically_normal());
  checkImplementations();
  return unit;
}

std::optional<fs::path> Workspace::findUnit(Unit &user, std::string_view name,
                                            std::string_view path) {
  const fs::path home = user.file().path().parent_path();
  std::string explicitPath(path);
  std::ranges::replace(explicitPath, '\\', '/');
  std::vector<fs::path> directories{home};
  if (home != rootDirectory)
    directories.push_back(rootDirectory);
  directories.append_range(options.unitPaths);
  for (const fs::path &directory : directories) {
    user.searchedPaths.insert(
        getSearchKey(directory / (explicitPath.empty() ? name : explicitPath)));
    // The usual extension comes first, since a miss lists the directory; but fpc prefers `.pp`.
    for (const char *extension : {".pas", ".pp", ".p"})
      if (auto match = files.find(directory, explicitPath.empty() ? std::string(name) + extension
                                                                  : explicitPath)) {
        const fs::path preferred = fs::path(*match).replace_extension(".pp");
        return explicitPath.empty() && files.exists(preferred) ? preferred : *match;
      }
  }
  return std::nullopt;
}

Unit *Workspace::requireUnit(Unit &user, std::string_view name, std::string_view path) {
  const auto match = user.isLibrary ? std::nullopt : findUnit(user, name, path);
  Unit *userUnit = match ? load(*match) : nullptr;
  // A program called strings.pas does not hide the library's unit Strings.
  Unit *library = userUnit == nullptr || userUnit->isProgram ? load(getLibraryPath(name)) : nullptr;
  if (library == nullptr && userUnit == nullptr && !user.isLibrary && path.empty())
    return getJavaImports().findPackage(name);
  return library != nullptr ? library : userUnit;
}

Unit *Workspace::requireLibrary(std::string_view name) { return load(getLibraryPath(name)); }

JavaImports &Workspace::getJavaImports() {
  if (!imports)
    imports = std::make_unique<JavaImports>(options.classPath, std::make_unique<Host>(*this, true));
  return *imports;
}

void Workspace::check(Body &body) {
  if (body.checkResult)
    return;
  ++workCounts.bodiesChecked;
  checkBody(*this, body);
}

/// A generic's errors are reported for its specializations. The library's bodies are checked on
/// demand.
void Workspace::checkSpecializations(const CheckResult &tryRegion,
                                     std::set<const Specialization *> &visited,
                                     std::vector<Diagnostic> &result) {
  for (Specialization *specialization : tryRegion.specializations) {
    if ((specialization->isAbstract && !specialization->isTemplate) ||
        !visited.insert(specialization).second)
      continue;
    std::vector<const CheckResult *> regions{&specialization->checkResult};
    for (Body *body : specialization->generic->symbol->unit->isLibrary ? std::vector<Body *>()
                                                                       : specialization->bodies) {
      check(*body);
      regions.push_back(body->checkResult.get());
    }
    for (const CheckResult *checkResult : regions) {
      for (const Diagnostic &diagnostic : checkResult->diagnostics)
        if (diagnostic.isError() &&
            !std::ranges::contains(result, diagnostic.span, &Diagnostic::span))
          result.emplace_back(diagnostic).message +=
              specialization->isTemplate ? "" : " (in " + specialization->spelling + ")";
      if (!specialization->isTemplate)
        checkSpecializations(*checkResult, visited, result);
    }
  }
}

std::vector<Diagnostic> Workspace::computeDiagnostics(Unit &unit) {
  std::vector<Diagnostic> diagnostics;
  diagnostics.append_range(unit.tree.declarationFragment.diagnostics);
  diagnostics.append_range(unit.declarationResult.diagnostics);

  for (const auto &body : unit.bodies) {
    check(*body);
    diagnostics.append_range(unit.tree.bodies[body->syntaxIndex]->fragment.diagnostics);
    diagnostics.append_range(body->checkResult->diagnostics);
  }
  std::set<const Specialization *> visited;
  checkSpecializations(unit.declarationResult, visited, diagnostics);
  for (const auto &body : unit.bodies)
    if (!body->isTemplate())
      checkSpecializations(*body->checkResult, visited, diagnostics);

  diagnostics.append_range(
      diagnoseGlobals(unit, std::ranges::any_of(diagnostics, &Diagnostic::isError)));
  const auto getPosition = [&](const Diagnostic &diagnostic) {
    return std::pair(
        std::ranges::find(unit.tree.files, diagnostic.span.file, &std::shared_ptr<SourceFile>::get),
        diagnostic.span.begin);
  };
  if (diagnostics.size() > maxDiagnosticsInUnit) {
    std::ranges::stable_partition(diagnostics, &Diagnostic::isError);
    diagnostics.erase(diagnostics.begin() + maxDiagnosticsInUnit, diagnostics.end());
  }
  std::ranges::stable_sort(diagnostics, {}, getPosition);
  return diagnostics;
}

std::vector<Diagnostic> Workspace::computeAllDiagnostics(Unit &root) {
  std::vector<Diagnostic> diagnostics;
  for (Unit *unit : getInitializationOrder(root))
    if (!unit->isLibrary || unit == &root)
      std::ranges::move(computeDiagnostics(*unit), std::back_inserter(diagnostics));
  return diagnostics;
}

void Workspace::applyEdit(const SourceFile &file, Offset begin, Offset end, Offset inserted) {
  std::vector<const Unit *> stale;
  for (Unit *unit : getUnits()) {
    const auto uses =
        std::ranges::count(unit->tree.files, &file, &std::shared_ptr<SourceFile>::get);
    if (uses == 0)
      continue;
    Host host(*this, unit->isLibrary);
    const auto index = uses == 1 && &unit->file() == &file
                           ? unit->tree.edit(host, begin, end, inserted)
                           : std::nullopt;
    if (!index || unit->bodies[*index]->hasDependentSpecializations) {
      stale.push_back(unit);
      continue;
    }
    ++workCounts.bodiesParsed;
    unit->bodies[*index]->checkResult.reset();
    const auto move = [&](CheckResult &checkResult) {
      for (Diagnostic &diagnostic : checkResult.diagnostics)
        moveDiagnostic(diagnostic, file, end, inserted - (end - begin));
    };
    move(unit->declarationResult);
    for (const auto &[hash, specialization] : specializations) {
      move(specialization->checkResult);
      for (const Body *body : specialization->bodies)
        if (body->checkResult)
          move(*body->checkResult);
    }
    for (const auto &body : unit->bodies)
      if (body->checkResult)
        move(*body->checkResult);
  }
  evict(stale);
}

void Workspace::invalidate(const fs::path &path) {
  const fs::path normal = path.lexically_normal();
  std::vector<const Unit *> stale;
  for (const Unit *unit : getUnits())
    if (unit->searchedPaths.contains(getSearchKey(path)) ||
        std::ranges::any_of(unit->tree.files,
                            [&](const auto &file) { return file->path() == normal; }))
      stale.push_back(unit);
  evict(stale);
}

void Workspace::evict(std::vector<const Unit *> stale) {
  if (stale.empty())
    return;
  std::multimap<const Unit *, const Unit *> users;
  for (const Unit *unit : getUnits())
    for (const Unit *used : unit->dependencies)
      users.emplace(used, unit);
  std::set<const Unit *> evictedUnits;
  while (!stale.empty()) {
    const Unit *unit = stale.back();
    stale.pop_back();
    if (evictedUnits.insert(unit).second)
      for (auto [user, end] = users.equal_range(unit); user != end; ++user)
        stale.push_back(user->second);
  }
  std::erase_if(specializations, [&](const auto &entry) {
    return std::ranges::any_of(entry.second->dependencies,
                               [&](const Unit *unit) { return evictedUnits.contains(unit); });
  });
  if (imports)
    imports->evict(evictedUnits);
  std::erase_if(unitsByPath,
                [&](const auto &entry) { return evictedUnits.contains(entry.second.get()); });
}

std::vector<Unit *> Workspace::getUnits() const {
  std::vector<Unit *> entries;
  entries.reserve(unitsByPath.size());
  for (const auto &[path, unit] : unitsByPath)
    entries.push_back(unit.get());
  return entries;
}

} // namespace pasj
