#!/usr/bin/env bash
# Links and verifies every class of every jar under DIRECTORY, including those that no run loads.
#   usage: verify_jars.sh DIRECTORY
set -euo pipefail
find "$1" -name '*.jar' -print0 | xargs -0 -r java -XX:+UseSerialGC -XX:TieredStopAtLevel=1 -Xss256m \
  --add-exports=java.base/jdk.internal.{access,reflect}=ALL-UNNAMED \
  "$(dirname "${BASH_SOURCE[0]}")/../fuzz/Verifier.java"
