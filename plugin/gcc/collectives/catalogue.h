/* Which statements are collectives.
   SPDX-License-Identifier: GPL-3.0-or-later  */

#ifndef RECONV_CATALOGUE_H
#define RECONV_CATALOGUE_H

#include "collectives/inline-asm.h"

namespace reconv {

enum class collective_kind
{
  none,
  own,        /* One of GCC's own.  */
  assembly,   /* An asm.  */
  convergent, /* A call to a function declared or named convergent.  */
  builtin,    /* A builtin of reconv.h, an assertion included.  */
  call        /* A call that may reach one of the above.  */
};

struct collective
{
  collective_kind kind;
  rc_axes scope;    /* RC_SCOPE_WARP or RC_SCOPE_GANG; 0 if none.  */
  const char *name; /* For dumps and messages; never freed.  */

  explicit operator bool () const { return kind != collective_kind::none; }
};

constexpr collective no_collective = { collective_kind::none, 0, nullptr };

/* Prepare the catalogue for the plugin called PLUGIN_NAME.  */
void register_catalogue (const char *plugin_name);

/* What STMT is in itself: an own, assembly or builtin collective, or none.
   collective_of in warp-code.h adds what depends on other functions.  */
collective catalogued (const gimple *stmt);

enum class warp_builtin
{
  none,
#define RECONV_BUILTIN(NAME, ...) NAME,
#include "include/reconv-builtins.def"
#undef RECONV_BUILTIN
};

/* Whether it matters to the builtin OP which lanes arrive.  */
constexpr bool
cross_lane_p (warp_builtin op)
{
  return op >= warp_builtin::active_mask;
}

/* Whether OP lets threads see each other's writes.  */
constexpr bool
orders_memory_p (warp_builtin op)
{
  return op == warp_builtin::sync || op == warp_builtin::gang_sync;
}

/* Whether OP reads the value of a lane that its caller chooses.  */
constexpr bool
shuffle_p (warp_builtin op)
{
  return op >= warp_builtin::shuffle && op <= warp_builtin::shuffle_down;
}

/* Whether OP is one of the reductions over a warp, one of those that go bit
   by bit, or one of the scans.  */
constexpr bool
reduction_p (warp_builtin op)
{
  return op >= warp_builtin::reduce_add && op <= warp_builtin::reduce_xor;
}

constexpr bool
bitwise_p (warp_builtin op)
{
  return op >= warp_builtin::reduce_and && op <= warp_builtin::reduce_xor;
}

constexpr bool
scan_p (warp_builtin op)
{
  return op >= warp_builtin::scan_add && op <= warp_builtin::exscan_add;
}

/* Whether the whole gang must arrive at OP.  */
constexpr bool
gang_collective_p (warp_builtin op)
{
  return op >= warp_builtin::gang_sync;
}

/* Whether OP is about a gang and not a warp.  */
constexpr bool
gang_builtin_p (warp_builtin op)
{
  return gang_collective_p (op) || op == warp_builtin::thread_id
	 || op == warp_builtin::gang_size;
}

/* The operation with which OP combines values, or ERROR_MARK.  */
tree_code combiner_of (warp_builtin op);

/* Whether OP gives among lanes that all have one operand what it gives in a
   warp of one lane, whoever arrives.  */
bool idempotent_p (warp_builtin op);

/* Whether an asm with template TEXT is a collective.  */
bool collective_template_p (const char *text);

/* The builtin of reconv.h whose symbol FNDECL has, if any, and the name of
   the builtin OP.  */
warp_builtin builtin_named (tree fndecl);
const char *builtin_name (warp_builtin op);

/* The builtin of reconv.h that STMT calls, if any.  */
warp_builtin builtin_of (const gimple *stmt);

/* If STMT calls one of GCC's own operations or a builtin of reconv.h whose
   result is known, set *RESULT to that and return true.  */
bool call_yield (const gcall *stmt, rc_yield *result);

} // namespace reconv

#endif
