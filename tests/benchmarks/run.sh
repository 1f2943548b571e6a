#!/usr/bin/env bash
# Installs the peers, builds, and runs the benchmarks. Arguments go to main.py: see --help.
set -euo pipefail
root=$(cd "$(dirname "$0")/../.." && pwd)
kaldi=${SAYSO_KALDI:-$root/build/kaldi}
(
  cd "$root"
  source cmake/prerequisites.sh
  install_build_packages
  install_python_packages tests/benchmarks/requirements.txt
  [[ -d $kaldi ]] || micromamba create --quiet --yes -p "$kaldi" -c conda-forge "kaldi=5.5.1172=cpu*"
  cmake --preset release --log-level=WARNING -DSAYSO_BUILD_BENCHMARKS=ON -DSAYSO_KALDI="$kaldi"
  cmake --build build --target sayso benchmark_sayso benchmark_kaldi
) >&2
exec "$root/build/venv/bin/python" -B "$root/tests/benchmarks/main.py" --build "$root/build" "$@"
