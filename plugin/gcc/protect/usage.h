/* Which parallel loops communicate through a variable.
   SPDX-License-Identifier: GPL-3.0-or-later  */

#ifndef RECONV_USAGE_H
#define RECONV_USAGE_H

#include "protect/accesses.h"
#include "protect/parallel-loops.h"

namespace reconv {

/* Whether TYPE is an array, or wraps one as std::array does.  */
bool buffer_type_p (const_tree type);

/* What one loop does with an outer variable that it may write.  */
struct loop_usage
{
  parallel_loop *loop;
  auto_vec<const access *> accesses; /* With those of inner loops.  */

  bool written;     /* Not just through its address.  */
  bool outlives;    /* What it writes may be read after it...  */
  bool crosses;     /* ... or by another iteration, after a sync.  */
  bool always_read; /* Iterations that have not written it do read it.  */
  bool scratch;     /* Iterations write the same places.  */

  bool shares_p () const { return outlives || crosses; }
};

/* One outer variable of a function.  */
struct usage
{
  /* Fill in LOOPS from ACCESSES.  This needs the dominators.  */
  void analyse (parallel_loops &function_loops);

  tree variable;
  tree object; /* That, or what it refers to.  */
  auto_vec<access> accesses;

  /* Whether each lane has it in a register.  */
  bool in_register;

  /* An outer loop comes before its inner ones.  */
  auto_delete_vec<loop_usage> loops;
};

} // namespace reconv

#endif
