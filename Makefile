PREFIX ?= /usr/local
LIBDIR ?= lib
prefix = $(PREFIX)
exec_prefix = $(prefix)
libdir = $(if $(filter /% ~%,$(firstword $(LIBDIR))),,$(exec_prefix)/)$(LIBDIR)
includedir = $(prefix)/include

CARGO ?= cargo
CARGO_TARGET_DIR ?= target
# Not read from the environment, where other tools set it, and not under CARGO_TARGET_DIR, which sudo drops.
BUILD = target/make
CFLAGS ?= -O2
# The benchmarks' peer is under the GPL, so it is installed outside the tree and run as a program.
PEER ?= $(or $(XDG_CACHE_HOME),$(HOME)/.cache)/nim-bench

# A cargo that is named by its path looks for rustc on PATH, and so must also look beside itself.
ifneq ($(findstring /,$(firstword $(CARGO))),)
export PATH := $(PATH):$(abspath $(dir $(firstword $(CARGO))))
endif

# With -m32 the C compiler builds for another target, and so must cargo.
ifneq ($(filter -m32,$(CC) $(CFLAGS)),)
export CARGO_BUILD_TARGET ?= i686-unknown-linux-$(or $(findstring musl,$(shell $(CC) -dumpmachine)),gnu)
endif

# In a cross build, the C compiler and cargo's linker each stand in for the other.
ifdef CARGO_BUILD_TARGET
LINKER := CARGO_TARGET_$(shell echo '$(CARGO_BUILD_TARGET)' | tr 'a-z.-' 'A-Z__')_LINKER
ifeq ($(origin CC),default)
export CC := $(or $($(LINKER)),$(CC))
else ifeq ($(words $(CC)),1)
export $(LINKER) ?= $(CC)
endif
endif

VERSION := $(shell awk -F '"' '/^version = / { print $$2; exit }' Cargo.toml)
SOURCES := Cargo.toml Cargo.lock build.rs $(wildcard .cargo/config*) $(shell find src packaging -type f)
CRATE = --manifest-path "$$(sh packaging/manifest.sh $(BUILD))" --target-dir '$(CARGO_TARGET_DIR)'
CARGO_BUILD = sh packaging/cargo-folder.sh $(CARGO) build --release $(CRATE)
RELEASE = "$$(cat $(BUILD)/cargo-folder)"
COMPILE = $(CC) -std=c99 -Wall -Wextra -pedantic $(CPPFLAGS) $(CFLAGS) -Iinclude
# -Wl would split a path at its commas.
LINK = $(LDFLAGS) -L$(RELEASE) -lnim -Xlinker -rpath -Xlinker $(RELEASE)
SLIM := $(BUILD)/lib
EXAMPLES := $(patsubst examples/c/%.c,$(BUILD)/%,$(wildcard examples/c/*.c))
BENCHES := $(patsubst benches/%.c,$(BUILD)/bench-%,$(wildcard benches/*.c))
BENCHES += $(patsubst benches/%.cpp,$(BUILD)/bench-%,$(wildcard benches/*.cpp))
# The Rust tests that need no other tool. tests/platforms.sh leaves the slowest of them out.
QUICK_TESTS := --lib $(addprefix --test ,custom forecast formulas game_tree grades lost_heaps memory_limit misere no_memory)
QUICK_TESTS += $(addprefix --test ,octal_codes octal_moves on_demand prepare random_moves rust_api rust_calls save scored)

SYSTEM := $(OS) $(shell uname -s; $(CC) -dumpmachine 2>/dev/null) $(CARGO_BUILD_TARGET)
on = $(strip $(foreach name,$1,$(findstring $(name),$(SYSTEM))))
WINDOWS := $(call on,Windows windows MINGW mingw MSYS CYGWIN)
NOT_ELF := $(WINDOWS)$(call on,Darwin darwin apple wasm)
instead = $(if $1,$(error This goal does not work on this platform. Run instead: $2))
CMAKE_INSTALL := cmake -B build && cmake --build build --config Release && cmake --install build
CMAKE_TESTS := cmake -B build -DNIM_TESTS=ON && cmake --build build --config Release && ctest --test-dir build -C Release

.PHONY: all library install uninstall example examples npm web bench bench-long clean FORCE
.PHONY: test test-long test-languages test-builds test-packages test-platforms
.DELETE_ON_ERROR:

all: $(SLIM)/libnim.so.$(VERSION)

library:
	$(CARGO_BUILD) >/dev/null

# Cargo knows best what is stale, so it is always asked, except by a lone `make install`: root may have
# no cargo. That builds only after an edit, or when given a setting that the last build did not have.
ifeq ($(MAKECMDGOALS),install)
ASK_CARGO := $(SLIM)/settings
else
ASK_CARGO := FORCE
endif

$(SLIM)/libnim.so.$(VERSION): $(SOURCES) $(ASK_CARGO)
	$(call instead,$(NOT_ELF),$(CMAKE_INSTALL))
	from=$$($(CARGO_BUILD)) && sh packaging/libraries.sh "$$from/libnim.a" packaging/exports.txt $(SLIM) $(VERSION)
	@sh packaging/settings.sh record $(SLIM)/settings && touch $@

# Only a recipe sees the settings on the command line. A new one makes this file newer than the library.
$(SLIM)/settings: FORCE
	@sh packaging/settings.sh check $@

export prefix libdir includedir DESTDIR

install: $(SLIM)/libnim.so.$(VERSION)
install uninstall:
	@sh packaging/install.sh $@ $(SLIM) $(VERSION)

$(BUILD):
	mkdir -p $@

$(BUILD)/cargo-folder: FORCE | $(BUILD)
	$(call instead,$(WINDOWS),$(CMAKE_TESTS))
	$(CARGO_BUILD) >$@

examples: $(EXAMPLES)

$(EXAMPLES): $(BUILD)/%: examples/c/%.c $(BUILD)/cargo-folder
	$(COMPILE) $< -o $@ $(LINK)

example: $(BUILD)/classic
	$< $(ARGS)

npm:
	CARGO='$(CARGO)' sh bindings/js/pack.sh target/npm '$(CARGO_TARGET_DIR)'

web: npm
	rm -rf target/web
	cp -R examples/web target/web
	cp -R target/npm/package target/web/nim-heaps
	@echo 'Serve it with: python3 -m http.server --bind 127.0.0.1 --directory target/web'
	@echo 'Then open http://127.0.0.1:8000'

test:
	$(call instead,$(NOT_ELF),cargo test $(QUICK_TESTS) && $(CMAKE_TESTS))
	$(CARGO) test $(CRATE)

test-long:
	$(CARGO) test $(CRATE) --tests -- --ignored

test-languages: all
	tests/languages.sh

test-builds:
	tests/builds.sh

test-packages: all web
	tests/packages.sh

test-platforms:
	tests/platforms.sh $(QUICK_TESTS)

$(BUILD)/libempty.so: benches/empty.c | $(BUILD)
	$(COMPILE) -shared -fPIC $< -o $@

# Loops are aligned, or the place where each one lands decides a race between two short calls.
$(BUILD)/bench-%: benches/%.c $(BUILD)/libempty.so $(BUILD)/cargo-folder
	$(COMPILE) -O2 -falign-loops=32 -D_GNU_SOURCE $< -o $@ $(LINK) -L$(BUILD) -lempty -Wl,-rpath,'$$ORIGIN' -lm

$(BUILD)/bench-%: benches/%.cpp $(BUILD)/cargo-folder
	$(CXX) -std=c++17 -Wall -Wextra $(CPPFLAGS) $(CXXFLAGS) -O2 -Iinclude $< -o $@ $(LINK)

bench: $(addprefix $(BUILD)/bench-,classic take_away sieve steps lost_heaps misere search custom integers forecast pruning points save octal boards)
	$(BUILD)/bench-classic
	$(BUILD)/bench-take_away
	$(BUILD)/bench-sieve
	$(BUILD)/bench-steps
	$(BUILD)/bench-lost_heaps
	$(BUILD)/bench-misere
	$(BUILD)/bench-search
	$(BUILD)/bench-custom
	$(BUILD)/bench-integers
	$(BUILD)/bench-forecast
	$(BUILD)/bench-pruning
	$(BUILD)/bench-points
	$(BUILD)/bench-save
	CARGO='$(CARGO)' sh benches/peers.sh $(BUILD) '$(PEER)'

bench-long: $(BUILD)/bench-records
	$<

# BUILD and CARGO_TARGET_DIR may be shared with other projects, and `cargo clean` would empty cargo's folders.
clean:
	rm -f $(EXAMPLES) $(BENCHES) $(addprefix $(BUILD)/,cargo-folder libempty.so lib/nim.o lib/libnim.* lib/settings target/package/nim)
	@rmdir $(SLIM) $(BUILD)/target/package $(BUILD)/target $(BUILD) 2>/dev/null || true
ifneq ($(CARGO_TARGET_DIR)$(shell test -L target && echo /),target)
	for profile in dev release; do \
		$(CARGO) clean --package nim-game --profile $$profile $(CRATE) || exit; done
	rm -f $(BUILD)/target/package/nim
	rm -rf target/npm target/web
else
	rm -rf target
endif
