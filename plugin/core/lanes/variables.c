/* What the lanes of a sample warp keep in their own arrays and structures.
   SPDX-License-Identifier: GPL-3.0-or-later

   A load looks through the latest stores for those that wrote its bytes:

     t.rank = lane % 8;	    offset 0, size 4
     t.tile = lane / 8;	    offset 4, size 4
     if (t.rank < 4)	    finds the first
     u = t;		    has the blame of both, but the value of neither  */

#include "core/lanes/run.h"

/* The size of the load or store ID.  */

static uint32_t
size_of (struct rc_run *run, rc_id id)
{
  return (uint32_t) rc_operand_cell (run, id, RC_SIZE)->vector.in[0];
}

void
rc_write_variable (struct rc_run *run, rc_id id, const struct rc_cell *data)
{
  struct rc_write *write = &run->writes[run->n_writes++ % RC_RECENT_WRITES];
  const struct rc_cell *offsets = rc_operand_cell (run, id, RC_OFFSET);
  write->variable = *rc_operand (run->program, id, RC_VARIABLE);
  write->lanes = run->lanes;
  write->size = size_of (run, id);
  write->data = *data;
  run->steps += rc_count_lanes (run->lanes);
  RC_FOR_EACH_LANE (lane, run->lanes)
    write->offsets[lane] = (uint32_t) offsets->vector.in[lane];
}

/* A bit for each of the bytes from 0 to 63 that is below END.  */

static uint64_t
bytes_below (int64_t end)
{
  return end <= 0              ? 0
	 : end >= RC_MAX_WIDTH ? UINT64_MAX
			       : rc_low_bits ((unsigned) end);
}

/* A load under way.  */
struct search
{
  struct rc_cell *cell;
  const struct rc_vector *offsets;
  uint32_t size;
  uint64_t mask; /* The bits of its value.  */

  /* The lanes that still lack some bytes, and by lane those that it has.  */
  uint32_t lacking;
  uint64_t found[RC_WARP_SIZE];

  uint32_t known; /* The lanes that have got all from one store.  */
};

/* Take from WRITE what LANE still lacks in the search S.  */

static void
take (struct search *s, const struct rc_write *write, uint32_t lane)
{
  int64_t start
      = (int64_t) write->offsets[lane] - (uint32_t) s->offsets->in[lane];
  uint64_t all = bytes_below (s->size);
  uint64_t bytes
      = bytes_below (start + write->size) & ~bytes_below (start) & all;
  uint32_t bit = UINT32_C (1) << lane;
  if (!(bytes & ~s->found[lane]))
    return;

  if (!s->found[lane] && start == 0 && write->size == s->size
      && s->size <= sizeof (uint64_t))
    {
      s->cell->vector.in[lane] = write->data.vector.in[lane] & s->mask;
      s->cell->vector.traits |= write->data.vector.traits;
      s->known |= bit;
    }
  if (write->data.spoiled & bit)
    {
      s->cell->spoiled |= bit;
      s->cell->blame |= write->data.blame;
    }
  s->found[lane] |= bytes;
  if (s->found[lane] == all)
    s->lacking &= ~bit;
}

bool
rc_read_variable (struct rc_run *run, rc_id id, struct rc_cell *cell)
{
  rc_id variable = *rc_operand (run->program, id, RC_VARIABLE);
  struct search s = { .cell = cell,
		      .offsets = &rc_operand_cell (run, id, RC_OFFSET)->vector,
		      .size = size_of (run, id),
		      .mask = rc_low_bits (run->program->values[id].width),
		      .lacking = run->lanes };
  for (uint32_t age = 1;
       s.lacking && age <= run->n_writes && age <= RC_RECENT_WRITES; age++)
    {
      const struct rc_write *write
	  = &run->writes[(run->n_writes - age) % RC_RECENT_WRITES];
      if (write->variable != variable)
	continue;
      run->steps += 1 + 2 * rc_count_lanes (s.lacking & write->lanes);
      RC_FOR_EACH_LANE (lane, s.lacking & write->lanes)
	take (&s, write, lane);
    }
  return s.known == run->lanes;
}
