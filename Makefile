# `make' builds reconv.so.  Each folder's rules.mk holds its own targets.

VERSION = 0.1.0

# The GCC that will load the plugin, and the compilers that build it.
GCC = gcc
CC = gcc
CXX = g++
CFLAGS = -O2 -g
CXXFLAGS = -O2 -g
WARNINGS = -Wall -Wextra -Werror
C_WARNINGS = $(WARNINGS) -Wstrict-prototypes -Wmissing-prototypes
BUILD = build

.PHONY: all clean
all: reconv.so

clean:
	rm -rf $(BUILD) reconv.so

include $(wildcard */rules.mk testsuite/*/rules.mk)
