# What users include, in include/ beside the plugin.
# SPDX-License-Identifier: GPL-3.0-or-later

USER_HEADERS = $(BUILD)/include/reconv.h

all: $(USER_HEADERS)
$(PLUGIN): | $(USER_HEADERS)

$(BUILD)/include/reconv.h: plugin/include/reconv.h
	@mkdir -p $(@D)
	cp $< $@
