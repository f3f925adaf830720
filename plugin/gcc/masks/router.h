/* Sending lanes to their next block by a detour.
   SPDX-License-Identifier: GPL-3.0-or-later  */

#ifndef RECONV_ROUTER_H
#define RECONV_ROUTER_H

namespace reconv {

/* A detour is a new block that has no successor yet.  Each lane in it knows
   which block it is bound for, and has the arguments for that block's phis.
   The function is not valid until all detours have ended and `finish' has
   run.  */
class router
{
public:
  explicit router (function *fun) : m_fun (fun) {}

  /* Make E lead to a detour, and return that.  */
  basic_block divert (edge e);

  /* Make one detour of DETOURS, and put it after the block AFTER.  */
  basic_block gather (const vec<basic_block> &detours, basic_block after);

  /* End DETOUR with a test that sends on the lanes bound for DEST, by the edge
     that is returned.  Set *REST to a detour for the others.  */
  edge select (basic_block detour, basic_block dest, basic_block *rest);

  /* End DETOUR, whose lanes are all bound for DEST, and return the edge.  */
  edge deliver (basic_block detour, basic_block dest);

  /* Restore SSA form and the tree of loops.  */
  void finish ();

private:
  basic_block new_block (basic_block after, profile_count count);
  tree carrier (tree name, basic_block bb);
  void supply_phis (edge e);
  void carry_to_uses (tree name);
  void begin_lives ();

  function *m_fun;
  tree m_bound_for = NULL_TREE;    /* A variable with the index of a block.  */
  hash_map<tree, tree> m_carriers; /* By phi result: its variable.  */
  auto_bitmap m_setters;           /* The blocks that use those variables.  */
  /* Where each variable but the first is read or written.  */
  auto_vec<std::pair<tree, basic_block>> m_mentions;
};

} // namespace reconv

#endif
