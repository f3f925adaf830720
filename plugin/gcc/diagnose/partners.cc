/* Asms in the arms of a branch that meet each other.
   SPDX-License-Identifier: GPL-3.0-or-later

   From sm_70 on, a .sync instruction waits for the lanes of its mask at any
   instruction of its kind.  So this is right, although neither asm is reached
   by the whole warp:

     if (lane < 16)
       asm ("shfl.sync.bfly.b32 %0, %1, 16, 31, 0xffffffff;" ...);
     else
       asm ("shfl.sync.bfly.b32 %0, %1, 16, 31, 0xffffffff;" ...);  */

#include "support/gcc-api.h"
#include "diagnose/partners.h"
#include "collectives/catalogue.h"
#include "core/asm/members.h"
#include "support/compiler.h"
#include "support/gimple-utils.h"

namespace reconv {

/* The asms that name their members in the two arms of a branch.  */
struct arms
{
  std::vector<const gimple *> asms[2];

  /* Whether both have the same instructions, in the same order.  */
  bool alike_p () const
  {
    return std::equal (asms[0].begin (), asms[0].end (), asms[1].begin (),
		       asms[1].end (), [] (const gimple *a, const gimple *b) {
			 return catalogued (a).name == catalogued (b).name;
		       });
  }
};

void
find_paired_asms (function *fun, const divergence &verdicts,
		  hash_set<const gimple *> &paired)
{
  if (this_compiler () != compiler_kind::nvptx || nvptx_architecture () < 70)
    return;

  const rc_flow &flow = verdicts.flow ();
  std::map<int, arms> branches; /* By block.  */
  for (gimple *stmt : statements_of (fun))
    {
      basic_block bb = gimple_bb (stmt);
      gasm *assembly = dyn_cast<gasm *> (stmt);
      if (!assembly || !(verdicts.control_axes (bb) & RC_LANE)
	  || !(members_of (assembly) & RC_NAMES_MEMBERS))
	continue;
      basic_block branch = verdicts.controlling_branch (bb, RC_LANE);
      if (branch && EDGE_COUNT (branch->succs) == 2
	  && !(verdicts.partial_axes (branch) & RC_LANE))
	for (int side : { 0, 1 })
	  if (rc_dominates (rc_cfg_dominators (&flow),
			    EDGE_SUCC (branch, side)->dest->index, bb->index))
	    branches[branch->index].asms[side].push_back (stmt);
    }

  for (const auto &branch : branches)
    if (branch.second.alike_p ())
      for (const auto &arm : branch.second.asms)
	for (const gimple *stmt : arm)
	  paired.add (stmt);
}

} // namespace reconv
