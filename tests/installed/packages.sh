#!/usr/bin/env bash
# Unpacks the .deb and the tarball outside the checkout, and compiles and runs with each.
# shellcheck source=tests/installed/common.sh
source "$(dirname "${BASH_SOURCE[0]}")/common.sh"

command -v dpkg-deb >/dev/null || skip_test "dpkg-deb is not installed"
cd "$temp_dir"
cpack --config "$build_directory/CPackConfig.cmake" -B packages >/dev/null
dpkg-deb --extract packages/*.deb deb
mkdir tar
tar -xzf packages/*.tar.gz -C tar --strip-components=1
cp "$root/examples/hello.pas" .

for prefix in deb/usr tar; do
  [[ $("$prefix/bin/pasj" run hello.pas) == "Hello, world!" ]]
  test -s "$prefix/share/man/man1/pasj.1"
  test -s "$prefix/share/nvim/site/pack/pasj/start/pasj/lsp/pasj.lua"
done
echo "both packages work"
