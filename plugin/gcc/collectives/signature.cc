/* The types that the builtins of reconv.h take and return.
   SPDX-License-Identifier: GPL-3.0-or-later

   A call is recognized by its symbol alone, so a stale module, a declaration
   written by hand or a fault of a front end could make one with any types.  */

#include "support/gcc-api.h"
#include "collectives/signature.h"
#include "support/source.h"

namespace reconv {

namespace {

/* The words of reconv-builtins.def.  */
enum class word
{
  nothing,
  ordering,
  count,
  mask,
  truth,
  same,
  predicate,
  number,
  scalar,
  lane
};

const struct signature
{
  word result, operand, second;
} signatures[] = {
#define RECONV_BUILTIN(NAME, RESULT, OPERAND, SECOND, YIELD)                  \
  { word::RESULT, word::OPERAND, word::SECOND },
#include "include/reconv-builtins.def"
#undef RECONV_BUILTIN
};

/* Whether TYPE is what EXPECTED stands for, in a call on an OPERAND type.  C
   passes a predicate as an int, and Fortran's logicals have one bit.  */
bool
fits_p (word expected, tree type, tree operand)
{
  switch (expected)
    {
    case word::nothing:
    case word::ordering:
      return VOID_TYPE_P (type);
    case word::same:
      /* Under -ff2c a real result is a double.  */
      return types_compatible_p (type, operand)
	     || (SCALAR_FLOAT_TYPE_P (type) && SCALAR_FLOAT_TYPE_P (operand));
    case word::number:
      return number_type_p (type);
    case word::scalar:
      return number_type_p (type) || POINTER_TYPE_P (type)
	     || TREE_CODE (type) == BOOLEAN_TYPE;
    default:
      return INTEGRAL_TYPE_P (type);
    }
}

/* The type of CALL's argument INDEX; void if there is none.  */
tree
argument_type (const gcall *call, unsigned index)
{
  return index < gimple_call_num_args (call)
	     ? TREE_TYPE (gimple_call_arg (call, index))
	     : void_type_node;
}

} // namespace

bool
number_type_p (const_tree type)
{
  return (INTEGRAL_TYPE_P (type) || SCALAR_FLOAT_TYPE_P (type))
	 && (TYPE_PRECISION (type) == 32 || TYPE_PRECISION (type) == 64);
}

bool
signature_matches_p (const gcall *call, warp_builtin op)
{
  const signature &expected = signatures[unsigned (op) - 1];
  tree operand = argument_type (call, 0);
  return gimple_call_num_args (call) <= 2
	 && fits_p (expected.operand, operand, operand)
	 && fits_p (expected.second, argument_type (call, 1), operand)
	 && fits_p (expected.result, gimple_call_return_type (call), operand);
}

void
check_signature (const gimple *stmt)
{
  const gcall *call = dyn_cast<const gcall *> (stmt);
  tree callee = call ? gimple_call_fndecl (call) : NULL_TREE;
  warp_builtin op = callee ? builtin_named (callee) : warp_builtin::none;
  if (op == warp_builtin::none || signature_matches_p (call, op))
    return;

  auto_diagnostic_group group;
  location_t where = user_location (gimple_location (call));
  error_at (where, "%qs is called with types that it does not have",
	    builtin_name (op));
  inform (where,
	  "declare it only through the %<reconv.h%> or the module "
	  "%<reconv%> of version %s, and rebuild modules that use it",
	  RECONV_VERSION);
}

} // namespace reconv
