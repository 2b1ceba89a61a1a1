#!/bin/sh
# Builds the sdist and from it the wheel, installs that alone, and uses it outside the checkout.
set -eu
checkout=$PWD
python=$("$1" -c 'import sys; print(sys.executable)')
scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT

"$python" -m build --outdir "$scratch/dist" . >"$scratch/log" 2>&1 || { cat "$scratch/log"; exit 1; }
"$python" -m venv --without-pip "$scratch/venv"
"$python" -m pip --python "$scratch/venv/bin/python" install --quiet --disable-pip-version-check \
    --no-compile "$scratch"/dist/*.whl
PATH="$scratch/venv/bin:$PATH"

draw_and_solve() {
    escape-author graph --out room.svg
    grep -q '<svg' room.svg
    escape-author solve >solved.txt
    grep -q 'no softlock' solved.txt
}

mkdir "$scratch/empty" && cd "$scratch/empty"
draw_and_solve
escape-author --help >/dev/null
escape-author lint --strict tutorial
escape-author replay tutorial >/dev/null
escape-author lint --strict daybreak
escape-author replay daybreak >/dev/null
escape-author bench tutorial >/dev/null
escape-author generate --seed 1 --out generated.yaml
escape-author new started
escape-author new poured --recipe jugs
"$python" "$checkout/tests/author/studio/installed.py" "$scratch/venv/bin/escape-author" \
    "$(command -v npm >/dev/null && echo editor || echo read-only)"

# Without npm, and without the bundle that the sdist carries, the wheel is still built.
mkdir "$scratch/bare" && cd "$scratch/bare"
tar -xzf "$scratch"/dist/*.tar.gz --strip-components 1 && rm -rf author/studio/built
PATH=/nonexistent "$python" -m build --wheel . >"$scratch/log" 2>&1 || { cat "$scratch/log"; exit 1; }
"$python" -m pip --python "$scratch/venv/bin/python" install --quiet --disable-pip-version-check \
    --no-compile --no-deps --force-reinstall dist/*.whl
cd "$scratch/empty"
"$python" "$checkout/tests/author/studio/installed.py" "$scratch/venv/bin/escape-author" read-only

if [ -n "${ESCAPEBENCH_DIR:-}" ]; then
    mkdir "$scratch/published" && cd "$scratch/published"
    cp -R "$ESCAPEBENCH_DIR/data" . && chmod -R u+w data
    escape-author lint data/game2-1.yaml >/dev/null
    draw_and_solve
fi
echo "The wheel works."
