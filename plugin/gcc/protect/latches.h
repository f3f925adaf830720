/* Give a cycle one latch, on which a mark can stand.
   SPDX-License-Identifier: GPL-3.0-or-later  */

#ifndef RECONV_LATCHES_H
#define RECONV_LATCHES_H

#include "protect/skeleton.h"

namespace reconv {

/* The back edges of the cycles that need a new latch.  */
class new_latches
{
public:
  /* Find them by SK, before any block of FUN is split.  */
  new_latches (function *fun, const skeleton &sk);

  /* Make the latches, which replace the headers, and return them.  */
  auto_vec<basic_block> make ();

private:
  auto_vec<edge> m_edges;
  auto_vec<unsigned> m_ends; /* By cycle: where its edges end.  */
};

} // namespace reconv

#endif
