/* The part of a program that sample warps must run to answer a question.
   SPDX-License-Identifier: GPL-3.0-or-later

   To see whom the shuffle reads, only the lines with a mark are run:

     *	t = lane / 8;
	for (k = 0; k < n; k++)
	  x += p[k];
     *	if (row[t])
     *	  y = reconv_shuffle_xor (x, 4);
	p[lane] = y;  */

#ifndef RECONV_CORE_LANES_SLICE_H
#define RECONV_CORE_LANES_SLICE_H

#include "core/lanes/sample.h"

/* Those of a load or a store with RC_IN_VARIABLE.  */
enum
{
  RC_VARIABLE,
  RC_ADDRESS,
  RC_OFFSET,
  RC_SIZE
};

/* How much is needed of a value.  */
enum rc_need
{
  RC_NEED_NOTHING,
  RC_NEED_VISITS, /* Who comes there, and whether it is spoiled.  */
  RC_NEED_NUMBERS
};

struct rc_slice
{
  const struct rc_sampling *sampling;
  const struct rc_program *program;
  uint64_t *steps; /* It counts the work; see run.h.  */

  /* Any numbers will do for the lanes' data, unless those are derived.  So
     their phis are left out, and with them the loops that make them.  */
  bool rough;

  /* By value.  */
  uint8_t *needs;
  bool *derived; /* See rc_slice_derive.  */
  rc_id *next;   /* The first from it on that is run, or is a branch.  */
  rc_id *giver;  /* The marker of the exchange whose result it is.  */
  struct rc_lists users;

  /* The nodes that are run, from the last to the first, and by node the index
     there of the next one that its lanes come to.  The sink has index 0.  */
  rc_id *nodes;
  uint32_t *place;

  rc_id *branch; /* By block.  */
  bool *kept;    /* By node.  */
  uint32_t n_kept;
  rc_id *stack;
  uint32_t depth;
};

/* Whether FACT is that of a value which goes up evenly from lane to lane.  */

static inline bool
rc_linear_p (const struct rc_fact *fact)
{
  return fact->stride && fact->symbol == RC_LANE_SYMBOL;
}

/* Make SLICE an empty one of SAMPLING, in POOL.  Its work counts in STEPS.  */
void rc_slice_init (struct rc_slice *slice, const struct rc_sampling *sampling,
		    struct rc_pool *pool, uint64_t *steps);

/* Empty it again.  */
void rc_slice_clear (struct rc_slice *slice);

/* Mark as derived the value ID and all that is computed from it.  */
void rc_slice_derive (struct rc_slice *slice, rc_id id);

/* Add NEED of the value ID.  */
void rc_slice_need (struct rc_slice *slice, rc_id id, enum rc_need need);

/* Add NEED of each derived value.  */
void rc_slice_need_derived (struct rc_slice *slice, enum rc_need need);

/* Add all that those depend on, and prepare for runs.  Fail once the steps
   have reached END.  */
bool rc_slice_finish (struct rc_slice *slice, uint64_t end);

#endif
