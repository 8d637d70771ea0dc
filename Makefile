CARGO ?= cargo
CARGO_TARGET_DIR ?= target
BUILD ?= target/make
CFLAGS ?= -O2

RELEASE := $(CARGO_TARGET_DIR)/release
COMPILE = $(CC) -std=c99 -Wall -Wextra -pedantic $(CPPFLAGS) $(CFLAGS) -Iinclude
LINK = $(LDFLAGS) -L'$(RELEASE)' -lnim -Wl,-rpath,"$$(cd '$(RELEASE)' && pwd)"
EXAMPLES := $(patsubst examples/c/%.c,$(BUILD)/%,$(wildcard examples/c/*.c))

.PHONY: all library example examples test bench clean
.DELETE_ON_ERROR:

all: library

library:
	$(CARGO) build --release --target-dir '$(CARGO_TARGET_DIR)'

$(BUILD):
	mkdir -p $@

examples: $(EXAMPLES)

$(EXAMPLES): $(BUILD)/%: examples/c/%.c library | $(BUILD)
	$(COMPILE) $< -o $@ $(LINK)

example: $(BUILD)/classic
	$< $(ARGS)

test:
	$(CARGO) test

$(BUILD)/libempty.so: benches/empty.c | $(BUILD)
	$(COMPILE) -shared -fPIC $< -o $@

# Loops are aligned, or the place where each one lands decides a race between two short calls.
$(BUILD)/bench-%: benches/%.c $(BUILD)/libempty.so library
	$(COMPILE) -O2 -falign-loops=32 -D_GNU_SOURCE $< -o $@ $(LINK) -L$(BUILD) -lempty -Wl,-rpath,'$$ORIGIN' -lm

bench: $(BUILD)/bench-classic $(BUILD)/bench-take_away
	$(BUILD)/bench-classic
	$(BUILD)/bench-take_away

clean:
	$(CARGO) clean
	rm -rf $(BUILD)
