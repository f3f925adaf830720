# `make check' and `make bench'.  docs/internals/testing.md says how to add tests.
# SPDX-License-Identifier: GPL-3.0-or-later

# Options that build for each target whether or not ptxas is installed.
NVPTX_FLAGS = -foffload=nvptx-none -foffload-options=nvptx-none=-Wa,--no-verify
AMDGCN_FLAGS = -foffload=amdgcn-amdhsa \
	       -foffload-options=amdgcn-amdhsa=-march=gfx908

# What every test and script finds in its environment.
TEST_ENV = GCC='$(GCC)' GXX='$(GXX)' GFORTRAN='$(GFORTRAN)' \
	   GCC_MAJOR=$(GCC_MAJOR) OFFLOAD='$(OFFLOAD)' JOBS=$(JOBS) \
	   NVPTX_FLAGS='$(NVPTX_FLAGS)' AMDGCN_FLAGS='$(AMDGCN_FLAGS)' \
	   TOP="$$PWD" BUILD="$$(realpath $(BUILD))" \
	   PLUGIN="$$(realpath $(PLUGIN))"

# TESTS names topics, or files as TOPIC/FILE.  Programs run first: they are
# the longest.
TESTS = $(notdir $(patsubst %/,%,$(wildcard testsuite/*/)))
CHOSEN = $(patsubst testsuite/%,%,$(TESTS:%/=%))
CHOSEN_PROGRAMS = $(filter $(foreach t,$(CHOSEN),$(BUILD)/testsuite/$t/%) \
			   $(CHOSEN:%=$(BUILD)/testsuite/%),$(CHECK_PROGRAMS))
CHOSEN_PATHS = $(filter-out $(CHECK_PROGRAMS:$(BUILD)/%=%), \
			    $(CHOSEN:%=testsuite/%))

.PHONY: check
check: all $(CHECK_NEEDS) $(CHOSEN_PROGRAMS)
	@$(TEST_ENV) testsuite/lib/run-tests.sh $(BUILD)/check \
	  $(CHOSEN_PROGRAMS) $(CHOSEN_PATHS)

# One benchmark at a time, so that none disturbs another.
.PHONY: bench
bench: all
	@for bench in $(BENCHES); do $(MAKE) -s $$bench || exit; done
