/* Which statements are collectives, and what they yield.
   SPDX-License-Identifier: GPL-3.0-or-later  */

#include "support/gcc-api.h"
#include "collectives/catalogue.h"
#include "collectives/runtime.h"
#include "collectives/signature.h"

namespace reconv {

namespace {

/* How the result of a call differs among threads.  */
enum class shape
{
  unknown,
  uniform,  /* Not at all.  */
  per_gang, /* Only between gangs.  */
  per_warp, /* Only between warps.  */
  per_lane, /* Between any two threads.  */
  lane_id,
  argument, /* It is the first argument.  */
  computed, /* As the first argument does.  */
  shifted,  /* It is the first argument of some lane.  */
  shuffled  /* It is that of the lane named by the second.  */
};

namespace scopes {
constexpr rc_axes none = 0, warp = RC_SCOPE_WARP, gang = RC_SCOPE_GANG;
}

/* What is known of a callee.  */
struct entry
{
  const char *name;
  rc_axes scope;
  shape result;
  warp_builtin builtin;
};

const entry external_entries[] = {
#define INTERNAL(CODE, SCOPE, RESULT)
#define EXTERNAL(NAME, SCOPE, RESULT)                                         \
  { NAME, scopes::SCOPE, shape::RESULT, warp_builtin::none },
#include "collectives/catalogue.def"
#undef INTERNAL
#undef EXTERNAL
};

const entry builtin_entries[] = {
#define RECONV_BUILTIN(NAME, RESULT, OPERAND, REST, YIELD)                    \
  { "reconv_" #NAME,                                                          \
    gang_collective_p (warp_builtin::NAME) ? scopes::gang : scopes::warp,     \
    shape::YIELD, warp_builtin::NAME },
#include "include/reconv-builtins.def"
#undef RECONV_BUILTIN
};

/* Entries already found, by the address of the symbol's name.  */
hash_map<const void *, const entry *> *known_callees;

/* The entry for the internal function CODE, or null.  */
const entry *
internal_entry (internal_fn code)
{
  switch (code)
    {
#define EXTERNAL(NAME, SCOPE, RESULT)
#define INTERNAL(CODE, SCOPE, RESULT)                                         \
  case IFN_##CODE:                                                            \
    {                                                                         \
      static const entry known                                                \
	  = { "." #CODE, scopes::SCOPE, shape::RESULT, warp_builtin::none };  \
      return &known;                                                          \
    }
#include "collectives/catalogue.def"
#undef INTERNAL
#undef EXTERNAL
    default:
      return nullptr;
    }
}

/* NAME without the prefix that builtins have in C or in the Fortran module; or
   null.  */
const char *
after_builtin_prefix (const char *name)
{
  for (const char *prefix : { "__reconv_MOD_", "__reconv_" })
    if (startswith (name, prefix))
      return name + strlen (prefix);
  return nullptr;
}

/* The entry for the function whose symbol is NAME, or null.  */
const entry *
find_entry (const char *name)
{
  if (const char *stem = after_builtin_prefix (name))
    for (const entry &e : builtin_entries)
      {
	const char *op = e.name + strlen ("reconv_");
	if (startswith (stem, op)
	    && (!stem[strlen (op)] || startswith (stem + strlen (op), "__")))
	  return &e;
      }
  for (const entry &e : external_entries)
    if (strcmp (name, e.name) == 0)
      return &e;
  return nullptr;
}

/* The entry for the callee of CALL, or null.  */
const entry *
entry_of (const gcall *call)
{
  if (gimple_call_internal_p (call))
    return internal_entry (gimple_call_internal_fn (call));
  tree callee = gimple_call_fndecl (call);
  if (!callee || !TREE_PUBLIC (callee))
    return nullptr;

  const char *name = symbol_name (callee);
  bool existed;
  const entry *&e = known_callees->get_or_insert (name, &existed);
  if (!existed)
    e = find_entry (name);
  if (!e)
    return nullptr;
  if (e->builtin != warp_builtin::none)
    return signature_matches_p (call, e->builtin) ? e : nullptr;
  return defined_here_p (callee) ? nullptr : e;
}

/* An own collective NAME that works on OpenACC's LEVEL, which is negative
   until loops have been partitioned.  Gangs never wait for each other.  */
collective
at_level (const char *name, HOST_WIDE_INT level)
{
  if (level == GOMP_DIM_GANG || level >= GOMP_DIM_MAX)
    return no_collective;
  return { collective_kind::own,
	   level == GOMP_DIM_VECTOR ? scopes::warp : scopes::gang, name };
}

/* The value of CALL's constant argument INDEX, or -1.  */
HOST_WIDE_INT
constant_argument (const gcall *call, unsigned index)
{
  if (index >= gimple_call_num_args (call)
      || !tree_fits_shwi_p (gimple_call_arg (call, index)))
    return -1;
  return tree_to_shwi (gimple_call_arg (call, index));
}

/* What CALL is as part of OpenACC's execution model.  */
collective
openacc_collective (const gcall *call)
{
  if (gimple_call_internal_p (call, IFN_UNIQUE))
    switch (constant_argument (call, 0))
      {
      case IFN_UNIQUE_OACC_FORK:
	return at_level ("OACC_FORK", constant_argument (call, 2));
      case IFN_UNIQUE_OACC_JOIN:
	return at_level ("OACC_JOIN", constant_argument (call, 2));
      default:
	return no_collective;
      }
  if (gimple_call_internal_p (call, IFN_GOACC_REDUCTION)
      && constant_argument (call, 0) == IFN_GOACC_REDUCTION_FINI)
    return at_level (".GOACC_REDUCTION", constant_argument (call, 3));

  tree callee = gimple_call_fndecl (call);
  tree attribute = callee ? oacc_get_fn_attrib (callee) : NULL_TREE;
  if (!attribute || !TREE_VALUE (attribute))
    return no_collective;
  switch (oacc_fn_attrib_level (attribute))
    {
    case GOMP_DIM_GANG:
      return at_level ("gang routine", GOMP_DIM_WORKER);
    case GOMP_DIM_WORKER:
      return at_level ("worker routine", GOMP_DIM_WORKER);
    case GOMP_DIM_VECTOR:
      return at_level ("vector routine", GOMP_DIM_VECTOR);
    default:
      return no_collective;
    }
}

/* What CALL is in itself.  */
collective
call_collective (const gcall *call)
{
  const entry *e = entry_of (call);
  if (!e)
    return openacc_collective (call);
  if (!e->scope)
    return no_collective;
  return { e->builtin == warp_builtin::none ? collective_kind::own
					    : collective_kind::builtin,
	   e->scope, e->name };
}

/* What an asm with template TEXT is in itself.  */
collective
asm_collective (const char *text)
{
  const rc_asm &scan = scan_template (text);
  return { scan.scope ? collective_kind::assembly : collective_kind::none,
	   scan.scope, scan.name };
}

/* The description of a result of shape KIND.  */
rc_yield
yield_of (shape kind)
{
  const rc_axes warps = RC_GANG | RC_WORKER;
  const uint32_t first = 1, second = 2;
  switch (kind)
    {
    case shape::uniform:
      return { 0, 0, 0, 0, RC_EXACT_NONE, 0, false };
    case shape::per_gang:
      return { RC_GANG, 0, 0, 0, RC_EXACT_NONE, 0, false };
    case shape::per_warp:
      return { warps, 0, 0, 0, RC_EXACT_NONE, 0, false };
    case shape::per_lane:
      return { RC_ALL_AXES, 0, 0, 0, RC_EXACT_NONE, 0, true };
    case shape::lane_id:
      return { RC_LANE, 0, 0, 0, RC_EXACT_LANE_ID, 0, false };
    case shape::argument:
      return { 0, first, 0, 0, RC_EXACT_COPY, 0, false };
    case shape::computed:
      return { 0, first, 0, 0, RC_EXACT_NONE, 0, false };
    case shape::shifted:
      return { warps, first, 0, 0, RC_EXACT_NONE, 0, false };
    case shape::shuffled:
      return { warps, 0, first, second, RC_EXACT_NONE, 0, false };
    default:
      return { RC_ALL_AXES, 0, 0, 0, RC_EXACT_NONE, 0, false };
    }
}

/* If CALL asks for the position on an axis, set *RESULT to that.  */
bool
position_yield (const gcall *call, rc_yield *result)
{
  if (!gimple_call_internal_p (call, IFN_GOACC_DIM_POS)
      && !gimple_call_builtin_p (call, BUILT_IN_GOACC_PARLEVEL_ID))
    return false;
  HOST_WIDE_INT axis = constant_argument (call, 0);
  *result = yield_of (shape::unknown);
  if (axis >= 0 && axis < GOMP_DIM_MAX)
    result->axes = GOMP_DIM_MASK (axis);
  if (axis == GOMP_DIM_VECTOR)
    result->exact = RC_EXACT_VECTOR_ID;
  return true;
}

} // namespace

/* The garbage collector may reuse the address of a name.  */

void
register_catalogue (const char *plugin_name)
{
  known_callees = new hash_map<const void *, const entry *>;
  register_callback (
      plugin_name, PLUGIN_GGC_START,
      [] (void *, void *) { known_callees->empty (); }, nullptr);
}

collective
catalogued (const gimple *stmt)
{
  if (const gcall *call = dyn_cast<const gcall *> (stmt))
    return call_collective (call);
  if (const gasm *assembly = dyn_cast<const gasm *> (stmt))
    return asm_collective (gimple_asm_string (assembly));
  return no_collective;
}

bool
collective_template_p (const char *text)
{
  return bool (asm_collective (text));
}

warp_builtin
builtin_named (tree fndecl)
{
  const char *name = symbol_name (fndecl);
  const entry *e = after_builtin_prefix (name) ? find_entry (name) : nullptr;
  return e ? e->builtin : warp_builtin::none;
}

tree_code
combiner_of (warp_builtin op)
{
  switch (op)
    {
    case warp_builtin::reduce_add:
    case warp_builtin::scan_add:
    case warp_builtin::exscan_add:
    case warp_builtin::gang_reduce_add:
    case warp_builtin::gang_scan_add:
      return PLUS_EXPR;
    case warp_builtin::reduce_min:
    case warp_builtin::scan_min:
    case warp_builtin::gang_reduce_min:
      return MIN_EXPR;
    case warp_builtin::reduce_max:
    case warp_builtin::scan_max:
    case warp_builtin::gang_reduce_max:
      return MAX_EXPR;
    case warp_builtin::reduce_and:
      return BIT_AND_EXPR;
    case warp_builtin::reduce_or:
      return BIT_IOR_EXPR;
    case warp_builtin::reduce_xor:
      return BIT_XOR_EXPR;
    default:
      return ERROR_MARK;
    }
}

bool
idempotent_p (warp_builtin op)
{
  if (reduction_p (op) || scan_p (op))
    return combiner_of (op) != PLUS_EXPR && combiner_of (op) != BIT_XOR_EXPR;
  return shuffle_p (op) || op == warp_builtin::broadcast
	 || op == warp_builtin::any || op == warp_builtin::all
	 || op == warp_builtin::assume_uniform;
}

const char *
builtin_name (warp_builtin op)
{
  return builtin_entries[unsigned (op) - 1].name;
}

warp_builtin
builtin_of (const gimple *stmt)
{
  const gcall *call = dyn_cast<const gcall *> (stmt);
  const entry *e = call ? entry_of (call) : nullptr;
  return e ? e->builtin : warp_builtin::none;
}

bool
call_yield (const gcall *stmt, rc_yield *result)
{
  const entry *e = entry_of (stmt);
  if (!e)
    return position_yield (stmt, result);
  bool tiled = e->builtin != warp_builtin::none
	       && arguments_of (stmt, e->builtin).tile () != RC_WARP_SIZE;
  *result = yield_of (!tiled                      ? e->result
		      : idempotent_p (e->builtin) ? shape::shifted
						  : shape::per_lane);
  return true;
}

} // namespace reconv
