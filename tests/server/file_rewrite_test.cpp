// What `pasj fmt` preserves of the files that it rewrites.
#include "tests/server/shell.h"

#include <doctest/doctest.h>

#include <sys/stat.h>
#include <unistd.h>

namespace pasj::test {
namespace {

namespace fs = std::filesystem;

constexpr const char *unformatted = "begin\nHalt(1)\nend.\n";
constexpr const char *formattedText = "begin\n  Halt(1)\nend.\n";

struct stat getStatus(const fs::path &path) {
  struct stat status = {};
  REQUIRE(stat(path.c_str(), &status) == 0);
  return status;
}

TEST_CASE_FIXTURE(Shell, "fmt keeps hard links, whether the text grows or shrinks") {
  SUBCASE("growing") { write("a.pas", unformatted); }
  SUBCASE("shrinking") { write("a.pas", "begin\n        Halt( 1 )\nend.\n"); }
  fs::create_hard_link(*this / "a.pas", *this / "b.pas");
  CHECK(pasj({"fmt", "a.pas"}).code == 0);
  CHECK(read("b.pas") == formattedText);
  CHECK(fs::equivalent(*this / "a.pas", *this / "b.pas"));
  CHECK(list() == "a.pas b.pas ");
}

TEST_CASE_FIXTURE(Shell, "fmt keeps the owner, the group and the mode") {
  write("a.pas", unformatted);
  if (geteuid() == 0)
    REQUIRE(chown((*this / "a.pas").c_str(), 1234, 5678) == 0);
  fs::permissions(*this / "a.pas", fs::perms(0750));
  const struct stat before = getStatus(*this / "a.pas");
  CHECK(pasj({"fmt", "a.pas"}).code == 0);
  const struct stat after = getStatus(*this / "a.pas");
  CHECK(read("a.pas") == formattedText);
  CHECK(after.st_uid == before.st_uid);
  CHECK(after.st_gid == before.st_gid);
  CHECK(after.st_mode == before.st_mode);
}

TEST_CASE_FIXTURE(Shell, "fmt rejects a read-only file that it would change") {
  write("a.pas", unformatted);
  write("b.pas", formattedText);
  fs::permissions(*this / "a.pas", fs::perms(0444));
  fs::permissions(*this / "b.pas", fs::perms(0444));
  const ProcessResult processResult = pasj({"fmt", "a.pas"});
  CHECK(processResult.code == 2);
  CHECK(processResult.err == "pasj: cannot write a.pas: the file is read-only\n");
  CHECK(read("a.pas") == unformatted);
  CHECK(pasj({"fmt", "b.pas"}).code == 0);
}

TEST_CASE_FIXTURE(Shell, "fmt does not overwrite the backup of an interrupted run") {
  write("a.pas", unformatted);
  write("a.pas.pasj-backup", "previous content");
  const ProcessResult processResult = pasj({"fmt", "a.pas"});
  CHECK(processResult.code == 2);
  CHECK_CONTAINS(processResult.err, "a.pas.pasj-backup; restore or delete that file");
  CHECK(read("a.pas.pasj-backup") == "previous content");
}

} // namespace
} // namespace pasj::test
