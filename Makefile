# `make' builds reconv.so.  Each folder's rules.mk holds its own targets.
# SPDX-License-Identifier: GPL-3.0-or-later

VERSION = 0.2.0

# The GCC that will load the plugin, with its other drivers.
GCC = gcc
sibling = $(shell printf '%s\n' '$(GCC)' | sed 's|\(.*\)gcc|\1$(1)|')
GXX := $(call sibling,g++)
version_of = $(shell $(1) -dumpfullversion 2>/dev/null || :)
GCC_VERSION := $(call version_of,$(GCC))
GCC_MAJOR := $(firstword $(subst ., ,$(GCC_VERSION)))

# Empty if it has no gfortran: that of another GCC could not load the plugin.
GFORTRAN := $(foreach f,$(call sibling,gfortran),$(if \
	      $(filter $(GCC_VERSION),$(call version_of,$f)),$f))

# The offload targets that it was configured for.
OFFLOAD := $(filter nvptx-none amdgcn-amdhsa,$(shell $(GCC) -v 2>&1 \
	     | sed -n 's/^OFFLOAD_TARGET_NAMES=//p' | tr : ' '))

# The compilers that build the plugin and the test programs.
CC = $(GCC)
CXX = $(GXX)
CFLAGS = -O2 -g
CXXFLAGS = -O2 -g

# C23 and C++23.  GCC 12 and 13 know the first only by the name of its draft.
C_STANDARD = -std=$(if $(filter 12 13,$(GCC_MAJOR)),c2x,c23)
CXX_STANDARD = -std=gnu++23
WARNINGS = -Wall -Wextra -Werror
C_WARNINGS = $(WARNINGS) -Wstrict-prototypes -Wmissing-prototypes

# All output goes here.  Builds for other compilers live beside the default.
BUILD = build$(if $(filter-out gcc,$(GCC)),/gcc-$(GCC_VERSION))
PLUGIN = $(BUILD)/reconv.so
JOBS := $(shell nproc)

MAKEFLAGS += --no-print-directory
.DELETE_ON_ERROR:

ifneq ($(filter deps deps-only,$(MAKECMDGOALS)),)
include packaging/deps.mk
else

.PHONY: all clean reconv.so
all: $(PLUGIN) reconv.so

reconv.so: $(PLUGIN)
	@ln -sfn $(PLUGIN) $@

clean:
	rm -rf $(BUILD) reconv.so

# The rules.mk of the folders $(1), in an order that no locale changes.
rules_in = $(addsuffix /rules.mk, \
	     $(sort $(patsubst %/rules.mk,%,$(wildcard $(1:%=%/rules.mk)))))

# testsuite/rules.mk comes last, to see what the others add to `make check'.
include $(call rules_in,plugin plugin/* sim gen packaging testsuite/*) \
	packaging/lint.mk testsuite/rules.mk

endif
