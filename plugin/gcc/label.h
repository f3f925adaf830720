/* What the plugin knows about a function of warp code.
   SPDX-License-Identifier: GPL-3.0-or-later

   A label is an attribute of the function, so it is streamed to the device
   compiler and copied to clones.  Other functions have none.  */

#ifndef RECONV_LABEL_H
#define RECONV_LABEL_H

#include "core/axes.h"
#include "options.h"

namespace reconv {

/* Which of GCC's attributes a function could have.  */
enum class purity : unsigned char
{
  none,
  constant,
  pure
};

struct label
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

/* Read the label of FNDECL into RESULT and return true, if it has one.  */
bool read_label (const_tree fndecl, label *result);
void write_label (tree fndecl, const label &value);

} // namespace reconv

#endif
