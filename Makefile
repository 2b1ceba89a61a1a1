PYTHON ?= python3
BIN := .venv/bin
PYTEST := $(BIN)/pytest -q -rfEs -n auto --dist worksteal
# Installing bundles the studio's editor from these.
EDITOR_SOURCES := package-lock.json author/studio/page/write/codemirror.js

# Modules are compiled as they are first used, which is quicker than compiling every dependency.
unexport PYTHONDONTWRITEBYTECODE

.PHONY: demo test static-test quick-test full-test long-test js-test browsers-test wheel-test \
	inspect-test lowest-test clean

demo: .venv/installed
	$(BIN)/escape-author lint tutorial
	$(BIN)/escape-author solve tutorial
	$(BIN)/escape-author graph tutorial --view puzzle --out room.svg

test: .venv/installed-dev
	@$(MAKE) --no-print-directory -j2 static-test quick-test

static-test: .venv/installed-dev
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports

quick-test: .venv/installed-dev
	$(PYTEST) -m 'not slow' $(TESTS)

full-test: .venv/installed-dev
	$(PYTEST) $(TESTS)

# See tests/scale.py.
long-test:
	@TEST_SCALE=$${TEST_SCALE:-50} $(MAKE) --no-print-directory full-test

js-test: node_modules/.package-lock.json
	npm run --silent check

# WebKitGTK needs a display.
browsers-test: .venv/installed
	$(if $(shell command -v xvfb-run),xvfb-run -a) $(BIN)/python tests/other_browsers.py

wheel-test: .venv/installed-dev
	sh tests/wheel.sh $(BIN)/python

# Inspect is slow to install, so it is no part of the dev extra.
inspect-test: .venv/installed-dev
	$(BIN)/python -m pip install --quiet --disable-pip-version-check --no-compile -e '.[inspect]'
	$(BIN)/python -c 'import inspect_ai'
	$(BIN)/pytest -q -rfEs tests/agents/test_inspect.py

lowest-test:
	sh tests/lowest.sh $(PYTHON) $(TESTS)

clean:
	rm -rf .venv node_modules author/studio/built dist room.svg

$(BIN)/python:
	@$(PYTHON) -c 'import sys; sys.version_info >= (3, 11) or sys.exit("Python 3.11 or newer is needed: make PYTHON=/path/to/python3")'
	$(PYTHON) -m venv .venv

.venv/installed: pyproject.toml $(EDITOR_SOURCES) | $(BIN)/python
	$(BIN)/python -m pip install --quiet --disable-pip-version-check -e .
	@touch $@

.venv/installed-dev: pyproject.toml $(EDITOR_SOURCES) | $(BIN)/python
	$(BIN)/python -m pip install --quiet --disable-pip-version-check --no-compile -e '.[dev]'
	@touch $@ .venv/installed

node_modules/.package-lock.json: package-lock.json
	npm ci --silent --no-audit --no-fund
