/* How many lanes a warp has at each call.
   SPDX-License-Identifier: GPL-3.0-or-later  */

#ifndef RECONV_WARP_WIDTH_H
#define RECONV_WARP_WIDTH_H

namespace reconv {

enum class width
{
  one,
  full,
  /* Full if the function was called from an OpenMP simd loop, else one.  */
  either
};

/* The widths in a function that has been lowered for this compiler's target,
   valid until it changes.  */
class warp_widths
{
public:
  explicit warp_widths (function *fun);

  width at (const gimple *stmt);

private:
  int scan_block (basic_block bb, int depth);

  width m_on_entry;
  hash_set<const gimple *> m_calls_in_simd;
};

} // namespace reconv

#endif
