# The warnings, on generated kernels.
# SPDX-License-Identifier: GPL-3.0-or-later

$(BUILD)/fuzz-warnings: $(BUILD)/tools/testsuite/warnings/generated.o \
			$(BUILD)/tools/testsuite/fuzz/compile.o \
			$(KERNEL_LIBRARIES)
	$(CC) $(LDFLAGS) -o $@ $^ -lm

CHECK_NEEDS += $(BUILD)/fuzz-warnings

.PHONY: fuzz-warnings
fuzz-warnings: $(PLUGIN) $(BUILD)/fuzz-warnings
	@mkdir -p $(BUILD)/warning-kernels
	@$(BUILD)/fuzz-warnings '$(GCC)' "$$(realpath $(PLUGIN))" "$$PWD/gen" \
	  $(BUILD)/warning-kernels $(or $(SEED),$$(shuf -i 0-999999999 -n 1)) \
	  $(or $(SEEDS),2000) $(or $(FLAGS),-O0 -O2)
