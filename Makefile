PYTHON ?= python3
HOST ?= 127.0.0.1
PORT ?= 8000
BIN := .venv/bin
# PyPI's torch for Linux is a CUDA build, so PyTorch's own CPU index is asked first. Where pip is
# set up with other sources, those alone decide.
TORCH := torch==2.13.0
TORCH_INDEX ?= https://download.pytorch.org/whl/cpu

.PHONY: serve test fix docs benchmark

serve: .venv/.installed
	$(BIN)/metier serve --host $(HOST) --port $(PORT)

test: .venv/.installed-dev
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/pytest

fix: .venv/.installed-dev
	$(BIN)/ruff check --fix .
	$(BIN)/ruff format .

docs: .venv/.installed
	$(BIN)/python docs/settings_page.py > docs/settings.md

benchmark: .venv/.installed-dev
	$(BIN)/python benchmarks/speed.py $(ADS)

.venv/.torch:
	@$(PYTHON) -c 'import sys; sys.exit(sys.version_info < (3, 11))' 2>/dev/null || \
		{ echo "Metier needs Python 3.11 or later, and '$(PYTHON)' is not. Try: make PYTHON=python3.12"; exit 1; }
	$(PYTHON) -m venv .venv
	if [ "$$(uname)" = Linux ] && ! $(BIN)/pip config list | grep -Eq 'index-url|find-links'; then \
		$(BIN)/pip install --retries 1 --index-url $(TORCH_INDEX) $(TORCH) || true; fi
	$(BIN)/pip install $(TORCH)
	@touch $@

.venv/.installed: .venv/.torch pyproject.toml
	$(BIN)/pip install -e .
	@touch $@

.venv/.installed-dev: .venv/.torch pyproject.toml
	$(BIN)/pip install -e '.[dev]'
	@touch $@ .venv/.installed
