PYTHON ?= python3
BIN := .venv/$(if $(filter Windows_NT,$(OS)),Scripts,bin)
PIP := $(BIN)/python -m pip install --quiet --disable-pip-version-check --constraint constraints.txt
# The model's fast kernel is built on first use, by Zig where there is no C compiler.
EXTRAS := $(if $(shell command -v cc),,[fast])

.PHONY: install play test test-live check cassettes

install: .venv/.installed
	@$(BIN)/python -m cardteller.library.embedder
	@$(BIN)/python -m cardteller.gm.precedents

play: install
	@$(BIN)/cardteller play $(ARGS)

test: .venv/.installed-dev
	$(BIN)/python -m pytest $(ARGS)

# Downloads, converts and serves a 135M model.
test-live: .venv/.installed-dev
	$(BIN)/python -m pytest -m live

check: .venv/.installed-dev
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports

# Records every cassette again from the embedded model.
cassettes: .venv/.installed-dev
	$(BIN)/cardteller model pull
	CARDTELLER_RECORD=1 $(BIN)/python -m pytest -m cassette $(ARGS)

.venv/pyvenv.cfg:
	@$(PYTHON) -c 'import sys; sys.exit(sys.version_info < (3, 11) and "Cardteller needs Python 3.11 or later. Try: make PYTHON=python3.12")'
	$(PYTHON) -m venv .venv

.venv/.installed: .venv/pyvenv.cfg pyproject.toml constraints.txt
	@echo "Installing Cardteller into .venv. The first time takes a minute or two."
	@$(PIP) --editable '.$(EXTRAS)'
	@$(BIN)/python -m compileall -q src
	@touch $@

.venv/.installed-dev: .venv/.installed
	@$(PIP) --editable '.[dev]'
	@touch $@
