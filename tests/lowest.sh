#!/bin/sh
# Runs the tests with each dependency at the lowest version that pyproject.toml allows.
set -eu
python=$1
shift
scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT

"$python" -m venv "$scratch"
"$scratch/bin/python" -m pip install --quiet --disable-pip-version-check uv
install="$scratch/bin/uv pip install --python $scratch/bin/python"
$install --resolution lowest-direct --requirements pyproject.toml --extra lsp --extra gym --extra dask
$install --quiet --editable . pytest pytest-xdist scipy
"$scratch/bin/pytest" -q "$@"
