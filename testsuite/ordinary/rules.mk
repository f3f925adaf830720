# Programs with directives only, beside stock GCC.
# SPDX-License-Identifier: GPL-3.0-or-later

BENCHES += bench-ordinary

ORDINARY_ENV = $(TEST_ENV) FLAGS='$(FLAGS)' ARGS='$(ARGS)'

.PHONY: bench-ordinary
bench-ordinary: all
	@$(ORDINARY_ENV) KERNELS='$(KERNELS)' testsuite/outside/run.sh \
	  testsuite/ordinary/bench.sh $(BUILD)/$@
