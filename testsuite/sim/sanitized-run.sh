#!/bin/sh
# reconv-run, with a driver that is built with ASan and UBSan.
# SPDX-License-Identifier: GPL-3.0-or-later

LD_PRELOAD=$($GCC -print-file-name=libasan.so) \
  ASAN_OPTIONS=detect_leaks=0:abort_on_error=1:allocator_may_return_null=1 \
  UBSAN_OPTIONS=abort_on_error=1 exec "$BUILD/sanitized/reconv-run" "$@"
