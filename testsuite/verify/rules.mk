# Property tests of the plan and the contract, and a plugin that breaks code.
# SPDX-License-Identifier: GPL-3.0-or-later

CHECK_PROGRAMS += $(BUILD)/testsuite/verify/properties

$(BUILD)/testsuite/verify/properties: $(patsubst %.c,$(BUILD)/sanitized/%.o, \
    testsuite/verify/properties.c sim/support.c $(CORE_SOURCES))
	@mkdir -p $(@D)
	$(CC) $(SANITIZE) -o $@ $^

CHECK_NEEDS += $(BUILD)/testsuite/verify/saboteur.so

$(BUILD)/testsuite/verify/saboteur.so: testsuite/verify/saboteur.cc \
				       $(PLUGIN_PCH).gch
	@mkdir -p $(@D)
	$(CXX) $(PLUGIN_CPPFLAGS) $(PLUGIN_CXXFLAGS) -include $(PLUGIN_PCH) \
	  -shared -o $@ $<
