/* Whether a recursion may become a loop.
   SPDX-License-Identifier: GPL-3.0-or-later

   Activations never meet, and nor do iterations, so a collective on the way
   to the call is safe.  One on a way out is not, if threads can get there from
   different depths: they would wait for each other at the loop's exit.  */

#include "support/gcc-api.h"
#include "protect/recursion.h"
#include "protect/skeleton.h"
#include "support/gimple-utils.h"

namespace reconv {

/* The number of calls of FUN to itself.  Store the block of one in *WHERE.  */

static unsigned
count_own_calls (function *fun, basic_block *where)
{
  unsigned count = 0;
  for (gimple *stmt : statements_of (fun))
    if (own_call_p (fun, stmt))
      {
	count++;
	*where = gimple_bb (stmt);
      }
  return count;
}

bool
calls_itself_p (function *fun)
{
  basic_block where;
  return count_own_calls (fun, &where) > 0;
}

/* Add to BLOCKS those from which one of them can be reached.  */

static void
add_ancestors (function *fun, bitmap blocks)
{
  auto_vec<basic_block> work;
  basic_block bb;
  FOR_EACH_BB_FN (bb, fun)
    if (bitmap_bit_p (blocks, bb->index))
      work.safe_push (bb);
  while (!work.is_empty ())
    for (edge e : work.pop ()->preds)
      if (bitmap_set_bit (blocks, e->src->index))
	work.safe_push (e->src);
}

/* Threads that make different calls would meet in the next iteration, so
   there must be only one.  */

bool
may_become_loop_p (function *fun)
{
  basic_block bb;
  if (count_own_calls (fun, &bb) != 1)
    return false;
  const skeleton sk (fun);

  /* The blocks that lead to the call, and to a collective on a way out.  */
  auto_bitmap deeper, out;
  bitmap_set_bit (deeper, bb->index);
  add_ancestors (fun, deeper);
  FOR_EACH_BB_FN (bb, fun)
    if (sk.first_collective (bb->index) && !bitmap_bit_p (deeper, bb->index))
      bitmap_set_bit (out, bb->index);
  add_ancestors (fun, out);

  FOR_EACH_BB_FN (bb, fun)
    if (sk.parts_p (bb))
      {
	unsigned n_deeper = 0;
	for (edge e : bb->succs)
	  n_deeper += bitmap_bit_p (deeper, e->dest->index);
	for (edge e : bb->succs)
	  if (n_deeper > (unsigned) bitmap_bit_p (deeper, e->dest->index)
	      && bitmap_bit_p (out, e->dest->index) && sk.arm_matters_p (e))
	    return false;
      }
  return true;
}

} // namespace reconv
