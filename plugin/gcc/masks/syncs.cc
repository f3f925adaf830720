/* Bring lanes together where an instruction takes whichever it finds.
   SPDX-License-Identifier: GPL-3.0-or-later

   From Volta on, lanes that have parted meet again only at an instruction that
   names them.  Lanes that are together stay so until a branch parts them:

     if (a) x++;                 if (a) x++;
				 bar.warp.sync m;
     vote.ballot;         =>     vote.ballot;
     if (b)                      if (b)
       vote.ballot;                vote.ballot;

   A branch that leads to such an instruction counts as one.  A sync before the
   branch serves both arms, and needs no mask for either.  */

#include "support/gcc-api.h"
#include "masks/syncs.h"
#include "builtins/builder.h"
#include "masks/demands.h"
#include "support/gimple-utils.h"

namespace reconv {

/* Remove from POINTS the statements of FUN before which lanes may be apart, if
   they are brought together at each.  TOGETHER is as for place_syncs.  */
static void
remove_where_apart (function *fun, const grouping &groups,
		    hash_set<gimple *> &points, bool together)
{
  auto_bitmap apart;
  auto_vec<basic_block> work;
  auto_vec<gimple *> found;
  auto scan = [&] (basic_block bb, bool scattered) {
    for (gimple *stmt = bb_seq (bb); stmt; stmt = stmt->next)
      {
	if (points.contains (stmt) && std::exchange (scattered, false))
	  found.safe_push (stmt);
	scattered |= !keeps_together_p (stmt);
      }
    for (edge e : bb->succs)
      if (scattered && bitmap_set_bit (apart, e->dest->index))
	work.safe_push (e->dest);
  };

  basic_block bb;
  scan (ENTRY_BLOCK_PTR_FOR_FN (fun), !together);
  FOR_EACH_BB_FN (bb, fun)
    scan (bb, groups.scattered_p (bb));
  while (!work.is_empty ())
    if (bb = work.pop (); bb->index != EXIT_BLOCK)
      scan (bb, true);
  for (gimple *stmt : found)
    points.remove (stmt);
}

void
place_syncs (function *fun, const grouping &groups, voter &masks,
	     vec<meeting_point> &points, bool together)
{
  unsigned n_statements = points.length ();
  for (group *arm : groups.decisions ())
    points.safe_push ({ final_statement (arm->block), arm->parent });

  hash_set<gimple *> met;
  for (const meeting_point &point : points)
    met.add (point.stmt);
  remove_where_apart (fun, groups, met, together);
  for (const meeting_point &point : points)
    if (!met.contains (point.stmt))
      masks.mask_of (point.lanes);

  for (unsigned i = 0; i < points.length (); i++)
    {
      auto [stmt, lanes] = points[i];
      const group *arm
	  = i < n_statements ? nullptr : groups.decisions ()[i - n_statements];
      if (met.contains (stmt) || lanes->how == group::kind::first
	  || (arm && (arm->mask || arm->other->mask)))
	continue;
      gimple_seq seq = nullptr;
      warp_builder (&seq, gimple_location (stmt), width::full, lanes->mask)
	  .build (warp_builtin::sync);
      gimple_stmt_iterator gsi = gsi_for_stmt (stmt);
      gsi_insert_seq_before (&gsi, seq, GSI_SAME_STMT);
    }
}

} // namespace reconv
