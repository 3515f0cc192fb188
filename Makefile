PYTHON ?= python3
BIN := .venv/bin
WORDS ?= english
QUESTIONS ?= 30
SEED ?= 1

.PHONY: help demo run test press lint bench load screenshots

help: ## Show this
	@sed -n 's/^\([a-z]*\):.*## /make \1: /p' Makefile

demo: .venv/.demo ## Try the bot on a local chat page; needs no token
	@$(BIN)/python -m bot.demo

run: .venv/.run ## Start the bot; it asks for its token the first time
	@$(BIN)/wordbarrel-bot

test: .venv/.dev ## Run the tests
	$(BIN)/pytest -n 3 --dist worksteal

press: .venv/.dev ## Press every control, for QUESTIONS made-up questions a solver; SEED varies them
	$(BIN)/pytest -n 2 --timeout 0 tests/bot/test_every_control.py tests/bot/test_leaks.py --questions $(QUESTIONS) --seed $(SEED)

lint: .venv/.dev ## Check style and types
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy --strict

bench: .venv/.run ## Time the solvers; WORDS=path chooses the list
	$(BIN)/python -m benchmarks.solvers "$(WORDS)"
	$(BIN)/python -m benchmarks.anagrams

load: .venv/.run ## Load the bot on a loopback Discord
	$(BIN)/python -m benchmarks.load

screenshots: .venv/.screenshots ## Retake the pictures in docs/images; needs Chromium
	$(BIN)/python -m scripts.screenshots

$(BIN)/pip:
	@$(PYTHON) -c 'import sys; sys.version_info >= (3, 11) or sys.exit("Wordbarrel needs Python 3.11 or later. Try: make PYTHON=python3.13")'
	$(PYTHON) -m venv .venv
	@# orjson is only a speed-up, so do without it where it would have to be compiled.
	@$(BIN)/pip install --quiet --constraint constraints.txt --only-binary :all: orjson 2>/dev/null || true

# .venv/.NAME records that the extra of that name is installed; "run" needs none.
.venv/.%: pyproject.toml constraints.txt | $(BIN)/pip
	$(BIN)/pip install --quiet --constraint constraints.txt --editable ".$(if $(filter run,$*),,[$*])"
	@touch $@
