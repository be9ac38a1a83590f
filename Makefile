# `make help` lists the targets. Only the -gpu ones enter display/raylib.

MODULE  := github.com/kiosk/kiosk
# The tag v1.2.0 gives 1.2.0, and five commits later 1.2.0.5. Before any tag, commits are counted.
TAGGED  := $(shell git describe --tags --match 'v[0-9]*.[0-9]*.[0-9]*' --exclude '*-*' 2>/dev/null | sed 's/^v//; s/-g.*//; s/-/./')
VERSION ?= $(or $(TAGGED),0.1.$(shell git rev-list --count HEAD 2>/dev/null || echo 0))
PREFIX  ?= /usr/local
DIST    ?= dist
BUILD    = go build -trimpath -ldflags '-s -w -X $(MODULE)/arcade.packageVersion=$(VERSION)'

export CGO_ENABLED := 0

.PHONY: help run demo bench balance build pi install deb image deploy site release \
	run-gpu pi-gpu deb-gpu image-gpu lint \
	test long-test race-test browser-test browser-bench metrics-test windows-test release-test soak full-test vm-image vm-test vm-slow-test vm-power-test clean

help: ## List the targets
	@awk -F ':.*## ' '/^[a-z-]+:.*## / { printf "  %-14s %s\n", $$1, $$2 }' Makefile

# Tools are built once for each pinned version, outside go.mod.

TOOLS    := .cache/tools
GOLANGCI := $(TOOLS)/github.com/golangci/golangci-lint/v2/cmd/golangci-lint@v2.15.0/golangci-lint
ACTIONLINT := $(TOOLS)/github.com/rhysd/actionlint/cmd/actionlint@v1.7.12/actionlint

$(TOOLS)/%:
	GOBIN='$(abspath $(@D))' go install $(*D)

# Playing

run: ## Play in the browser
	go run ./cmd/kiosk run --display web

demo: ## Watch a bot's game, wave by wave
	go run ./cmd/kiosk demo

bench: ## Measure frame cost and latency, then run the Go benchmarks
	go run ./cmd/kiosk bench
	go test -run '^$$' -bench . -benchmem -p 1 ./...

balance: ## Measure the game against its targets, with bots
	go run ./internal/holdem/balance

# Building and installing

build: ## Build for this machine: dist/kiosk
	$(BUILD) -o '$(DIST)/kiosk' ./cmd/kiosk

pi: ## Build for a Pi: dist/kiosk-arm64
	GOOS=linux GOARCH=arm64 $(BUILD) -o $(DIST)/kiosk-arm64 ./cmd/kiosk

# These reach the installer as they were typed: neither make nor the shell reads what is in them.
unexport DESTDIR PREFIX
install: export INSTALL_DESTDIR := $(value DESTDIR)
install: export INSTALL_PREFIX := $(value PREFIX)
install: build ## Install under DESTDIR and PREFIX
	go run ./internal/pack/install -binary '$(DIST)/kiosk' -destdir "$$INSTALL_DESTDIR" -prefix "$$INSTALL_PREFIX"

export DEB = $(DIST)/kiosk_$(VERSION)_arm64.deb
MAKE_DEB   = go run ./cmd/kiosk-deb -out '$(DIST)' -manual systemd/kiosk.6 \
	-maintainer 'The kiosk authors <maintainers@users.noreply.kiosk.example>'

deb: ## Make the package: dist/kiosk_VERSION_arm64.deb
	$(MAKE_DEB) -version $(VERSION) cmd/kiosk

image: ## Make a card image: make image BASE=raspios-lite.img.xz; DEB=FILE for another game, WITH=a,b for more packages
	@test -n "$$BASE" || { echo 'say which system: make image BASE=raspios-lite.img.xz' >&2; exit 2; }
	$(if $(filter file,$(origin DEB)),$(MAKE) deb)
	go run ./cmd/kiosk-image -out '$(DIST)' -url "$$URL" -with "$$WITH" -- "$$BASE" "$$DEB"

deploy: ## Install the package over SSH: make deploy HOST=user@cabinet
	@test -n '$(HOST)' || { echo 'say where: make deploy HOST=user@cabinet' >&2; exit 2; }
	$(MAKE) deb
	scp $(DEB) '$(HOST):/tmp/'
	ssh -t '$(HOST)' 'sudo apt-get install -y --reinstall --allow-downgrades /tmp/$(notdir $(DEB))'

site: ## Make the game as plain files for any web host: dist/site/
	go run ./cmd/kiosk-site -out '$(DIST)/site' cmd/kiosk

release: export SOURCE_DATE_EPOCH ?= $(shell git log -1 --format=%ct 2>/dev/null || echo 315532800)
release: override DIST := $(DIST)/release
release: ## Make the package, the desktop programs and the site, with checksums: dist/release/
	@test -n '$(TAGGED)' -o '$(origin VERSION)' != file -o "$$(git rev-parse --is-shallow-repository 2>/dev/null)" = false || \
		{ echo 'this copy has no history to take a version from: make release VERSION=1.2.0' >&2; exit 2; }
	rm -rf '$(DIST)'
	$(MAKE_DEB) -version $(VERSION) cmd/kiosk
	go run ./internal/pack/release -version $(VERSION) -out '$(DIST)'

# With raylib, which needs cgo. -mod=mod completes that module's go.sum.

ARM64_CC ?= aarch64-linux-gnu-gcc

run-gpu: ## Play in a desktop window, with raylib
	cd display/raylib && CGO_ENABLED=1 go run -mod=mod -tags noaudio ./cmd/kiosk run --display raylib

pi-gpu: ## Build for a Pi, with raylib: dist/kiosk-gpu-arm64
	cd display/raylib && CGO_ENABLED=1 GOOS=linux GOARCH=arm64 CC=$(ARM64_CC) \
		CGO_CFLAGS='-O2 -DSUPPORT_SSH_KEYBOARD_RPI=0' \
		$(BUILD) -mod=mod -tags drm,noaudio -o $(abspath $(DIST))/kiosk-gpu-arm64 ./cmd/kiosk

# The newest version of the C library that the program asks for.
NEEDED_LIBC = readelf -V $(DIST)/kiosk-gpu-arm64 | sed -n 's/.*Name: GLIBC_\([0-9.]*\) .*/\1/p' | sort -V | tail -n 1 | grep .

deb-gpu: pi-gpu ## Make the package with raylib: dist/kiosk_VERSION+gpu_arm64.deb
	libc=$$($(NEEDED_LIBC)) && $(MAKE_DEB) -version $(VERSION)+gpu -binary $(DIST)/kiosk-gpu-arm64 \
		-depends "libc6 (>= $$libc), libdrm2, libegl1, libgbm1, libgl1-mesa-dri, libgles2" cmd/kiosk

image-gpu: ## Make a card image with raylib and Mesa; takes BASE and WITH, as image does
	@test -n "$$BASE" || { echo 'say which system: make image-gpu BASE=raspios-lite.img.xz' >&2; exit 2; }
	$(MAKE) deb-gpu
	$(MAKE) image DEB='$(DIST)/kiosk_$(VERSION)+gpu_arm64.deb'

# Checking

# What only one system compiles is linted for that system.
WINDOWS_ONLY = ./internal/arcade/store ./internal/platform/desktop
BROWSER_ONLY = . ./arcade ./internal/arcade/store ./internal/engine/host ./internal/engine/tab

lint: $(GOLANGCI) $(ACTIONLINT) ## Check format, vet, lint and the workflow
	@unformatted=$$(gofmt -l .) && test -z "$$unformatted" || { echo "gofmt would change: $$unformatted" >&2; exit 1; }
	go vet -tags vm ./...
	GOOS=darwin go vet ./...
	GOOS=windows go vet ./...
	$(GOLANGCI) run --build-tags vm ./...
	GOOS=windows $(GOLANGCI) run $(WINDOWS_ONLY)
	GOOS=js GOARCH=wasm $(GOLANGCI) run --tests=false $(BROWSER_ONLY)
	$(ACTIONLINT) .github/workflows/*.yml
	cd internal/testutil/browsertest && go vet ./... && ../../../$(GOLANGCI) run ./...

test: ## Run the quick tests; needs only Go
	go test ./...

long-test: ## Run the long tests
	KIOSK_LONG=1 go test -run TestLong ./...

# These start no goroutine, and under the race detector they take minutes.
SEQUENTIAL = /(sim|poker|art|blit|bot|books|menu|screen|film|scene|flash)$$

race-test: ## Run the quick tests with the race detector
	CGO_ENABLED=1 go test -race $$(go list ./... | grep -Ev '$(SEQUENTIAL)')

browser-test: ## Play in Chromium, and start in Firefox
	cd internal/testutil/browsertest && go test -count=1 -timeout 20m ./...

browser-bench: ## Measure the site's frames in Chromium, over a whole game
	cd internal/testutil/browsertest && go test -run '^$$' -bench . -benchtime 1x -timeout 20m

windows-test: ## Run kiosk.exe and its tests of saving under Wine; WINE=command picks one
	KIOSK_WINE='$(or $(WINE),wine)' go test -count=1 -run TestWine ./cmd/kiosk

release-test: ## Make the release twice, in two folders, and compare the bytes
	KIOSK_RELEASE=1 go test -count=1 -timeout 30m ./internal/pack/release

metrics-test: ## Feed a real node exporter and Prometheus, and test the alert rules
	KIOSK_PROMETHEUS=1 go test -count=1 -run TestPrometheus ./cmd/kiosk

soak: ## Simulate a year of faults, and a week with no restart
	KIOSK_SOAK=1 go test -count=1 -timeout 0 -v -run TestSoak ./arcade

VMTEST = go test -tags vm -count=1 -timeout 2h -v ./internal/testutil/vmtest

vm-image: ## Build the virtual cabinet's image, unless it is cached
	$(VMTEST) -run '^TestImage$$'

vm-test: ## Test the package in the virtual cabinet; RUN=pattern picks tests
	$(VMTEST) -run '$(RUN)' -skip '^TestSlow'

vm-slow-test: ## Run the virtual cabinet's scenarios that are too slow for CI; takes RUN too
	$(VMTEST) -run '^TestSlow.*($(RUN:TestSlow%=%))'

vm-power-test: ## Cut the virtual cabinet's power 20 times each in play, in a good update and in a bad one
	$(VMTEST) -run '^(TestPowerCuts|TestSlowUpdateCuts)$$' -cuts 20

full-test: lint test long-test race-test browser-test metrics-test windows-test release-test vm-test vm-slow-test vm-power-test soak ## Run every check, with those too slow for CI

clean: ## Remove what was built
	rm -rf $(DIST) .cache
