# `make deps GOAL...' installs the Debian packages that the goals need and
# then makes them.  `make deps' alone installs those of every goal.
# SPDX-License-Identifier: GPL-3.0-or-later

# Nonempty if the GCC is Debian's.  Any other brings its own parts.
DEBIAN_GCC := $(shell exec 2> /dev/null; \
		dpkg-query -S "$$(realpath "$$(command -v $(GCC))")")

# In a name, @ stands for GCC's major version.
DEPS = libc6-dev libgmp-dev g++-@ gfortran-@ gcc-@-plugin-dev \
       $(if $(and $(DEBIAN_GCC),$(filter gcc,$(GCC))),g++ gfortran) \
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
$(foreach v,12 13 14 15 16,$(eval DEPS_check-gcc-$v = debootstrap))
DEPS_fuzz = $(if $(findstring clang,$(or $(COMPILERS),clang)),clang-22)
DEPS_fuzz-asm = clang-22 libclang-rt-22-dev
DEPS_fuzz-ptx = $(DEPS_fuzz-asm)
DEPS_bench-simulator = time
DEPS_bench-issued = $(DEPS_fuzz)
DEPS_bench = $(DEPS_check-libgomp) $(DEPS_fuzz) llvm-22 time valgrind
DEPS_bench-sharpness = $(DEPS_fuzz) llvm-22
DEPS_bench-analysis = llvm-22

GOALS = $(filter-out deps deps-only,$(MAKECMDGOALS))
WANTED = $(if $(GOALS),$(GOALS:%=DEPS_%),$(filter DEPS_%,$(.VARIABLES)))
PACKAGES = $(foreach p,$(sort $(DEPS) $(foreach v,$(WANTED),$($v))), \
	     $(if $(or $(DEBIAN_GCC),$(if $(findstring @,$p),,any)), \
	       $(subst @,$(GCC_MAJOR),$p)))
GOAL_MAKE = $(MAKE) -j$(JOBS)

# Each step gets a make of its own, which sees what the last has installed.
.PHONY: deps deps-only $(GOALS)
deps:
	@$(if $(GCC_VERSION),:,packaging/install-missing.sh \
	  $(filter gcc gcc-%,$(GCC)))
	@$(MAKE) deps-only GOALS='$(GOALS)'
	+@for goal in $(GOALS); do $(GOAL_MAKE) $$goal || exit; done

deps-only:
	@packaging/install-missing.sh $(PACKAGES)

ifeq ($(filter deps-only,$(MAKECMDGOALS)),)
$(GOALS): deps ; @:
endif
