# Seeded property tests of the analysis in plugin/core, under sanitizers.
# SPDX-License-Identifier: GPL-3.0-or-later

CORE_TEST_BUILD = $(BUILD)/testsuite/core
CORE_TEST_CFLAGS = $(C_STANDARD) -Iplugin -O1 -g $(C_WARNINGS) \
		   -fsanitize=address,undefined -fno-sanitize-recover=all
CORE_UNDER_TEST = $(basename $(wildcard \
		    $(patsubst %,plugin/core/%/*.c,base graph solver)))
CORE_TEST_SHARED = $(CORE_UNDER_TEST) testsuite/core/sample
CORE_TESTS = $(CORE_TEST_BUILD)/graphs $(CORE_TEST_BUILD)/verdicts
core_test_objects = $(1:%=$(CORE_TEST_BUILD)/objects/%.o)

CHECK_PROGRAMS += $(CORE_TESTS)

$(CORE_TEST_BUILD)/objects/%.o: %.c
	@mkdir -p $(@D)
	$(CC) $(CORE_TEST_CFLAGS) -MMD -MP -c -o $@ $<

$(CORE_TEST_BUILD)/graphs: $(call core_test_objects, testsuite/core/graphs)
$(CORE_TEST_BUILD)/verdicts: $(call core_test_objects, \
  testsuite/core/verdicts testsuite/core/random-program testsuite/core/warp)
$(CORE_TESTS): $(call core_test_objects, $(CORE_TEST_SHARED))
	$(CC) $(CORE_TEST_CFLAGS) -o $@ $^

-include $(wildcard $(CORE_TEST_BUILD)/objects/*/core/*.d \
		    $(CORE_TEST_BUILD)/objects/*/core/*/*.d)

# The same tests on more samples than `make check' has time for.
.PHONY: fuzz-core
fuzz-core: CORE_SAMPLES = 200000
fuzz-core: $(CORE_TESTS)
	for test in $^; do $$test $(CORE_SAMPLES) || exit; done
