# Each target sets up .venv first. The README has the commands for those without make.

PYTHON ?= python3
WITH_BOARD := $(if $(BOARD),--board "$(BOARD)")
BIN := .venv/bin
USER_READY := .venv/ready
DEV_READY := .venv/ready-dev
JAVASCRIPT := host_tests/javascript
NODE_READY := $(JAVASCRIPT)/node_modules/ready
PYTEST := $(BIN)/pytest -n auto --dist worksteal

.PHONY: play web flash doctor test test-slow soak lint record assets bank pictures bench
.PHONY: reference translations page-picture page-bench

play: $(USER_READY)
	$(BIN)/pocketdeck play $(WITH_BOARD)

web: $(USER_READY)
	$(BIN)/pocketdeck web --out build/web --serve

flash: $(USER_READY)
	$(BIN)/pocketdeck flash $(WITH_BOARD) $(if $(PORT),--port "$(PORT)") \
		$(if $(MICROPYTHON_FILE),--micropython "$(MICROPYTHON_FILE)") $(if $(WIRELESS),--wireless)

doctor: $(USER_READY)
	$(BIN)/pocketdeck doctor $(if $(PORT),--port "$(PORT)")

test: $(DEV_READY)
	$(PYTEST) -m "not slow"

test-slow: $(DEV_READY) $(if $(shell command -v npm),$(NODE_READY))
	$(PYTEST) -m slow -k "not 1000000"

soak: $(DEV_READY)
	$(BIN)/pytest -s host_tests/unix/test_endurance.py -k 1000000

lint: $(DEV_READY) $(NODE_READY)
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/mypy --config-file firmware/mypy.ini
	npm --prefix $(JAVASCRIPT) run --silent lint

record: $(DEV_READY)
	$(PYTEST) host_tests/graphics/test_screens.py --record

assets: $(USER_READY)
	$(BIN)/python -m pocketdeck_host.assets

reference: $(USER_READY)
	$(BIN)/python -m pocketdeck_host.makers.reference

translations: $(USER_READY)
	$(BIN)/python -m pocketdeck_host.languages

bank: $(USER_READY)
	$(BIN)/python -m pocketdeck_host.pyramid.make_bank
	$(BIN)/python -m pocketdeck_host.challenges.banks

pictures: $(USER_READY)
	$(BIN)/pocketdeck screens --animation --out docs
	$(BIN)/python -m pocketdeck_host.gallery.tables
	$(BIN)/python -m pocketdeck_host.boards.docs

bench: $(DEV_READY)
	$(BIN)/pocketdeck bench --micropython "$(MICROPYTHON_UF2)"

page-picture: $(DEV_READY)
	$(BIN)/python -m pocketdeck_host.web.picture

page-bench: $(DEV_READY)
	$(BIN)/python -m pocketdeck_host.web.bench

$(USER_READY): pyproject.toml
	$(PYTHON) -m venv .venv
	$(BIN)/pip install --quiet --disable-pip-version-check --editable .
	touch $@

# The stubs replace CPython's own, so they are kept out of the environment proper.
$(DEV_READY): $(USER_READY)
	$(BIN)/pip install --quiet --disable-pip-version-check --editable ".[dev]"
	$(BIN)/pip install --quiet --disable-pip-version-check --no-compile --upgrade \
		--target .venv/stubs "micropython-rp2-rpi_pico-stubs==1.28.*"
	touch $@

$(NODE_READY): $(JAVASCRIPT)/package-lock.json
	npm --prefix $(JAVASCRIPT) ci --ignore-scripts
	touch $@
