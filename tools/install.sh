# Installs what ./dev needs and does not find. Sourced by it; uses its root and cache_dir.
# shellcheck shell=bash disable=SC2154,SC2034

# Each argument is PROBE:PACKAGE, where PROBE is a command, a header under /usr/include, or a jar
# under /usr/share/java.
install_debian() {
  local pair probe missing=() sudo=()
  for pair in "$@"; do
    probe=${pair%%:*}
    command -v "$probe" >/dev/null || [[ -e /usr/include/$probe || -e /usr/share/java/$probe ]] ||
      missing+=("${pair#*:}")
  done
  [[ ${#missing[@]} -gt 0 ]] || return 0
  if ! command -v apt-get >/dev/null; then
    echo "dev: install the equivalents of these Debian packages: ${missing[*]}" >&2
    exit 2
  fi
  echo "dev: installing ${missing[*]}" >&2
  [[ $EUID -eq 0 ]] || sudo=(sudo)
  "${sudo[@]}" apt-get update -qq >&2
  "${sudo[@]}" env DEBIAN_FRONTEND=noninteractive \
    apt-get install -y -qq --no-install-recommends "${missing[@]}" >&2
}

find_conda_client() {
  command -v micromamba || command -v mamba || command -v conda
}

# Creates the environment $cache_dir/NAME from conda-forge, once.
install_conda() {
  local prefix=$cache_dir/$1
  shift
  (
    flock 9
    [[ ! -f $prefix/.complete ]] || exit 0
    echo "dev: installing from conda-forge into $prefix" >&2
    rm -rf "$prefix"
    "$(find_conda_client)" create --quiet --yes --prefix "$prefix" \
      --override-channels --channel conda-forge "$@" >&2
    touch "$prefix/.complete"
  ) 9>"$prefix.lock"
}

# Sets antlr_root, which stays empty for the system's ANTLR.
install_build_tools() {
  install_debian ninja:ninja-build ccache:ccache mold:mold git:git \
    javac:default-jdk-headless nlohmann/json.hpp:nlohmann-json3-dev boost/asio.hpp:libboost-dev \
    doctest/doctest.h:doctest-dev CLI/CLI.hpp:libcli11-dev \
    minizip/zip.h:libminizip-dev zlib.h:zlib1g-dev
  antlr_root=
  if [[ ${PASJ_ANTLR:-} != system ]] && find_conda_client >/dev/null; then
    # Without dependencies, since the tool would install a second JDK.
    install_conda antlr-4.13 --no-deps antlr=4.13 antlr-cpp-runtime=4.13
    antlr_root=$cache_dir/antlr-4.13
  else
    install_debian antlr4:antlr4 antlr4-runtime/antlr4-runtime.h:libantlr4-runtime-dev \
      uuid/uuid.h:uuid-dev
  fi
}

install_extension_modules() {
  local directory=$root/editors/vscode
  if [[ ! $directory/node_modules/.package-lock.json -nt $directory/package-lock.json ]]; then
    npm --prefix "$directory" ci --ignore-scripts --prefer-offline --silent >&2
  fi
}

install_test_tools() {
  install_debian fpc:fp-compiler gson.jar:libgoogle-gson-java tmux:tmux Xvfb:xvfb openbox:openbox \
    xdotool:xdotool import:imagemagick dpkg-deb:dpkg unshare:util-linux mount:mount
  # A headless Java lacks the library that opens windows.
  local java
  java=$(realpath "$(command -v java || echo none)")
  [[ -e ${java%/bin/java}/lib/libawt_xawt.so ]] || install_debian libawt_xawt.so:default-jre
}

# The editor tests find the editors in PASJ_NVIM and PASJ_CODE_SERVER, else on the PATH, and
# are skipped without them, or fail in CI. Debian 12 has neither in a supported version.
install_editors() {
  find_conda_client >/dev/null || return 0
  install_conda nvim 'nvim>=0.11'
  install_conda nvim-0.11 'nvim=0.11'
  install_conda code-server code-server
  install_conda openjdk openjdk
  export PASJ_NEWEST_JDK=$cache_dir/openjdk/lib/jvm
  install_debian chromium:chromium
  install_extension_modules
  export PASJ_NVIM=$cache_dir/nvim/bin/nvim PASJ_CODE_SERVER=$cache_dir/code-server/bin/code-server
  export PASJ_OLDEST_NVIM=$cache_dir/nvim-0.11/bin/nvim
}
