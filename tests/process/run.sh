#!/usr/bin/env bash
# Tests compiled programs as processes: exit codes, signals, locales and the JVM's options.
# Each function test_NAME runs in an empty directory.   usage: run.sh PASJ [NAME...]
# shellcheck disable=SC2317,SC2329 # the tests are called by name
set -uo pipefail
export LC_ALL=C
unset JAVA_TOOL_OPTIONS JDK_JAVA_OPTIONS _JAVA_OPTIONS

pasj=$(realpath "$1")
shift
sources=$(cd "$(dirname "${BASH_SOURCE[0]}")" && pwd)
java=$("$pasj" java)
work_directory=$(mktemp -d)
trap 'rm -rf "$work_directory"' EXIT

# usage: assert_equal EXPECTED ACTUAL
assert_equal() {
  [[ $1 == "$2" ]] && return
  printf 'line %s: expected %q, actual %q\n' "${BASH_LINENO[0]}" "$1" "$2"
  exit 1
}

wait_until() {
  local deadline=$((SECONDS + 30))
  until "$@"; do
    ((SECONDS < deadline)) || assert_equal "$*" timeout
    sleep 0.02
  done
}

has_exited() { ! grep -qs '^State:.[^Z]' "/proc/$1/status"; }
build_jar() { "$pasj" build "$sources/$1.pas" --jar program.jar "${@:2}" || exit; }
# Prints the output of a command, and then its exit code.
capture_result() { timeout 60 "$@" 2>stderr; echo "exit $?"; }

# Runs wait_for_input under `env ARGUMENT...`, with its input on descriptor 3 and its output in the
# file stdout. Sets pasj_id and java_id.
start_waiting_program() {
  mkfifo input
  TMPDIR=$PWD env --default-signal "$@" "$pasj" run "$sources/wait_for_input.pas" <input >stdout &
  pasj_id=$!
  exec 3>input
  wait_until test -s stdout
  java_id=$(<stdout)
}

test_heap_exhaustion() {
  local collector
  for collector in -XX:+UseSerialGC -XX:+UseG1GC; do
    build_jar fill_heap
    assert_equal $'allocating\nexit 203' "$(capture_result "$java" $collector -Xmx32m -jar program.jar)"
    assert_equal 1 "$(grep -c '^Runtime error 203.*out of memory' stderr)"
    build_jar fill_heap -dHANDLED
    assert_equal $'allocating\nEOutOfMemory\nexit 0' \
      "$(capture_result "$java" $collector -Xmx32m -jar program.jar)"
  done
}

test_failed_final_flush() {
  "$pasj" run "$sources/one_line.pas" >/dev/full 2>stderr
  assert_equal 101 $?
  assert_equal 'Runtime error 101: disk write error' "$(<stderr)"
}

test_executable_beside_source() {
  mkdir $'50% \xe9' && cp "$sources/one_line.pas" $'50% \xe9'
  assert_equal "$(pwd -P)/"$'50% \xe9/one_line' "$("$pasj" run $'50% \xe9/one_line.pas')"
}

test_byte_names() {
  local locale name=$'d\xe4\xc3\xa4' names=($'a\xfc' $'a\xf6' $'a\xc3\xa9' 'a?')
  build_jar byte_names
  for locale in C C.UTF-8 xx_XX.UTF-8; do
    mkdir "$locale$name"
    assert_equal "$(printf '%s\n' "$name" "1${names[0]}" "2${names[1]}" "3${names[2]}" "4${names[3]}" \
      "$name.dat 8 2" 2 "1${names[0]}")" "$(env -C "$locale$name" LC_ALL=$locale NAME="$name" \
      "$java" -jar "$PWD/program.jar" "${names[@]}")"
    assert_equal "$(printf '%s\n' "${names[@]}" | sort)" "$(ls "$locale$name/$name")"
  done
}

test_interrupt_while_writing() {
  build_jar count_forever
  for _ in {1..8}; do
    rm -f log.txt
    env --default-signal "$java" -jar program.jar log.txt &
    wait_until test -s log.txt
    kill -INT $!
    wait $!
    assert_equal 130 $?
    seq inf | cmp -n "$(stat -c %s log.txt)" - log.txt
    assert_equal 0 "${PIPESTATUS[1]}"
  done
}

test_interrupt_with_full_pipe() {
  build_jar count_forever
  mkfifo output
  env --default-signal "$java" -jar program.jar >output &
  exec 3<output
  read -r -u 3
  kill -INT $!
  wait_until has_exited $!
}

test_broken_pipe() {
  build_jar count_forever
  # Where the C library has German messages, this locale selects them.
  LC_ALL=C.UTF-8 LANGUAGE=de timeout 60 "$java" -jar program.jar 2>stderr | head -n 1 >stdout
  assert_equal '141 1 ' "${PIPESTATUS[0]} $(<stdout) $(<stderr)"
}

test_java_shutdown() {
  build_jar java_shutdown
  assert_equal $'worker\nexit procedure\nhook\nexit 3' "$(capture_result "$java" -jar program.jar)"
  assert_equal $'exit procedure\nhook\nexit 4' "$(capture_result "$java" -jar program.jar halt)"
}

test_jar_called_by_threads() {
  build_jar counters
  assert_equal $'40000 40000 0\nexit 0' \
    "$(capture_result "$java" -cp program.jar "$sources/CallCounters.java")"
}

test_lock_between_processes() {
  build_jar lock_file
  mkfifo input
  "$java" -jar program.jar <input >stdout &
  exec 3>input
  wait_until test -s stdout
  assert_equal $'in use\nexit 0' "$(capture_result "$java" -jar program.jar </dev/null)"
  exec 3>&-
  wait $!
  assert_equal $'locked\nexit 0' "$(capture_result "$java" -jar program.jar </dev/null)"
}

test_ignored_hangup() {
  start_waiting_program --ignore-signal=HUP
  kill -HUP "$pasj_id" "$java_id"
  assert_equal 1 $((0x$(awk '/^SigIgn/ { print $2 }' "/proc/$java_id/status") & 1))
  echo survived >&3
  wait "$pasj_id"
  assert_equal '0 survived' "$? $(tail -n 1 stdout)"
}

test_quit() {
  start_waiting_program
  kill -QUIT "$pasj_id"
  wait_until has_exited "$java_id"
  wait "$pasj_id"
  assert_equal "131 $java_id buffered" "$? $(<stdout) $(<log.txt)"
}

test_kill() {
  start_waiting_program
  kill -KILL "$pasj_id"
  wait_until has_exited "$java_id"
}

test_collector_in_environment() {
  local variable
  for variable in JAVA_TOOL_OPTIONS JDK_JAVA_OPTIONS; do
    assert_equal "$sources/one_line"$'\nexit 0' \
      "$(capture_result env "$variable=-XX:+UseParallelGC -Xss1m" "$pasj" run "$sources/one_line.pas")"
  done
}

test_large_array() {
  assert_equal $'400000000\nexit 0' \
    "$(capture_result env JAVA_TOOL_OPTIONS=-XX:MaxRAM=2g "$pasj" run "$sources/large_array.pas")"
}

test_extended_loops_allocate_nothing() {
  build_jar extended_loops
  # The first tier has no escape analysis, and Epsilon frees nothing.
  assert_equal $' 2.99988464932845464773E+0006\nexit 0' "$(capture_result "$java" -Xlog:disable \
    -XX:+UnlockExperimentalVMOptions -XX:+UseEpsilonGC -Xmx16m -XX:TieredStopAtLevel=1 -jar program.jar)"
}

test_growth_allocates_linearly() {
  build_jar growing_values
  assert_equal $'100000 100000 1000\nexit 0' "$(capture_result "$java" -Xlog:disable \
    -XX:+UnlockExperimentalVMOptions -XX:+UseEpsilonGC -Xmx128m -jar program.jar)"
}

test_addresses_keep_no_released_sequence() {
  build_jar string_addresses
  assert_equal $'700000 kkkk\nexit 0' "$(capture_result "$java" -Xmx32m -jar program.jar)"
}

test_file_with_old_extended() {
  cp "$sources/old_items.dat" items.dat
  build_jar old_items
  assert_equal 'exit 100' "$(capture_result "$java" -jar program.jar)"
  assert_equal 1 "$(grep -c '144 bytes, a multiple of 48 .* size 96: .*Extended; declare .* Double' stderr)"
  mv items.dat old_items.dat
  build_jar old_items -dUPGRADE
  assert_equal '1 0.10 item 1 TRUE -1 1.0E+0300
2 0.20 item 2 TRUE -2 2.0E+0300
3 0.30 item 3 TRUE -3 3.0E+0300
exit 0' "$(capture_result "$java" -jar program.jar)"
}

run_test() {
  trap 'jobs -pr | xargs -r kill -KILL' EXIT
  mkdir "$work_directory/$1" && cd "$work_directory/$1" && "$1"
}

(($# > 0)) || mapfile -t all_names < <(compgen -A function test_)
failure_count=0
for name in "${@/#/test_}" "${all_names[@]}"; do
  if ! (run_test "$name") >"$work_directory/log" 2>&1; then
    printf 'FAILED %s\n%s\n' "$name" "$(<"$work_directory/log")"
    failure_count=$((failure_count + 1))
  fi
done
echo "$failure_count failed"
((failure_count == 0))
