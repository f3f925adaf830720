/* Building the GIMPLE for an operation on a warp.
   SPDX-License-Identifier: GPL-3.0-or-later  */

#ifndef RECONV_BUILDER_H
#define RECONV_BUILDER_H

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

/* Which of the hardware's lanes run it.  */
enum class arrivals
{
  any,
  first, /* Lane 0 alone, as in OpenACC's vector-single mode.  */
  all
};

/* Appends to a sequence the code for builtins at one place in a function.  */
class warp_builder
{
public:
  warp_builder (gimple_seq *seq, location_t loc, width lanes, arrivals who)
      : m_seq (seq), m_loc (loc), m_width (lanes), m_arrivals (who)
  {
  }

  /* The result of OP on the arguments X and Y, as far as it takes any.  */
  tree build (warp_builtin op, tree x = NULL_TREE, tree y = NULL_TREE);

  /* The result of OP on X if all lanes have the same X, built without a
     collective where possible; null if that is no cheaper.  */
  tree build_uniform (warp_builtin op, tree x);

private:
  tree truth (tree x);
  tree select (tree condition, tree if_true, tree if_false);
  tree assembly (const char *text, tree type, tree x, tree y,
		 bool is_volatile);
  tree in_one_lane (warp_builtin op, tree x);
  tree in_full_warp (warp_builtin op, tree x, tree y);
  tree in_either (warp_builtin op, tree x, tree y);
  tree times_warp_size (tree x);

  gimple_seq *m_seq;
  location_t m_loc;
  width m_width;
  arrivals m_arrivals;
};

} // namespace reconv

#endif
