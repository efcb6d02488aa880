#!/usr/bin/env bash
# Checks that each directory includes headers only from the directories that it may depend on.
#   usage: run.sh [ROOT]
set -euo pipefail
cd "${1:-$(dirname "${BASH_SOURCE[0]}")/../..}"

model='support|source|syntax|classpath|model'
analysis="$model|ir|lowering|analysis"
jvm="$analysis|transforms|classfile"
compiler="$jvm|jvm/(abi|output|interop|codegen)|sema|workspace|driver"
subdirectories='(directives|java|builder|lookup|declarations|expressions|statements|intrinsics|generics|flow)'
declare -A allowed=(
  [compiler/support]='support'
  [compiler/source]='support|source'
  [compiler/syntax]='support|source|syntax'
  [compiler/classfile]='support|classfile'
  [compiler/classpath]='support|classfile|classpath'
  [compiler/model]="$model"
  [compiler/sema]="$model|sema"
  [compiler/workspace]="$model|sema|workspace"
  [compiler/ir]="$model|ir"
  [compiler/lowering]="$model|ir|lowering"
  [compiler/analysis]="$analysis"
  [compiler/transforms]="$analysis|transforms"
  [compiler/jvm/abi]="$analysis|classfile|jvm/abi"
  [compiler/jvm/output]="$jvm|jvm/(abi|output)"
  [compiler/jvm/interop]="$jvm|jvm/(abi|output|interop)"
  [compiler/jvm/codegen]="$jvm|jvm/(abi|output|interop|codegen)"
  [compiler/driver]="$compiler"
  [protocol]='protocol'
  [server/support]='support|source|server/support'
  [server/project]="$compiler|protocol|server/(support|project)"
  [server/features]="$compiler|server/(support|project|features)"
  [server/lsp]="$compiler|protocol|server/(support|project|features|lsp)"
  [server/cli]="$compiler|server/(support|project|features|lsp|cli)"
)

exit_code=0
for directory in "${!allowed[@]}"; do
  includes=$(grep -rnE --include='*.cpp' --include='*.h' '^#include "[^"]*/' "$directory")
  if grep -vE "#include \"(${allowed[$directory]})(/$subdirectories)?/[^/]*\"" <<<"$includes"; then
    echo "$directory may include only from: ${allowed[$directory]}"
    exit_code=1
  fi
done

# The server reaches the checker through workspace/ only, and lowering selects the runtime functions.
if grep -rn '#include "sema/' server ||
  grep -rnP '"__(?!CurrentRoutine)\w+"_name|pasj[./]rt' compiler/sema; then
  echo "the server includes sema, or sema names a runtime function"
  exit_code=1
fi

# server/project uses protocol/uri.h for percent-encoding. No LSP type may reach a feature through it.
if grep -rn --include='*.h' '#include "protocol/' server/project ||
  grep -rnP '#include "protocol/(?!uri\.h)' server/project ||
  grep -rn 'lsp::' server/features; then
  echo "LSP's types belong to server/lsp"
  exit_code=1
fi
exit "$exit_code"
