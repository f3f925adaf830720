# What the plugin costs, beside stock GCC in the same run.
# SPDX-License-Identifier: GPL-3.0-or-later

COSTS = bench-libgomp bench-dense bench-plain bench-scale
BENCHES += $(COSTS)

.PHONY: $(COSTS)
bench-libgomp: SAMPLE = 200
bench-plain: SAMPLE = 10
$(COSTS): bench-%: all $(BUILD)/gcc-tests/unpacked
	@$(OUTSIDE_ENV) testsuite/outside/run.sh testsuite/cost/$*.sh \
	  $(BUILD)/$@ > $(BUILD)/$@.log || { cat $(BUILD)/$@.log; false; }
	@cat $$(ls -v $(BUILD)/$@/*/figures) | awk -f testsuite/cost/table.awk
