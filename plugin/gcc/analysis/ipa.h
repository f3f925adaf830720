/* What the divergence analysis knows across calls.
   SPDX-License-Identifier: GPL-3.0-or-later  */

#ifndef RECONV_IPA_H
#define RECONV_IPA_H

#include "analysis/analysis.h"

namespace reconv {

/* What a function returns.  */
struct summary
{
  /* The result, if INPUTS are uniform and point to shared memory.  */
  evidence result;

  /* A bit for each parameter that the result depends on.  The last stands for
     all further ones.  */
  uint64_t inputs = 0;

  /* The result depends on the pointers that the caller has left in memory.  */
  bool reads_memory = false;

  /* It reads memory, perhaps at an address that it puts together.  */
  bool loads = false;

  /* It may return part of an address that it is passed or reads.  */
  bool passes_addresses = false;

  /* See lockstep_p.  */
  bool lockstep = true;

  /* A recursive call may use the summary before there is a result.  */
  bool pending = true;
};

/* Whether the function in hand has its OpenACC loops assigned to axes, though
   they have not been lowered.  */
extern bool loops_assigned;

/* Whether STMT calls a function whose body is here and will not change.  */
bool followed_call_p (const gcall *stmt);

/* Whether STMT calls through a pointer.  */

inline bool
indirect_p (const gcall *stmt)
{
  return !gimple_call_internal_p (stmt) && !gimple_call_fndecl (stmt);
}

/* The summary of FNDECL in outlook VIEW, or null.  FNDECL may be null.  */
const summary *summary_of (tree fndecl, outlook view);

/* What the callers of FUN have in common in outlook VIEW.  */
const context &context_of (function *fun, outlook view);

/* The stage reconv_calls, which finds both.  */
bool analyse_calls_p (const function *);
unsigned analyse_calls (function *);

} // namespace reconv

#endif
