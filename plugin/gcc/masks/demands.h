/* What a statement asks of the lanes that the source lets arrive at it.
   SPDX-License-Identifier: GPL-3.0-or-later  */

#ifndef RECONV_DEMANDS_H
#define RECONV_DEMANDS_H

namespace reconv {

struct demand
{
  gimple *stmt;
  bool mask;     /* It is to be given their mask.  */
  bool together; /* They must be running together when they come to it.  */
  bool arrival;  /* They must all come to it by one way.  */
};

/* What STMT of FUN asks.  The first two demands imply the third.  */
demand demand_of (const function *fun, gimple *stmt);

/* Whether the lanes that start STMT together are sure to finish it so.  */
bool keeps_together_p (const gimple *stmt);

/* Make the asm STMT use MASK where it reads the active lanes.  */
void substitute_mask (gasm *stmt, tree mask);

} // namespace reconv

#endif
