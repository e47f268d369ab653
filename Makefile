PYTHON ?= python3
BIN := .venv/bin
HEADERS := $(shell find postagger -name '*.pxd')

.PHONY: demo test lint bench models clean

demo: .venv/installed
	echo "Time flies like an arrow." | $(BIN)/postagger tag
	$(BIN)/postagger tag corpora/story.txt
	$(BIN)/postagger train corpora/sample.txt -o build/sample.model
	$(BIN)/postagger tag -m build/sample.model corpora/story.txt
	$(BIN)/postagger evaluate corpora/sample.txt

test: .venv/installed .venv/with-test
	$(BIN)/pytest

lint: .venv/with-lint
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy

# An ordinary install, as users have it: an editable one is slower to start.
bench:
	$(PYTHON) -m venv .venv-bench
	.venv-bench/bin/pip install --quiet '.[bench]'
	.venv-bench/bin/python benchmarks/run.py $(TABLES)

# Takes hours, and goes on from where it was stopped.
models: .venv/installed .venv/with-recipe
	$(BIN)/python models/recipe/build.py "$${POSTAGGER_CORPORA:?see corpora/README.md}"

clean:
	rm -rf .venv .venv-bench build dist *.egg-info
	find postagger -name '*.so' -delete

$(BIN)/pip:
	$(PYTHON) -m venv .venv

# Compiled modules hide their sources, so a change to one of those means compiling again.
.venv/installed: pyproject.toml setup.py $(HEADERS) $(HEADERS:.pxd=.py) | $(BIN)/pip
	$(BIN)/pip install --quiet --editable .
	mkdir -p build
	touch $@

# The package is installed by now, so this adds only the extra's own requirements.
.venv/with-%: pyproject.toml | .venv/installed
	$(BIN)/pip install --quiet 'postagger[$*]'
	touch $@
