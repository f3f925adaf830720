# Checks on other versions of GCC and on a fresh system.
# SPDX-License-Identifier: GPL-3.0-or-later

# Where the other compilers are kept.  A Debian root needs root to make and use.
ROOTS = $(BUILD)/roots
CONDA_VERSIONS = 13 15 16

$(ROOTS)/debian-13:
	mkdir -p $(@D) && rm -rf $@.new
	debootstrap --variant=minbase --include=make trixie $@.new
	mv $@.new $@

$(ROOTS)/gcc-%:
	micromamba create -qy -p $(abspath $@) -c conda-forge \
	  gxx_linux-64=$* gfortran_linux-64=$* gmp

# `make check-gcc-N' makes GOAL for that GCC, and leaves ./reconv.so alone.
GOAL = check
OTHER_MAKE = -j$(JOBS) -o reconv.so BUILD=build/$(@:check-%=%) JOBS=$(JOBS) \
	     $(if $(filter command,$(origin TESTS)),TESTS='$(TESTS)')

.PHONY: check-versions check-gcc-14 $(CONDA_VERSIONS:%=check-gcc-%) check-fresh
check-gcc-14: | $(ROOTS)/debian-13
	@testsuite/systems/in-root.sh $| . make -s deps \
	  GOAL_MAKE="make $(OTHER_MAKE)" OFFLOAD=nvptx-none $(GOAL)

$(CONDA_VERSIONS:%=check-gcc-%): check-gcc-%: | $(ROOTS)/gcc-%
	@MAKEFLAGS= make -s $(OTHER_MAKE) OFFLOAD= $(GOAL) \
	  GCC=$(abspath $|)/bin/$(shell uname -m)-conda-linux-gnu-gcc \
	  CPPFLAGS='-isystem $(abspath $|)/include'

check-versions:
	@$(MAKE) check-gcc-14 GOAL='check fuzz SEEDS=2000 COMPILERS=reconv'
	@for v in $(CONDA_VERSIONS); do $(MAKE) check-gcc-$$v || exit; done

check-fresh: deb
	@$(TEST_ENV) testsuite/systems/fresh.sh $(ROOTS)
