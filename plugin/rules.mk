# The plugin: plugin/core in C, plugin/gcc in C++.
# SPDX-License-Identifier: GPL-3.0-or-later

PLUGIN_DIR := $(shell $(GCC) -print-file-name=plugin 2>/dev/null || :)

ifneq ($(filter-out clean uninstall,$(or $(MAKECMDGOALS),all)),)
ifeq ($(filter 12 13 14 15 16,$(GCC_MAJOR)),)
$(error reconv needs GCC 12 to 16, and '$(GCC)' is \
  $(if $(GCC_VERSION),GCC $(GCC_VERSION),missing or not GCC); \
  run 'make deps' or set GCC=)
else ifeq ($(wildcard $(PLUGIN_DIR)/include/gcc-plugin.h),)
$(error '$(GCC)' has no plugin headers; run 'make deps' or install \
  gcc-$(GCC_MAJOR)-plugin-dev)
endif
endif

CORE_SOURCES = $(wildcard plugin/core/*/*.c)
GCC_SOURCES = $(wildcard $(addprefix plugin/gcc/,*.cc */*.cc */*/*.cc))
PLUGIN_OBJECTS = $(CORE_SOURCES:%.c=$(BUILD)/%.o) \
		 $(GCC_SOURCES:%.cc=$(BUILD)/%.o)
PLUGIN_CPPFLAGS = -Iplugin -Iplugin/gcc -isystem $(PLUGIN_DIR)/include \
		  -DRECONV_VERSION='"$(VERSION)"' $(CPPFLAGS)
PLUGIN_CXXFLAGS = $(CXX_STANDARD) -fno-rtti -fno-exceptions -fPIC \
		  -fno-threadsafe-statics -fvisibility-inlines-hidden \
		  -fno-semantic-interposition $(WARNINGS) $(CXXFLAGS)
PLUGIN_PCH = $(BUILD)/plugin/gcc/support/gcc-api.h

$(PLUGIN): $(BUILD)/plugin/all.o plugin/exports.map
	$(CXX) -shared -Wl,--version-script=plugin/exports.map,--as-needed,-z,defs \
	  -static-libgcc $(LDFLAGS) -o $@ $<

# GCC resolves every symbol before it calls plugin_init.  With references to
# its own made weak, another version gets as far as being told what is wrong.
$(BUILD)/plugin/all.o: $(PLUGIN_OBJECTS)
	nm -Dj --defined-only $$($(GCC) -print-prog-name=cc1) > $@.weak
	$(LD) -r -o $@ $^
	objcopy --weaken-symbols=$@.weak $@

$(BUILD)/plugin/core/%.o: plugin/core/%.c
	@mkdir -p $(@D)
	$(CC) $(C_STANDARD) -fPIC -fvisibility=hidden -Iplugin $(C_WARNINGS) \
	  $(CFLAGS) -MMD -MP -c -o $@ $<

# Whatever fits only one GCC is made again when that is upgraded.
GCC_STAMP = $(BUILD)/made-by-$(GCC_VERSION)
$(GCC_STAMP):
	@mkdir -p $(@D) && rm -f $(BUILD)/made-by-* && touch $@

$(PLUGIN_PCH).gch: plugin/gcc/support/gcc-api.h plugin/gcc/support/compat.h \
		   $(GCC_STAMP)
	@mkdir -p $(@D)
	$(CXX) $(PLUGIN_CPPFLAGS) $(PLUGIN_CXXFLAGS) -x c++-header -o $@ $<

$(BUILD)/plugin/gcc/%.o: plugin/gcc/%.cc $(PLUGIN_PCH).gch
	@mkdir -p $(@D)
	$(CXX) $(PLUGIN_CPPFLAGS) $(PLUGIN_CXXFLAGS) -include $(PLUGIN_PCH) \
	  -MMD -MP -c -o $@ $<

-include $(PLUGIN_OBJECTS:.o=.d)
