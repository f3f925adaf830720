/* What stands in for the device libraries in the warp model.
   SPDX-License-Identifier: GPL-3.0-or-later */

#ifndef SIM_RUNTIME_H
#define SIM_RUNTIME_H

extern const char runtime_ptx[];

#endif
