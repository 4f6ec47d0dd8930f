# `make demo` and `make test` need only Python 3.11 and make. Both set up .venv themselves.

PYTHON ?= $(shell python3 -c 'import tomllib' 2>/dev/null && echo python3 || echo python3.11)
BIN := .venv/bin
SOURCE := app configs core crawler db lexicon miner review scoring
FOLDERS := $(shell find $(SOURCE) -type d -not -name __pycache__)

.PHONY: demo test lint test-install docs clean

demo: .venv/demo.installed
	$(BIN)/lexmine demo

test: lint
	$(BIN)/pytest -n 2

lint: .venv/test.installed
	$(BIN)/ruff check
	$(BIN)/ruff format --check
	$(BIN)/mypy -p lexmine
	$(BIN)/lint-imports --no-logo

# Installs a wheel, and a git URL, into clean environments, and runs the main job in each.
test-install: .venv/test.installed
	$(BIN)/pytest -n 2 -m install tests/test_install.py

docs: .venv/test.installed
	$(BIN)/python tests/test_docs.py

clean:
	rm -rf .venv build dist lexmine.egg-info

$(BIN)/pip:
	$(PYTHON) -m venv .venv

# A strict install links each file, so it is repeated when a folder gains or loses one.
.venv/%.installed: pyproject.toml $(FOLDERS) | $(BIN)/pip
	$(BIN)/pip install --disable-pip-version-check --editable '.[$*]' \
		--config-settings editable_mode=strict $(if $(wildcard $@),--quiet)
	touch $@
