// The executable's output after kills, disk errors, concurrent writers and untrusted projects.
#include "tests/server/live_server.h"
#include "tests/server/shell.h"

#include <chrono>
#include <format>

#include <sys/stat.h>

namespace pasj::test {
namespace {

namespace fs = std::filesystem;

using Files = std::map<std::string, std::string>;

constexpr int records = 100;

/// Each of its record classes, and its main class, differs from those of any other version.
std::string createProgram(int version) {
  std::string types;
  std::string uses;
  for (int n = 0; n < records; ++n) {
    types += std::format("type R{0} = record f{1}: Byte end; var v{0}: R{0};\n", n, version);
    uses += std::format("v{}.f{} := 1;\n", n, version);
  }
  return "program A;\n" + types + "begin\n" + uses + "end.";
}

Files readFiles(const fs::path &directory) {
  Files files;
  for (const auto &entry : fs::recursive_directory_iterator(directory))
    if (!entry.is_directory())
      files[entry.path().lexically_relative(directory)] = readFile(entry.path()).value_or("");
  return files;
}

/// What an undisturbed build of a version writes.
Files getOutput(int version) {
  const Shell shell;
  shell.write("a.pas", createProgram(version));
  REQUIRE(shell.pasj({"build", "a.pas"}).code == 0);
  return readFiles(shell / "out/a");
}

Files removeManifest(Files files) {
  files.erase(".pasj-output");
  return files;
}

/// Runs `setUp` and then the command that follows, with mounts of their own.
CommandLine createMountCommand(const std::string &setUp) {
  return {"unshare", "-rm", "sh", "-c", setUp + R"( && exec "$@")", "sh"};
}

bool canMount() {
  const TestDirectory directory;
  return run({"sh", "-c", "unshare -rm mount -t tmpfs none ."}, directory.path()).code == 0;
}

/// The server must reject the save with one message, keep its earlier classes, and go on.
void checkFailedSave(LiveServer &server, const fs::path &output, const Files &earlier,
                     const std::string &reason) {
  server.startSave("a.pas", createProgram(2));
  const std::string message = server.waitFor("window/showMessage")["message"];
  CHECK(message.starts_with("pasj: cannot write " + (server.directory / "out/a").string()));
  CHECK(!message.contains("pasj-new"));
  CHECK_CONTAINS(message, reason);
  CHECK(server.waitFor("pasj/buildStatus")["succeeded"] == false);
  CHECK((removeManifest(readFiles(output)) == removeManifest(earlier)));
  CHECK(server.save("a.pas", createProgram(1))["succeeded"] == true);
  CHECK((readFiles(output) == earlier));
}

TEST_CASE_FIXTURE(
    Shell, "a kill during a save leaves whole classes, and the next save removes staged files") {
  const Files before = getOutput(1);
  const Files after = getOutput(2);
  int interrupted = 0;
  for (int iteration = 0; iteration < 30; ++iteration) {
    {
      LiveServer server(*this);
      REQUIRE(server.save("a.pas", createProgram(1))["succeeded"] == true);
      REQUIRE((readFiles(*this / "out/a") == before));
      server.startSave("a.pas", createProgram(2));
      // Even iterations kill the server while it writes the classes, and odd ones while it renames
      // them.
      const std::string name = std::format("R{}.class", iteration * 3);
      const auto deadline = std::chrono::steady_clock::now() + std::chrono::minutes(1);
      while (read("out/a/" + name) != after.at(name) &&
             (iteration % 2 == 1 || !fs::exists(getStagingPath(*this / "out/a" / name))))
        REQUIRE((std::chrono::steady_clock::now() < deadline));
    }
    const Files remaining = readFiles(*this / "out/a");
    interrupted += remaining != after ? 1 : 0;
    std::string corrupted;
    for (const auto &[name, bytes] : removeManifest(before))
      corrupted +=
          remaining.at(name) == bytes || remaining.at(name) == after.at(name) ? "" : name + " ";
    CHECK(corrupted == "");
  }
  INFO(interrupted, " kills came before the save's end");
  CHECK(interrupted > 0);
}

TEST_CASE_FIXTURE(Shell, "a limit on file size stops a save or a jar, and keeps the last one") {
  write("a.pas", createProgram(1));
  REQUIRE(pasj({"build", "a.pas", "-o", "out/a", "--jar", "a.jar"}).code == 0);
  const std::string jar = read("a.jar");
  const CommandLine limited = {"prlimit", "--fsize=12000"};
  {
    LiveServer server(*this, limited);
    std::string large = "{$H+} " + createProgram(2);
    large.insert(large.rfind("end."), "Write('" + std::string(20'000, 'x') + "')");
    server.startSave("a.pas", large);
    CHECK_CONTAINS(server.waitFor("window/showMessage")["message"].get<std::string>(),
                   "File too large");
    CHECK(server.waitFor("pasj/buildStatus")["succeeded"] == false);
  }
  CHECK((removeManifest(readFiles(*this / "out/a")) == removeManifest(getOutput(1))));

  const ProcessResult processResult = run(
      {limited[0], limited[1], getPasjExecutable(), "build", "a.pas", "--jar", "a.jar"}, path());
  CHECK(processResult.code == 2);
  CHECK(processResult.err == "pasj: cannot write a.jar: File too large\n");
  CHECK((read("a.jar") == jar));
  CHECK(!has(getStagingPath("a.jar")));
}

TEST_CASE("a full disk stops a save, and keeps the last one" * doctest::skip(!canMount())) {
  const Shell shell;
  const Files earlier = getOutput(1);
  fs::create_directory(shell / "out");
  // Each of these small files takes a page, and the disk cannot hold all of them twice.
  LiveServer server(shell, createMountCommand(std::format("mount -t tmpfs -o nr_blocks={} none out",
                                                          earlier.size() + records / 2 + 30)));
  REQUIRE(server.save("a.pas", createProgram(1))["succeeded"] == true);
  const fs::path seenByServer = std::format("/proc/{}/cwd/out/a", server.process.getProcessId());
  checkFailedSave(server, seenByServer, earlier, "No space left on device");
}

TEST_CASE("fmt on a full disk changes nothing" * doctest::skip(!canMount())) {
  const Shell shell;
  std::string text = "begin\n";
  for (int line = 0; line < 500; ++line)
    text += "Halt;\n";
  shell.write("a.pas", text + "end.\n"); // one page, and two when it is indented
  fs::create_directory(shell / "disk");
  // With two pages, the backup of a hard-linked file fits and the file's growth does not.
  for (const char *pageCount : {"1", "2"})
    for (const char *linkCommand : {"true", "ln disk/a.pas disk/b.pas"}) {
      CommandLine command = createMountCommand(
          std::format("mount -t tmpfs -o nr_blocks={} none disk && cp a.pas disk && {}", pageCount,
                      linkCommand));
      command.insert(
          command.end(),
          {"sh", "-c",
           R"("$0" fmt --indent 8 disk/a.pas; cmp a.pas disk/a.pas; rm -f disk/?.pas; ls -A disk)",
           getPasjExecutable()});
      const ProcessResult processResult = run(command, shell.path());
      CHECK(processResult.out == "");
      CHECK(processResult.err.ends_with("a.pas: No space left on device\n"));
    }
}

TEST_CASE("a read-only directory stops a save" * doctest::skip(!canMount())) {
  const Shell shell;
  shell.write("a.pas", createProgram(1));
  REQUIRE(shell.pasj({"build", "a.pas"}).code == 0);
  LiveServer server(shell,
                    createMountCommand("mount --bind out out && mount -o remount,bind,ro out"));
  checkFailedSave(server, shell / "out/a", getOutput(1), "Read-only file system");
}

TEST_CASE_FIXTURE(Shell, "an output directory that is deleted is recreated, even during a save") {
  LiveServer server(*this);
  const Files expected = getOutput(1);
  for (int iteration = 0; iteration < 10; ++iteration) {
    REQUIRE(server.save("a.pas", createProgram(1))["succeeded"] == true);
    CHECK((readFiles(*this / "out/a") == expected));
    server.startSave("a.pas", createProgram(2));
    const std::string name = std::format("out/a/R{}.class", iteration * 10);
    for (const std::string old = read(name);
         read(name) == old && !fs::exists(getStagingPath(*this / name));) {
    }
    fs::rename(*this / "out", *this / std::format("removed{}", iteration));
    server.waitFor("pasj/buildStatus");
  }
}

TEST_CASE_FIXTURE(Shell, "two servers and quick saves end with the classes of the last text") {
  constexpr int saves = 40;
  LiveServer first(*this);
  LiveServer second(*this);
  for (int version = 1; version <= saves; ++version) {
    LiveServer &server = version % 2 == 0 ? first : second;
    server.startSave("a.pas", createProgram(version));
    server.call("workspace/symbol", {{"query", "none"}});
  }
  for (LiveServer *server : {&first, &second}) {
    server->call("shutdown", nullptr);
    for (const Json &message : server->messages)
      if (message.value("method", "") == "pasj/buildStatus")
        CHECK_MESSAGE(message["params"]["succeeded"] == true, message.dump());
  }
  CHECK((readFiles(*this / "out/a") == getOutput(saves)));
}

TEST_CASE_FIXTURE(Shell, "a save that waits delays no response, and writes the newest text") {
  LiveServer server(*this);
  std::optional<platform::DirectoryLock> lock(std::in_place, *this / "out/a");
  for (int version = 1; version <= 10; ++version) {
    server.startSave("a.pas", createProgram(version));
    server.open("b.pas", std::format("begin wrong{} end.", version));
    CHECK_CONTAINS(server.waitFor("textDocument/publishDiagnostics").dump(),
                   std::format("wrong{}", version));
  }
  CHECK(list("out").empty());
  lock.reset();
  server.call("shutdown", nullptr);
  CHECK((readFiles(*this / "out/a") == getOutput(10)));
  CHECK(std::ranges::count_if(server.messages, [](const Json &message) {
          return message.value("method", "") == "pasj/buildStatus";
        }) <= 2);
}

TEST_CASE_FIXTURE(Shell, "a save is finished when the editor quits immediately") {
  LiveServer server(*this);
  server.startSave("a.pas", createProgram(1));
  SUBCASE("by exit") { server.notify("exit", nullptr); }
  SUBCASE("by closing the stream") { server.process.closeInput(); }
  CHECK(server.process.wait() == 1);
  CHECK((readFiles(*this / "out/a") == getOutput(1)));
}

TEST_CASE_FIXTURE(Shell, "a lock that is never released causes a timeout error") {
  write("a.pas", createProgram(1));
  const platform::DirectoryLock lock(*this / "out/a");
  const ProcessResult processResult = pasj({"build", "a.pas"});
  CHECK(processResult.code == 2);
  CHECK_CONTAINS(processResult.err, "another process keeps it locked");
}

TEST_CASE_FIXTURE(Shell, "a save after an edit to one routine rewrites only its class") {
  const auto unit = [](int answer) {
    return std::format("unit U; interface type R = record x: Byte end; function F: Byte;\n"
                       "implementation function F: Byte; begin F := {} end; end.",
                       answer);
  };
  const auto inodes = [&] {
    std::map<std::string, ino_t> numbers;
    for (const auto &[name, bytes] : readFiles(*this / "out/a")) {
      struct stat status = {};
      stat((*this / "out/a" / name).c_str(), &status);
      numbers[name] = status.st_ino;
    }
    return numbers;
  };
  write("u.pas", unit(1));
  LiveServer server(*this);
  server.save("a.pas", "program A; uses U; var v: R; begin v.x := F; WriteLn(v.x) end.");
  // Links keep the old files alive, so that no new one can take the same number.
  fs::copy(*this / "out", *this / "kept",
           fs::copy_options::recursive | fs::copy_options::create_hard_links);
  const auto before = inodes();
  CHECK(server.save("u.pas", unit(2))["succeeded"] == true);
  std::string rewritten;
  for (const auto &[name, number] : inodes())
    rewritten += before.at(name) != number ? name + " " : "";
  CHECK(rewritten == ".pasj-output u/U.class ");
}

TEST_CASE_FIXTURE(Shell, "no link, directory or other tool's jar is replaced") {
  write("a.pas", "program A; begin end.");
  REQUIRE(pasj({"build", "a.pas", "--jar", "ours.jar"}).code == 0);
  write("added.jar", read("ours.jar"));
  REQUIRE(run({"jar", "uf", "added.jar", "a.pas"}, path()).code == 0);
  REQUIRE(run({"jar", "cf", "theirs.jar", "a.pas"}, path()).code == 0);
  write("directory.jar/file", "");
  write("empty", "");
  fs::create_symlink("ours.jar", *this / "link.jar");
  fs::create_symlink("nowhere", *this / "dangling.jar");
  const std::vector<std::pair<std::string, std::string>> links = {{"1/A.class", "../empty"},
                                                                  {"2/A.class", "../nowhere"},
                                                                  {"3/.pasj-output", "../empty"},
                                                                  {"4/.pasj-output", "../nowhere"},
                                                                  {"5/pasj", ".."}};
  for (const auto &[link, target] : links) {
    fs::create_directory((*this / link).parent_path());
    fs::create_symlink(target, *this / link);
  }

  const Files before = readFiles(path());
  const auto checkRejected = [&](const char *option, const std::string &target) {
    const ProcessResult processResult = pasj({"build", "a.pas", option, target});
    CHECK_MESSAGE(processResult.code == 2, target);
    CHECK_CONTAINS(processResult.err, "pasj did not write it");
  };
  for (const char *jar : {"added.jar", "theirs.jar", "directory.jar", "link.jar", "dangling.jar"})
    checkRejected("--jar", jar);
  for (const auto &[link, target] : links)
    checkRejected("-o", link.substr(0, 1));
  CHECK((readFiles(path()) == before));
  CHECK(fs::is_symlink(*this / "link.jar"));
}

TEST_CASE_FIXTURE(Shell, "a downloaded project writes nothing outside itself, and runs nothing") {
  std::string source = "project/a.pas";
  std::string text = "program A; begin end.";
  int code = 2;
  write("outside/sentinel", "1");
  write("project/tool", "#!/bin/sh\ntouch " + (*this / "outside/ran").string());
  fs::permissions(*this / "project/tool", fs::perms::owner_all);
  const auto configure = [&](const Json &settings) { write("project/pasj.json", settings.dump()); };
  SUBCASE("output above") { configure({{"output", "../outside"}}); }
  SUBCASE("absolute output") { configure({{"output", *this / "outside"}}); }
  SUBCASE("output cut short by a zero byte") { configure({{"output", std::string("..\0/x", 5)}}); }
  SUBCASE("a package that is a path") { configure({{"package", "../../../outside"}}); }
  SUBCASE("a setting that names a program") { configure({{"java", "./tool"}}); }
  SUBCASE("output through a link") {
    fs::create_symlink("../outside", *this / "project/link");
    configure({{"output", "link"}});
  }
  SUBCASE("a link for out") { fs::create_symlink("../outside", *this / "project/out"); }
  SUBCASE("a dangling link for out") {
    fs::create_symlink("../outside/new", *this / "project/out");
  }
  SUBCASE("a file whose stem is two dots") {
    configure({{"output", "."}});
    source = "project/...pas";
  }
  SUBCASE("a link where a class is staged") {
    fs::create_directories(*this / "project/out/a");
    fs::create_symlink("../../../outside/sentinel",
                       getStagingPath(*this / "project/out/a/A.class"));
    code = 0;
  }
  SUBCASE("a manifest that claims other files") {
    write("project/out/a/notes", "1");
    std::string manifest = "pasj wrote these files: checksum, program, path\n";
    for (const std::string &name : {std::string("../../../outside/sentinel"), std::string("notes"),
                                    (*this / "outside/sentinel").string()})
      manifest += "83dcefb7-1\ta.pas\t" + name + "\n";
    write("project/out/a/.pasj-output", manifest);
    code = 0;
  }
  SUBCASE("directives that name tools and outputs") {
    text = "{$EXTENSION /../../outside/x} {$LIBPREFIX '../outside/'} {$OUTPUT_FORMAT ./tool}\n"
           "{$UNITPATH $(./tool)} {$INCLUDEPATH `./tool`} begin end.";
    code = 0;
  }
  write(source, text);
  const Files sources = readFiles(*this / "project");

  const ProcessResult processResult = pasj({"build", source});
  CHECK_MESSAGE(processResult.code == code, processResult.err);
  CHECK(LiveServer(*this).save(source, text)["succeeded"] == (code == 0));
  std::string outside;
  for (const auto &[name, bytes] : readFiles(path()))
    outside += name.starts_with("project/") ? "" : std::format("{}={} ", name, bytes);
  CHECK(outside == "outside/sentinel=1 ");
  Files present = readFiles(*this / "project");
  for (const auto &[name, bytes] : sources)
    CHECK((name.contains(".pasj-") || (present.contains(name) && present[name] == bytes)));
}

} // namespace
} // namespace pasj::test
