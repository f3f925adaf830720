# Tests of the simulator under sanitizers, its speed, and fuzzing of its reader.
# SPDX-License-Identifier: GPL-3.0-or-later

SIM_BUILD = $(BUILD)/testsuite/sim
FUZZ_PTX_CC = clang-22
FUZZ_PTX_SECONDS = 600

CHECK_PROGRAMS += $(SIM_BUILD)/machine
CHECK_NEEDS += $(BUILD)/sanitized/reconv-run
BENCHES += bench-simulator

$(SIM_BUILD)/machine: $(BUILD)/sanitized/testsuite/sim/machine.o \
		      $(BUILD)/sanitized/libmodel.a
	@mkdir -p $(@D)
	$(CC) $(SANITIZE) $(LDFLAGS) -o $@ $^ -lm

$(SIM_BUILD)/fuzz: testsuite/sim/fuzz.c $(MODEL_SOURCES) \
		   $(wildcard sim/*.h sim/*/*.h)
	@mkdir -p $(@D)
	$(FUZZ_PTX_CC) $(TOOL_CFLAGS) $(SANITIZE) -fsanitize=fuzzer -o $@ \
	  $(filter %.c,$^) -lm

# The programs of two tests are the seeds.
.PHONY: fuzz-ptx bench-simulator
fuzz-ptx: $(SIM_BUILD)/fuzz $(SIM_BUILD)/machine \
	  $(BUILD)/testsuite/instrument/instructions
	@mkdir -p $(SIM_BUILD)/corpus
	@for test in $(wordlist 2,3,$^); do \
	  CORPUS=$(SIM_BUILD)/corpus $$test > /dev/null || exit; \
	done
	$< -max_total_time=$(FUZZ_PTX_SECONDS) -max_len=2048 -timeout=10 \
	  -artifact_prefix=$(SIM_BUILD)/ $(SIM_BUILD)/corpus

bench-simulator: all
	@$(TEST_ENV) testsuite/sim/speed.sh $(BUILD)/$@
