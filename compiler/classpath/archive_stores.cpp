// Class files in zip archives: jars, and the JDK's record of earlier releases.
#include "classpath/class_store.h"
#include "classpath/zip_archive.h"
#include "support/name.h"

#include <algorithm>
#include <charconv>
#include <map>

namespace pasj::java {
namespace {

namespace fs = std::filesystem;
using Entry = ZipArchive::Entry;

/// The classes of an archive, by package.
class ClassIndex {
public:
  /// Replaces an earlier class of the same name.
  void addClass(std::string_view binaryName, Entry entry) {
    byPackage[toLowerCase(getPackageName(binaryName))].emplace_back(binaryName, entry);
  }

  [[nodiscard]] std::vector<std::string> packages() const {
    std::vector<std::string> result;
    for (const auto &[key, classes] : byPackage)
      for (const auto &[name, entry] : classes)
        if (result.empty() || result.back() != getPackageName(name))
          result.emplace_back(getPackageName(name));
    return result;
  }

  [[nodiscard]] std::vector<std::string> list(const std::string &package) const {
    std::vector<std::string> names;
    if (const auto match = byPackage.find(package); match != byPackage.end())
      for (const auto &[name, entry] : match->second)
        names.push_back(name);
    return names;
  }

  std::optional<std::string> read(std::string_view binaryName, ZipArchive &archive) const {
    const auto package = byPackage.find(toLowerCase(getPackageName(binaryName)));
    if (package == byPackage.end())
      return std::nullopt;
    const auto &classes = package->second;
    const auto match =
        std::ranges::find(classes.rbegin(), classes.rend(), binaryName, &IndexEntry::first);
    return match == classes.rend() ? std::nullopt : std::optional(archive.read(match->second));
  }

private:
  using IndexEntry = std::pair<std::string, Entry>;
  std::map<std::string, std::vector<IndexEntry>> byPackage;
};

bool isMultiRelease(const std::string &manifest) {
  const std::string lower = toLowerCase(manifest);
  for (std::string_view rest = lower; !rest.empty();) {
    std::string_view line = consumeUntil('\n', rest);
    removeSuffix("\r", line);
    if (line == "multi-release: true")
      return true;
    if (line.empty()) // the end of the main section
      break;
  }
  return false;
}

class JarStore : public ClassStore {
public:
  explicit JarStore(const fs::path &path) : archive(path) {
    constexpr std::string_view versions = "META-INF/versions/";
    std::optional<Entry> manifest;
    std::multimap<int, std::pair<std::string, Entry>> byRelease;
    archive.visitEntries([&](std::string_view name, Entry entry) {
      if (name == "META-INF/MANIFEST.MF")
        manifest = entry;
      if (!removeSuffix(".class", name))
        return;
      if (!name.starts_with(versions))
        return index.addClass(name, entry);
      name.remove_prefix(versions.size());
      const std::string_view number = consumeUntil('/', name);
      int release = 0;
      std::from_chars(number.data(), number.data() + number.size(), release);
      if (release >= 9 && release <= javaRelease)
        byRelease.emplace(release, std::pair(std::string(name), entry));
    });
    if (!byRelease.empty() && manifest && isMultiRelease(archive.read(*manifest)))
      for (const auto &[release, indexEntry] : byRelease)
        index.addClass(indexEntry.first, indexEntry.second);
  }

  std::vector<std::string> packages() override { return index.packages(); }
  std::vector<std::string> list(const std::string &package) override { return index.list(package); }
  std::optional<std::string> read(std::string_view name) override {
    return index.read(name, archive);
  }

private:
  ZipArchive archive;
  ClassIndex index;
};

/// An entry is RELEASES/MODULE/CLASS.sig, with one digit of base 36 for each release that has it.
class ReleaseStore : public ModuleStore {
public:
  explicit ReleaseStore(const fs::path &path) : archive(path) {
    constexpr char releaseDigit = 'A' + (javaRelease - 10);
    std::string lastPackage;
    archive.visitEntries([&](std::string_view name, Entry entry) {
      if (!consumeUntil('/', name).contains(releaseDigit) || !removeSuffix(".sig", name))
        return;
      const std::string_view module = consumeUntil('/', name);
      if (name == "module-info") {
        moduleInfos.emplace(module, entry);
        return;
      }
      index.addClass(name, entry);
      if (getPackageName(name) != lastPackage) {
        lastPackage = getPackageName(name);
        modulesByPackage.emplace(lastPackage, module);
      }
    });
  }

  [[nodiscard]] bool containsRelease() const { return !moduleInfos.empty(); }

  std::optional<std::string> read(std::string_view name) override {
    return index.read(name, archive);
  }

private:
  std::vector<std::string> listModules() override {
    std::vector<std::string> names;
    for (const auto &[name, entry] : moduleInfos)
      names.push_back(name);
    return names;
  }

  std::optional<std::string> findModule(const std::string &package) override {
    const auto match = modulesByPackage.find(package);
    return match == modulesByPackage.end() ? std::nullopt : std::optional(match->second);
  }

  std::optional<std::string> readModuleInfo(const std::string &module) override {
    const auto match = moduleInfos.find(module);
    return match == moduleInfos.end() ? std::nullopt : std::optional(archive.read(match->second));
  }

  std::vector<std::string> listModuleClasses(const std::string &,
                                             const std::string &package) override {
    return index.list(package);
  }

  ZipArchive archive;
  ClassIndex index;
  std::map<std::string, Entry> moduleInfos;
  std::map<std::string, std::string> modulesByPackage; // the module of each package
};

} // namespace

std::unique_ptr<ClassStore> openJar(const fs::path &path) {
  return std::make_unique<JarStore>(path);
}

std::unique_ptr<ClassStore> openReleaseArchive(const fs::path &path) {
  auto store = std::make_unique<ReleaseStore>(path);
  return store->containsRelease() ? std::move(store) : nullptr;
}

} // namespace pasj::java
