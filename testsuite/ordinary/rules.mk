# Programs with directives only, beside stock GCC.
# SPDX-License-Identifier: GPL-3.0-or-later

BENCHES += bench-ordinary
CHECK_NEEDS += $(BUILD)/ordinary-kernels

.PHONY: bench-ordinary fuzz-ordinary show-ordinary
bench-ordinary: all
	@$(TEST_ENV) FLAGS='$(FLAGS)' ARGS='$(ARGS)' KERNELS='$(KERNELS)' \
	  testsuite/outside/run.sh testsuite/ordinary/bench.sh $(BUILD)/$@

FRESH_SEED = $$(($$(od -An -N4 -tu4 /dev/urandom) % 1000000000))

fuzz-ordinary: all $(BUILD)/ordinary-kernels
	@seed=$(or $(SEED),$(FRESH_SEED)) && echo "seeds from $$seed" \
	  && $(TEST_ENV) FLAGS='$(or $(FLAGS),-O2)' ARGS='$(ARGS)' SEED=$$seed \
	     SEEDS=$(or $(SEEDS),5000) COMPILERS='$(COMPILERS)' \
	     testsuite/outside/run.sh testsuite/ordinary/fuzz.sh $(BUILD)/$@

show-ordinary: $(BUILD)/ordinary-kernels
	@cat gen/ordinary/runtime.h && $< '$(SEED)' 1
