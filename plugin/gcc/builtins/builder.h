/* Building the GIMPLE for an operation on a warp.
   SPDX-License-Identifier: GPL-3.0-or-later  */

#ifndef RECONV_BUILDER_H
#define RECONV_BUILDER_H

#include "analysis/divergence.h"
#include "collectives/catalogue.h"

namespace reconv {

/* How many lanes a warp has at some statement.  */
enum class width
{
  one,
  full,
  /* Full if the function was called from an OpenMP simd loop, else one.  */
  either
};

/* The width of a warp in MODE.  */
width width_in (simd_mode mode);

/* The member mask of a whole warp, and that of lane 0 alone.  */
tree all_lanes ();
tree first_lane ();

/* Append to SEQ an asm that reads which lanes run it, and return their mask.
   From Volta on it may miss lanes that the source lets arrive.  */
tree build_active_mask (gimple_seq *seq, location_t loc);

/* Appends to a sequence the code for builtins at one place in a function.  The
   hardware's lanes that arrive there are MEMBERS, an unsigned constant or SSA
   name.  With width::full, the builtins `ballot' and `sync' are one
   vote.sync.ballot and one bar.warp.sync with that mask.  */
class warp_builder
{
public:
  warp_builder (gimple_seq *seq, location_t loc, width lanes, tree members)
      : m_seq (seq), m_loc (loc), m_width (lanes), m_members (members)
  {
  }

  /* If HALVING, a whole warp reduces as OpenACC does: each half onto the
   * other.
   */
  void set_halving (bool halving) { m_halving = halving; }

  /* The result of OP on the arguments X and Y, as far as it takes any,
     within tiles of TILE lanes.  */
  tree build (warp_builtin op, tree x = NULL_TREE, tree y = NULL_TREE,
	      unsigned tile = RC_WARP_SIZE);

  /* The result of OP on X if all lanes have the same X, built without a
     collective where possible; null if that is no cheaper.  */
  tree build_uniform (warp_builtin op, tree x, unsigned tile = RC_WARP_SIZE);

  /* IF_TRUE if CONDITION is not zero, else IF_FALSE.  */
  tree select (tree condition, tree if_true, tree if_false);

private:
  bool whole_p () const { return integer_all_onesp (m_members); }
  tree part (tree_code code, tree x);
  template <typename Make> tree by_parts (tree type, Make make);
  tree truth (tree x);
  tree assembly (const char *text, tree type, tree x, tree y, tree members,
		 bool is_volatile);
  tree in_one_lane (warp_builtin op, tree x);
  tree in_full_warp (warp_builtin op, tree x, tree y, unsigned tile);
  tree in_either (warp_builtin op, tree x, tree y, unsigned tile);
  tree times_warp_size (tree x);

  gimple_seq *m_seq;
  location_t m_loc;
  width m_width;
  tree m_members;
  bool m_halving = false;
};

} // namespace reconv

#endif
