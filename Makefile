PYTHON ?= python3
HOST ?= 127.0.0.1
PORT ?= 8000
BIN := .venv/bin
# Deno formats, lints and type-checks the page's files. The page itself does not need it.
DENO := DENO_NO_UPDATE_CHECK=1 $(BIN)/deno
# PyPI's torch for Linux is a CUDA build, so PyTorch's own CPU index is asked first. Where pip is
# set up with other sources, those alone decide.
TORCH := torch==2.13.0
TORCH_INDEX ?= https://download.pytorch.org/whl/cpu
# Where `make test-install` works. It starts by emptying this folder.
CLEAN := build/plain-install
CLEAN_HOME := $(CLEAN)/home
# The environment of the benchmark's ONNX peer, which needs an older transformers.
PEERS ?= build/peers

.PRECIOUS: %/.torch
.PHONY: serve test test-quick test-install fix docs benchmark

serve: .venv/.installed
	$(BIN)/metier serve --host $(HOST) --port $(PORT)

test: .venv/.installed-dev
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/lint-imports
	$(BIN)/mypy
	$(DENO) fmt --check
	$(DENO) lint
	$(DENO) check app/metier/web/scripts/main.js
	$(BIN)/pytest

test-quick: .venv/.installed-dev
	$(BIN)/pytest -m "not slow"

# Installs the wheel with no extras, as a user would, and runs it there.
test-install:
	rm -rf $(CLEAN)
	$(MAKE) $(CLEAN)/.torch PIP_FLAGS=--no-compile
	$(CLEAN)/bin/pip wheel --no-deps --wheel-dir $(CLEAN) .
	$(CLEAN)/bin/pip install --no-compile $(CLEAN)/metier-*.whl
	PYTHONPATH= METIER_HOME=$(CLEAN_HOME) $(CLEAN)/bin/python -I tests/plain_install.py
	rm -rf $(CLEAN)

fix: .venv/.installed-dev
	$(BIN)/ruff check --fix .
	$(BIN)/ruff format .
	$(DENO) fmt

docs: .venv/.installed
	$(BIN)/python docs/settings_page.py > docs/settings.md

benchmark: .venv/.installed-dev $(PEERS)/.installed
	$(BIN)/python benchmarks/speed.py --peers $(PEERS) $(if $(ADS),--ads $(ADS))

$(PEERS)/.installed: $(PEERS)/.torch benchmarks/peer-requirements.txt
	$(PEERS)/bin/pip install -r benchmarks/peer-requirements.txt
	@touch $@

# Makes a virtual environment with torch. Only torch itself comes from TORCH_INDEX, since older
# pips, such as Debian 12's, cannot install its dependencies from there.
%/.torch:
	@$(PYTHON) -c 'import sys; sys.exit(sys.version_info < (3, 11))' 2>/dev/null || \
		{ echo "Metier needs Python 3.11 or later, and '$(PYTHON)' is not. Try: make PYTHON=python3.12"; exit 1; }
	$(PYTHON) -m venv $*
	@if [ -n "$(TORCH_INDEX)" ] && [ "$$(uname)" = Linux ] && \
		! $*/bin/pip config list | grep -E 'index-url|find-links' >/dev/null; then \
		$*/bin/pip install $(PIP_FLAGS) --no-deps --index-url $(TORCH_INDEX) $(TORCH) || \
		{ echo "Cannot get torch's CPU build from $(TORCH_INDEX). For PyPI's CUDA build of several GB, run: make TORCH_INDEX="; exit 1; }; fi
	$*/bin/pip install $(PIP_FLAGS) $(TORCH)
	@if $*/bin/pip list 2>/dev/null | grep '^nvidia' >/dev/null; then \
		echo "Note: pip's sources gave torch's CUDA build. Without a GPU, the CPU build is GBs smaller."; fi
	@touch $@

.venv/.installed: .venv/.torch pyproject.toml
	$(BIN)/pip install -e .
	@touch $@

.venv/.installed-dev: .venv/.torch pyproject.toml
	$(BIN)/pip install -e '.[dev]'
	@touch $@ .venv/.installed
