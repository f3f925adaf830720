/* Where the vector-single code and the vector loops of a function are.
   SPDX-License-Identifier: GPL-3.0-or-later  */

#include "support/gcc-api.h"
#include "optimize/zones.h"
#include "analysis/modes.h"
#include "support/gimple-utils.h"

namespace reconv {

int
axis_of_call (const gimple *stmt)
{
  tree callee = callee_of (stmt);
  return callee && role_of (callee) == role::acc_routine
	     ? oacc_fn_attrib_level (oacc_get_fn_attrib (callee))
	     : GOMP_DIM_MAX;
}

/* Move AT past BB.  Return false if that holds a second end of its zone.  */
bool
zones::step (basic_block bb, zone *at)
{
  for (gimple *stmt = bb_seq (bb); stmt && at->span >= 0; stmt = stmt->next)
    m_spans[at->span].chosen |= axis_of_call (stmt) == GOMP_DIM_VECTOR;

  gimple *last = final_statement (bb);
  if (last && is_a<greturn *> (last) && at->span >= 0)
    return !std::exchange (m_spans[at->span].end, last);
  gcall *call = safe_dyn_cast<gcall *> (last);
  nesting after;
  if (!call || !after.step (call))
    return true;

  bool vector
      = compare_tree_int (gimple_call_arg (call, 2), GOMP_DIM_VECTOR) == 0;
  if (!vector && after.forked)
    {
      at->span = int (m_spans.length ());
      m_spans.safe_push ({ single_succ_edge (bb), nullptr, false });
    }
  else if (at->span < 0)
    ;
  else if (!vector)
    return !std::exchange (m_spans[std::exchange (at->span, -1)].end, call);
  else if (after.forked)
    {
      at->loop = int (m_loops.length ());
      m_loops.safe_push ({ call, nullptr });
      m_spans[at->span].chosen = true;
    }
  else
    return at->loop >= 0
	   && !std::exchange (m_loops[std::exchange (at->loop, -1)].join,
			      call);
  return true;
}

/* Find the zone of each block of FUN, and return whether they are regular.  */
bool
zones::walk (function *fun)
{
  auto_vec<basic_block> work;
  work.safe_push (ENTRY_BLOCK_PTR_FOR_FN (fun));
  m_zones[ENTRY_BLOCK] = { m_entire ? 0 : -1, -1, true };
  bool regular = true;
  while (!work.is_empty ())
    {
      basic_block bb = work.pop ();
      zone at = m_zones[bb->index];
      regular &= step (bb, &at);
      for (edge e : bb->succs)
	{
	  zone &next = m_zones[e->dest->index];
	  regular &= !(e->flags & EDGE_COMPLEX);
	  if (next.reached)
	    regular &= next.span == at.span && next.loop == at.loop;
	  else
	    {
	      next = at;
	      work.safe_push (e->dest);
	    }
	}
    }
  for (const span &s : m_spans)
    regular &= s.end != nullptr;
  for (const vector_loop &loop : m_loops)
    regular &= loop.join != nullptr;
  return regular;
}

zones::zones (function *fun)
{
  m_entire = role_of (fun->decl) == role::acc_region
		 ? oacc_get_fn_dim_size (fun->decl, GOMP_DIM_WORKER) == 1
		 : oacc_fn_attrib_level (oacc_get_fn_attrib (fun->decl))
		       == GOMP_DIM_VECTOR;
  m_wide = oacc_get_fn_dim_size (fun->decl, GOMP_DIM_VECTOR) != RC_WARP_SIZE;
  if (m_entire)
    m_spans.safe_push (
	{ single_succ_edge (ENTRY_BLOCK_PTR_FOR_FN (fun)), nullptr, true });
  m_zones.safe_grow_cleared (last_basic_block_for_fn (fun));
  m_regular = walk (fun);
}

bool
zones::any_p () const
{
  return std::any_of (m_spans.begin (), m_spans.end (),
		      [] (const span &s) { return s.chosen; });
}

int
zones::span_of (const_basic_block bb) const
{
  int index = bb && m_zones[bb->index].reached ? m_zones[bb->index].span : -1;
  return index >= 0 && m_spans[index].chosen ? index : -1;
}

int
zones::loop_of (const_basic_block bb) const
{
  return span_of (bb) >= 0 ? m_zones[bb->index].loop : -1;
}

} // namespace reconv
