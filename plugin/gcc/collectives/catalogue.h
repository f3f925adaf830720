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
inline bool
cross_lane_p (warp_builtin op)
{
  return op >= warp_builtin::active_mask;
}

/* Whether OP is one of the reductions.  */
inline bool
reduction_p (warp_builtin op)
{
  return op == warp_builtin::reduce_add || op == warp_builtin::reduce_min
	 || op == warp_builtin::reduce_max;
}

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
