/* Keep nested loops from sharing a header when the CFG is built.
   SPDX-License-Identifier: GPL-3.0-or-later

   In `for (;;) { while (c) A; B; }' the outer loop starts with a jump to the
   inner loop's test.  When optimizing, GCC drops that jump before it looks
   for loops, and finds one with two latches: threads that leave the inner
   loop would run B at once instead of waiting for the others.  A pin before
   the jump keeps the header until it is known as one.  The same goes for
   `do { do A; while (c); B; } while (d);', which has not even the jump, and
   for a label through which a `goto' enters a loop.

   Other code must not change, and the survey has not run yet.  So for the few
   functions with such a jump, this file finds out whether they may be warp
   code.  */

#include "gcc-api.h"
#include "headers.h"
#include "attributes.h"
#include "marks.h"
#include "options.h"
#include "warp-code.h"

namespace reconv {

namespace {

/* A jump or label that is all there is to the block of the labels before it.
 */
struct forwarder
{
  gimple_stmt_iterator jump;
  bool offloaded;
  bool header; /* A later jump leads to it, or a `goto' may.  */
};

struct walk
{
  auto_vec<forwarder> forwarders;
  hash_map<tree, unsigned> forwarder_of; /* By label.  */
  auto_vec<tree> labels;                 /* Since the last statement.  */
  bool in_region = false;

  void note_jump (tree target);
  void note_forwarder (gimple_stmt_iterator gsi);
  void visit (gimple_stmt_iterator gsi);
};

void
walk::note_jump (tree target)
{
  if (unsigned *index = target ? forwarder_of.get (target) : nullptr)
    forwarders[*index].header = true;
}

/* The labels since the last statement lead nowhere but to GSI.  */

void
walk::note_forwarder (gimple_stmt_iterator gsi)
{
  bool named = false;
  for (tree label : labels)
    {
      forwarder_of.put (label, forwarders.length ());
      named |= !DECL_ARTIFICIAL (label);
    }
  if (!labels.is_empty ())
    forwarders.safe_push ({ gsi, in_region, named });
  labels.truncate (0);
}

void
walk::visit (gimple_stmt_iterator gsi)
{
  gimple *stmt = gsi_stmt (gsi);
  if (glabel *label = dyn_cast<glabel *> (stmt))
    {
      /* The front end starts each loop with a label of its own.  */
      if (DECL_ARTIFICIAL (gimple_label_label (label)))
	note_forwarder (gsi);
      labels.safe_push (gimple_label_label (label));
      return;
    }
  if (is_gimple_debug (stmt) || is_a<gbind *> (stmt) || is_a<gtry *> (stmt)
      || gimple_nop_p (stmt))
    return;

  bool jumps = is_a<ggoto *> (stmt);
  if (jumps)
    note_jump (gimple_goto_dest (stmt));
  else if (gcond *cond = dyn_cast<gcond *> (stmt))
    {
      note_jump (gimple_cond_true_label (cond));
      note_jump (gimple_cond_false_label (cond));
      jumps = is_gimple_min_invariant (gimple_cond_lhs (cond))
	      && is_gimple_min_invariant (gimple_cond_rhs (cond));
    }
  else if (gswitch *sw = dyn_cast<gswitch *> (stmt))
    jumps = is_gimple_min_invariant (gimple_switch_index (sw));

  if (jumps)
    note_forwarder (gsi);
  labels.truncate (0);
}

/* A walk_gimple_seq callback.  */

tree
visit (gimple_stmt_iterator *gsi, bool *handled, walk_stmt_info *info)
{
  walk &w = *(walk *) info->info;
  gimple *stmt = gsi_stmt (*gsi);
  w.visit (*gsi);
  if (is_a<gomp_target *> (stmt) && is_gimple_omp_offloaded (stmt)
      && gimple_omp_target_kind (stmt) != GF_OMP_TARGET_KIND_OACC_KERNELS)
    {
      *handled = true;
      bool outer = w.in_region;
      w.in_region = true;
      walk_gimple_seq_mod (gimple_omp_body_ptr (stmt), visit, nullptr, info);
      w.in_region = outer;
    }
  return NULL_TREE;
}

using uid_set = hash_set<int_hash<int, -1, -2>>;

/* A search of the functions that one calls, in whatever form they are by now,
   for a collective that the user wrote.  */

class search
{
public:
  bool run (tree fndecl);

private:
  void note_callee (tree fndecl);
  void scan (tree fndecl);
  static tree scan_tree (tree *node, int *, void *data);
  static tree scan_statement (gimple_stmt_iterator *gsi, bool *,
			      walk_stmt_info *info);

  /* By DECL_UID: the functions in which earlier searches found nothing.  */
  static uid_set *s_cleared;
  uid_set m_seen;
  auto_vec<tree> m_work;
  bool m_found = false;
};

uid_set *search::s_cleared;

void
search::note_callee (tree fndecl)
{
  if (!fndecl || s_cleared->contains (DECL_UID (fndecl))
      || m_seen.add (DECL_UID (fndecl)))
    return;
  m_found |= convergent_p (fndecl) || named_collective_p (fndecl)
	     || builtin_declaration_p (fndecl);
  m_work.safe_push (fndecl);
}

tree
search::scan_tree (tree *node, int *, void *data)
{
  search &s = *(search *) data;
  if (TREE_CODE (*node) == FUNCTION_DECL)
    s.note_callee (*node);
  else if (TREE_CODE (*node) == ASM_EXPR)
    s.m_found
	|= collective_template_p (TREE_STRING_POINTER (ASM_STRING (*node)));
  return NULL_TREE;
}

tree
search::scan_statement (gimple_stmt_iterator *gsi, bool *,
			walk_stmt_info *info)
{
  search &s = *(search *) info->info;
  if (gcall *call = dyn_cast<gcall *> (gsi_stmt (*gsi)))
    s.note_callee (gimple_call_fndecl (call));
  else if (gasm *stmt = dyn_cast<gasm *> (gsi_stmt (*gsi)))
    s.m_found |= collective_template_p (gimple_asm_string (stmt));
  return NULL_TREE;
}

void
search::scan (tree fndecl)
{
  function *fun = DECL_STRUCT_FUNCTION (fndecl);
  walk_stmt_info info = {};
  info.info = this;
  basic_block bb;
  if (fun && fun->cfg)
    {
      FOR_EACH_BB_FN (bb, fun)
	walk_gimple_seq (bb_seq (bb), scan_statement, nullptr, &info);
    }
  else if (fun && fun->gimple_body)
    walk_gimple_seq (fun->gimple_body, scan_statement, nullptr, &info);
  else
    walk_tree_without_duplicates_1 (&DECL_SAVED_TREE (fndecl), scan_tree, this,
				    nullptr);
}

bool
search::run (tree fndecl)
{
  if (!s_cleared)
    s_cleared = new uid_set;
  note_callee (fndecl);
  while (!m_found && !m_work.is_empty ())
    scan (m_work.pop ());
  if (!m_found)
    for (int uid : m_seen)
      s_cleared->add (uid);
  return m_found;
}

/* Functions are lowered after their first caller.  */

bool
may_be_warp_code_p (tree fndecl)
{
  cgraph_node *node = cgraph_node::get (fndecl);
  for (cgraph_edge *e = node->callers; e; e = e->next_caller)
    if (e->caller->offloadable)
      return true;
  return node->offloadable || kernel_p (fndecl) || search ().run (fndecl);
}

} // namespace

unsigned
keep_headers (function *fun)
{
  if (!unit_settings.uses (mechanism::pins))
    return 0;
  walk w;

  walk_stmt_info info = {};
  info.info = &w;
  walk_gimple_seq_mod (&fun->gimple_body, visit, nullptr, &info);

  bool whole = std::any_of (w.forwarders.begin (), w.forwarders.end (),
			    [] (const forwarder &f) {
			      return f.header && !f.offloaded;
			    })
	       && may_be_warp_code_p (fun->decl);
  for (forwarder &f : w.forwarders)
    if (f.header && (f.offloaded || whole))
      gsi_insert_before_without_update (&f.jump, build_pin (), GSI_SAME_STMT);
  return 0;
}

} // namespace reconv
