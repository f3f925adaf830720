/* Keep nested loops from sharing a header when the CFG is built.
   SPDX-License-Identifier: GPL-3.0-or-later

   In `for (;;) { while (c) A; B; }' the outer loop starts with a jump to the
   inner loop's test.  When optimizing, GCC drops that jump before it looks
   for loops, and finds one with two latches: threads that leave the inner
   loop would run B at once instead of waiting for the others.  A pin before
   the jump keeps the header until it is known as one.

   The survey has not run yet, so this is done wherever the function itself
   shows that it is warp code.  */

#include "gcc-api.h"
#include "headers.h"
#include "attributes.h"
#include "marks.h"
#include "options.h"
#include "warp-code.h"

namespace reconv {

namespace {

/* A jump that is all there is to the block of the labels before it.  */
struct forwarder
{
  gimple_stmt_iterator jump;
  bool offloaded;
  bool header; /* A later jump leads to it.  */
};

struct walk
{
  function *fun;
  auto_vec<forwarder> forwarders;
  hash_map<tree, unsigned> forwarder_of; /* By label.  */
  auto_vec<tree> labels;                 /* Since the last statement.  */
  bool in_region = false;
  bool user_collective = false;

  void note_jump (tree target);
  void visit (gimple_stmt_iterator gsi);
};

void
walk::note_jump (tree target)
{
  if (unsigned *index = target ? forwarder_of.get (target) : nullptr)
    forwarders[*index].header = true;
}

void
walk::visit (gimple_stmt_iterator gsi)
{
  gimple *stmt = gsi_stmt (gsi);
  if (glabel *label = dyn_cast<glabel *> (stmt))
    labels.safe_push (gimple_label_label (label));
  if (is_a<glabel *> (stmt) || is_gimple_debug (stmt) || is_a<gbind *> (stmt)
      || is_a<gtry *> (stmt))
    return;

  if (gcond *cond = dyn_cast<gcond *> (stmt))
    {
      note_jump (gimple_cond_true_label (cond));
      note_jump (gimple_cond_false_label (cond));
    }
  else if (is_a<ggoto *> (stmt))
    {
      note_jump (gimple_goto_dest (stmt));
      for (tree label : labels)
	forwarder_of.put (label, forwarders.length ());
      if (!labels.is_empty ())
	forwarders.safe_push ({ gsi, in_region, false });
    }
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
  else if (!w.in_region && !w.user_collective)
    {
      collective found = direct_collective (w.fun, stmt);
      w.user_collective = found && found.kind != collective_kind::own;
    }
  return NULL_TREE;
}

} // namespace

unsigned
keep_headers (function *fun)
{
  if (!unit_settings.uses (mechanism::pins))
    return 0;
  walk w;
  w.fun = fun;
  walk_stmt_info info = {};
  info.info = &w;
  walk_gimple_seq_mod (&fun->gimple_body, visit, nullptr, &info);

  for (forwarder &f : w.forwarders)
    if (f.header
	&& (f.offloaded || w.user_collective || kernel_p (fun->decl)
	    || cgraph_node::get (fun->decl)->offloadable))
      gsi_insert_before_without_update (&f.jump, build_pin (), GSI_SAME_STMT);
  return 0;
}

} // namespace reconv
