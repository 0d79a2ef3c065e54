# What the scripts share. These functions print only to standard error.
# shellcheck shell=bash

root=$(cd "$(dirname "${BASH_SOURCE[0]}")/.." && pwd -P)
build=${QSC_BUILD_DIR:-$root/build}

# install_packages GROUP...: installs those of the groups' packages in packages.txt that are missing.
install_packages() {
  local group packages package missing=() as_root=()
  if ! command -v dpkg-query >/dev/null; then
    echo "This is not Debian, so nothing is installed for you. scripts/packages.txt lists what qsc needs." >&2
    return
  fi
  while read -r group packages; do
    [[ " $* " == *" $group "* ]] || continue
    for package in $packages; do
      [[ $(dpkg-query -W -f '${db:Status-Status} ' "$package" 2>/dev/null) == installed* ]] || missing+=("$package")
    done
  done <"$root/scripts/packages.txt"
  ((${#missing[@]} > 0)) || return 0

  echo "Installing Debian packages: ${missing[*]}" >&2
  if ((EUID != 0)); then
    if ! command -v sudo >/dev/null; then
      echo "error: that takes root, and there is no sudo. Have those packages installed, then try again." >&2
      return 1
    fi
    as_root=(sudo)
  fi
  "${as_root[@]}" apt-get update </dev/null >&2
  "${as_root[@]}" env DEBIAN_FRONTEND=noninteractive \
    apt-get install --yes --no-install-recommends "${missing[@]}" </dev/null >&2
}

# A folder that was configured by hand keeps its generator.
configure() {
  CMAKE_GENERATOR=Ninja cmake -S "$root" -B "$build" ${QSC_WERROR:+"-DQSC_WERROR=$QSC_WERROR"} >&2
}

# build_target TARGET...
build_target() {
  [[ -f $build/build.ninja || -f $build/Makefile ]] || configure
  cmake --build "$build" --parallel "$(nproc)" --target "$@" >&2
}

# select_files [FILE...]: sorts the files given, or else all of the project's, into the arrays cpp, shell and python.
select_files() {
  local file files=()
  cpp=() shell=() python=()
  for file in "$@"; do
    if [[ ! -f $file ]]; then
      echo "error: $file is not a file" >&2
      return 2
    fi
    files+=("$(realpath -- "$file")")
  done
  if (($# == 0)); then
    mapfile -d '' files < <(cd "$root" && git ls-files -z --cached --others --exclude-standard)
    wait $!
    files=("${files[@]/#/"$root"/}")
  fi
  for file in "${files[@]}"; do
    [[ -f $file ]] || continue
    case ${file##*/} in
      *.h | *.cpp) cpp+=("$file") ;;
      *.py) python+=("$file") ;;
      *.sh) shell+=("$file") ;;
      *.*) ;;
      *)
        case $(head -n 1 "$file") in
          '#!'*python*) python+=("$file") ;;
          '#!'*sh) shell+=("$file") ;;
        esac
        ;;
    esac
  done
}
