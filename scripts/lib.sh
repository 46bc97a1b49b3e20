# shellcheck shell=bash
# Shared by the scripts: which packages the project needs, how to get them, and how to build.

root=$(cd "$(dirname "${BASH_SOURCE[0]}")/.." && pwd)

# Prints the packages that scripts/packages lists for the given purposes.
packages_for() {
  local purpose
  for purpose in "$@"; do
    sed -n "s/^$purpose: *//p" "$root/scripts/packages" | tr ' ' '\n'
  done
}

is_debian_12() {
  grep -qx 'ID=debian' /etc/os-release 2>/dev/null && grep -qx 'VERSION_ID="12"' /etc/os-release
}

# Installs what is missing for the given purposes on Debian 12. Elsewhere it leaves that to the user.
need() {
  local package missing=() as_root=()
  wanted+=("$@")
  is_debian_12 || return 0
  for package in $(packages_for "$@"); do
    [[ $(dpkg-query -W -f '${db:Status-Status}' "$package" 2>/dev/null) == installed ]] || missing+=("$package")
  done
  ((${#missing[@]})) || return 0
  ((EUID == 0)) || as_root=(sudo)
  echo "Installing ${missing[*]}" >&2
  {
    "${as_root[@]}" apt-get update &&
      "${as_root[@]}" env DEBIAN_FRONTEND=noninteractive apt-get install -y --no-install-recommends "${missing[@]}"
  } >&2 </dev/null || fail_naming_packages
}

# Installs the npm packages of a purpose into build/node, unless they are there.
need_npm() {
  local package folder=$root/build/node
  command -v npm >/dev/null || need node
  for package in $(packages_for "npm-$1"); do
    grep -qs "\"version\": \"${package##*@}\"" "$folder/node_modules/${package%@*}/package.json" ||
      npm install --silent --no-audit --no-fund --save-exact --prefix "$folder" "$package" >&2
  done
  export NODE_PATH=$folder/node_modules
}

# install_wheel FOLDER: builds the wheel, and installs it in a new environment, FOLDER/environment. The tools for that
# go into build/python: from conda-forge where there is micromamba, and otherwise from PyPI.
install_wheel() {
  local tools=$root/build/python packages
  python_tools=$tools/bin
  mapfile -t packages < <(packages_for python-tools)
  if [[ -e $python_tools/pytest ]]; then
    :
  elif command -v micromamba >/dev/null; then
    micromamba create --yes --quiet --prefix "$tools" --channel conda-forge python=3.11 pip "${packages[@]}"
  else
    need python
    python3 -m venv "$tools"
    "$python_tools/pip" install --quiet "${packages[@]}"
  fi >&2
  "$python_tools/python" -m pip wheel --quiet --no-build-isolation --no-deps --wheel-dir "$1" "$root" \
    --config-settings build-dir=build/wheel --config-settings cmake.define.CASTDEDUP_WERROR=ON >&2
  "$python_tools/python" -m venv "$1/environment"
  "$1/environment/bin/python" -m pip install --quiet --no-index "$1"/castdedup-*.whl >&2
}

fail_naming_packages() {
  echo "castdedup needs these Debian 12 packages, or their equivalents:" >&2
  packages_for "${wanted[@]}" | xargs | fold -s -w 100 >&2
  exit 1
}

# build FOLDER TARGET [CMAKE OPTION...]: silent if there is nothing to do, and never on standard output.
build() {
  local folder=$root/$1 target=$2 log
  shift 2
  if [[ ! -e $folder/CMakeFiles/cmake.check_cache || ! -e $folder/cmake_install.cmake || $# -gt 0 ]]; then
    log=$(cmake -S "$root" -B "$folder" "$@" 2>&1) || {
      echo "$log" >&2
      fail_naming_packages
    }
  fi
  cmake --build "$folder" --target "$target" --parallel "$(getconf _NPROCESSORS_ONLN)" </dev/null |
    { grep --line-buffered -v -e 'Built target' -e 'no work to do' -e 'Re-checking globbed' || true; } >&2
}
