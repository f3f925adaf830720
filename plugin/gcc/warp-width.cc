/* How many lanes a warp has at each call.
   SPDX-License-Identifier: GPL-3.0-or-later

   Only nvptx has warps.  OpenMP uses their lanes from .GOMP_SIMT_ENTER_ALLOC
   to .GOMP_SIMT_EXIT; elsewhere they all act as one thread.  */

#include "gcc-api.h"
#include "warp-width.h"
#include "compiler.h"

namespace reconv {

namespace {

/* Whether this compiler makes OpenMP code for nvptx.  */
bool
simt_p ()
{
  return this_compiler () == compiler_kind::nvptx && option_value ("-fopenmp");
}

/* The width of the warp that enters FUN.  */
width
width_on_entry (const function *fun)
{
  if (!simt_p ())
    return this_compiler () == compiler_kind::nvptx ? width::full : width::one;

  /* A region starts outside simd.  In a program with no region nothing runs,
     and GCC does not declare the state that `either' would read.  */
  if (vec_safe_is_empty (offload_funcs)
      || cgraph_node::get (fun->decl)->parallelized_function
      || lookup_attribute ("omp target entrypoint",
			   DECL_ATTRIBUTES (fun->decl)))
    return width::one;
  return width::either;
}

} // namespace

/* Record the calls of BB that lie in a simd loop, given that DEPTH such loops
   are open at its start.  Return how many are open at its end.  */
int
warp_widths::scan_block (basic_block bb, int depth)
{
  for (gimple_stmt_iterator gsi = gsi_start_bb (bb); !gsi_end_p (gsi);
       gsi_next (&gsi))
    {
      const gimple *stmt = gsi_stmt (gsi);
      depth += gimple_call_internal_p (stmt, IFN_GOMP_SIMT_ENTER_ALLOC)
	       - gimple_call_internal_p (stmt, IFN_GOMP_SIMT_EXIT);
      if (depth > 0 && is_gimple_call (stmt))
	m_calls_in_simd.add (stmt);
    }
  return depth;
}

warp_widths::warp_widths (function *fun) : m_on_entry (width_on_entry (fun))
{
  if (!simt_p ())
    return;

  /* The loops are properly nested, so any path to a block gives its depth.  */
  auto_bitmap seen;
  auto_vec<std::pair<basic_block, int>> work;
  work.safe_push ({ ENTRY_BLOCK_PTR_FOR_FN (fun), 0 });
  while (!work.is_empty ())
    {
      std::pair<basic_block, int> next = work.pop ();
      int depth = scan_block (next.first, next.second);
      for (edge e : next.first->succs)
	if (bitmap_set_bit (seen, e->dest->index))
	  work.safe_push ({ e->dest, depth });
    }
}

width
warp_widths::at (const gimple *stmt)
{
  return m_calls_in_simd.contains (stmt) ? width::full : m_on_entry;
}

} // namespace reconv
