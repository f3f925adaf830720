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

/* Whether the function in hand has its OpenACC loops assigned to axes, though
   they have not been lowered.  */
extern bool loops_assigned;

/* The constructs that are open at a point of a function.  */
struct nesting
{
  rc_axes forked = 0;
  uint8_t unassigned = 0; /* Forks whose axis has not been chosen.  */
  uint8_t in_simd = 0;    /* SIMT regions of OpenMP.  */

  /* Move past CALL, and return whether that is a change.  */
  bool step (const gcall *call);
  void merge (const nesting &other);
};

/* Call VISIT with each phi and statement of FUN that is not for debugging, the
   nesting before it, and the call that began the outermost SIMT region around
   it, if any.  A block comes after its dominators, and twice if it can be
   reached both inside and outside such a region.  */
template <typename Visit>
void
walk_constructs (function *fun, Visit visit)
{
  struct place
  {
    basic_block bb;
    nesting where;
    gcall *region;
  };
  auto_sbitmap visited (2 * last_basic_block_for_fn (fun));
  bitmap_clear (visited);
  auto_vec<place> work;
  work.safe_push ({ single_succ (ENTRY_BLOCK_PTR_FOR_FN (fun)), {}, nullptr });
  while (!work.is_empty ())
    {
      place at = work.pop ();
      for (gimple *stmt : { phi_nodes (at.bb), bb_seq (at.bb) })
	for (; stmt; stmt = stmt->next)
	  {
	    if (!is_gimple_debug (stmt))
	      visit (stmt, at.where, at.region);
	    gcall *call = dyn_cast<gcall *> (stmt);
	    if (call && at.where.step (call)
		&& !(at.region && at.where.in_simd))
	      at.region = at.where.in_simd ? call : nullptr;
	  }
      for (edge e : at.bb->succs)
	if (bitmap_set_bit (visited, 2 * e->dest->index + !!at.region))
	  work.safe_push ({ e->dest, at.where, at.region });
    }
}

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
