PYTHON ?= python3
BIN := .venv/bin
# A file's tests stay together, since a notebook's cells share a kernel. The slow ones start first.
IN_PARALLEL := -n auto --maxprocesses 4 --dist loadscope --no-loadscope-reorder
# Without bytecode, each of the tests' processes would compile the tests and their plugins again.
unexport PYTHONDONTWRITEBYTECODE

.PHONY: serve lab check test test-all test-rest lint format translations bench

serve: .venv/installed
	$(BIN)/trailodds serve $(ARGS)

lab: .venv/installed
	$(BIN)/trailodds lab $(ARGS)

check: .venv/installed-dev
	$(BIN)/python -m pytest $(IN_PARALLEL) --tier check $(ARGS)

test: .venv/installed-dev
	$(BIN)/python -m tests.chromium
	$(BIN)/python -m pytest $(IN_PARALLEL) --tier test --checkout $(ARGS)

# test-rest is what test-all adds to test.
test-all test-rest: test-%: .venv/installed-dev .venv/hub-proxy/installed
	$(BIN)/python -m tests.chromium
	$(BIN)/python -m tests.nginx
	$(BIN)/python -m tests.other_browsers
	$(BIN)/python -m tests.pythons
	$(BIN)/python -m pytest $(IN_PARALLEL) --tier $* $(ARGS)

lint: .venv/installed-dev node_modules/installed
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports
	npx biome ci --error-on-warnings widgets
	npx tsc

format: .venv/installed-dev node_modules/installed
	$(BIN)/ruff check --fix-only .
	$(BIN)/ruff format .
	npx biome check --write widgets

translations: .venv/installed-dev
	$(BIN)/python -m tests.catalogues $(ARGS)

bench: .venv/installed-dev
	$(BIN)/python -m tests.chromium
	$(BIN)/python -m tests.benchmarks $(ARGS)

$(BIN)/pip:
	@$(PYTHON) -c 'import sys; sys.version_info >= (3, 11) or sys.exit("Trail Odds needs Python 3.11 or newer. Name one, as in: make serve PYTHON=python3.12")'
	$(PYTHON) -m venv .venv

.venv/installed: pyproject.toml | $(BIN)/pip
	$(BIN)/python -m pip install --quiet --editable .
	touch $@

.venv/installed-dev: pyproject.toml | $(BIN)/pip
	$(BIN)/python -m pip install --quiet --editable '.[dev]'
	touch $@ .venv/installed

# JupyterHub's own proxy, for the test that starts a hub.
.venv/hub-proxy/installed: | $(BIN)/pip
	npm install --silent --prefix $(@D) configurable-http-proxy@5
	touch $@

node_modules/installed: package-lock.json
	npm ci
	touch $@
