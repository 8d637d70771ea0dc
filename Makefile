PREFIX ?= /usr/local
LIBDIR ?= lib
CARGO ?= cargo
CARGO_TARGET_DIR ?= target
# Not read from the environment, where other tools set it, and not under CARGO_TARGET_DIR, which sudo drops.
BUILD = target/make
CFLAGS ?= -O2
# The benchmarks' peer is under the GPL, so it is installed outside the tree and run as a program.
PEER ?= $(or $(XDG_CACHE_HOME),$(HOME)/.cache)/nim-bench

VERSION := $(shell awk -F '"' '/^version = / { print $$2; exit }' Cargo.toml)
SOURCES := Cargo.toml Cargo.lock build.rs packaging/slim.sh $(shell find src -type f)
RELEASE := $(CARGO_TARGET_DIR)/release
CARGO_BUILD = $(CARGO) build --release --target-dir '$(CARGO_TARGET_DIR)'
COMPILE = $(CC) -std=c99 -Wall -Wextra -pedantic $(CPPFLAGS) $(CFLAGS) -Iinclude
LINK = $(LDFLAGS) -L'$(RELEASE)' -lnim -Wl,-rpath,"$$(cd '$(RELEASE)' && pwd)"
SLIM := $(BUILD)/lib
EXAMPLES := $(patsubst examples/c/%.c,$(BUILD)/%,$(wildcard examples/c/*.c))

.PHONY: all library install uninstall example examples test test-languages bench bench-long clean FORCE
.DELETE_ON_ERROR:

all: $(SLIM)/libnim.so.$(VERSION)

library:
	$(CARGO_BUILD)

# Cargo knows best what is stale, so it is always asked, except by a lone `make install`: root may
# have no cargo.
$(SLIM)/libnim.so.$(VERSION): $(SOURCES) $(if $(filter-out install,$(or $(MAKECMDGOALS),all)),FORCE)
	$(CARGO_BUILD)
	packaging/slim.sh '$(RELEASE)' $(SLIM) $(VERSION)

export PREFIX LIBDIR DESTDIR

install: $(SLIM)/libnim.so.$(VERSION)
install uninstall:
	@packaging/install.sh $@ $(SLIM) $(VERSION)

$(BUILD):
	mkdir -p $@

examples: $(EXAMPLES)

$(EXAMPLES): $(BUILD)/%: examples/c/%.c library | $(BUILD)
	$(COMPILE) $< -o $@ $(LINK)

example: $(BUILD)/classic
	$< $(ARGS)

test:
	$(CARGO) test

test-languages: all
	tests/languages.sh

$(BUILD)/libempty.so: benches/empty.c | $(BUILD)
	$(COMPILE) -shared -fPIC $< -o $@

# Loops are aligned, or the place where each one lands decides a race between two short calls.
$(BUILD)/bench-%: benches/%.c $(BUILD)/libempty.so library
	$(COMPILE) -O2 -falign-loops=32 -D_GNU_SOURCE $< -o $@ $(LINK) -L$(BUILD) -lempty -Wl,-rpath,'$$ORIGIN' -lm

bench: $(BUILD)/bench-classic $(BUILD)/bench-take_away $(BUILD)/bench-octal
	$(BUILD)/bench-classic
	$(BUILD)/bench-take_away
	RUSTFLAGS='-C target-cpu=native' $(CARGO) install ogsolve --version 0.0.7 --root '$(PEER)' --target-dir '$(PEER)/build'
	$(BUILD)/bench-octal '$(PEER)/bin/ogsolve'

bench-long: $(BUILD)/bench-records
	$<

clean:
	$(CARGO) clean
	rm -rf $(BUILD)
