# Tests of the asm scanner, which needs no compiler around it.
# SPDX-License-Identifier: GPL-3.0-or-later

ASM_BUILD = $(BUILD)/testsuite/asm
ASM_SOURCES = $(wildcard plugin/core/asm/*.c) plugin/core/base/alloc.c
ASM_HEADERS = $(wildcard plugin/core/*/*.h testsuite/asm/*.h testsuite/asm/*.def)
ASM_CFLAGS = $(C_STANDARD) -D_XOPEN_SOURCE=700 -Iplugin -O1 -g $(C_WARNINGS) \
	     -fsanitize=address,undefined -fno-sanitize-recover=all
FUZZ_ASM_CC = clang-22
FUZZ_ASM_SECONDS = 600

CHECK_PROGRAMS += $(ASM_BUILD)/templates $(ASM_BUILD)/properties

$(ASM_BUILD)/fuzz: testsuite/asm/fuzz.c $(ASM_SOURCES) $(ASM_HEADERS)
	@mkdir -p $(@D)
	$(FUZZ_ASM_CC) $(ASM_CFLAGS) -fsanitize=fuzzer -o $@ $< $(ASM_SOURCES)

$(ASM_BUILD)/%: testsuite/asm/%.c $(ASM_SOURCES) $(ASM_HEADERS)
	@mkdir -p $(@D)
	$(CC) $(ASM_CFLAGS) -o $@ $< $(ASM_SOURCES)

# The table's templates are the seeds.
.PHONY: fuzz-asm
fuzz-asm: $(ASM_BUILD)/fuzz
	@mkdir -p $(ASM_BUILD)/corpus
	sed -n 's/^{ "\(.*\)", "[^"]*", "[^"]*" },$$/\1/p' \
	  testsuite/asm/templates.def | split -l 1 - $(ASM_BUILD)/corpus/seed-
	$< -max_total_time=$(FUZZ_ASM_SECONDS) -max_len=512 -timeout=10 \
	  -artifact_prefix=$(ASM_BUILD)/ $(ASM_BUILD)/corpus
