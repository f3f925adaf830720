/* What a statement does with variables, before there is SSA form.
   SPDX-License-Identifier: GPL-3.0-or-later

     a[k] = f (&s.x, *n);

   takes the address of S, reads N if that is a dummy argument, reads K and
   writes part of A.  */

#include "support/gcc-api.h"
#include "protect/accesses.h"
#include "support/gimple-utils.h"

namespace reconv {

/* Whether OPERAND is a variable, a parameter or a result.  */
static bool
variable_p (const_tree operand)
{
  return VAR_P (operand) || automatic_p (operand);
}

bool
reference_p (tree decl)
{
  return variable_p (decl) && POINTER_TYPE_P (TREE_TYPE (decl))
	 && omp_privatize_by_reference (decl);
}

bool
only_reads_p (const gcall *call, unsigned i)
{
  if (gimple_call_flags (call) & (ECF_CONST | ECF_PURE))
    return true;
  attr_fnspec promises = gimple_call_fnspec (call);
  if (promises.known_p () && promises.arg_specified_p (i))
    return promises.arg_readonly_p (i);

  tree type = gimple_call_fntype (call);
  tree parameter = type ? chain_index (i, TYPE_ARG_TYPES (type)) : NULL_TREE;
  return parameter && POINTER_TYPE_P (TREE_VALUE (parameter))
	 && TYPE_READONLY (TREE_TYPE (TREE_VALUE (parameter)));
}

namespace {

/* Finds the accesses in the operands of one statement.  */
struct scanner
{
  void value (tree operand, use through = use::address, bool argument = false);
  void object (tree reference, use kind, bool argument = false);

  gimple *stmt;
  vec<access> *found;
};

/* Scan REFERENCE, which gets a use of KIND.  */
void
scanner::object (tree reference, use kind, bool argument)
{
  tree base = reference;
  for (; handled_component_p (base); base = TREE_OPERAND (base, 0))
    for (int i = 1; i < TREE_OPERAND_LENGTH (base); i++)
      value (TREE_OPERAND (base, i));

  if (TREE_CODE (base) == MEM_REF)
    {
      base = TREE_OPERAND (base, 0);
      if (TREE_CODE (base) == ADDR_EXPR)
	base = TREE_OPERAND (base, 0);
      else if (!reference_p (base))
	return value (base);
    }
  else if (reference_p (base))
    return;
  if (variable_p (base) || TREE_CODE (base) == SSA_NAME)
    found->safe_push ({ stmt, base, reference, kind, argument });
}

/* Scan OPERAND, which may be null and is read.  If it is an address, what it
   points to gets the use THROUGH.  */
void
scanner::value (tree operand, use through, bool argument)
{
  if (!operand)
    return;
  if (TREE_CODE (operand) == ADDR_EXPR)
    object (TREE_OPERAND (operand, 0), through, argument);
  else if (reference_p (operand))
    found->safe_push ({ stmt, operand, operand, through, argument });
  else if (TREE_CODE (operand) == TREE_LIST)
    value (TREE_VALUE (operand));
  else if (TREE_CODE (operand) == CONSTRUCTOR)
    for (unsigned i = 0; i < CONSTRUCTOR_NELTS (operand); i++)
      value (CONSTRUCTOR_ELT (operand, i)->value);
  else if (EXPR_P (operand) && !REFERENCE_CLASS_P (operand))
    for (int i = 0; i < TREE_OPERAND_LENGTH (operand); i++)
      value (TREE_OPERAND (operand, i));
  else
    object (operand, use::read);
}

} // namespace

/* The markers of OpenACC list variables without using them.  */
void
find_accesses (gimple *stmt, vec<access> *found)
{
  if (!gimple_has_ops (stmt) || is_gimple_debug (stmt)
      || gimple_call_internal_p (stmt, IFN_UNIQUE))
    return;

  scanner scan = { stmt, found };
  gasm *assembly = dyn_cast<gasm *> (stmt);
  if (gcall *call = dyn_cast<gcall *> (stmt))
    {
      scan.value (gimple_call_fn (call));
      scan.value (gimple_call_chain (call));
      for (unsigned i = 0; i < gimple_call_num_args (call); i++)
	scan.value (gimple_call_arg (call, i),
		    only_reads_p (call, i) ? use::read : use::address, true);
    }
  else if (assembly)
    for (unsigned i = 0; i < gimple_asm_ninputs (assembly); i++)
      scan.value (gimple_asm_input_op (assembly, i));
  else
    for (unsigned i = is_gimple_assign (stmt); i < gimple_num_ops (stmt); i++)
      scan.value (gimple_op (stmt, i));

  if (assembly)
    for (unsigned i = 0; i < n_results (stmt); i++)
      scan.object (result (stmt, i), use::write);
  else if (tree target = gimple_get_lhs (stmt))
    scan.object (target, use::write);
}

} // namespace reconv
