# Random kernels through real compilers.  docs/internals/fuzzing.md is the manual.
# SPDX-License-Identifier: GPL-3.0-or-later

CLANG = clang-22

KERNEL_SOURCES = $(addprefix gen/,expressions.c generate.c nodes.c print.c \
		   program.c reduce.c reference.c source-graph.c statements.c \
		   tree.c)
FUZZ_SOURCES = $(wildcard testsuite/fuzz/*.c)

# A driver of generated kernels is compiled by the rule for $(BUILD)/tools/%.o
# and linked with these and -lm.
KERNEL_LIBRARIES = $(BUILD)/libkernels.a $(BUILD)/libmodel.a

$(BUILD)/libkernels.a: $(KERNEL_SOURCES:%.c=$(BUILD)/tools/%.o)
	rm -f $@ && $(AR) rcs $@ $^

$(BUILD)/sanitized/libkernels.a: $(KERNEL_SOURCES:%.c=$(BUILD)/sanitized/%.o)
	rm -f $@ && $(AR) rcs $@ $^

$(BUILD)/fuzz: $(FUZZ_SOURCES:%.c=$(BUILD)/tools/%.o) $(KERNEL_LIBRARIES)
	$(CC) $(LDFLAGS) -o $@ $^ -lm

CHECK_NEEDS += $(BUILD)/fuzz

# Run the fuzz command $(1), by default on $(2) seeds with the compilers $(3)
# and the sets of flags $(4).  $(5) are features of every kernel.
run_fuzz = $(BUILD)/fuzz $(1) --gcc='$(GCC)' --clang='$(CLANG)' \
	     --plugin=$(PLUGIN) --include=gen --directory=$(BUILD)/kernels \
	     --jobs=$(JOBS) $(SEED:%=--seed=%) --seeds=$(or $(SEEDS),$(2)) \
	     --compilers='$(or $(COMPILERS),$(3))' \
	     --flags='$(or $(FLAGS),$(4))' \
	     --kernels='$(or $(KERNELS),$(5))' --arguments='$(ARGS)'

ALL_PASSES = -O3 -ftracer -funroll-loops
FUZZ_LEVELS = -O1;-O2;-O3;-Os;$(ALL_PASSES) -fchecking

FUZZ_GOALS = fuzz fuzz-verifier bench-issued show reduce
.PHONY: $(FUZZ_GOALS)
$(FUZZ_GOALS): $(PLUGIN) $(BUILD)/fuzz

fuzz:
	@$(call run_fuzz,results,10000,reconv stock clang,$(FUZZ_LEVELS))

fuzz-verifier:
	@$(call run_fuzz,verifier,5000,unprotected reconv,-O2;$(ALL_PASSES))

# Stock GCC has no builtins to compare with.
bench-issued:
	@$(call run_fuzz,issued,2000,stock flags reconv clang,-O2;-O3,no-builtins)

BENCHES += bench-issued

show reduce:
	@$(call run_fuzz,$@,1,reconv,-O2)
