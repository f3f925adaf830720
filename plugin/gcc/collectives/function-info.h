/* What the plugin knows about a function of warp code.
   SPDX-License-Identifier: GPL-3.0-or-later

   This is kept in an attribute of the function, so it is streamed to the
   device compiler and copied to clones.  Other functions have none.  */

#ifndef RECONV_FUNCTION_INFO_H
#define RECONV_FUNCTION_INFO_H

#include "core/base/axes.h"
#include "driver/options.h"

namespace reconv {

/* Which of GCC's attributes a function could have.  */
enum class purity : unsigned char
{
  none,
  constant,
  pure
};

struct function_info
{
  reconv::settings settings;
  /* It is offloaded, or called from code that is.  */
  bool offloaded = false;
  /* It is offloaded itself, so the host has only a fallback copy.  */
  bool fallback = false;
  /* It reaches a collective that the user wrote.  */
  bool user = false;
  /* The scopes of the collectives that it is known to reach, and of those
     that it may reach through code that is not visible as well.  */
  rc_axes known = 0, possible = 0;
  purity but_for_collectives = purity::none;
};

/* Read the info of FNDECL into RESULT and return true, if it has any.  */
bool read_info (const_tree fndecl, function_info *result);
void write_info (tree fndecl, const function_info &value);

/* The settings that FUN was first compiled with.  */
settings settings_of (const function *fun);

/* Like read_info, for the function that STMT was inlined from, if any.  */
bool read_inlined_info (const gimple *stmt, function_info *result);

/* The settings that STMT of FUN was first compiled with.  */
settings settings_of (const function *fun, const gimple *stmt);

/* If another version of the plugin wrote the info of FNDECL, which must then
   not be read, return that version.  */
const char *foreign_version (const_tree fndecl);

} // namespace reconv

#endif
