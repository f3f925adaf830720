# `make deps GOAL...' installs the Debian packages that the goals need and
# then makes them.  `make deps' alone installs those of every goal.
# SPDX-License-Identifier: GPL-3.0-or-later

# In a name, @ stands for GCC's major version.
DEPS = g++ gfortran g++-@ gfortran-@ gcc-@-plugin-dev \
       $(foreach t,$(OFFLOAD),gcc-@-offload-$(firstword $(subst -, ,$t)))
DEPS_check = dejagnu ccache cmake graphviz
DEPS_lint = clang-format-22 clang-tidy-22 shellcheck
DEPS_deb = dpkg-dev
DEPS_check-libgomp = gcc-@-source xz-utils expect
DEPS_check-torture = $(DEPS_check-libgomp)
DEPS_check-stress = $(DEPS_check-libgomp)
DEPS_check-gpu = $(DEPS_check-libgomp)
DEPS_gpu-bundle = $(DEPS_check-libgomp)
DEPS_check-fresh = debootstrap git
DEPS_check-versions = debootstrap
DEPS_fuzz = $(if $(findstring clang,$(or $(COMPILERS),clang)),clang-22)
DEPS_fuzz-asm = clang-22 libclang-rt-22-dev
DEPS_fuzz-ptx = $(DEPS_fuzz-asm)
DEPS_bench-simulator = time
DEPS_bench-issued = $(DEPS_fuzz)
DEPS_bench = $(DEPS_check-libgomp) $(DEPS_fuzz) llvm-22 time valgrind
DEPS_bench-sharpness = $(DEPS_fuzz) llvm-22
DEPS_bench-analysis = llvm-22

GOALS = $(filter-out deps,$(MAKECMDGOALS))
WANTED = $(if $(GOALS),$(GOALS:%=DEPS_%),$(filter DEPS_%,$(.VARIABLES)))
GOAL_MAKE = $(MAKE) -j$(JOBS)

# The goals get a make of their own, which sees the compiler just installed.
.PHONY: deps $(GOALS)
deps:
	@packaging/install-missing.sh gcc
	@packaging/install-missing.sh \
	  $$(echo $(sort $(DEPS) $(foreach v,$(WANTED),$($v))) \
	     | sed "s/@/$$($(GCC) -dumpversion | cut -d. -f1)/g")
	+@for goal in $(GOALS); do $(GOAL_MAKE) $$goal || exit; done

$(GOALS): deps ; @:
