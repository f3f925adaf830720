# `make lint': clang-format, clang-tidy, shellcheck and the layers.
# SPDX-License-Identifier: GPL-3.0-or-later

CLANG_FORMAT = clang-format-22
CLANG_TIDY = clang-tidy-22
CLANG_TIDY_CC = $(subst -tidy,,$(CLANG_TIDY))

# Programs live in folders that have a rules.mk.  The inputs of tests are
# written as users write, and their layout is part of the test.
LINT_DIRS = $(shell find plugin -type d -printf '%p/ ') \
	    gen/ gen/ordinary/ sim/ examples/ \
	    $(wildcard sim/*/) \
	    $(dir $(wildcard testsuite/*/rules.mk))
LINT_CODE = $(shell grep -L '{ dg-' /dev/null $(wildcard \
	      $(foreach e,c cc h,$(LINT_DIRS:%=%*.$e))) | grep -v /dev/null)
LINT_SHELL = $(wildcard .ci/run */*.sh testsuite/*/*.sh testsuite/*/*.test)
# Clang cannot read GCC's omp.h.
LINT_TIDY = $(shell grep -L '<omp\.h>' $(filter %.c %.cc,$(LINT_CODE)))
LINT_HEADERS = $(filter %.h,$(LINT_CODE))
LINT_C_FLAGS = -std=c23 -D_GNU_SOURCE -I. -Iplugin -Iplugin/include -Igen \
	       -Itestsuite -DRECONV_VERSION='"$(VERSION)"'

.PHONY: lint lint-format lint-shell lint-layers
lint: lint-format lint-shell lint-layers $(LINT_TIDY:%=$(BUILD)/lint/%.ok)

lint-format:
	@$(CLANG_FORMAT) --dry-run -Werror $(LINT_CODE)

lint-layers:
	@packaging/layers.sh

lint-shell:
	@shellcheck -x -s sh -S warning $(LINT_SHELL)

# clang-tidy counts aloud the warnings that it suppresses in GCC's headers.
# Without a limit, its analyzer spends ten seconds a file on their functions.
TIDY_LIMIT = -Xclang -analyzer-config -Xclang max-nodes=20000
tidy = mkdir -p $(@D) && { $(CLANG_TIDY) --quiet $< -- $(1) $(TIDY_LIMIT) \
	 > $@.log 2>&1 && touch $@ || { cat $@.log; false; }; }

$(BUILD)/lint/%.c.ok: %.c .clang-tidy $(LINT_HEADERS)
	@$(call tidy,$(LINT_C_FLAGS))

LINT_CXX_FLAGS = $(PLUGIN_CPPFLAGS) $(CXX_STANDARD) -fno-rtti -fno-exceptions
LINT_PCH = $(BUILD)/lint/gcc-api.pch

$(LINT_PCH): plugin/gcc/support/gcc-api.h plugin/gcc/support/compat.h \
	     $(GCC_STAMP)
	@mkdir -p $(@D)
	@$(CLANG_TIDY_CC) $(LINT_CXX_FLAGS) -fpch-instantiate-templates \
	  -x c++-header -o $@ $<

$(BUILD)/lint/%.cc.ok: %.cc .clang-tidy $(LINT_HEADERS) $(LINT_PCH)
	@$(call tidy,$(LINT_CXX_FLAGS) -include-pch $(LINT_PCH))

$(BUILD)/lint/examples/%.cc.ok: examples/%.cc .clang-tidy $(LINT_HEADERS)
	@$(call tidy,$(CXX_STANDARD) -Iplugin/include)
