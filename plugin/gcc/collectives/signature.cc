/* The types that the builtins of reconv.h take and return.
   SPDX-License-Identifier: GPL-3.0-or-later

   A call is recognized by its symbol alone, so a stale module, a declaration
   written by hand or a fault of a front end could make one with any types.  */

#include "support/gcc-api.h"
#include "collectives/signature.h"
#include "collectives/warp-code.h"
#include "support/gimple-utils.h"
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
  integer,
  number,
  summand,
  scalar,
  value,
  tile,
  lane,
  thread
};

const struct signature
{
  word result, operand, rest;
} signatures[] = {
#define RECONV_BUILTIN(NAME, RESULT, OPERAND, REST, YIELD)                    \
  { word::RESULT, word::OPERAND, word::REST },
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
    case word::integer:
      return number_type_p (type) && INTEGRAL_TYPE_P (type);
    case word::number:
      return number_type_p (type);
    case word::summand:
      return number_type_p (type)
	     || (COMPLEX_FLOAT_TYPE_P (type)
		 && number_type_p (TREE_TYPE (type)));
    case word::value:
      return fits_p (word::summand, type, operand)
	     || (INTEGRAL_TYPE_P (type) && TYPE_PRECISION (type) < 32);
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

/* The signature of OP.  */
const signature &
signature_of (warp_builtin op)
{
  return signatures[unsigned (op) - 1];
}

/* How many arguments come before the width in a call with SIGNATURE.  */
unsigned
required_arguments (const signature &expected)
{
  return (expected.operand != word::nothing)
	 + (expected.rest == word::lane || expected.rest == word::thread);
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
  const signature &expected = signature_of (op);
  unsigned count = gimple_call_num_args (call);
  bool tiled = expected.rest == word::tile || expected.rest == word::lane;
  if (count < required_arguments (expected)
      || count > required_arguments (expected) + tiled)
    return false;
  for (unsigned i = 1; i < count; i++)
    if (!INTEGRAL_TYPE_P (argument_type (call, i)))
      return false;
  tree operand = argument_type (call, 0);
  return fits_p (expected.operand, operand, operand)
	 && fits_p (expected.result, gimple_call_return_type (call), operand);
}

builtin_arguments
arguments_of (const gcall *call, warp_builtin op)
{
  unsigned required = required_arguments (signature_of (op));
  return { required > 0 ? gimple_call_arg (call, 0) : NULL_TREE,
	   required > 1 ? gimple_call_arg (call, 1) : NULL_TREE,
	   required < gimple_call_num_args (call)
	       ? gimple_call_arg (call, required)
	       : NULL_TREE };
}

unsigned
builtin_arguments::tile () const
{
  if (!width)
    return RC_WARP_SIZE;
  tree value = copied_constant (width);
  return value && integer_pow2p (value) && tree_int_cst_sgn (value) > 0
		 && compare_tree_int (value, RC_WARP_SIZE) <= 0
	     ? tree_to_uhwi (value)
	     : 0;
}

/* A function that takes the width as a parameter is right if it is always
   inlined, and its own body is then never run.  */

unsigned
checked_tile (const gcall *call, warp_builtin op)
{
  builtin_arguments given = arguments_of (call, op);
  if (unsigned tile = given.tile ())
    return tile;
  tree constant = copied_constant (given.width);
  bool unused
      = leftover_p (cfun)
	|| (lookup_attribute ("always_inline", DECL_ATTRIBUTES (cfun->decl))
	    && !cgraph_node::get (cfun->decl)->address_taken);
  location_t where = site_location (cfun, call);
  if ((!constant && unused) || !first_report_p (where, "width"))
    return RC_WARP_SIZE;

  if (constant)
    error_at (where,
	      "the width of %qs is %E, but must be 1, 2, 4, 8, 16 or 32",
	      builtin_name (op), constant);
  else
    error_at (where, "the width of %qs is not a constant", builtin_name (op));
  return RC_WARP_SIZE;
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
