# The divergence analysis against the reference interpreter and against LLVM.
# SPDX-License-Identifier: GPL-3.0-or-later

OPT = opt-22
ANALYSIS_TOOLS = $(BUILD)/probes $(BUILD)/shapes $(BUILD)/peak.so
ANALYSIS_ENV = $(TEST_ENV) CLANG='$(CLANG)' OPT='$(OPT)'

CHECK_NEEDS += $(ANALYSIS_TOOLS)
BENCHES += bench-sharpness bench-analysis

$(BUILD)/probes: $(BUILD)/tools/testsuite/analysis/probes.o \
		 $(BUILD)/libkernels.a $(BUILD)/libmodel.a
	$(CC) $(LDFLAGS) -o $@ $^ -lm

$(BUILD)/shapes: $(BUILD)/tools/gen/shapes.o
	$(CC) $(LDFLAGS) -o $@ $^

$(BUILD)/peak.so: testsuite/analysis/peak.c
	$(CC) -std=c11 $(C_WARNINGS) $(CFLAGS) -shared -fPIC -o $@ $<

# Run the script $(1) with the arguments $(2), in a fresh folder.
run_analysis = rm -rf $(BUILD)/$@ && mkdir -p $(BUILD)/$@ \
	       && $(ANALYSIS_ENV) sh -c 'cd "$$BUILD/$@" \
		    && "$$TOP/testsuite/analysis/$(1).sh" $(2)'

# FIRST is the first seed.  VIA is host, openacc or openmp.
.PHONY: fuzz-analysis bench-sharpness bench-analysis
fuzz-analysis: $(PLUGIN) $(ANALYSIS_TOOLS)
	@$(call run_analysis,sound,$(or $(FIRST),1) $(or $(SEEDS),10000) \
	  $(or $(VIA),host) -O0 -O2)

bench-sharpness: $(PLUGIN) $(ANALYSIS_TOOLS)
	@$(call run_analysis,sharp,$(or $(FIRST),1) $(or $(SEEDS),10000))

bench-analysis: $(PLUGIN) $(ANALYSIS_TOOLS)
	@$(call run_analysis,speed,$(SHAPES))
