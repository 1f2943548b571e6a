#!/usr/bin/env bash
# Makes the built-in Model again: rebuild.sh CORPUS OUT.sayso [OPTIONS OF sayso train...]
# CORPUS holds train/ and noise/. The network is the built-in one, unless --network names another.
set -euo pipefail
corpus=${1:?the folder of the corpus} output=${2:?the Model to write}
lists=$(mktemp -d)
trap 'rm -r "$lists"' EXIT
python3 "$(dirname "$0")/make_lists.py" "$corpus" "$lists"
"${SAYSO:-sayso}" train -o "$output" "$lists/speakers.tsv" --noise "$lists/noise.tsv" "${@:3}"
