# The PTX warp model: a library, a command, and a library to preload.
# SPDX-License-Identifier: GPL-3.0-or-later

TOOL_CFLAGS = -std=c11 -D_GNU_SOURCE -I. -Iplugin -Itestsuite -Igen $(C_WARNINGS)
SANITIZE = -O1 -g -fsanitize=address,undefined -fno-sanitize-recover=all

MODEL_SOURCES = $(filter-out %/main.c %/preload.c, \
			     $(wildcard sim/*.c))

$(BUILD)/tools/%.o: %.c
	@mkdir -p $(@D)
	$(CC) $(TOOL_CFLAGS) $(CFLAGS) -fPIC -fvisibility=hidden -MMD -MP \
	  -c -o $@ $<

$(BUILD)/sanitized/%.o: %.c
	@mkdir -p $(@D)
	$(CC) $(TOOL_CFLAGS) $(SANITIZE) -MMD -MP -c -o $@ $<

$(BUILD)/libmodel.a: $(MODEL_SOURCES:%.c=$(BUILD)/tools/%.o)
	rm -f $@ && $(AR) rcs $@ $^

$(BUILD)/sanitized/libmodel.a: $(MODEL_SOURCES:%.c=$(BUILD)/sanitized/%.o)
	rm -f $@ && $(AR) rcs $@ $^

$(BUILD)/warp-model: $(BUILD)/tools/sim/main.o $(BUILD)/libmodel.a
	$(CC) $(LDFLAGS) -o $@ $^ -lm

$(BUILD)/warp-model.so: $(BUILD)/tools/sim/preload.o \
			$(BUILD)/libmodel.a
	$(CC) $(LDFLAGS) -shared -o $@ $^ -lm

CHECK_NEEDS += $(BUILD)/warp-model $(BUILD)/warp-model.so

-include $(wildcard $(foreach kind,tools sanitized, \
		      $(BUILD)/$(kind)/*/*.d $(BUILD)/$(kind)/*/*/*.d))
