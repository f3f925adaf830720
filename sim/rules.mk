# The software GPU: a library, reconv-run with its driver, and the warp model.
# SPDX-License-Identifier: GPL-3.0-or-later

TOOL_CFLAGS = $(C_STANDARD) -D_GNU_SOURCE -I. -Iplugin -Itestsuite -Igen $(C_WARNINGS)
SANITIZE = -O1 -g -fsanitize=address,undefined -fno-sanitize-recover=all

MODEL_SOURCES = $(filter-out %/main.c, \
		  $(wildcard sim/*.c sim/ptx/*.c sim/machine/*.c sim/model/*.c))
DRIVER_SOURCES = $(filter-out %/run.c,$(wildcard sim/driver/*.c))

$(BUILD)/tools/%.o: %.c
	@mkdir -p $(@D)
	$(CC) $(TOOL_CFLAGS) $(CFLAGS) -fPIC -fvisibility=hidden -MMD -MP \
	  -c -o $@ $<

$(BUILD)/sanitized/%.o: %.c
	@mkdir -p $(@D)
	$(CC) $(TOOL_CFLAGS) $(SANITIZE) -fPIC -fvisibility=hidden -MMD -MP \
	  -c -o $@ $<

# The device rounds in all four directions.
$(BUILD)/%/sim/machine/real.o: TOOL_CFLAGS += -frounding-math -fno-math-errno
$(BUILD)/%/sim/driver/run.o: TOOL_CFLAGS += -DRECONV_VERSION='"$(VERSION)"'

$(BUILD)/libmodel.a: $(MODEL_SOURCES:%.c=$(BUILD)/tools/%.o)
	rm -f $@ && $(AR) rcs $@ $^

$(BUILD)/sanitized/libmodel.a: $(MODEL_SOURCES:%.c=$(BUILD)/sanitized/%.o)
	rm -f $@ && $(AR) rcs $@ $^

$(BUILD)/warp-model: $(BUILD)/tools/sim/model/main.o $(BUILD)/libmodel.a
	$(CC) $(LDFLAGS) -o $@ $^ -lm

# reconv-run finds its driver beside itself.  $(1) is their folder, $(2) that of
# their objects, and $(3) has options for the linker.
define simulator_rules
$(1)/sim/libcuda.so.1: $(DRIVER_SOURCES:%.c=$(2)/%.o) $(1)/libmodel.a
	@mkdir -p $$(@D)
	$$(CC) $(3) -shared -pthread -Wl,-soname,$$(@F),-z,defs -o $$@ $$^ -lm

$(1)/reconv-run: $(2)/sim/driver/run.o $(1)/libmodel.a | $(1)/sim/libcuda.so.1
	$$(CC) $(3) -o $$@ $$^
endef

$(eval $(call simulator_rules,$(BUILD),$(BUILD)/tools,$$(LDFLAGS)))
$(eval $(call simulator_rules,$(BUILD)/sanitized,$(BUILD)/sanitized, \
	 $$(SANITIZE) $$(LDFLAGS)))

all: $(BUILD)/reconv-run
CHECK_NEEDS += $(BUILD)/warp-model

-include $(wildcard $(foreach kind,tools sanitized, \
		      $(BUILD)/$(kind)/*/*.d $(BUILD)/$(kind)/*/*/*.d))
