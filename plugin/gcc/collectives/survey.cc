/* Find the warp code of a unit and write its function_info.
   SPDX-License-Identifier: GPL-3.0-or-later

   The survey runs on the call graph before anything is optimized, and again
   in a compiler that links units, where calls that the first had to assume
   the worst about can be followed.

   1. Find what each function holds itself, from its body or its old info.
   2. Spread "offloaded" to callees, and the collectives to callers.
   3. Write the info of the warp code, keep functions with different settings
   from being inlined into each other, and have callees.cc adjust the calls. */

#include "support/gcc-api.h"
#include "collectives/survey.h"
#include "collectives/attributes.h"
#include "collectives/callees.h"
#include "support/compiler.h"
#include "collectives/function-info.h"
#include "support/gimple-utils.h"
#include "collectives/warp-code.h"
#include "collectives/objects.h"
#include "collectives/signature.h"

namespace reconv {

bool stale_summaries;

namespace {

class survey
{
public:
  explicit survey (bool linked) : m_linked (linked) {}
  void run ();

private:
  function_info &info_of (cgraph_node *node);
  void scan_body (cgraph_node *node);
  void seed (cgraph_node *node);
  void spread_offloaded ();
  void assume_unseen (cgraph_node *node);
  void spread_collectives ();
  void keep_settings_apart (cgraph_node *node);
  void publish (cgraph_node *node);

  const bool m_linked;
  const bool m_device = this_compiler () != compiler_kind::host;
  auto_vec<function_info> m_infos; /* By the node's uid.  */
  function_info m_indirect;        /* All functions whose address is taken.  */
  hash_map<tree, tree> m_twins;
  /* The functions from objects that were built without the plugin.  */
  auto_vec<std::pair<cgraph_node *, const char *>> m_strangers;
};

function_info &
survey::info_of (cgraph_node *node)
{
  return m_infos[node->get_uid ()];
}

/* Let CALLER reach what CALLEE does.  Return whether that is news.  */

bool
absorb (function_info &caller, const function_info &callee)
{
  function_info old = caller;
  caller.user |= callee.user;
  caller.known |= callee.known;
  caller.possible |= callee.possible;
  return caller.user != old.user || caller.known != old.known
	 || caller.possible != old.possible;
}

/* Whether an indirect call can reach NODE.  */

bool
indirect_target_p (cgraph_node *node)
{
  return node->address_taken
	 && !lookup_attribute ("omp target entrypoint",
			       DECL_ATTRIBUTES (node->decl));
}

/* Note the collectives in the body of NODE.  */

void
survey::scan_body (cgraph_node *node)
{
  function_info &info = info_of (node);
  function *fun = DECL_STRUCT_FUNCTION (node->decl);
  if (!fun || !fun->cfg)
    return;
  for (gimple *stmt : statements_of (fun))
    if (collective found = direct_collective (fun, stmt))
      {
	info.known |= found.scope;
	info.user |= found.kind != collective_kind::own;
      }
    else
      check_signature (stmt);
}

/* Start the info of NODE.  The device compiler also protects objects that
   were built without the plugin, as far as that is still possible.  */

void
survey::seed (cgraph_node *node)
{
  function_info &info = info_of (node);
  info.settings = unit_settings;
  if (!read_info (node->decl, &info) && body_at_hand_p (node)
      && (!m_linked || m_device))
    {
      if (m_linked)
	{
	  m_strangers.safe_push ({ node, object_of (node) });
	  node->get_untransformed_body ();
	}
      scan_body (node);
      stale_summaries |= m_linked && info.user;
    }
  if (convergent_p (node->decl))
    {
      info.user = true;
      info.known = RC_SCOPE_GANG;
    }
  if (!m_linked || m_device)
    info.offloaded = info.fallback
	= node->definition && (m_device || node->offloadable);
  info.possible = info.known;
}

/* A helper need not be declared for the device if it is inlined early.  */

void
survey::spread_offloaded ()
{
  auto_vec<cgraph_node *> work;
  cgraph_node *node;
  FOR_EACH_DEFINED_FUNCTION (node)
    if (info_of (node).offloaded)
      work.safe_push (node);
  while (!work.is_empty ())
    for (cgraph_edge *e = work.pop ()->callees; e; e = e->next_callee)
      {
	cgraph_node *callee = e->callee->ultimate_alias_target ();
	if (callee->definition && !info_of (callee).offloaded)
	  {
	    info_of (callee).offloaded = true;
	    work.safe_push (callee);
	  }
      }
}

/* Assume that what offloaded NODE calls and nobody can see synchronizes.  That
   includes the body which the link may put in place of its own.  */

void
survey::assume_unseen (cgraph_node *node)
{
  bool unseen = !m_device && (node->indirect_calls || replaceable_p (node));
  for (cgraph_edge *e = node->callees; e && !unseen; e = e->next_callee)
    unseen = unseen_p (e->callee->ultimate_alias_target ());
  if (unseen)
    info_of (node).possible = RC_SCOPE_GANG;
}

/* An info grows a bounded number of times, so this is linear.  */

void
survey::spread_collectives ()
{
  auto_vec<cgraph_node *> work, indirect_callers;
  cgraph_node *node;
  FOR_EACH_FUNCTION (node)
    {
      if (m_device && indirect_target_p (node) && unseen_p (node))
	info_of (node).possible = RC_SCOPE_GANG;
      if (info_of (node).possible)
	work.safe_push (node);
      if (node->indirect_calls)
	indirect_callers.safe_push (node);
    }

  while (!work.is_empty ())
    {
      node = work.pop ();
      auto reach = [&] (cgraph_node *caller, const function_info &callee) {
	if (absorb (info_of (caller), callee))
	  work.safe_push (caller);
      };
      for (cgraph_edge *e = node->callers; e; e = e->next_caller)
	reach (e->caller, info_of (node));
      ipa_ref *ref;
      for (unsigned i = 0; node->iterate_referring (i, ref); i++)
	if (cgraph_node *other = dyn_cast<cgraph_node *> (ref->referring))
	  if (ref->use == IPA_REF_ALIAS || chooses_variant_p (other))
	    reach (other, info_of (node));
      if (indirect_target_p (node) && (m_device || info_of (node).user)
	  && absorb (m_indirect, info_of (node)))
	for (cgraph_node *caller : indirect_callers)
	  reach (caller, m_indirect);
    }
  indirect_scope = m_device ? m_indirect.possible : m_indirect.known;
}

/* An inlined function would be protected as its caller is.  */

void
survey::keep_settings_apart (cgraph_node *node)
{
  const settings &own = info_of (node).settings;
  for (cgraph_edge *e = node->callees; e; e = e->next_callee)
    {
      const function_info &callee
	  = info_of (e->callee->ultimate_alias_target ());
      if (callee.possible && e->inline_failed
	  && !own.protects_like (callee.settings))
	e->inline_failed = CIF_OPTIMIZATION_MISMATCH;
    }
}

void
survey::publish (cgraph_node *node)
{
  const function_info &info = info_of (node);
  if (!info.offloaded && !info.user && !kernel_p (node->decl))
    return;

  bool effects = info.settings.uses (mechanism::effects);
  if (effects && (info.offloaded ? info.possible : info.known)
      && (TREE_READONLY (node->decl) || DECL_PURE_P (node->decl)))
    {
      give_side_effects (node->decl);
      if (m_linked)
	update_calls_to (node);
    }
  if (!node->definition)
    return;

  note_warp_code ();
  write_info (node->decl, info);
  if (m_linked)
    keep_settings_apart (node);
  else
    export_convergent (node);

  if (!m_linked && effects && info.offloaded && !kernels_region_p (node->decl))
    call_impure_twins (node, m_twins);
}

void
survey::run ()
{
  if (m_linked)
    refuse_foreign_objects ();
  m_infos.safe_grow_cleared (symtab->cgraph_max_uid);
  auto_vec<cgraph_node *> nodes;
  cgraph_node *node;
  FOR_EACH_FUNCTION (node)
    {
      nodes.safe_push (node);
      if (m_linked)
	stale_summaries |= import_convergent (node);
      else if (named_collective_p (node->decl))
	make_convergent (node->decl);
    }

  for (cgraph_node *node : nodes)
    seed (node);
  if (!m_linked)
    spread_offloaded ();
  for (cgraph_node *node : nodes)
    if (info_of (node).offloaded)
      assume_unseen (node);
  spread_collectives ();
  for (cgraph_node *node : nodes)
    publish (node);

  for (const auto &stranger : m_strangers)
    if (info_of (stranger.first).user)
      warn_about_object (stranger.second, stranger.first);
}

} // namespace

unsigned
survey_source (function *)
{
  survey (false).run ();
  return 0;
}

unsigned
survey_linked (function *)
{
  if (this_compiler () != compiler_kind::host)
    forget_the_host ();
  if (linking_p ())
    survey (true).run ();
  if (this_compiler () == compiler_kind::nvptx)
    resolve_aliases ();
  return 0;
}

unsigned
survey_partition (function *)
{
  if (!linking_p () || !option_value ("-fltrans"))
    return 0;
  cgraph_node *node;
  function_info info;
  FOR_EACH_DEFINED_FUNCTION (node)
    if (read_info (node->decl, &info))
      {
	note_warp_code ();
	/* The targets may be in other partitions.  */
	if (node->indirect_calls)
	  indirect_scope |= info.known;
      }
  return 0;
}

} // namespace reconv
