# Each target sets up all that it needs, in .venv and build/.
PYTHON ?= python3
BIN := .venv/bin
SCRIPTS := $(shell find templates/scripts -name '*.js') generator/heardhere/search/rules.json hatch_build.py
BUNDLES := generator/heardhere/vendor/bundles

.PHONY: site test

site: .venv/installed $(BUNDLES)
	$(BIN)/heardhere build

test: .venv/installed-for-tests $(BUNDLES)
	$(BIN)/python tests/get_tools.py
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/pytest -n auto --dist loadfile

$(BIN)/python:
	$(PYTHON) -m venv .venv

.venv/installed: pyproject.toml | $(BIN)/python
	$(BIN)/python -m pip install --quiet --editable .
	touch $@

.venv/installed-for-tests: pyproject.toml | $(BIN)/python
	$(BIN)/python -m pip install --quiet --editable '.[test]'
	touch $@ .venv/installed

# Installing bundles the browser code, so this does anything only after a change to it.
$(BUNDLES): $(SCRIPTS) | .venv/installed
	$(BIN)/python -m pip install --quiet --no-deps --editable .
