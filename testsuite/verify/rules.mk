# Property tests of the plan and the contract, and plugins that break code.
# SPDX-License-Identifier: GPL-3.0-or-later

CHECK_PROGRAMS += $(BUILD)/testsuite/verify/properties

$(BUILD)/testsuite/verify/properties: $(patsubst %.c,$(BUILD)/sanitized/%.o, \
    testsuite/verify/properties.c sim/support.c $(CORE_SOURCES))
	@mkdir -p $(@D)
	$(CC) $(SANITIZE) -o $@ $^

TEST_PLUGINS = $(BUILD)/testsuite/verify/saboteur.so \
	       $(BUILD)/testsuite/verify/intruder.so
CHECK_NEEDS += $(TEST_PLUGINS)

# Every place for the intruder's passes; `make check' tries a sample.
.PHONY: check-passes
check-passes: SAMPLE = all
check-passes: all $(TEST_PLUGINS) $(BUILD)/fuzz
	@$(TEST_ENV) SAMPLE=$(SAMPLE) SEED=$(SEED) testsuite/outside/run.sh \
	  testsuite/verify/passes.sh $(BUILD)/$@

$(TEST_PLUGINS): $(BUILD)/%.so: %.cc $(PLUGIN_PCH).gch
	@mkdir -p $(@D)
	$(CXX) $(PLUGIN_CPPFLAGS) $(PLUGIN_CXXFLAGS) -include $(PLUGIN_PCH) \
	  -shared -o $@ $<
