# GoMLX's CPU kernels need Go's SIMD experiment. The go command fetches this toolchain itself.
export GOTOOLCHAIN := go1.27.3
export GOEXPERIMENT := simd
export CGO_ENABLED := 0
export GOFLAGS += -trimpath

# The commit's date and hash, which sort as Debian's versions must.
VERSION ?= 0.$(or $(shell TZ=UTC git log -1 --format=%cd+%h --date=format-local:%Y%m%d.%H%M%S 2> /dev/null),0)
DIST ?= dist
IMAGE ?= candor
TAG ?= $(subst +,-,$(VERSION))

.PHONY: run alerts-demo build soak install dist image chart dashboards test lint profiles checkers

run: build
	bin/candor demo

alerts-demo: build
	bin/candor demo --alerts

build:
	go build -ldflags '-s -X main.version=$(VERSION)' -o bin/candor ./daemon/cmd/candor

# The same program with the soak's commands, which crash workers on purpose.
soak:
	go build -tags soak -ldflags '-s -X main.version=$(VERSION)' -o bin/candor-dev ./daemon/cmd/candor

# Root often has no Go on its path, and then installs what `make build` made.
install: $(if $(shell command -v go),build)
	systemd/install.sh

dist: build
	systemd/package.sh $(VERSION) $(shell go env GOARCH) $(DIST)

# A container image, with no Docker engine. BASE names an image to build on, and PUSH=1 sends the result to IMAGE's registry.
image:
	GOOS=linux go build -ldflags '-s -X main.version=$(VERSION)' -o $(DIST)/image/candor ./daemon/cmd/candor
	GOOS= GOARCH= go run ./daemon/deploy/image -binary $(DIST)/image/candor -version $(VERSION) -base '$(BASE)' \
		-tag $(IMAGE):$(TAG) -out $(DIST)/candor-image.tar -push=$(or $(PUSH),0)

# The Helm chart for that image. Its own version must be semantic, so it counts the commits.
chart:
	rm -f $(DIST)/candor-*.tgz
	helm package daemon/deploy/chart --version 0.$(or $(shell git rev-list --count HEAD 2> /dev/null),0).0 --app-version $(TAG) --destination $(DIST)

# Rewrites the generated files that are committed.
dashboards: build
	bin/candor dashboards --out dashboards/generated

# Two packages at a time: several run the model on every core, but others mostly wait.
# No cached results: the cache does not see what the tests of the built binary depend on.
test: .venv/installed .venv/litellm/installed .venv/kubernetes/installed
	go test -count 1 -p 2 -timeout 40m ./...

# The providers' SDKs and the agent frameworks, which the tests run.
.venv/installed: docs/examples/requirements.txt daemon/app/testdata/requirements.txt
	python3 -m venv .venv
	.venv/bin/pip install --quiet --no-compile $(addprefix -r ,$^)
	touch $@

# LiteLLM's proxy pins other versions of those SDKs, so it has an environment of its own.
.venv/litellm/installed:
	python3 -m venv .venv/litellm
	.venv/litellm/bin/pip install --quiet --no-compile 'litellm[proxy]==1.108.22'
	touch $@

# The schemas that the chart is checked against.
.venv/kubernetes/installed: daemon/deploy/testdata/requirements.txt
	python3 -m venv .venv/kubernetes
	.venv/kubernetes/bin/pip install --quiet --no-compile -r $^
	touch $@

lint:
	go vet -tags soak ./...
	go run github.com/golangci/golangci-lint/v2/cmd/golangci-lint@v2.15.0 run

# Refits the built-in profiles from the data sets in the folder DATA.
profiles: build
	scoring/profile/builtin/refit.sh $(or $(DATA),$(error set DATA to the folder of data sets))
	scoring/profile/builtin/media/refit.sh $(DATA)
	$(MAKE) build

# Tunes the built-in claim checkers, likewise.
checkers: build
	scoring/claims/builtin/retune.sh $(or $(DATA),$(error set DATA to the folder of data sets))
	$(MAKE) build
