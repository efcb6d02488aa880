#include "tests/fuzz/verifier.h"

#include "classfile/bytes.h"
#include "classpath/jdk.h"
#include "support/embedded.h"
#include "tests/fuzz/target.h"
#include "tests/support/paths.h"

#include <print>

namespace pasj::fuzz {

template <class Files> std::string Verifier::sendRequest(const Files &files) {
  jvm::Bytes message;
  message.u4(files.size());
  for (const auto &[path, bytes] : files) {
    message.u2(path.size());
    message += path;
    message.u4(bytes.size());
    message += bytes;
  }
  jvm.write(message);
  std::string response;
  while (!response.ends_with('\n')) {
    const std::string chunk = jvm.read();
    expect(!chunk.empty(), "the verifier has ended");
    response += chunk;
  }
  response.pop_back();
  return response;
}

Verifier::Verifier()
    : jvm({java::findJdk().launcher, "-XX:+UseSerialGC", "-XX:TieredStopAtLevel=1", "-Xmx256m",
           "-Xss256m", "--add-exports=java.base/jdk.internal.access=ALL-UNNAMED",
           "--add-exports=java.base/jdk.internal.reflect=ALL-UNNAMED",
           test::getSourceDirectory() / "tests/fuzz/Verifier.java"}) {
  sendRequest(getRuntimeClasses());
}

Verifier::~Verifier() { std::print(stderr, "{} programs went to the verifier\n", programCount); }

std::string Verifier::findError(const std::vector<OutputFile> &files) {
  ++programCount;
  std::vector<EmbeddedFile> programFiles;
  for (const auto &[path, bytes] : files)
    if (!path.starts_with("pasj/rt/"))
      programFiles.push_back({path, bytes});
  return sendRequest(programFiles);
}

} // namespace pasj::fuzz
