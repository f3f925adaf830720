# The kernel generator, as a library.
# SPDX-License-Identifier: GPL-3.0-or-later

KERNEL_SOURCES = $(filter-out gen/shapes.c,$(wildcard gen/*.c))

# A driver of generated kernels is compiled by the rule for $(BUILD)/tools/%.o
# and linked with these and -lm.
KERNEL_LIBRARIES = $(BUILD)/libkernels.a $(BUILD)/libmodel.a

$(BUILD)/libkernels.a: $(KERNEL_SOURCES:%.c=$(BUILD)/tools/%.o)
	rm -f $@ && $(AR) rcs $@ $^

$(BUILD)/sanitized/libkernels.a: $(KERNEL_SOURCES:%.c=$(BUILD)/sanitized/%.o)
	rm -f $@ && $(AR) rcs $@ $^

# c, c++ or fortran.  The environment's LANGUAGE is the locale's, so only the
# command line counts.
KERNEL_LANGUAGE = $(if $(filter command,$(origin LANGUAGE)),$(LANGUAGE),c)

# The generator of programs with directives only.
$(BUILD)/ordinary-kernels: $(patsubst %.c,$(BUILD)/tools/%.o, \
			     $(wildcard gen/ordinary/*.c)) $(BUILD)/libmodel.a
	$(CC) $(LDFLAGS) -o $@ $^
