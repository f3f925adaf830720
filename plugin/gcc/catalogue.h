/* Which statements are collectives.
   SPDX-License-Identifier: GPL-3.0-or-later  */

#ifndef RECONV_CATALOGUE_H
#define RECONV_CATALOGUE_H

#include "core/axes.h"

namespace reconv {

enum class collective_kind
{
  none,
  own,	      /* One of GCC's own.  */
  assembly,   /* An asm.  */
  convergent, /* A call to a function declared or named convergent.  */
  builtin,    /* A builtin of reconv.h, an assertion included.  */
  call	      /* A call that may reach one of the above.  */
};

struct collective
{
  collective_kind kind;
  rc_axes scope;    /* RC_SCOPE_WARP or RC_SCOPE_GANG; 0 if none.  */
  const char *name; /* For dumps and messages; never freed.  */

  explicit
  operator bool () const
  {
    return kind != collective_kind::none;
  }
};

/* What STMT is in itself: an own, assembly or builtin collective, or none.
   collective_of in warp-code.h adds what depends on other functions.  */
collective catalogued (const gimple *stmt);

/* Whether FNDECL, which has no body here, is known not to synchronize: an
   ordinary builtin or an entry of libgomp, libc, libm, libgfortran or the C++
   runtime.  */
bool runtime_function_p (tree fndecl);

} // namespace reconv

#endif
