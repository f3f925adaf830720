/* The cycle forest of a control-flow graph.
   SPDX-License-Identifier: GPL-3.0-or-later  */

#ifndef RECONV_CORE_GRAPH_CYCLES_H
#define RECONV_CORE_GRAPH_CYCLES_H

#include "core/graph/flow.h"

/* Fill in the cycles of FLOW, its CYCLE_OF and its count of nodes, from POOL.
   SEARCH is a search of its CFG from the entry.  */
void rc_find_cycles (struct rc_flow *flow, struct rc_pool *pool,
		     const struct rc_search *search);

#endif
