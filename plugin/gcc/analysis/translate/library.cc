/* What the analysis knows of GCC's builtins and internal functions.
   SPDX-License-Identifier: GPL-3.0-or-later  */

#include "support/gcc-api.h"
#include "analysis/translate/library.h"
#include "collectives/runtime.h"

/* Many rows of library.def say the same.
   NOLINTBEGIN(bugprone-branch-clone) */

namespace reconv {

/* The functions that stand for one instruction of the target compute if they
   are const.  */
static library_call
classify_internal (internal_fn code)
{
  switch (code)
    {
#define INTERNAL(CODE, KIND)                                                  \
  case IFN_##CODE:                                                            \
    return library_call::KIND;
#define BUILTIN(CODE, KIND)
#define BITS(CODE)
#define MATH(CODE)
#include "analysis/translate/library.def"
#undef INTERNAL
#undef BUILTIN
#undef BITS
#undef MATH
    default:
      if (startswith (internal_fn_name (code), "ATOMIC_"))
	return library_call::atomic;
      return direct_internal_fn_p (code)
		     && internal_fn_flags (code) & ECF_CONST
		 ? library_call::computes
		 : library_call::unlocked;
    }
}

/* Of the other builtins, only libgomp's hold a lock when they return.  */
static library_call
classify_builtin (const_tree fndecl)
{
  switch (DECL_FUNCTION_CODE (fndecl))
    {
#define INTERNAL(CODE, KIND)
#define BUILTIN(CODE, KIND)                                                   \
  case BUILT_IN_##CODE:                                                       \
    return library_call::KIND;
#define BITS(CODE)                                                            \
  CASE_INT_FN (BUILT_IN_##CODE) : return library_call::computes;
#define MATH(CODE)                                                            \
  CASE_FLT_FN (BUILT_IN_##CODE) : return library_call::computes;
#include "analysis/translate/library.def"
    default:
      const char *name = IDENTIFIER_POINTER (DECL_NAME (fndecl));
      if (startswith (name, "__atomic_") || startswith (name, "__sync_"))
	return library_call::atomic;
      return strstr (name, "GOMP_") ? library_call::unknown
				    : library_call::unlocked;
    }
}

/* GCC uses the targets' builtins for its own reductions, whose locks guard
   nothing but the result.  */
library_call
classify (const gcall *stmt)
{
  if (gimple_call_internal_p (stmt))
    return classify_internal (gimple_call_internal_fn (stmt));
  tree callee = gimple_call_fndecl (stmt);
  if (callee && fndecl_built_in_p (callee, BUILT_IN_MD))
    return library_call::unlocked;
  return gimple_call_builtin_p (stmt, BUILT_IN_NORMAL)
		 && runtime_function_p (callee)
	     ? classify_builtin (callee)
	     : library_call::unknown;
}

} // namespace reconv

/* NOLINTEND(bugprone-branch-clone) */
