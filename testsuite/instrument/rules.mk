# Tests of the warp model and the kernel generator, under sanitizers.
# SPDX-License-Identifier: GPL-3.0-or-later

INSTRUMENT_TESTS = $(addprefix $(BUILD)/testsuite/instrument/, \
		     generator instructions rules)

CHECK_PROGRAMS += $(INSTRUMENT_TESTS)

$(INSTRUMENT_TESTS): $(BUILD)/%: $(BUILD)/sanitized/%.o \
		$(BUILD)/sanitized/libkernels.a $(BUILD)/sanitized/libmodel.a
	@mkdir -p $(@D)
	$(CC) $(SANITIZE) $(LDFLAGS) -o $@ $^ -lm
