# Random kernels through real compilers.  docs/internals/fuzzing.md is the manual.
# SPDX-License-Identifier: GPL-3.0-or-later

CLANG = clang-22

FUZZ_SOURCES = $(wildcard testsuite/fuzz/*.c)

$(BUILD)/fuzz: $(FUZZ_SOURCES:%.c=$(BUILD)/tools/%.o) $(KERNEL_LIBRARIES)
	$(CC) $(LDFLAGS) -o $@ $^ -lm

CHECK_NEEDS += $(BUILD)/fuzz

# Run the fuzz command $(1), by default on $(2) seeds with the compilers $(3)
# and the sets of flags $(4).  $(5) are features of every kernel.
run_fuzz = $(BUILD)/fuzz $(1) --gcc='$(GCC)' --clang='$(CLANG)' \
	     --plugin=$(PLUGIN) --include=gen --directory=$(BUILD)/kernels \
	     --jobs=$(JOBS) $(SEED:%=--seed=%) --seeds=$(or $(SEEDS),$(2)) \
	     --language='$(KERNEL_LANGUAGE)' $(if $(BASELINE),--baseline='$(BASELINE)') \
	     --compilers='$(or $(COMPILERS),$(3))' \
	     --flags='$(or $(FLAGS),$(4))' \
	     --kernels='$(or $(KERNELS),$(5))' --arguments='$(ARGS)'

ALL_PASSES = -O3 -ftracer -funroll-loops
FUZZ_LEVELS = -O1;-O2;-O3;-Os;$(ALL_PASSES) -fchecking

FUZZ_GOALS = fuzz fuzz-verifier bench-issued show reduce
.PHONY: $(FUZZ_GOALS)
$(FUZZ_GOALS): $(PLUGIN) $(BUILD)/fuzz

# Only the plugin has builtins for Fortran, and Clang is given only C.
PEERS_c = stock clang
PEERS_c++ = stock

fuzz:
	@$(call run_fuzz,results,10000,reconv $(PEERS_$(KERNEL_LANGUAGE)),$(FUZZ_LEVELS))

fuzz-verifier:
	@$(call run_fuzz,verifier,5000,unprotected reconv,-O2;$(ALL_PASSES))

# Stock GCC has no builtins to compare with; another build of the plugin has.
bench-issued:
ifdef BASELINE
	@$(call run_fuzz,issued,2000,baseline reconv,-O2;-O3)
else
	@$(call run_fuzz,issued,2000,stock flags reconv clang,-O2;-O3,no-builtins)
endif

BENCHES += bench-issued

show reduce:
	@$(call run_fuzz,$@,1,reconv,-O2)
