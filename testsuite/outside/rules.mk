# GCC's own tests, read from Debian's gcc-N-source and built with the plugin.
# SPDX-License-Identifier: GPL-3.0-or-later

GCC_TARBALL = $(firstword $(wildcard /usr/src/gcc-$(GCC_MAJOR)/gcc-*.tar.xz))
GCC_TESTS = $(BUILD)/gcc-tests
GCC_TEST_DIRS = include libgomp/testsuite $(addprefix gcc/testsuite/, \
		  gcc.c-torture gcc.dg/torture g++.dg/torture g++.dg/eh \
		  g++.dg/opt gfortran.fortran-torture g++.dg/goacc \
		  c-c++-common/goacc gfortran.dg/goacc)

$(GCC_TESTS)/unpacked: testsuite/outside/rules.mk
	$(if $(GCC_TARBALL),,$(error GCC's tests are missing; set GCC_TARBALL=, \
	  or with Debian's GCC run 'make deps $(MAKECMDGOALS)'))
	@mkdir -p $(@D)
	tar -xf $(GCC_TARBALL) -C $(@D) --strip-components=1 --wildcards \
	  --no-wildcards-match-slash $(GCC_TEST_DIRS:%='*/%')
	@touch $@

# What check-libgomp compares with stock GCC: `reconv', or an argument of it.
LEVELS = -O2
RULES = independent early stack
BUILDS = reconv
SIMULATOR = $(BUILD)/reconv-run

# SAMPLE is how many tests to take, evenly spread; FLAGS are added to each.
OUTSIDE_ENV = $(TEST_ENV) GCC_TESTS="$$(realpath $(GCC_TESTS))" \
	      FLAGS='$(FLAGS)' SAMPLE=$(SAMPLE) LEVELS='$(LEVELS)' \
	      RULES='$(RULES)' BUILDS='$(BUILDS)' \
	      SIMULATOR="$$(realpath $(SIMULATOR))"
OUTSIDE_SUITES = check-libgomp check-torture check-stress

.PHONY: $(OUTSIDE_SUITES)
check-libgomp: SAMPLE = all
check-torture check-stress: SAMPLE = 400
$(OUTSIDE_SUITES): check-%: all $(GCC_TESTS)/unpacked
	@$(OUTSIDE_ENV) testsuite/outside/run.sh testsuite/outside/$*.sh \
	  $(BUILD)/$@
