/* What the verifier notes about a function, in GIMPLE or in RTL.
   SPDX-License-Identifier: GPL-3.0-or-later  */

#ifndef RECONV_SNAPSHOT_H
#define RECONV_SNAPSHOT_H

#include "core/contract/contract.h"
#include "analysis/divergence.h"
#include "support/identity.h"
#include "collectives/warp-code.h"

namespace reconv {

/* What messages need of a site.  The locations hold no trees.  */
struct site_note
{
  collective what;
  location_t written; /* Where its text is.  */
  location_t used;    /* The line of the function that it belongs to.  */
  bool reported;
};

/* The same of a branch.  The reasons for its verdict are a part of the list
   that save_reasons made.  */
struct branch_note
{
  location_t location;
  unsigned first_reason, n_reasons;
};

class snapshot
{
public:
  /* The snapshot of FUN as it is now.  Origins refer to EARLIER, if there is
     one, and branches have the verdicts of their origins.  */
  snapshot (function *fun, snapshot *earlier);

  /* Call uniform the branches that VERDICTS does, as well or instead.  */
  void refine (const divergence &verdicts);
  void judge (const divergence &verdicts);

  /* Give each site and branch an identity of its own, so that this can be
     the earlier snapshot of another.  The function must not have changed.  */
  void number ();

  /* Call VISIT with the index of each site of this snapshot that has a copy
     in BB.  */
  template <typename Visit>
  void for_sites_in (basic_block bb, Visit visit) const;

  rc_snapshot view () const;
  void dump (FILE *file) const;

  auto_vec<rc_site> sites;
  auto_vec<site_note> site_notes;
  auto_vec<rc_branch> branches;
  auto_vec<branch_note> branch_notes;

private:
  /* A statement or an insn.  */
  struct item
  {
    gimple *stmt;
    rtx_insn *insn;
    location_t location () const;
  };

  /* What an identity stands for.  A call that can throw is both.  */
  struct role
  {
    rc_id site, block;
  };

  role role_of (location_t loc) const;
  rc_id site_of (const rtx_insn *insn) const;
  void add_statement (gimple *stmt, snapshot *earlier);
  void add_insn (rtx_insn *insn, const snapshot &earlier);
  void add_branch (basic_block bb, item last, const snapshot *earlier);
  void doubt_combined_branches (const snapshot &earlier);
  role &claim (item it);

  function *m_fun;
  auto_vec<rc_edge> m_edges;
  auto_vec<item> m_site_items, m_branch_items;
  mutable hash_map<int_hash<identity, 0, -1>, role> m_roles;
};

template <typename Visit>
void
snapshot::for_sites_in (basic_block bb, Visit visit) const
{
  auto offer = [&] (rc_id site) {
    if (site != RC_NONE)
      visit (site);
  };
  rtx_insn *insn;
  if (!(bb->flags & BB_RTL))
    {
      for (gimple_stmt_iterator gsi = gsi_start_bb (bb); !gsi_end_p (gsi);
	   gsi_next (&gsi))
	if (is_gimple_call (gsi_stmt (gsi)) || is_a<gasm *> (gsi_stmt (gsi)))
	  offer (role_of (gimple_location (gsi_stmt (gsi))).site);
    }
  else
    FOR_BB_INSNS (bb, insn)
      offer (site_of (insn));
}

} // namespace reconv

#endif
