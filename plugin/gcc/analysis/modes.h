/* Which threads run a statement, by the rules of OpenACC and OpenMP.
   SPDX-License-Identifier: GPL-3.0-or-later  */

#ifndef RECONV_MODES_H
#define RECONV_MODES_H

#include "analysis/divergence.h"

namespace reconv {

/* How threads run a piece of code.  */
struct mode
{
  rc_axes alike = 0;  /* Along these, no value can differ...  */
  rc_axes single = 0; /* ... and along these, since only the first runs.  */
  simd_mode simd = simd_mode::none;
  bool wide = true; /* A vector may span several warps.  */

  /* Let this hold of code that runs in this mode or in OTHER.  */
  void merge (const mode &other);
};

/* The constructs that are open at a point of a function.  */
struct nesting
{
  rc_axes forked = 0;
  uint8_t unassigned = 0; /* Forks whose axis has not been chosen.  */
  bool in_simd = false;

  /* Move past CALL, and return whether that is a change.  */
  bool step (const gcall *call);
  void merge (const nesting &other);
};

/* How a function comes to be run.  */
enum class role
{
  callee,
  kernel,      /* It has the attribute reconv_kernel.  */
  acc_region,  /* An OpenACC compute construct.  */
  acc_routine, /* A gang, worker or vector routine.  */
  omp_region,  /* An OpenMP target construct.  */
  omp_outlined /* A parallel or task construct within one.  */
};

role role_of (tree fndecl);

/* The mode of FNDECL if nothing is known of its callers.  */
mode unknown_caller_mode (tree fndecl);

/* The modes of one function.  */
class function_modes
{
public:
  /* The modes of FUN, when it is called in mode CALLER.  LOCKSTEP says that
     nothing outside its simd loops tells one lane from another.  */
  function_modes (function *fun, const mode &caller, bool lockstep);

  mode at (const nesting &where) const;

  /* The axes along which all threads enter together, whatever the caller
     does, and with the same arguments.  */
  rc_axes whole () const { return m_whole; }

  /* The size of OpenACC's dimension AXIS, or 0 if it is not known.  */
  unsigned size (unsigned axis) const { return m_size[axis]; }

private:
  void read_dimensions (tree attribute, bool region);

  mode m_base;
  rc_axes m_neutered = 0; /* Single, unless they are forked.  */
  rc_axes m_absent = 0;   /* There is only one thread along these.  */
  rc_axes m_whole = 0;
  unsigned m_size[GOMP_DIM_MAX] = {};
};

} // namespace reconv

#endif
