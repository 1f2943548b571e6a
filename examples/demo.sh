#!/usr/bin/env bash
# Builds sayso, enrolls a real voice, accepts it and rejects another.
set -euo pipefail

if (($# == 0)); then
  voices=/usr/share/pocketsphinx/test/data
  set -- "$voices"/librivox/*-0{870,880,890,930,920}.wav "$voices"/cards/005.wav
elif (($# < 3)); then
  echo "Usage: $0 [ENROLL_FILE... SAME_PERSON_FILE OTHER_PERSON_FILE]" >&2
  exit 2
fi
root=$(cd "$(dirname "$0")/.." && pwd)
(
  cd "$root"
  source cmake/prerequisites.sh
  install_build_packages
  cmake --preset release --log-level=WARNING >/dev/null
  cmake --build build --target sayso
)

PATH=$root/build/bin:$PATH
folder=$(mktemp -d)
trap 'rm -r "$folder"' EXIT

# Shows a command and runs it; the demonstration fails unless it exits with the given code.
expect() {
  local wanted=$1 code=0
  shift
  printf '\n$ %s\n' "${*##*/}"
  "$@" || code=$?
  ((code == wanted))
}

expect 0 sayso enroll -o "$folder/voice.vp" "${@:1:$#-2}"
expect 0 sayso verify "$folder/voice.vp" "${@: -2:1}"
expect 1 sayso verify "$folder/voice.vp" "${@: -1}"
printf '\nThe same person was accepted and the other rejected. The command is %s\n' \
  "$root/build/bin/sayso"
