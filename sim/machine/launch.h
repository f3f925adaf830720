/* Run a kernel on the software GPU.
   SPDX-License-Identifier: GPL-3.0-or-later */

#ifndef SIM_LAUNCH_H
#define SIM_LAUNCH_H

#include "sim/ptx/program.h"

#include <signal.h>
#include <stdio.h>

enum
{
  AXES = 3,
  MAX_GANG_SIZE = 1024,
  MAX_DYNAMIC_SHARED = 48 * 1024
};

/* What the registers of all activations may take of the host's memory.  */
#define MAX_REGISTER_BYTES (UINT64_C (1) << 32)

enum outcome
{
  OUTCOME_RUNNING,
  OUTCOME_DONE,
  /* Lanes are not together where the code says that they are.  */
  OUTCOME_PARTED,
  OUTCOME_TRAP,
  OUTCOME_BAD_ADDRESS,
  /* Any other fault of the program.  */
  OUTCOME_FAULT,
  /* The code is beyond the simulator, or is not PTX.  */
  OUTCOME_REFUSED,
  OUTCOME_INTERRUPTED
};

typedef VECTOR (lane_mask) mask_list;

struct launch
{
  struct program *program;
  /* A decoded function, and a row for each of its parameter registers.  */
  struct function *kernel;
  row *arguments;
  uint32_t grid[AXES], gang[AXES], dynamic_shared;
  enum rejoin_rule rule;
  uint64_t seed;
  /* How many instructions it may issue.  */
  uint64_t limit;
  /* Whether it is a fault to use the value of an absent lane.  */
  bool strict;
  /* Whether `activemask' misses every other lane, as PTX allows it to.  */
  bool lone_masks;
  /* Whether the host may write to its memory while it runs.  */
  bool talks_to_host;
  /* Where printf writes.  */
  FILE *output;
  /* If not null, the launch ends once this is set.  */
  volatile sig_atomic_t *interrupt;
  /* If not null, gets the lanes of each collective.  */
  mask_list *meetings;

  /* With a RESULT, the function is not a kernel: some CALLERS of one warp call
     it, and get its value there.  The other lanes never come.  */
  uint64_t *result;
  lane_mask callers;
  /* The bytes of each lane's local memory that are in use at the start.  */
  uint32_t stack_used;
  /* What a gang's shared variables start as, if not zeros.  */
  const unsigned char *shared_image;
  size_t shared_image_size;

  /* The instructions issued, once for each group of lanes that ran them.  */
  uint64_t tallies[TALLY_COUNT];
  enum outcome outcome;
  /* After a fault: a line that says what it is, and lines that say where.
     The caller frees it.  */
  char *report;

  struct machine *machine;
};

bool launch_continue (struct launch *launch);
void launch_run (struct launch *launch);

/* Return how many instructions LAUNCH has issued, other than moves.  */

static inline uint64_t
launch_issued (const struct launch *launch)
{
  return launch->tallies[TALLY_CROSS_LANE] + launch->tallies[TALLY_OTHER];
}

#endif
