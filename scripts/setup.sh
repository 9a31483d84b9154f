# shellcheck shell=bash disable=SC2034
# Sourced by the other scripts: installs what is missing, and builds.
# Messages go to standard error and standard input is left alone, so that both stay the program's.

root=$(cd "$(dirname "${BASH_SOURCE[0]}")/.." && pwd)
tools=$root/.tools
# Debian installs its chess engines here, off root's PATH.
PATH=$PATH:/usr/games

# PACKAGE, or PACKAGE:PROGRAM where any copy of that program will do.
build_packages=(g++:c++ cmake:cmake make:make ninja-build:ninja libarchive-dev libcli11-dev libfmt-dev libicu-dev
  libpugixml-dev librapidcheck-dev libssl-dev libyaml-cpp-dev nlohmann-json3-dev)
static_packages=(libbz2-dev liblzma-dev libzstd-dev nettle-dev zlib1g-dev)
quick_test_packages=(libgtest-dev libgmock-dev stockfish:stockfish)
windows_packages=(wine64 wine:wine googletest dpkg-dev:dpkg-source)
test_packages=("${static_packages[@]}" curl:curl unzip:unzip git:git file:file dpkg-dev:dpkg-shlibdeps parallel:parallel
  nodejs:node npm:npm chromium:chromium fonts-dejavu-core fonts-liberation cmark-gfm:cmark-gfm
  python3:python3 rustc:rustc default-jdk-headless:javac golang-go:go mono-mcs:mcs
  fairy-stockfish:fairy-stockfish ethereal-chess:ethereal-chess glaurung:glaurung toga2:toga2
  gnuchess:gnuchess hoichess:hoichess sjaakii:sjaakii phalanx:phalanx sjeng:sjeng fairymax:fairymax
  pgn-extract:pgn-extract zip:zip zstd:zstd clang-tools-19:clang-query-19)
conda_packages=(python=3.12 chess jsonschema pyyaml)
lint_packages=(ruff=0.16 mypy=1.20 actionlint)

say() { printf '%s\n' "$*" >&2; }
have() { command -v "$1" >/dev/null; }

project_version() { sed -n 's/^project(Arbiter VERSION \([0-9.]*\).*/\1/p' "$root/CMakeLists.txt"; }

# platform_name SYSTEM PROCESSOR: as in the names of the downloads. It takes the words of uname or of a GitHub runner.
platform_name() {
  echo "$1-$2" | tr '[:upper:]' '[:lower:]' | sed 's/-x64$/-x86_64/; s/-aarch64$/-arm64/'
}

# A conda environment made from environment.yml brings everything with it.
may_install() { [[ -z ${ARBITER_NO_INSTALL:-} && ! -d ${CONDA_PREFIX:-/nonexistent}/include/rapidcheck ]]; }

is_installed() {
  [[ $1 == *:* ]] && have "${1#*:}" && return
  [[ $(dpkg-query --show --showformat '${db:Status-Status}' "${1%%:*}" 2>/dev/null) == installed ]]
}

# Held until the calling subshell ends. Shards and CI start several scripts at once.
take_turn() { exec 9<"$1" && flock 9; }

need_packages() (
  may_install || return 0
  take_turn "$root/scripts/setup.sh"
  local entry missing=() apt=(env DEBIAN_FRONTEND=noninteractive apt-get -qq -o DPkg::Lock::Timeout=300)
  for entry; do is_installed "$entry" || missing+=("${entry%%:*}"); done
  ((${#missing[@]})) || return 0
  if ! have apt-get || { ((EUID)) && ! have sudo; }; then
    say "Cannot install without apt-get and root. Going on, in case you have these already: ${missing[*]}"
    say "docs/install.md shows how to get them without root or Debian."
    return 0
  fi
  ((EUID == 0)) || apt=(sudo "${apt[@]}")
  say "Installing with apt-get: ${missing[*]}"
  # One unreachable source fails the update, though the others may have all we need.
  "${apt[@]}" update </dev/null >&2 || true
  "${apt[@]}" install --yes --no-install-recommends "${missing[@]}" </dev/null >/dev/null
)

need_node_modules() (
  may_install && have npm || return 0
  take_turn "$root/tests/package.json"
  local stamp=$root/tests/node_modules/.installed-lock.json
  cmp --silent "$root/tests/package-lock.json" "$stamp" && return
  say "Installing the packages of tests/package.json into tests/node_modules"
  (cd "$root/tests" && npm ci --ignore-scripts --no-audit --no-fund --loglevel=error </dev/null >&2)
  cp "$root/tests/package-lock.json" "$stamp"
)

# For what Debian 12 lacks. Takes NAME or NAME=VERSION.
install_conda_packages() (
  take_turn "$root/environment.yml"
  local entry missing=() verb=create
  for entry; do compgen -G "$tools/conda-meta/${entry/=/-}[-.][0-9]*.json" >/dev/null || missing+=("$entry"); done
  ((${#missing[@]})) || return 0
  have micromamba || { say "Without micromamba these are not installed: ${missing[*]}" && return; }
  say "Installing from conda-forge into .tools: ${missing[*]}"
  [[ ! -d $tools/conda-meta ]] || verb=install
  micromamba "$verb" --quiet --yes --prefix "$tools" --override-channels --channel conda-forge "$@" </dev/null >&2
)

need_conda_packages() {
  if may_install; then install_conda_packages "$@"; fi
  [[ ! -d $tools/bin ]] || PATH=$tools/bin:$PATH
}

# debian_source PACKAGE FOLDER: unpacks its source there. The machine's own lists of packages are left as they are.
debian_source() (
  [[ ! -d $2 ]] || return 0
  local work=${2%/*}/apt
  local apt=(apt-get -qq -o Dir::Etc::SourceList=/dev/null -o Dir::Etc::SourceParts="$work/sources"
    -o Dir::State::Lists="$work/lists" -o Dir::Cache="$work" -o APT::Sandbox::User="$(id -un)")
  say "Fetching the source of Debian's $1"
  mkdir -p "$work"/{sources,lists/partial} && cd "$work" || return
  # shellcheck disable=SC2016
  apt-get indextargets --no-release-info --format 'deb-src $(REPO_URI) $(RELEASE) main' 'Component: main' |
    grep " $(sed -n 's/^VERSION_CODENAME=//p' /etc/os-release) main$" | sort -u >sources/debian.list
  "${apt[@]}" update >&2
  "${apt[@]}" source --download-only --only-source "$1" >&2
  dpkg-source --no-check --extract "$1"_*.dsc "$2" >/dev/null
)

# need_windows_tools FOLDER: puts the compiler and the libraries of tests/windows there, and the compiler on the PATH.
# Debian 12's own MinGW is too old.
need_windows_tools() {
  have micromamba || { say "The tests for Windows need micromamba, to fetch MinGW from conda-forge." && return 1; }
  need_packages "${build_packages[@]}" "${windows_packages[@]}"
  debian_source fmtlib "$1/fmtlib"
  debian_source yaml-cpp "$1/yaml-cpp"
  local create=(micromamba create --quiet --yes --override-channels --channel conda-forge)
  [[ -d $1/mingw ]] || "${create[@]}" --prefix "$1/mingw" gxx_impl_win-64=15 </dev/null >&2
  [[ -d $1/conda ]] || "${create[@]}" --prefix "$1/conda" --platform win-64 icu libarchive openssl </dev/null >&2
  PATH=$1/mingw/bin:$PATH
}

# A compiler takes up to 1.5 GB on a unity file.
job_count() {
  local cores memory
  cores=$(nproc)
  memory=$(awk '/^MemAvailable/ { print int($2 / 1500000) }' /proc/meminfo)
  echo $((memory < 1 ? 1 : memory < cores ? memory : cores))
}

build_folder() { [[ $1 == release ]] && echo "$root/build" || echo "$root/build-$1"; }

# configure PRESET [CMAKE_OPTION...]
configure() {
  local log
  if have ninja; then export CMAKE_GENERATOR=${CMAKE_GENERATOR:-Ninja}; fi
  log=$(cmake -S "$root" --preset "$@" </dev/null 2>&1) || {
    say "$log"
    return 1
  }
}
