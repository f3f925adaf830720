/* One run of a sample warp.
   SPDX-License-Identifier: GPL-3.0-or-later

     sample.c	  which runs are made
     slice.c	  the part of the program that they run
     walk.c	  control flow
     compute.c	  the values of each lane
     variables.c  what lanes keep in their own arrays and structures
     exchange.c	  what lanes get from each other  */

#ifndef RECONV_CORE_LANES_RUN_H
#define RECONV_CORE_LANES_RUN_H

#include "core/lanes/slice.h"

#define RC_ALL_LANES UINT32_MAX

/* Run the next statement with LANE as each lane of the mask LANES.  */
#define RC_FOR_EACH_LANE(LANE, LANES)                                         \
  for (uint32_t LANE, LANE##_left = (LANES);                                  \
       LANE##_left && (LANE = (uint32_t) __builtin_ctz (LANE##_left), true);  \
       LANE##_left &= LANE##_left - 1)

/* Work is counted in steps, each about as much as an addition in one lane.  A
   value takes some whatever its lanes do, and a hash takes some in each.  */
enum
{
  RC_VALUE_STEPS = 12,
  RC_HASH_STEPS = 5,
  RC_SLICE_STEPS = 10 /* About those of a slice, for each value.  */
};

/* The traits of a vector: how far its numbers can be trusted.  */
enum
{
  /* It comes from a call or an asm that is not understood, such as one that
     finds a bit in a mask.  So it may not agree with who is there, as it
     would.  */
  RC_MADE_UP = 1,

  /* It depends on memory that each lane reads at an address of its own, so it
     may be anything in each.  */
  RC_SCATTERED = 2,

  /* It differs among lanes through a call or a lane's own memory that could
     not be followed.  It may be a lane's tile for all that is known, so lanes
     do not part at it.  */
  RC_OBSCURE = 4,

  /* It depends on an argument or on memory, other than by who is there.  */
  RC_INPUT = 8,

  /* It is scattered, and comes from a table whose maker may know who is there.
     What the program has to cut down to a lane's number is no such thing.  */
  RC_TABULATED = 16,

  /* The bits from here on are the distances of the butterfly shuffles that it
     has been through.  */
  RC_FIRST_DISTANCE = 5,
  RC_ALL_DISTANCES = (RC_WARP_SIZE - 1) << RC_FIRST_DISTANCE
};

/* What a run has of one value.  */
struct rc_cell
{
  struct rc_vector vector;

  /* The lanes in which it comes from an absent lane, and a bit for each
     exchange that may be to blame, by its number modulo 64.  */
  uint32_t spoiled;
  uint64_t blame;

  /* For a comparison in a cycle: the difference of its operands, and by how
     much that shrank in the last iteration.  */
  int64_t gap, step;

  uint32_t stamp; /* That of the run that this is of.  */
  uint32_t times; /* How often it has been computed in that run.  */

  /* The steps at which that was last done, and for which lanes.  */
  uint64_t when;
  uint32_t lanes;

  /* Over all runs: its operands have been through a whole butterfly; they have
     been seen to differ among lanes.  */
  bool mixed, differed;
};

/* A cycle that lanes are in.  */
struct rc_loop
{
  uint32_t iterations;
  uint64_t entered; /* The steps at which lanes came into it, or earlier.  */

  /* How many iterations can be passed over with no comparison changing its
     outcome, as far as this one has shown, and as the last one did.  */
  uint64_t slack, skip;
};

/* A store to a variable.  */
struct rc_write
{
  rc_id variable;
  uint32_t lanes, size;
  uint32_t offsets[RC_WARP_SIZE];
  struct rc_cell data;
};

enum
{
  RC_RECENT_WRITES = 64
};

/* What the runs have shown of an exchange.  */
struct rc_question
{
  bool open;
  bool suspect; /* It has read an absent lane.  */

  /* A bit for each set of lanes that has come, by its hash: in this run, and
     in those before.  */
  uint32_t sets, old_sets;
  uint32_t dull_runs; /* The last ones that reached it and added none.  */

  struct rc_miss read; /* An absent lane that it has read in this run.  */
};

struct rc_run
{
  const struct rc_sampling *sampling;
  const struct rc_program *program;
  struct rc_slice slice;
  bool compares;   /* It notes which values differ among lanes.  */
  uint32_t number; /* From 1; a callee has that of its caller.  */
  uint32_t stamp;  /* It counts the runs of this program.  */
  uint64_t steps;  /* Those of all runs.  */
  uint64_t end;    /* The steps at which this run is given up.  */
  uint32_t lanes;  /* Those that run the current block.  */

  struct rc_cell *cells; /* By value.  */
  struct rc_loop *loops; /* By cycle.  */

  /* A ring with the latest of the N_WRITES of this run.  */
  struct rc_write *writes;
  uint32_t n_writes;

  /* The constants with which the program compares.  */
  uint64_t *landmarks;
  uint32_t n_landmarks;

  /* By exchange.  A bit in SUSPECTS says that some exchange of that number
     modulo 64 has read an absent lane in this run.  */
  struct rc_question *questions;
  uint32_t n_open;
  uint64_t suspects;
};

/* Clear the cell of the value ID for this run, and compute it if it is a
   leaf.  */
void rc_start_cell (struct rc_run *run, rc_id id);

/* The cell of the value ID.  */

static inline struct rc_cell *
rc_cell_of (struct rc_run *run, rc_id id)
{
  if (run->cells[id].stamp != run->stamp)
    rc_start_cell (run, id);
  return &run->cells[id];
}

/* That of operand INDEX of VALUE.  */

static inline struct rc_cell *
rc_operand_cell (struct rc_run *run, rc_id value, uint32_t index)
{
  return rc_cell_of (run, *rc_operand (run->program, value, index));
}

/* The lowest of the lanes that are running.  */

static inline uint32_t
rc_first_lane (const struct rc_run *run)
{
  return (uint32_t) __builtin_ctz (run->lanes);
}

/* Bits that look random, and are determined by A and B.  */

static inline uint64_t
rc_mix (uint64_t a, uint64_t b)
{
  const uint64_t golden = 0x9e3779b97f4a7c15;
  const unsigned half = RC_MAX_WIDTH / 2;
  uint64_t bits = (a * golden + b + 1) * golden;
  bits = (bits ^ bits >> half) * golden;
  return bits ^ bits >> half;
}

/* The number of LANES.  */

static inline uint64_t
rc_count_lanes (uint32_t lanes)
{
  return (uint64_t) __builtin_popcount (lanes);
}

/* A new run of SAMPLING, in POOL, with an empty slice and no open question. */
struct rc_run *rc_run_new (const struct rc_sampling *sampling,
			   struct rc_pool *pool);

/* Send the warp NUMBER through the slice of RUN.  Give up when its steps have
   reached END.  */
void rc_run_warp (struct rc_run *run, uint32_t number, uint64_t end);

/* The operation of VALUE on A and B, which have WIDTH bits.  */
uint64_t rc_apply (const struct rc_value *value, unsigned width, uint64_t a,
		   uint64_t b);

/* Compute the value ID, which is no leaf or phi, in the running lanes.  */
void rc_compute (struct rc_run *run, rc_id id);

/* Note the store ID to a variable, of DATA in those lanes.  */
void rc_write_variable (struct rc_run *run, rc_id id,
			const struct rc_cell *data);

/* Give CELL, of the load ID from a variable, the blame of what those lanes
   have stored there.  Return whether it also has the values.  */
bool rc_read_variable (struct rc_run *run, rc_id id, struct rc_cell *cell);

/* Carry out EXCHANGE among those lanes.  */
void rc_run_exchange (struct rc_run *run, struct rc_exchange *exchange);

/* Note that those lanes make use of CELL.  */
void rc_rely_on (struct rc_run *run, const struct rc_cell *cell);

#endif
