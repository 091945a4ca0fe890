# GoMLX's CPU kernels need Go's SIMD experiment. The go command fetches this toolchain itself.
export GOTOOLCHAIN := go1.27.3
export GOEXPERIMENT := simd
export CGO_ENABLED := 0
export GOFLAGS += -trimpath

.PHONY: run build test lint profiles

run: build
	bin/candor demo

build:
	go build -o bin/candor ./daemon/cmd/candor

# One package at a time: several run the model, and each uses every core.
# No cached results: the cache does not see what the tests of the built binary depend on.
test:
	go test -count 1 -p 1 -timeout 20m ./...

lint:
	go vet ./...
	go run github.com/golangci/golangci-lint/v2/cmd/golangci-lint@v2.15.0 run

# Refits the built-in profiles from the data sets in the folder DATA.
profiles: build
	scoring/profile/builtin/refit.sh $(or $(DATA),$(error set DATA to the folder of data sets))
	$(MAKE) build
