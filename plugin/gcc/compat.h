/* Every difference between the supported versions of GCC.
   SPDX-License-Identifier: GPL-3.0-or-later  */

#ifndef RECONV_COMPAT_H
#define RECONV_COMPAT_H

#include "bversion.h"

#if BUILDING_GCC_MAJOR < 12 || BUILDING_GCC_MAJOR > 16
#error "reconv needs GCC 12 to 16"
#endif

#endif
