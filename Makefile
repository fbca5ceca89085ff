PYTHON ?= python3
# The extras that `make test` installs, joined by dashes. The tests of a missing extra are skipped.
EXTRAS ?= dev
BIN := .venv/bin
INSTALL := $(BIN)/python -m pip install --quiet --disable-pip-version-check --constraint constraints.txt
DEMO := demo-output

comma := ,

.PHONY: demo test lint constraints clean

demo: .venv/.installed
	rm -rf $(DEMO) && cp -R examples $(DEMO)
	$(BIN)/jurat judge --report-dir $(DEMO)/reports/missed-low --all-personas
	$(BIN)/jurat score --input $(DEMO)/candidates.json --panel
	$(BIN)/jurat batch $(DEMO)/reports --all-personas --output $(DEMO)/results.jsonl
	$(BIN)/jurat review $(DEMO)/reports --html $(DEMO)/review.html

test: .venv/.installed-$(EXTRAS)
	$(BIN)/python -m pytest --numprocesses auto --maxprocesses 4 --dist worksteal $(ARGS)

# mypy reads the optional SDKs' types too.
lint: .venv/.installed-dev-agent-ray
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports

# Pin everything again, at today's releases.
constraints:
	rm -rf .tools/pins && $(PYTHON) -m venv .tools/pins
	.tools/pins/bin/python -m pip install --quiet '.[dev,agent,ray]'
	.tools/pins/bin/python -m pip freeze --exclude jurat > constraints.txt

clean:
	rm -rf .venv .tools $(DEMO)

$(BIN)/python:
	$(PYTHON) -m venv .venv

.venv/.installed: pyproject.toml constraints.txt | $(BIN)/python
	$(INSTALL) --editable .
	touch $@

.venv/.installed-%: pyproject.toml constraints.txt | $(BIN)/python
	$(INSTALL) --editable '.[$(subst -,$(comma),$*)]'
	touch $@ .venv/.installed
