# Installation and the Debian package.  See docs/install.md.
# SPDX-License-Identifier: GPL-3.0-or-later

PREFIX = /usr/local

# Where dlopen finds a library that is not called lib*.so: ldconfig skips it.
LOADER_DIR = /usr/lib/$(shell $(GCC) -print-multiarch)

# Whether this build also answers to the names without a version.
DEFAULT = $(if $(filter $(PLUGIN_DIR),$(shell gcc -print-file-name=plugin \
	    2>/dev/null || :)),yes,no)

# The shell reads these from its environment, so any character may be in them.
export DESTDIR PREFIX
INSTALL_ENV = BUILD=$(BUILD) VERSION=$(VERSION) GCC_VERSION=$(GCC_VERSION) \
	      PLUGIN_DIR='$(PLUGIN_DIR)' LOADER_DIR='$(LOADER_DIR)' \
	      DEFAULT=$(DEFAULT)

.PHONY: install uninstall deb
install: all
install uninstall:
	@$(INSTALL_ENV) packaging/install.sh $@

deb: all
	@$(INSTALL_ENV) GCC='$(GCC)' packaging/deb.sh
