PYTHON ?= python3
BIN := .venv/bin
# Where uv is not on the PATH, the project keeps its own, so that Python is all that is needed.
UV := $(or $(shell command -v uv),.tools/bin/uv)

.PHONY: demo safeguards test lint docs bench local-model serve-model

demo: .venv/installed
	$(BIN)/lexhorn adjudicate statutes/prc/examples/mdma-sale.txt

test: .venv/installed
	$(BIN)/pytest -q -n auto $(PYTEST_FLAGS)

# Switches each safeguard off in turn, and requires its test to fail.
safeguards: .venv/installed
	PYTHONPATH=tests $(BIN)/python -m safeguards $(ONLY)

# mypy does not follow the package mapping in pyproject.toml, so it reads a view made of links.
lint: .venv/installed
	$(UV) sync --quiet --locked --inexact --only-group lint
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	mkdir -p .types/lexhorn
	for folder in adjudicator agents cli compiler grammar statutes; do ln -sfn ../../$$folder .types/lexhorn/$$folder; done
	$(BIN)/mypy --strict -p lexhorn

docs: .venv/installed
	$(UV) sync --quiet --locked --inexact --only-group docs
	$(BIN)/mkdocs build --strict --config-file site/mkdocs.yml

# llama.cpp and a 135M model, for the tests of the real path. LEXHORN_LOCAL_MODEL says where they go.
local-model: .venv/installed
	$(UV) sync --quiet --locked --inexact --only-group local-model
	PYTHONPATH=tests $(BIN)/python -m local_model

PORT ?= 8080
serve-model: local-model
	PYTHONPATH=tests $(BIN)/python -m local_model $(PORT)

# For example: make bench BENCH="settled disputed", or BENCH=--quick
bench: .venv/installed
	$(UV) sync --quiet --locked --inexact --only-group bench
	$(BIN)/python tests/benchmarks/run.py $(BENCH)

.venv/installed: pyproject.toml uv.lock | $(UV)
	$(UV) sync --quiet --locked --inexact --python $(PYTHON) --no-default-groups --group test
	touch $@

.tools/bin/uv:
	$(PYTHON) -m venv .tools
	.tools/bin/pip install --quiet uv
