/* Keep the front ends from changing who meets.
   SPDX-License-Identifier: GPL-3.0-or-later

   Fortran leaves it open whether the second operand of .and. or .or. is
   evaluated when the first settles the result.  gfortran evaluates it at -O0,
   and skips it when optimizing:

     if (i == 0 .and. reconv_reduce_add (i) > 100) ...

   would have lane 0 reduce alone.  When optimizing it also turns `any' and
   `all' of an array constructor into such operators, and GCC 12 evaluates only
   one source of a `merge'.  In offloaded code, every operand that may run a
   collective is evaluated.

   The folding of const calls is seen to in collectives/attributes.cc.  */

#include "support/gcc-api.h"
#include "protect/front-end.h"
#include "collectives/early-survey.h"
#include "driver/options.h"
#include "support/compiler.h"
#include "support/hooks.h"

namespace reconv {

/* Make CHOICE, a COND_EXPR, evaluate first the arms that may run a
   collective.  */
static void
evaluate_arms (tree choice)
{
  tree &condition = COND_EXPR_COND (choice);
  for (tree *arm : { &COND_EXPR_ELSE (choice), &COND_EXPR_THEN (choice) })
    if (may_reach_collective_p (*arm))
      {
	*arm = save_expr (*arm);
	condition
	    = build2 (COMPOUND_EXPR, TREE_TYPE (condition), *arm, condition);
      }
}

/* Keep NODE, if it is from Fortran, from skipping a collective.  */
static void
evaluate_operands (tree node)
{
  static const bool fortran = lang_GNU_Fortran ();
  if (!fortran)
    return;
  tree_code code = TREE_CODE (node);
  if ((code == TRUTH_ANDIF_EXPR || code == TRUTH_ORIF_EXPR)
      && may_reach_collective_p (TREE_OPERAND (node, 1)))
    TREE_SET_CODE (node,
		   code == TRUTH_ANDIF_EXPR ? TRUTH_AND_EXPR : TRUTH_OR_EXPR);
  else if (merge_is_conditional && code == COND_EXPR
	   && !VOID_TYPE_P (TREE_TYPE (node)))
    evaluate_arms (node);
}

void
watch_front_end ()
{
  if (offloading_p () && !linking_p () && unit_settings.protect)
    after_parsing ([] { survey_parsed_unit (evaluate_operands); });
}

} // namespace reconv
