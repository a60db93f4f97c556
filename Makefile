PYTHON ?= python3
VENV := .venv
BIN := $(VENV)/bin

.PHONY: run test lint

run: $(VENV)/.run
	$(BIN)/updown run $(ARGS)

test: $(VENV)/.dev
	$(BIN)/pytest -n 2 $(ARGS)

lint: $(VENV)/.dev
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	PYTHONHASHSEED=0 $(BIN)/mypy
	$(BIN)/lint-imports
	$(BIN)/python -m tools.structure

.PHONY: bench
bench: $(VENV)/.dev  # ARGS may name parts, such as "frames launch".
	$(BIN)/python -m tools.bench $(ARGS)

.PHONY: soak
soak: $(VENV)/.dev  # With one heap, as the service runs.
	MALLOC_ARENA_MAX=1 $(BIN)/python -m tools.soak $(ARGS)

.PHONY: tricks
tricks: $(VENV)/.dev  # Sore losers try to bend the league. See docs/ratings.md.
	$(BIN)/python -m tools.tricks $(ARGS)

.PHONY: pictures
pictures: $(VENV)/.dev  # The README's.
	$(BIN)/python -m tools.pictures

.PHONY: powercut
powercut: $(VENV)/.run  # Needs root and a loop device.
	$(BIN)/python -m tools.powercut $(ARGS)

.PHONY: art
art: $(VENV)/.dev  # Needs librsvg2-bin and imagemagick.
	$(BIN)/python -m tools.art $(ARGS)

.PHONY: train
train: .venv-train/.ready  # Needs a C compiler. The MALLOC variables stop it from handing each batch back to the system.
	MALLOC_TRIM_THRESHOLD_=2000000000 MALLOC_MMAP_THRESHOLD_=2000000000 OPENBLAS_NUM_THREADS=1 .venv-train/bin/python -m tools.training $(ARGS)

.venv-train/.ready: tools/training/requirements.txt
	$(PYTHON) -m venv .venv-train
	.venv-train/bin/pip install --quiet --requirement $<
	touch $@

.PHONY: sounds
sounds: $(VENV)/.dev
	$(BIN)/python -m tools.sounds

$(VENV)/.run: pyproject.toml
	$(PYTHON) -m venv $(VENV)
	$(BIN)/pip install --quiet --editable .
	touch $@

$(VENV)/.dev: $(VENV)/.run requirements-dev.txt
	$(BIN)/pip install --quiet --requirement requirements-dev.txt
	touch $@

.PHONY: browser-test
browser-test: $(VENV)/.dev  # Needs Debian's chromium, xvfb, xdotool and zbar-tools.
	$(BIN)/pip install --quiet --requirement tests/browser/requirements.txt
	$(BIN)/pytest tests/browser $(ARGS)

.PHONY: appliance-test
appliance-test: $(VENV)/.dev  # Needs Debian, and root or sudo to build the guest. See docs/appliance-test.md.
	$(BIN)/pytest tests/appliance --exitfirst -vv --durations=8 $(ARGS)

AS_ROOT := $(if $(filter 0,$(shell id -u)),,sudo --preserve-env=UPDOWN_IMAGE_CACHE,MIRROR,XZ_OPT PYTHONDONTWRITEBYTECODE=1)
VERSION = $(shell $(BIN)/python -c "import kiosk; print(kiosk.__version__)")

.PHONY: update
update: $(VENV)/.dev
	$(BIN)/python -m tools.update dist

.PHONY: image
image: $(VENV)/.run  # Needs Debian or Ubuntu, and root or sudo. BASE=file spares the download. See docs/card.md.
	$(AS_ROOT) $(BIN)/python -m tools.image dist $(if $(BASE),--base "$(BASE)")

.PHONY: first-picture
first-picture: $(VENV)/.run  # Boots what `make image` has made, in QEMU.
	$(BIN)/python -m tools.image.first_picture dist/updown-$(VERSION).img.xz build/first-picture $(ARGS)

.PHONY: image-test
image-test: $(VENV)/.dev  # Needs Debian, and root or sudo. ARGS="-k updates" runs one scenario.
	mkdir -p build
	$(AS_ROOT) $(BIN)/pytest tests/image -vv --durations=8 -p no:cacheprovider $(ARGS)

.PHONY: arm64-test
arm64-test:  # Needs Debian and root.
	tools/arm64.sh $(ARGS)
