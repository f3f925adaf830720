/* Functions that offloaded code calls without a directive for them.
   SPDX-License-Identifier: GPL-3.0-or-later

   OpenACC wants `acc routine' on every function that a region calls, but many
   programs leave it off small ones:

     static inline int clip (int n) { ... }
     #pragma acc parallel loop
     for (i = 0; i < n; i++)
       b[i] = clip (a[i]);

   They link because the host has inlined or deleted the call before it writes
   the code for the devices.  The protection makes such a helper larger and
   takes its `const' away, which must not cost the link.

   1. The early inliner is told to inline every helper that it can.  Its
      references to the host's symbols then fold away as they would have.

   2. A helper that is still called afterwards, perhaps by itself, is offloaded
      as if it had the directive.  That holds without optimization too, for a
      lambda cannot have one, and reconv::reduce takes lambdas.  */

#include "support/gcc-api.h"
#include "protect/helpers.h"
#include "collectives/function-info.h"
#include "support/compiler.h"
#include "support/gimple-utils.h"

namespace reconv {

/* The largest helper to be inlined regardless, in statements.  It is far above
   what GCC would inline, and keeps a tree of helpers from growing for ever. */
static const unsigned max_helper_size = 1000;

/* Whether NODE is protected code for a device.  */
static bool
protected_offload_code_p (cgraph_node *node)
{
  function_info info;
  return read_info (node->decl, &info) && info.offloaded
	 && info.settings.protect;
}

/* Whether the device compilers will not get the body of NODE, though offloaded
   code calls it.  */
static bool
helper_p (cgraph_node *node)
{
  return !node->offloadable && node->has_gimple_body_p ()
	 && protected_offload_code_p (node);
}

static bool
small_p (cgraph_node *node)
{
  unsigned size = 0;
  for (const gimple *stmt : statements_of (node->get_fun ()))
    if (!is_gimple_debug (stmt) && ++size > max_helper_size)
      return false;
  return true;
}

unsigned
inline_helpers (function *fun)
{
  cgraph_node *node = cgraph_node::get (fun->decl);
  if (!optimizing_p (fun) || !protected_offload_code_p (node))
    return 0;

  auto_vec<tree> helpers;
  for (cgraph_edge *e = node->callees; e; e = e->next_callee)
    {
      cgraph_node *callee = e->callee->ultimate_alias_target ();
      if (callee != node && helper_p (callee)
	  && !DECL_DISREGARD_INLINE_LIMITS (callee->decl) && small_p (callee))
	{
	  DECL_DISREGARD_INLINE_LIMITS (callee->decl) = true;
	  helpers.safe_push (callee->decl);
	}
    }
  if (helpers.is_empty ())
    return 0;

  static opt_pass *const inliner = make_pass_early_inline (g);
  unsigned todo = inliner->execute (fun);
  for (tree helper : helpers)
    DECL_DISREGARD_INLINE_LIMITS (helper) = false;

  /* Constant arguments can make calls dead.  GCC's own run of the inliner
     comes next, and must not find their edges.  */
  cleanup_tree_cfg (todo & TODO_update_ssa_any);
  cgraph_edge::rebuild_edges ();
  static opt_pass *const summarizer = make_pass_local_fn_summary (g);
  return todo | summarizer->execute (fun);
}

/* Have the helper that CALLEE is or stands for compiled for the devices.  */
static void
offload (cgraph_node *callee)
{
  for (; callee->alias; callee = callee->get_alias_target ())
    callee->offloadable = true;
  callee->offloadable = true;

  function_info info;
  read_info (callee->decl, &info);
  info.fallback = true;
  write_info (callee->decl, info);
}

unsigned
offload_helpers (function *)
{
  auto_vec<cgraph_node *> work;
  cgraph_node *node;
  FOR_EACH_FUNCTION_WITH_GIMPLE_BODY (node)
    if (node->offloadable && protected_offload_code_p (node))
      work.safe_push (node);

  while (!work.is_empty ())
    {
      node = work.pop ();
      for (cgraph_edge *e = node->callees; e; e = e->next_callee)
	if (helper_p (e->callee->ultimate_alias_target ()))
	  {
	    offload (e->callee);
	    work.safe_push (e->callee->ultimate_alias_target ());
	  }
    }
  return 0;
}

} // namespace reconv
