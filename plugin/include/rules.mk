# What users include, in include/ beside the plugin.
# SPDX-License-Identifier: GPL-3.0-or-later

USER_HEADERS := $(BUILD)/include/reconv.h \
  $(if $(shell command -v $(GFORTRAN)),$(BUILD)/include/reconv.mod)

all: $(USER_HEADERS)
$(PLUGIN): | $(USER_HEADERS)

$(BUILD)/include/reconv.h: plugin/include/reconv.h
	@mkdir -p $(@D)
	cp $< $@

# Default logicals have no C type, but no C function ever gets them.  gfortran
# leaves a module alone if it has not changed.
$(BUILD)/include/reconv.mod: plugin/include/reconv.f90
	@mkdir -p $(@D)
	$(GFORTRAN) $(WARNINGS) -Wno-c-binding-type -fsyntax-only -J $(@D) $<
	@touch $@
