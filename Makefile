PYTHON ?= python3
export PYTHON
BIN := .venv/bin
WORDS := templates/words
PYTEST := RULEBINDER_BUILT_SITE=site $(BIN)/pytest -n auto --dist loadfile --no-loadscope-reorder

.PHONY: site test test-all lint bench gallery words system

site: .venv/installed
	$(BIN)/rulebinder build

# The tests read the site that `make` builds, so the shipped games are printed only once.
test: lint site
	@.ci/install-system git browser poppler ghostscript
	$(PYTEST) -m "not slow"

# Adds the checks that need other browsers and tools, or that take minutes.
test-all: lint site
	@.ci/install-system git browser poppler ghostscript firefox webkit geckodriver actionlint verapdf pandoc libreoffice
	$(PYTEST)

# Not part of the tests: timings need a quiet machine. To run some: make bench ONLY="odds site"
bench: .venv/installed-dev
	@.ci/install-system browser
	$(BIN)/python -m tests.benchmarks $(ONLY)

# A contact sheet of every shipped PDF, and screenshots of a dozen pages.
gallery: site .venv/installed-dev
	@.ci/install-system browser poppler
	$(BIN)/python -m tests.gallery site build/gallery

# Gathers Rulebinder's own words, and adds the new ones to each translation.
words: .venv/installed
	$(BIN)/pybabel -q extract --mapping-file $(WORDS)/babel.cfg --output-file $(WORDS)/messages.pot \
		--omit-header --no-location --no-wrap --sort-output builder calculators templates
	for file in $(wildcard $(WORDS)/*.po); do \
		$(BIN)/pybabel -q update --input-file $(WORDS)/messages.pot --output-file $$file \
			--locale $$(basename $$file .po) --no-fuzzy-matching --ignore-obsolete --no-wrap \
			--ignore-pot-creation-date; \
	done

lint: .venv/installed-dev
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/oxlint --deny-warnings templates

system:
	@.ci/install-system venv pango

.venv/installed: pyproject.toml | system
	@echo "Installing Rulebinder and its Python libraries into .venv"
	$(PYTHON) -m venv .venv
	$(BIN)/pip install --quiet --editable .
	@touch $@

.venv/installed-dev: .venv/installed
	@echo "Installing the test and lint tools into .venv"
	$(BIN)/pip install --quiet --editable '.[dev]'
	@touch $@
