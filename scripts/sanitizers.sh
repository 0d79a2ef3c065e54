# What scripts/fuzz and scripts/sanitize share.
# shellcheck shell=bash
# shellcheck source=scripts/common.sh
source "$(dirname "${BASH_SOURCE[0]}")/common.sh"

# A failed assertion then shows its stack too, and a finding cannot be taken for one of qsc's own exit codes.
export ASAN_OPTIONS=handle_abort=1:exitcode=99 UBSAN_OPTIONS=print_stacktrace=1:exitcode=99
export TSAN_OPTIONS=halt_on_error=1:exitcode=99

# Sets QSC to the ordinary compiler, unless it names one already.
provide_qsc() {
  install_packages build test sanitize
  if [[ -z ${QSC:-} ]]; then
    build_target qsc
    export QSC=$build/bin/qsc
  fi
}

# build_sanitized address|thread TARGET...: builds in the folder of that name within the build folder.
build_sanitized() {
  local folder=$build/$1
  if [[ ! -f $folder/build.ninja ]]; then
    cmake -G Ninja -S "$root" -B "$folder" -DQSC_SANITIZE="$1" \
      -DCMAKE_C_COMPILER=clang-19 -DCMAKE_CXX_COMPILER=clang++-19 >&2
  fi
  cmake --build "$folder" --parallel "$(nproc)" --target "${@:2}" >&2
}
