# Property tests of the plan and of the contract's check.
# SPDX-License-Identifier: GPL-3.0-or-later

CHECK_PROGRAMS += $(BUILD)/testsuite/verify/properties

$(BUILD)/testsuite/verify/properties: $(patsubst %.c,$(BUILD)/sanitized/%.o, \
    testsuite/verify/properties.c testsuite/model/support.c $(CORE_SOURCES))
	@mkdir -p $(@D)
	$(CC) $(SANITIZE) -o $@ $^
