/* Every difference between the supported versions of GCC.
   SPDX-License-Identifier: GPL-3.0-or-later  */

#ifndef RECONV_COMPAT_H
#define RECONV_COMPAT_H

#include "bversion.h"

#if BUILDING_GCC_MAJOR < 12 || BUILDING_GCC_MAJOR > 16
#error "reconv needs GCC 12 to 16"
#endif

/* The switch behind -w.  */

inline bool &
warnings_inhibited ()
{
#if BUILDING_GCC_MAJOR < 14
  return global_dc->dc_inhibit_warnings;
#else
  return global_dc->m_inhibit_warnings;
#endif
}

#endif
