# Sourced by the test scripts that depend on an external tool.
# shellcheck shell=bash

# Ends the test because a tool is missing; $1 names it. ctest reports the exit code 77 as skipped.
# With CI=true the test fails instead.
skip_test() {
  if [[ ${CI:-} == true ]]; then
    echo "failed, since CI=true allows no skipped test: $1" >&2
    exit 1
  fi
  echo "skipped: $1"
  exit 77
}
