/* The vote that finds which lanes take a branch.
   SPDX-License-Identifier: GPL-3.0-or-later

   An asm cannot have a predicate for an operand in GIMPLE, so the vote repeats
   the branch's comparison.  In RTL, it is given the branch's own:

     setp.lt.s32 p, x, y;
     vote.sync.ballot.b32 t, p, m;         setp.ge.s32 q, x, y;
     setp.ge.s32 q, x, y;            =>    vote.sync.ballot.b32 t, !q, m;
     @q bra $L2;                           @q bra $L2;  */

#include "support/gcc-api.h"
#include "masks/votes.h"
#include "support/compiler.h"
#include "support/gimple-utils.h"

namespace reconv {

/* How the template of such a vote begins.  */
#define NOTE "// reconv: who takes the branch\n\t"

/* The instruction that votes on PREDICATE.  */
static const char *
ballot (const char *predicate)
{
  bool masked = nvptx_version () >= 60;
  char *text
      = xasprintf ("vote%s.ballot.b32 %%0, %s%s;", masked ? ".sync" : "",
		   predicate, masked ? ", %3" : "");
  const char *result = ggc_strdup (text);
  free (text);
  return result;
}

/* PTX's name for the type of the operands of COND, if a vote can compare them
   itself; otherwise null.  */
static const char *
compared_type (const gcond *cond)
{
  tree type = TREE_TYPE (gimple_cond_lhs (cond));
  if (!INTEGRAL_TYPE_P (type) && !POINTER_TYPE_P (type))
    return nullptr;
  if (TYPE_PRECISION (type) <= 32)
    return TYPE_UNSIGNED (type) ? "u32" : "s32";
  if (TYPE_PRECISION (type) == 64)
    return TYPE_UNSIGNED (type) ? "u64" : "s64";
  return nullptr;
}

tree
build_vote (gimple_seq *seq, const gcond *cond, bool sense, tree members)
{
  location_t loc = gimple_location (cond);
  tree_code code = gimple_cond_code (cond);
  tree x = gimple_cond_lhs (cond), y = gimple_cond_rhs (cond);
  const char *type = compared_type (cond);
  if (!type)
    {
      x = gimple_build (seq, loc, code, boolean_type_node, x, y);
      y = boolean_false_node;
      code = NE_EXPR;
      type = "u32";
    }
  if (TYPE_PRECISION (TREE_TYPE (x)) < 32)
    for (tree *operand : { &x, &y })
      *operand = gimple_convert (
	  seq, loc, *type == 'u' ? unsigned_type_node : integer_type_node,
	  *operand);
  for (tree *operand : { &x, &y })
    if (TREE_CODE (*operand) == ADDR_EXPR)
      *operand = unshare_expr (*operand);

  /* The names of GCC's codes begin with those of PTX.  */
  char *text = xasprintf (
      NOTE "{\n\t.reg .pred p;\n\tsetp.%.2s.%s p, %%1, %%2;\n\t%s\n\t}",
      get_tree_code_name (sense ? code : invert_tree_comparison (code, false)),
      type, ballot ("p"));
  tree mask = append_asm (seq, loc, text, unsigned_type_node,
			  { { "nr", x }, { "nr", y }, { "nr", members } });
  free (text);
  return mask;
}

/* Whether the vote with the template TEXT compares by CODE.  */
static bool
compares_by_p (const char *text, rtx_code code)
{
  const char *name = GET_RTX_NAME (code);
  const char *own = strstr (text, "setp.") + strlen ("setp.");
  return strncmp (own, name, 2) == 0
	 && (code == EQ || code == NE || (own[3] == 'u') == (name[2] == 'u'));
}

/* Make the vote INSN, which has OPERANDS, use the result of TEST, if that
   compares the same values.  Return whether it does.  */
static bool
use_test (rtx_insn *insn, rtx operands, rtx_insn *test)
{
  rtx set = NONJUMP_INSN_P (test) ? PATTERN (test) : NULL_RTX;
  if (!set || GET_CODE (set) != SET || !COMPARISON_P (SET_SRC (set))
      || !REG_P (SET_DEST (set)))
    return false;
  rtx comparison = SET_SRC (set);
  rtx_code code = GET_CODE (comparison);
  const char *text = ASM_OPERANDS_TEMPLATE (operands);
  if (!rtx_equal_p (XEXP (comparison, 0), ASM_OPERANDS_INPUT (operands, 0))
      || !rtx_equal_p (XEXP (comparison, 1), ASM_OPERANDS_INPUT (operands, 1))
      || modified_between_p (comparison, PREV_INSN (insn), test)
      || reg_used_between_p (SET_DEST (set), insn, test))
    return false;
  bool same = compares_by_p (text, code);
  if (!same && !compares_by_p (text, reverse_condition (code)))
    return false;

  reorder_insns (test, test, PREV_INSN (insn));
  ASM_OPERANDS_TEMPLATE (operands) = ballot (same ? "%1" : "!%1");
  ASM_OPERANDS_INPUT (operands, 0) = SET_DEST (set);
  df_insn_rescan (insn);
  return true;
}

unsigned
share_predicates (function *fun)
{
  basic_block bb;
  FOR_EACH_BB_FN (bb, fun)
    {
      rtx_insn *vote = nullptr, *insn;
      rtx vote_operands = NULL_RTX;
      FOR_BB_INSNS (bb, insn)
	{
	  rtx operands = NONJUMP_INSN_P (insn)
			     ? extract_asm_operands (PATTERN (insn))
			     : NULL_RTX;
	  if (operands && startswith (ASM_OPERANDS_TEMPLATE (operands), NOTE))
	    vote = insn, vote_operands = operands;
	  else if (vote && use_test (vote, vote_operands, insn))
	    break;
	}
    }
  return 0;
}

} // namespace reconv
