#!/usr/bin/env bash
# Checks that compile_grammar rejects each grammar that violates docs/grammar.md, with the expected
# message.   usage: run.sh COMPILE_GRAMMAR
set -euo pipefail

compile_grammar=$(realpath "$1")
work_directory=$(mktemp -d)
trap 'rm -rf "$work_directory"' EXIT
cd "$work_directory"
mkdir output
failure_count=0
lexer_rules="A: 'a'; B: 'b'; C: 'c';"
conflicts=

# usage: check_rules RULES EXPECTED_ERROR
# RULES are on line 2 of the parser grammar and define `start`. Reads lexer_rules and conflicts.
check_rules() {
  local actual exit_code=0
  printf '%s\n' "lexer grammar L; $lexer_rules" '// @softKeywords' "Soft: 'soft'; Identifier: [a-z]+;" \
    >PascalLexer.g4
  printf '%s\n' 'parser grammar P; file_: start EOF;' "$1" >PascalParser.g4
  echo "$conflicts" >conflicts.txt
  actual=$("$compile_grammar" . output 2>&1) || exit_code=$?
  if [[ $actual != "$2" || $exit_code -ne $((${#2} > 0)) ]]; then
    printf 'FAILED %s\n  expected: %s\n  actual (exit code %s): %s\n' "$1" "$2" "$exit_code" "$actual"
    failure_count=$((failure_count + 1))
  fi
}
assert_accepted() { check_rules "$1" ''; }
assert_rejected() { check_rules "$1" "./PascalParser.g4:2: error: $2"; }
assert_unsupported() { assert_rejected "$1" "the parser does not support $2"; }
assert_conflict() { assert_rejected "$1" "undeclared LL(1) conflict '$2'; see docs/grammar.md"; }

assert_accepted 'start: A left=leaf (B rest+=leaf)*; leaf: C;'
grep -qF 'start: A leaf (B leaf)*;' output/PascalParser.g4
grep -qF 'NodeRange getRest()' output/syntax_views.inc

assert_unsupported 'start: A { run(); };' 'an action or a predicate'
assert_unsupported 'start: { isOn }? A;' 'an action or a predicate'
assert_unsupported 'start: A .;' 'a wildcard'
assert_unsupported 'start: ~A;' 'a negated set'
assert_unsupported "start: 'a';" 'a literal token'
assert_unsupported 'start: A*? B;' 'a non-greedy operator'
assert_unsupported 'start: A # first | B # second;' 'an alternative label'
assert_unsupported 'start: leaf[1]; leaf: A;' 'a rule argument'
assert_unsupported 'start: <assoc=right> A;' 'an element option'
assert_rejected 'start: Z;' "token 'Z' is not defined"
assert_rejected 'start: leaf;' "rule 'leaf' is not defined"
assert_rejected 'start: A; // @sufix(operand)' "invalid annotation '@sufix(operand)'"
lexer_rules="A: 'a' -> skip;" check_rules 'start: A;' \
  './PascalLexer.g4:1: error: the scanner does not support a lexer command'

assert_rejected 'start: start A | B;' "rule 'start' is left-recursive"
assert_rejected 'start: C? inner A | B; inner: start;' "rule 'start' is left-recursive"
assert_rejected 'start: A | B inner; inner: C inner;' "rule 'inner' matches no finite input"
assert_rejected 'start: A; unused: B;' "rule 'unused' is unreachable from the start rule"
assert_rejected 'start: (A?)* B;' "in rule 'start', the operand of '?', '*' or '+' can be empty"
assert_rejected 'start: (A? | B) C;' "in rule 'start', an alternative that can be empty is not the last"
assert_rejected 'start: A B | A C;' \
  "in rule 'start', an alternative is unreachable: earlier ones start with the same tokens"

dangling_else='start: A start (B start)? | C;'
assert_conflict "$dangling_else" 'overlap start: B'
assert_conflict 'start: A B | (A | C) C;' 'overlap start: A'
assert_conflict 'start: Soft? Identifier;' 'keyword start: Soft'
conflicts='overlap start: B' assert_accepted 'start: A inner=start (B other=start)? | C;'
conflicts='overlap start: A' assert_conflict 'start: A? A B A? A;' 'overlap start: A'
conflicts='overlap start: B' check_rules 'start: A;' \
  "./conflicts.txt:1: error: no decision has conflict 'overlap start: B'"

assert_rejected 'start: A item=leaf*; leaf: C;' \
  "in 'start', label 'item' can match several children, so it needs '+='"
assert_rejected 'start: (left+=leaf B right+=leaf B)+; leaf: C;' \
  "in 'start', label 'left' has no index, node kind or adjacent token that identifies its children"
assert_rejected 'start: isOn=A? B A;' \
  "in 'start', label 'isOn' is missing from another occurrence of its token"
assert_rejected 'start: A sign=(B | C);' \
  "in 'start', label 'sign' must start with 'is' or 'has', or be on the rule's first token"
assert_rejected 'start: A tail; tail: B; // @suffix(operand)' \
  "suffix 'tail' must follow a node, in a transparent rule that yields one node"

echo "$failure_count failed"
((failure_count == 0))
