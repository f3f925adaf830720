/* The libFuzzer target of the PTX reader, which also runs what it accepts.
   SPDX-License-Identifier: GPL-3.0-or-later */

#include "sim/machine/launch.h"

#include <stdlib.h>

enum
{
  /* What an input may take of the host's memory, twice over.  */
  ROOM = 1 << 24,
  INSTRUCTIONS = 2000
};

int LLVMFuzzerTestOneInput (const uint8_t *data, size_t size);

/* Run FUNCTION of PROGRAM under RULE for a while, with each argument an
   address in a small block.  */

static void
run_function (struct program *program, struct function *function,
	      enum rejoin_rule rule)
{
  static FILE *nowhere;
  if (!nowhere)
    nowhere = fopen ("/dev/null", "w");
  uint64_t block = memory_allocate (program->memory, 1024, AREA_DRIVER);
  row *arguments = NEW (row, function->parameter_rows);
  for (int i = 0; i < function->parameter_rows; i++)
    FOR_EACH_LANE (lane, ALL_LANES)
      arguments[i][lane] = block + (uint64_t) (i ? 0 : 8 * lane);
  struct launch launch = { .program = program,
			   .kernel = function,
			   .arguments = arguments,
			   .grid = { 1, 1, 1 },
			   .gang = { WARP_SIZE + 8, 1, 1 },
			   .rule = rule,
			   .limit = INSTRUCTIONS,
			   .strict = true,
			   .output = nowhere };
  launch_run (&launch);
  free (launch.report);
  free (arguments);
}

/* Read the SIZE bytes at DATA, and run their last function.  */

int
LLVMFuzzerTestOneInput (const uint8_t *data, size_t size)
{
  struct memory memory = { .used = MEMORY_SIZE - ROOM };
  struct program *program = program_new (&memory);
  program->register_bytes = MAX_REGISTER_BYTES - ROOM;
  bool valid = (program_add (program, "input", (const char *) data, size)
		&& program_link (program));
  struct function *last = NULL;
  for (int i = 0; valid && i < program->functions.length; i++)
    valid = decode_function (program, last = program->functions.items[i]);
  if (valid && last && last->register_count < ROOM / (int) sizeof (row))
    run_function (program, last, size % RULE_COUNT);
  program_free (program);
  memory_clear (&memory);
  return 0;
}
