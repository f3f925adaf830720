/* Whether complete unrolling has anything to do.
   SPDX-License-Identifier: GPL-3.0-or-later

   To lift the pins for a pass means to analyse, verify and pin the function
   again after it.  Most loops have no small bound, so GCC is first asked what
   the pass would ask.  A wrong answer can only cost time or an unrolling.  */

#include "support/gcc-api.h"
#include "protect/short-loops.h"
#include "support/compiler.h"

namespace reconv {

/* Whether GCC has noted that LOOP runs few times, or probably does.  */

static bool
noted_short_p (class loop *loop)
{
  int limit = std::max (option_value ("--param=max-completely-peel-times="),
			option_value ("--param=max-peel-times="));
  return IN_RANGE (get_likely_max_loop_iterations_int (loop), 0, limit)
	 || IN_RANGE (get_estimated_loop_iterations_int (loop), 0, limit);
}

/* Whether it finds that out now.  */

static bool
found_short_p (class loop *loop)
{
  edge exit;
  estimate_numbers_of_iterations (loop);
  return noted_short_p (loop)
	 || TREE_CODE (find_loop_niter_by_eval (loop, &exit)) == INTEGER_CST;
}

/* Whether TEST holds of a loop of FUN.  */

static bool
any_loop_p (function *fun, bool (*test) (class loop *))
{
  for (class loop *loop : loops_list (fun, 0))
    if (test (loop))
      return true;
  return false;
}

/* Among the loop optimizers, `ivcanon' has just noted the bounds.  */

bool
has_short_loop_p (function *fun)
{
  if (fun->has_unroll)
    return true;
  if (scev_initialized_p ())
    return any_loop_p (fun, option_value ("-ftree-loop-ivcanon")
				? noted_short_p
				: found_short_p);

  loop_optimizer_init (LOOPS_NORMAL | LOOPS_HAVE_RECORDED_EXITS);
  scev_initialize ();
  bool found = any_loop_p (fun, found_short_p);
  scev_finalize ();
  loop_optimizer_finalize (fun);
  return found;
}

} // namespace reconv
