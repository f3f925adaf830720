/* The instructions that allocate on a lane's stack.
   SPDX-License-Identifier: GPL-3.0-or-later */

/* GCC 16's OpenACC code has them for `int a[n]':

     stacksave.u64 old;  alloca.u64 a, size;  ...  stackrestore.u64 old;

   frame.c frees what is left when a function returns.  */

#include "machine.h"

enum
{
  LEAST_ALIGNMENT = 8
};

/* Run alloca.  */

static void
run_alloca (struct frame *frame, const struct instruction *insn,
	    lane_mask lanes)
{
  uint64_t alignment
      = insn->source_count > 1 ? values_of (frame, insn->sources[1])[0] : 1;
  if (alignment - 1 >= LOCAL_SIZE || alignment & (alignment - 1))
    fault (frame, OUTCOME_FAULT,
	   "the alignment of alloca must be a power of 2, up to %d",
	   LOCAL_SIZE);
  if (alignment < LEAST_ALIGNMENT)
    alignment = LEAST_ALIGNMENT;
  FOR_EACH_LANE (lane, lanes)
    {
      uint32_t *depth = &frame->warp->alloca_depths[lane];
      uint64_t size
	  = values_of (frame, insn->sources[0])[lane] & insn->mode.type.mask;
      if (size > LOCAL_SIZE - *depth)
	fault (frame, OUTCOME_FAULT,
	       "the stack overflows: alloca has %d bytes for each lane",
	       LOCAL_SIZE);
      *depth = (uint32_t) round_up (*depth + size, alignment);
      frame->registers[insn->results[0]][lane] = ALLOCA_TOP - *depth;
    }
}

/* Run stacksave.  */

static void
run_stacksave (struct frame *frame, const struct instruction *insn,
	       lane_mask lanes)
{
  FOR_EACH_LANE (lane, lanes)
    frame->registers[insn->results[0]][lane]
	= ALLOCA_TOP - frame->warp->alloca_depths[lane];
}

/* Run stackrestore.  */

static void
run_stackrestore (struct frame *frame, const struct instruction *insn,
		  lane_mask lanes)
{
  FOR_EACH_LANE (lane, lanes)
    {
      uint32_t depth
	  = (uint32_t) (ALLOCA_TOP
			- values_of (frame, insn->sources[0])[lane]);
      if (depth > LOCAL_SIZE)
	fault (frame, OUTCOME_FAULT,
	       "the operand of stackrestore is not from stacksave");
      frame->warp->alloca_depths[lane] = depth;
    }
}

const struct form stack_forms[]
    = { { "alloca", "", "u", "dso", ROLE_EFFECT, run_alloca },
	{ "stacksave", "", "u", "d", ROLE_COMPUTE, run_stacksave },
	{ "stackrestore", "", "u", "s", ROLE_EFFECT, run_stackrestore },
	{ 0 } };
