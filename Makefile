# `make' builds reconv.so.  Each folder's rules.mk holds its own targets.
# SPDX-License-Identifier: GPL-3.0-or-later

VERSION = 0.2.0

# The GCC that will load the plugin, with its other drivers.
GCC = gcc
sibling = $(shell printf '%s\n' '$(GCC)' | sed 's|\(.*\)gcc|\1$(1)|')
GXX := $(call sibling,g++)
GFORTRAN := $(call sibling,gfortran)
GCC_VERSION := $(shell $(GCC) -dumpfullversion 2>/dev/null || :)
GCC_MAJOR := $(firstword $(subst ., ,$(GCC_VERSION)))

# Its offload targets; empty for a GCC that has none.
OFFLOAD = nvptx-none amdgcn-amdhsa

# The compilers that build the plugin and the test programs.
CC = $(GCC)
CXX = $(GXX)
CFLAGS = -O2 -g
CXXFLAGS = -O2 -g
WARNINGS = -Wall -Wextra -Werror
C_WARNINGS = $(WARNINGS) -Wstrict-prototypes -Wmissing-prototypes

# All output goes here.  Builds for other compilers live beside the default.
BUILD = build$(if $(filter-out gcc,$(GCC)),/gcc-$(GCC_VERSION))
PLUGIN = $(BUILD)/reconv.so
JOBS := $(shell nproc)

MAKEFLAGS += --no-print-directory
.DELETE_ON_ERROR:

ifneq ($(filter deps,$(MAKECMDGOALS)),)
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
