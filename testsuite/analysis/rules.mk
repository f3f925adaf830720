# The divergence analysis against the reference interpreter and against LLVM.
# SPDX-License-Identifier: GPL-3.0-or-later

OPT = opt-22
ANALYSIS_TOOLS = $(BUILD)/probes $(BUILD)/shapes $(BUILD)/peak.so
ANALYSIS_ENV = $(TEST_ENV) CLANG='$(CLANG)' OPT='$(OPT)' \
	       KERNEL_LANGUAGE='$(KERNEL_LANGUAGE)' KERNELS='$(KERNELS)'

CHECK_NEEDS += $(ANALYSIS_TOOLS)
BENCHES += bench-sharpness bench-analysis

$(BUILD)/probes: $(BUILD)/tools/testsuite/analysis/probes.o \
		 $(KERNEL_LIBRARIES)
	$(CC) $(LDFLAGS) -o $@ $^ -lm

$(BUILD)/shapes: $(BUILD)/tools/gen/shapes.o
	$(CC) $(LDFLAGS) -o $@ $^

$(BUILD)/peak.so: testsuite/analysis/peak.c
	$(CC) $(C_STANDARD) $(C_WARNINGS) $(CFLAGS) -shared -fPIC -o $@ $<

# Run the script $(1) with the arguments $(2), in a fresh folder.
run_analysis = rm -rf $(BUILD)/$@ && mkdir -p $(BUILD)/$@ \
	       && $(ANALYSIS_ENV) sh -c 'cd "$$BUILD/$@" \
		    && "$$TOP/testsuite/analysis/$(1).sh" $(2)'

# The compilers to ask.  Fortran has no reconv_kernel for the host's.
VIA = $(if $(filter fortran,$(KERNEL_LANGUAGE)),,host) openacc openmp

# Check the analysis via $(1).  At -O0, OpenMP has no lanes.
define check_soundness
@$(call run_analysis,sound,$(or $(FIRST),$(SEED),1) $(or $(SEEDS),10000) \
  $(1) $(if $(filter openmp,$(1)),-O1,-O0) -O2)

endef

# FIRST, or SEED, is the first seed.
.PHONY: fuzz-analysis bench-sharpness bench-analysis
fuzz-analysis: $(PLUGIN) $(ANALYSIS_TOOLS)
	$(foreach via,$(VIA),$(call check_soundness,$(via)))

bench-sharpness: $(PLUGIN) $(ANALYSIS_TOOLS)
	@$(call run_analysis,sharp,$(or $(FIRST),1) $(or $(SEEDS),10000))

bench-analysis: $(PLUGIN) $(ANALYSIS_TOOLS)
	@$(call run_analysis,speed,$(SHAPES))
