# Checks on other versions of GCC and on a fresh system.
# SPDX-License-Identifier: GPL-3.0-or-later

# Where the Debian roots are kept.  Only root can make and use one.
ROOTS = build/roots

# The Debian that has each GCC with its offload compilers, and its code name.
VERSIONS = 16 15 14 13 12
debian_of = $(if $(filter 12,$(1)),12,14)
SUITE_12 = bookworm
SUITE_14 = forky

# The script for sid serves for a release that debootstrap has not heard of.
define make_root
	@echo "Making $@"
	@mkdir -p $(@D) && rm -rf $@.new
	@debootstrap --variant=minbase --include=make $(SUITE_$*) $@.new '' sid \
	  > $@.log || { tail $@.log; false; }
	@mv $@.new $@
endef

$(ROOTS)/debian-%: ; $(make_root)
$(ROOTS)/fresh/debian-%: ; $(make_root)

# `make check-gcc-N' makes GOAL for that GCC, and leaves ./reconv.so alone.
GOAL = check
OTHER_MAKE = make -j$(JOBS) -o reconv.so BUILD=build/gcc-$* JOBS=$(JOBS) \
	     $(if $(filter command,$(origin TESTS)),TESTS='$(TESTS)')

.PHONY: check-versions $(VERSIONS:%=check-gcc-%) check-fresh
$(foreach v,$(VERSIONS), \
  $(eval check-gcc-$v: | $(ROOTS)/debian-$(call debian_of,$v)))
$(VERSIONS:%=check-gcc-%): check-gcc-%:
	@testsuite/systems/in-root.sh $| . make -s deps GCC=gcc-$* \
	  GOAL_MAKE="$(OTHER_MAKE)" $(GOAL)

check-versions:
	@for v in $(VERSIONS); do \
	  $(MAKE) check-gcc-$$v GOAL='check fuzz SEEDS=500 COMPILERS=reconv' \
	    || exit; \
	done

# The root for this one is never used, only copied.
check-fresh: | $(ROOTS)/fresh/debian-14
	@$(MAKE) check-gcc-16 GOAL=deb
	@testsuite/systems/fresh.sh $| build/gcc-16/reconv-gcc-16_$(VERSION)+*.deb
