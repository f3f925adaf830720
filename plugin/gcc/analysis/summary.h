/* What is known of each function across calls; ipa.cc finds it.
   SPDX-License-Identifier: GPL-3.0-or-later  */

#ifndef RECONV_SUMMARY_H
#define RECONV_SUMMARY_H

#include "analysis/analysis.h"

namespace reconv {

/* What a function does for its caller.  */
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

  /* It may return with a lock that it has taken.  */
  bool locks = false;

  /* Some statement of it needs samples; see needs_samples_p.  */
  bool needs_samples = false;

  /* In the hopeful outlook, the program that sample warps run for a call.  It
     is never freed, and only names callees that had one before it.  */
  const rc_sampling *model = nullptr;

  /* A recursive call may use the summary before there is a result.  */
  bool pending = true;
};

/* Whether STMT calls a function whose body is here and will not change.  */
bool followed_call_p (const gcall *stmt);

/* Whether STMT calls through a pointer.  */

inline bool
indirect_p (const gcall *stmt)
{
  return !gimple_call_internal_p (stmt) && !gimple_call_fndecl (stmt);
}

/* Whether STMT calls one of several functions: through a pointer, or through
   the stand-in with which GCC may leave a `declare variant' to the device.  */
bool dispatches_p (const gcall *stmt);

/* The summary of FNDECL in outlook VIEW, or null.  FNDECL may be null.  */
const summary *summary_of (tree fndecl, outlook view);

/* What the callers of FUN have in common in outlook VIEW.  */
const context &context_of (function *fun, outlook view);

/* All that is known of one function in one outlook.  */
struct knowledge
{
  summary result;
  bool summarized = false; /* RESULT may be used.  */
  bool listens = false;    /* The calls that are seen go into ENTRY.  */
  context entry;
};

struct record
{
  knowledge in[2]; /* By outlook.  */
  unsigned rank;   /* Callees come first, recursion aside.  */
  bool all_callers_seen;
  bool interposable; /* Calls may run another body.  */
};

/* The record of the function that a call to FNDECL runs, or null.  */
record *record_of (tree fndecl);

/* The function whose body a call to FNDECL is sure to run, or null.  */
cgraph_node *body_of (tree fndecl);

/* Give FNDECL a record.  Return false if it has one.  */
bool add_record (tree fndecl);

} // namespace reconv

#endif
