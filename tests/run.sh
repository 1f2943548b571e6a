#!/usr/bin/env bash
# Installs what is missing, builds everything and runs the tests. Arguments go to CMake.
set -euo pipefail
cd "$(dirname "$0")/.."
source cmake/prerequisites.sh

install_build_packages ffmpeg sox sptk libsodium-dev libsqlite3-dev
install_python_packages tests/requirements.txt
cmake --preset release -DSAYSO_PYTHON="$PWD/build/venv/bin/python" "$@"
cmake --build build
ctest --preset release
