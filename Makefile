PYTHON ?= python3
BIN := .venv/bin
NODE_BIN := node_modules/.bin

.PHONY: demo test lint lint-js bench

demo: .venv/.core
	@$(BIN)/wordsearch solve examples/garden.txt

# The page's tests need browsers, and axe-core from npm. Those that lack one are skipped, and say why.
test: .venv/.test $(if $(shell command -v npm),node_modules/.installed)
	@command -v chromium-headless-shell || command -v chromium || command -v chromium-browser || command -v google-chrome \
		|| $(BIN)/playwright install chromium || echo "No browser was found or fetched."
	$(BIN)/python -m compileall -q src
	$(BIN)/pytest -q -ra --numprocesses logical --maxprocesses 8 --dist worksteal

lint: .venv/.lint lint-js
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports --no-cache

lint-js: node_modules/.installed
	grep -rl --include='*.js' '^// @ts-check' src | xargs -r $(NODE_BIN)/biome lint --error-on-warnings
	$(NODE_BIN)/tsc

bench: .venv/.bench
	$(BIN)/python -m compileall -q src
	$(BIN)/python -m benchmarks

$(BIN)/pip:
	$(PYTHON) -m venv .venv

.venv/.core: pyproject.toml | $(BIN)/pip
	$(BIN)/pip install --quiet --editable .
	@touch $@

.venv/.%: pyproject.toml | $(BIN)/pip
	$(BIN)/pip install --quiet --editable ".[photo,$*]"
	@touch $@

node_modules/.installed: package.json
	npm install --no-audit --no-fund --loglevel=error
	@touch $@
