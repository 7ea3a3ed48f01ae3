PYTHON ?= python3
BIN := .venv/bin
PIP := $(BIN)/python -m pip install --quiet --disable-pip-version-check
# Checks that load the settings get a data folder of their own.
SCRATCH := WORDLE_DATA_DIR=.venv/scratch
MESSAGES := $(SCRATCH) $(BIN)/python manage.py makemessages --no-location --no-obsolete --no-wrap \
	--ignore node_modules --ignore data --ignore tests \
	$(addprefix --locale ,$(patsubst fixtures/%/LC_MESSAGES,%,$(wildcard fixtures/*/LC_MESSAGES)))

.PHONY: run dev worker test test-quick test-postgres test-package test-image test-browsers lint bench words messages pins

run: .venv/installed
	$(BIN)/python manage.py serve $(ARGS)

dev: .venv/installed
	$(BIN)/python manage.py runserver $(ARGS)

worker: .venv/installed
	$(BIN)/celery -A wordle_site worker $(ARGS)

test: .venv/installed-dev
	$(BIN)/python -m tests.programs chromium chromium-headless-shell redis-server
	$(BIN)/python -m pytest -n auto -m "not other_browsers and not package and not image" $(ARGS)

test-quick: .venv/installed-dev
	$(BIN)/python -m pytest -n auto -m "not thorough" tests/engine tests/site $(ARGS)

test-postgres: .venv/installed-dev
	$(BIN)/python -m tests.programs postgres
	TEST_DATABASE=postgres $(BIN)/python -m pytest -n auto tests/site $(ARGS)

test-package: .venv/installed-dev
	$(BIN)/python -m tests.programs python3.11 python3.13
	$(BIN)/python -m pytest -m package $(ARGS)

test-image: .venv/installed-dev
	$(BIN)/python -m tests.programs buildah debootstrap
	$(BIN)/python -m pytest -m image $(ARGS)

test-browsers: .venv/installed-dev
	$(BIN)/python -m tests.programs firefox-esr geckodriver WebKitWebDriver chromium Xvfb xdotool setxkbmap
	$(BIN)/python -m pytest -m other_browsers $(ARGS)

lint: .venv/installed-dev node_modules/.package-lock.json
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(SCRATCH) $(BIN)/mypy
	$(BIN)/lint-imports
	npx --no-install biome check --error-on-warnings .
	npx --no-install tsc
	$(SCRATCH) $(BIN)/python manage.py makemigrations --check --dry-run

bench: .venv/installed-dev
	$(BIN)/python -m benchmarks $(ARGS)

words: .venv/installed-dev node_modules/.package-lock.json
	$(BIN)/uv pip install --quiet --python $(BIN)/python --group words
	$(BIN)/python -m curation.builder $(ARGS)

messages: .venv/installed
	$(MESSAGES) --domain django --extension html,json,py
	$(MESSAGES) --domain djangojs
	$(SCRATCH) $(BIN)/python manage.py compilemessages --verbosity 0 --ignore .venv --ignore node_modules

pins: .venv/installed-dev
	$(BIN)/uv pip compile pyproject.toml --quiet --universal --python-version 3.11 --upgrade \
		--custom-compile-command "make pins" --no-annotate -o requirements.txt
	$(BIN)/uv pip compile pyproject.toml --quiet --universal --python-version 3.11 --upgrade \
		--custom-compile-command "make pins" --no-annotate -o requirements-dev.txt \
		--all-extras --group dev --constraint requirements.txt

$(BIN)/python:
	@$(PYTHON) -c 'import sys; sys.exit(sys.version_info < (3, 11) and "Fivefold needs Python 3.11 or newer: make PYTHON=python3.11")'
	$(PYTHON) -m venv .venv || { rm -rf .venv; exit 1; }

.venv/installed: requirements.txt | $(BIN)/python
	$(PIP) -r requirements.txt
	@touch $@

.venv/installed-dev: requirements-dev.txt | $(BIN)/python
	$(PIP) -r requirements-dev.txt
	@touch $@ .venv/installed

node_modules/.package-lock.json: package-lock.json
	npm ci --no-audit --no-fund
