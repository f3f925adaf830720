/* Which statements are collectives, and what they yield.
   SPDX-License-Identifier: GPL-3.0-or-later  */

#include "gcc-api.h"
#include "catalogue.h"

namespace reconv {

namespace {

/* How the result of a call differs among threads.  */
enum class shape
{
  unknown,
  uniform,  /* Not at all.  */
  per_gang, /* Only between gangs.  */
  per_warp, /* Only between warps.  */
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
  unsigned n_arguments;
};

const entry external_entries[] = {
#define INTERNAL(CODE, SCOPE, RESULT)
#define EXTERNAL(NAME, SCOPE, RESULT)                                         \
  { NAME, scopes::SCOPE, shape::RESULT, warp_builtin::none, 0 },
#include "catalogue.def"
#undef INTERNAL
#undef EXTERNAL
};

const entry builtin_entries[] = {
#define BUILTIN(NAME, ARGUMENTS, RESULT)                                      \
  { "reconv_" #NAME, scopes::warp, shape::RESULT, warp_builtin::NAME,         \
    ARGUMENTS },
#include "warp-builtins.def"
#undef BUILTIN
};

const collective no_collective = { collective_kind::none, 0, nullptr };

/* Answers already given, by the address of a name or a template.  The garbage
   collector may reuse an address, so each of its runs empties them.  */
struct caches
{
  hash_map<const void *, const entry *> callees;
  hash_map<const void *, collective> templates;
};

/* Empty the caches at DATA.  */
void
empty_caches (void *, void *data)
{
  static_cast<caches *> (data)->callees.empty ();
  static_cast<caches *> (data)->templates.empty ();
}

/* The caches, which are made on first use.  */
caches &
cached ()
{
  static caches *instance;
  if (!instance)
    {
      instance = new caches;
      register_callback ("reconv", PLUGIN_GGC_START, empty_caches, instance);
    }
  return *instance;
}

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
      static const entry known = { "." #CODE, scopes::SCOPE, shape::RESULT,   \
				   warp_builtin::none, 0 };                   \
      return &known;                                                          \
    }
#include "catalogue.def"
#undef INTERNAL
#undef EXTERNAL
    default:
      return nullptr;
    }
}

/* The entry for the function whose symbol is NAME, or null.  */
const entry *
find_entry (const char *name)
{
  if (startswith (name, "__reconv_"))
    for (const entry &e : builtin_entries)
      if (startswith (name + 2, e.name))
	{
	  const char *rest = name + 2 + strlen (e.name);
	  if (!*rest || startswith (rest, "__"))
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
  const entry *&e = cached ().callees.get_or_insert (name, &existed);
  if (!existed)
    e = find_entry (name);
  return e && gimple_call_num_args (call) >= e->n_arguments ? e : nullptr;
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

/* What STMT is in itself.  */
collective
asm_collective (const char *text)
{
  bool existed;
  collective &known = cached ().templates.get_or_insert (text, &existed);
  if (!existed)
    {
      static const rc_asm_operands no_operands = {};
      rc_asm scan;
      rc_asm_scan (text, &no_operands, &scan);
      known = { scan.scope ? collective_kind::assembly : collective_kind::none,
		scan.scope, scan.name };
    }
  return known;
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
      return { 0, 0, 0, 0, RC_EXACT_NONE, 0 };
    case shape::per_gang:
      return { RC_GANG, 0, 0, 0, RC_EXACT_NONE, 0 };
    case shape::per_warp:
      return { warps, 0, 0, 0, RC_EXACT_NONE, 0 };
    case shape::lane_id:
      return { RC_LANE, 0, 0, 0, RC_EXACT_LANE_ID, 0 };
    case shape::argument:
      return { 0, first, 0, 0, RC_EXACT_COPY, 0 };
    case shape::computed:
      return { 0, first, 0, 0, RC_EXACT_NONE, 0 };
    case shape::shifted:
      return { warps, first, 0, 0, RC_EXACT_NONE, 0 };
    case shape::shuffled:
      return { warps, 0, first, second, RC_EXACT_NONE, 0 };
    default:
      return { RC_ALL_AXES, 0, 0, 0, RC_EXACT_NONE, 0 };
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

/* The constraint of the asm operand OPERAND.  */
const char *
constraint_of (tree operand)
{
  return TREE_STRING_POINTER (TREE_VALUE (TREE_PURPOSE (operand)));
}

/* What the scanner needs to know of OPERAND, an input of STMT.  */
rc_asm_input
describe_input (const gasm *stmt, tree operand)
{
  rc_asm_input input = {};
  const char *constraint = constraint_of (operand);
  char *end;
  unsigned long output = strtoul (constraint, &end, 10);
  if (end != constraint && output < gimple_asm_noutputs (stmt))
    {
      input.tied = true;
      input.output = output;
    }
  if (tree value = copied_constant (TREE_VALUE (operand)))
    {
      input.known = true;
      input.value = TREE_INT_CST_LOW (value);
    }
  return input;
}

} // namespace

const char *
symbol_name (tree fndecl)
{
  tree name = DECL_ASSEMBLER_NAME_SET_P (fndecl)
		  ? DECL_ASSEMBLER_NAME_RAW (fndecl)
		  : DECL_NAME (fndecl);
  const char *text = name ? IDENTIFIER_POINTER (name) : "";
  return text + (*text == '*');
}

/* What VALUE is a copy of, or else VALUE.  */

static tree
original_of (tree value)
{
  /* Unoptimized code has short chains; the bound keeps the time linear.  */
  const int longest_chain = 8;
  for (int i = 0; i < longest_chain && TREE_CODE (value) == SSA_NAME; i++)
    {
      const gimple *def = SSA_NAME_DEF_STMT (value);
      if (!def || !is_gimple_assign (def))
	break;
      tree source = gimple_assign_rhs1 (def);
      if (!gimple_assign_single_p (def)
	  && !(gimple_assign_cast_p (def)
	       && tree_nop_conversion_p (TREE_TYPE (value),
					 TREE_TYPE (source))))
	break;
      value = source;
    }
  return value;
}

tree
copied_constant (tree value)
{
  value = original_of (value);
  return TREE_CODE (value) == INTEGER_CST ? value : NULL_TREE;
}

const gimple *
copied_definition (tree value)
{
  value = original_of (value);
  return TREE_CODE (value) == SSA_NAME ? SSA_NAME_DEF_STMT (value) : nullptr;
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

bool
builtin_declaration_p (tree fndecl)
{
  return startswith (symbol_name (fndecl), "__reconv_");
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
  *result = yield_of (e->result);
  return true;
}

/* rc_asm_scan, with a memory of recent results: each analysis of a function
   asks about the same few asms.  */

static void
scan_once (const char *text, const rc_asm_operands &operands, rc_asm *result)
{
  static struct
  {
    char *text;
    rc_asm_operands operands;
    rc_asm result;
  } recent[64];

  size_t size = offsetof (rc_asm_operands, inputs)
		+ operands.n_inputs * sizeof (rc_asm_input);
  auto &slot = recent[iterative_hash (&operands, size, strlen (text))
		      % ARRAY_SIZE (recent)];
  if (!slot.text || strcmp (slot.text, text) != 0
      || memcmp (&slot.operands, &operands, size) != 0)
    {
      free (slot.text);
      slot.text = xstrdup (text);
      memcpy (&slot.operands, &operands, size);
      rc_asm_scan (text, &operands, &slot.result);
    }
  *result = slot.result;
}

void
describe_asm (const gasm *stmt, rc_asm *result)
{
  rc_asm_operands operands = {};
  operands.n_outputs
      = MIN (gimple_asm_noutputs (stmt), unsigned (RC_ASM_MAX_OPERANDS));
  operands.n_inputs = MIN (gimple_asm_ninputs (stmt),
			   RC_ASM_MAX_OPERANDS - operands.n_outputs);
  for (unsigned i = 0; i < operands.n_inputs; i++)
    operands.inputs[i] = describe_input (stmt, gimple_asm_input_op (stmt, i));
  scan_once (gimple_asm_string (stmt), operands, result);
}

/* A flag of an asm.  GCC uses the lowest three, and copies and streams all. */
static const unsigned made_volatile = 1 << 15;

void
make_volatile (gasm *stmt)
{
  if (!gimple_asm_volatile_p (stmt))
    stmt->subcode |= made_volatile;
  gimple_asm_set_volatile (stmt, true);
}

bool
written_volatile_p (const gasm *stmt)
{
  return gimple_asm_volatile_p (stmt) && !(stmt->subcode & made_volatile);
}

} // namespace reconv
