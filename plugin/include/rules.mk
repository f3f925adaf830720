# What users include, in include/ beside the plugin.
# SPDX-License-Identifier: GPL-3.0-or-later

C_HEADERS = $(patsubst plugin/%,$(BUILD)/%,\
  $(wildcard plugin/include/*.h plugin/include/*.def))
USER_HEADERS := $(C_HEADERS) \
  $(if $(GFORTRAN),$(BUILD)/include/reconv.mod)

all: $(USER_HEADERS)
$(PLUGIN): | $(USER_HEADERS)

$(C_HEADERS): $(BUILD)/%: plugin/%
	@mkdir -p $(@D)
	cp $< $@

$(BUILD)/plugin/include/reconv.f90: plugin/include/write-module.c \
				    plugin/include/reconv-builtins.def
	@mkdir -p $(@D)
	$(CC) $(C_STANDARD) $(C_WARNINGS) $(CFLAGS) -o $(@D)/write-module $<
	$(@D)/write-module > $@

# gfortran leaves a module alone if it has not changed.
$(BUILD)/include/reconv.mod: $(BUILD)/plugin/include/reconv.f90 $(GCC_STAMP)
	@mkdir -p $(@D)
	$(GFORTRAN) $(WARNINGS) -std=f2018 -fsyntax-only -J $(@D) $<
	@touch $@
