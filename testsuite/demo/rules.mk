# `make demo': one kernel, without and with the plugin.
# SPDX-License-Identifier: GPL-3.0-or-later

.PHONY: demo
demo: all
	@$(TEST_ENV) testsuite/demo/demo.sh $(BUILD)/demo
