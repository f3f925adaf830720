/* Which lanes are together at a collective, found by running sample warps.
   SPDX-License-Identifier: GPL-3.0-or-later

   The solver says that a block may be partial, but not who is missing.  Here
   the program is run on 32 lanes, some number of times.  What depends on a
   lane's position is computed, and what cannot be seen is drawn at random:

     if (lane < 16)	     always lanes 0 to 15
     if (32 * k + lane < n)  the lowest lanes, as many as N makes it
     if (row[lane / 8])	     some tiles of 8
     if (p[lane])	     any set

   So each finding has an example, and a program in which none is found may
   still have some.  That suits warnings, and nothing that must be safe.  */

#ifndef RECONV_CORE_LANES_SAMPLE_H
#define RECONV_CORE_LANES_SAMPLE_H

#include "core/solver/solver.h"

#ifdef __cplusplus
extern "C" {
#endif

/* The operands of an RC_OP_EXCHANGE that is no call.  */
enum
{
  RC_DATA,
  RC_SOURCE,
  RC_MEMBERS
};

/* What it does.  */
enum rc_exchange_kind
{
  RC_EXCHANGE_CALL,  /* Its operands are arguments.  */
  RC_EXCHANGE_COUNT, /* The number of bits in DATA, which may be a mask.  */
  RC_EXCHANGE_OTHER, /* It only has MEMBERS.  */
  RC_EXCHANGE_ACTIVE_MASK,
  RC_EXCHANGE_RANK,
  RC_EXCHANGE_BALLOT,
  RC_EXCHANGE_ANY,
  RC_EXCHANGE_ALL,
  RC_EXCHANGE_MATCH,
  RC_EXCHANGE_REDUCE,
  RC_EXCHANGE_SCAN,
  RC_EXCHANGE_EXSCAN,
  RC_EXCHANGE_BROADCAST,

  /* The shuffles.  */
  RC_EXCHANGE_INDEX,
  RC_EXCHANGE_XOR,
  RC_EXCHANGE_UP,
  RC_EXCHANGE_DOWN
};

/* What can be wrong with one.  */
enum rc_miss_kind
{
  RC_MISS_NONE,
  RC_MISS_READS_ABSENT, /* LANE reads OTHER, and makes use of that.  */
  RC_MISS_OMITS_SELF,   /* The member mask of LANE lacks it.  */
  RC_MISS_NAMES_ABSENT  /* It has OTHER, which is not there.  */
};

struct rc_miss
{
  enum rc_miss_kind kind;
  uint32_t lane, other;
};

struct rc_exchange
{
  enum rc_exchange_kind kind;
  rc_id marker; /* The RC_OP_EXCHANGE, whose DETAIL is this one's number.  */
  rc_id result; /* The value that it gives, or RC_NONE.  */
  uint8_t tile;
  uint8_t op, flags; /* How a reduction or a scan combines values.  */
  bool masked;       /* It has MEMBERS.  */
  bool alone;        /* It is a shuffle in a warp of one lane.  */
  bool asked;        /* Its miss, or who makes the call, is wanted.  */
  const struct rc_sampling *callee; /* What a call runs, if that is known.  */
  struct rc_miss miss;
};

/* A value in each lane.  */
struct rc_vector
{
  uint64_t in[RC_WARP_SIZE];
  uint16_t traits; /* See run.h.  */
};

/* Who made a call, and with what.  */
struct rc_arrival
{
  uint32_t lanes, n_arguments;
  struct rc_vector *arguments;
};

/* A program to be run.  */
struct rc_sampling
{
  const struct rc_program *program;
  const struct rc_solution *solution;
  struct rc_exchange *exchanges;
  uint32_t n_exchanges;

  /* Runs start from these in turn.  Without any, the warp enters whole.  */
  const struct rc_arrival *arrivals;
  uint32_t n_arrivals;
  const rc_id *parameters;
  uint32_t n_parameters;
  rc_id result; /* What it returns, or RC_NONE.  */

  /* Unless it is null, this is called with DATA at each call that is asked
     about.  */
  void (*note_call) (void *data, uint32_t exchange,
		     const struct rc_arrival *arrival);
  void *data;
};

/* Run the program of SAMPLING, and fill in the misses of the exchanges that
   are asked about.  The time is linear in its size, and the outcome is always
   the same.  */
void rc_sample (const struct rc_sampling *sampling);

/* Declare alike among lanes the values of PROGRAM, which is that of SAMPLING,
   that a butterfly of shuffles is seen to make so, if that bears on who is
   where.  Return whether there are
   any; the solution is then out of date.  */
bool rc_sample_butterflies (const struct rc_sampling *sampling,
			    struct rc_program *program);

#ifdef __cplusplus
}
#endif

#endif
