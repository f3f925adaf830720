# What users include, in include/ beside the plugin.
# SPDX-License-Identifier: GPL-3.0-or-later

USER_HEADERS := $(BUILD)/include/reconv.h \
  $(if $(shell command -v $(GFORTRAN)),$(BUILD)/include/reconv.mod)

all: $(USER_HEADERS)
$(PLUGIN): | $(USER_HEADERS)

$(BUILD)/include/reconv.h: plugin/include/reconv.h
	@mkdir -p $(@D)
	cp $< $@

# gfortran leaves a module alone if it has not changed.
$(BUILD)/include/reconv.mod: plugin/include/reconv.f90
	@mkdir -p $(@D)
	$(GFORTRAN) $(WARNINGS) -std=f2008 -fsyntax-only -J $(@D) $<
	@touch $@
