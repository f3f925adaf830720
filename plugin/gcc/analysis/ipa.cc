/* What the divergence analysis knows across calls.
   SPDX-License-Identifier: GPL-3.0-or-later

   This runs once, after inlining and cloning have been decided, on the warp
   code and the functions whose results it uses.

   1. Callees first, summarize each function.  A parameter is left out of the
      summary if letting it diverge as well does not change the result.
   2. Callers first, analyse each function in its context, and merge what it
      passes into the context of each callee whose callers are all here.  In
      the hopeful outlook, those that are here are enough.

   Both start from the hope that all is uniform, and go round again where a
   recursion shows otherwise.  Neither changes a function.

   The two steps are in ipa-summaries.cc and ipa-contexts.cc.  */

#include "support/gcc-api.h"
#include "analysis/ipa-internal.h"
#include "support/compiler.h"
#include "collectives/function-info.h"
#include "collectives/warp-code.h"
#include "collectives/runtime.h"
#include "support/gimple-utils.h"

namespace reconv {

/* Note the constant arguments of internal calls, which hold the axes.  */

void
visit::save_constants ()
{
  for (gimple *stmt : statements_of (cfun))
    {
      gcall *call = dyn_cast<gcall *> (stmt);
      if (call && gimple_call_internal_p (call))
	for (unsigned i = 0; i < gimple_call_num_args (call); i++)
	  if (TREE_CODE (gimple_call_arg (call, i)) == INTEGER_CST)
	    m_constants.safe_push (
		{ gimple_call_arg_ptr (call, i), gimple_call_arg (call, i) });
    }
}

visit::visit (cgraph_node *node) : m_attributes (DECL_ATTRIBUTES (node->decl))
{
  push_cfun (node->get_fun ());
  role kind = role_of (node->decl);
  loops_assigned = this_compiler () != compiler_kind::host
		   && (kind == role::acc_region || kind == role::acc_routine);
  if (!loops_assigned)
    return;

  static opt_pass *const designation = make_pass_oacc_loop_designation (g);
  DECL_ATTRIBUTES (node->decl) = copy_list (m_attributes);
  save_constants ();
  bool inhibited = std::exchange (warnings_inhibited (), true);
  bool dumping = std::exchange (dumps_are_enabled, false);
  designation->execute (cfun);
  warnings_inhibited () = inhibited;
  dumps_are_enabled = dumping;
}

visit::~visit ()
{
  for (const auto &constant : m_constants)
    *constant.first = constant.second;
  DECL_ATTRIBUTES (cfun->decl) = m_attributes;
  loops_assigned = false;
  pop_cfun ();
}

/* Whether NODE is warp code whose verdicts depend on how it is called.  */

static bool
has_context_p (cgraph_node *node)
{
  role kind = role_of (node->decl);
  return (kind == role::callee || kind == role::acc_routine)
	 && warp_code_p (node->decl);
}

/* Whether code that this compiler does not see may call NODE.  No other unit
   calls into what a device compiler compiles, but GCC and the device's
   libraries call some functions by name.  GCC's own test says so of every
   function at -O0.  */
static bool
exported_p (cgraph_node *node)
{
  tree decl = node->decl;
  if (DECL_PRESERVE_P (decl) || DECL_VIRTUAL_P (decl)
      || DECL_STATIC_CONSTRUCTOR (decl) || DECL_STATIC_DESTRUCTOR (decl))
    return true;
  if (this_compiler () != compiler_kind::host)
    return TREE_PUBLIC (decl) && runtime_name_p (decl);
  return node->externally_visible || node->used_from_other_partition
	 || node->used_from_object_file_p () || node->ifunc_resolver;
}

/* Whether each call to NODE is a direct one from warp code.  Any other mention
   of it may become a call: an address, an alias, a `declare variant'.  GCC has
   yet to make its simd clones, which are entered otherwise than it is.  */
static bool
all_callers_seen_p (cgraph_node *node)
{
  ipa_ref *mention;
  if (!has_context_p (node) || !node->callers || node->address_taken
      || node->iterate_referring (0, mention) || exported_p (node)
      || lookup_attribute ("omp declare simd", DECL_ATTRIBUTES (node->decl)))
    return false;

  for (cgraph_edge *e = node->callers; e; e = e->next_caller)
    if (e->caller->thunk || !warp_code_p (e->caller->decl))
      return false;
  return true;
}

/* Find the functions to analyse, give them their final bodies, and rank them
   in a postorder of the calls.  */

void
call_analysis::collect ()
{
  struct frame
  {
    cgraph_node *node;
    cgraph_edge *next;
  };
  auto_vec<frame> stack;
  auto push = [&] (cgraph_node *node) {
    if (!node || node->inlined_to || !body_at_hand_p (node)
	|| !add_record (node->decl))
      return;
    node->get_body ();
    stack.safe_push ({ node, node->callees });
  };

  auto_vec<cgraph_node *> roots;
  cgraph_node *node;
  FOR_EACH_FUNCTION_WITH_GIMPLE_BODY (node)
    if (!node->inlined_to && warp_code_p (node->decl))
      roots.safe_push (node);
  for (cgraph_node *root : roots)
    for (push (root); !stack.is_empty ();)
      if (cgraph_edge *e = stack.last ().next)
	{
	  stack.last ().next = e->next_callee;
	  cgraph_node *callee = body_of (e->callee->decl);
	  if (callee
	      && (result_used_p (e->call_stmt) || warp_code_p (callee->decl)))
	    push (callee);
	}
      else
	{
	  record_of (stack.last ().node->decl)->rank = m_nodes.length ();
	  m_nodes.safe_push (stack.pop ().node);
	}
}

/* Look at the function with record R again.  */

void
call_analysis::revisit (const record *r)
{
  bitmap_set_bit (m_pending, r->rank);
}

/* Call STEP on each function, and again on those that it asks for.  */

template <typename Step>
void
call_analysis::iterate (bool callees_first, Step step)
{
  unsigned count = m_nodes.length ();
  bitmap_set_range (m_pending, 0, count);
  while (!bitmap_empty_p (m_pending))
    for (unsigned i = 0; i < count; i++)
      {
	unsigned rank = callees_first ? i : count - 1 - i;
	if (bitmap_clear_bit (m_pending, rank))
	  step (m_nodes[rank]);
      }
}

/* Give a context to the bodies of the OpenMP parallel constructs in NODE.  All
   threads of a team run one, with the same data; a task is run by one.  */

static void
note_parallel_bodies (cgraph_node *node)
{
  for (cgraph_edge *e = node->callees; e; e = e->next_callee)
    {
      if (!fndecl_built_in_p (e->callee->decl, BUILT_IN_NORMAL)
	  || !startswith (symbol_name (e->callee->decl), "GOMP_parallel"))
	continue;
      tree body = gimple_call_arg (e->call_stmt, 0);
      record *r = TREE_CODE (body) == ADDR_EXPR
		      ? record_of (TREE_OPERAND (body, 0))
		      : nullptr;
      if (!r || role_of (TREE_OPERAND (body, 0)) != role::omp_outlined)
	continue;
      evidence data;
      data.fact = rc_fact_unknown (RC_MAX_WIDTH, RC_GANG);
      context &entry = r->in[int (outlook::safe)].entry;
      entry.known = true;
      entry.partial = RC_GANG;
      entry.parameters.safe_push (data);
    }
}

void
call_analysis::run ()
{
  collect ();
  for (cgraph_node *node : m_nodes)
    {
      function_info info;
      m_user_code |= read_info (node->decl, &info) && info.user;
      record *r = record_of (node->decl);
      r->all_callers_seen = all_callers_seen_p (node);
      r->interposable = !body_of (node->decl);
      note_parallel_bodies (node);
    }

  /* Only the user's collectives are warned about.  */
  for (outlook view : { outlook::safe, outlook::hopeful })
    if (view == outlook::safe || m_user_code)
      {
	m_view = view;
	for (cgraph_node *node : m_nodes)
	  {
	    record *r = record_of (node->decl);
	    about (r).summarized = true;
	    about (r).listens = view == outlook::safe ? r->all_callers_seen
						      : has_context_p (node);
	  }
	iterate (true, [&] (cgraph_node *node) { summarize (node); });
	iterate (false, [&] (cgraph_node *node) { visit_callees (node); });
      }
}

bool
analyse_calls_p (const function *)
{
  return seen_warp_code && !seen_error ();
}

unsigned
analyse_calls (function *)
{
  call_analysis ().run ();
  return 0;
}

} // namespace reconv
