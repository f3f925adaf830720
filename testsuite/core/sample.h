/* What the property tests of the core share: seeds, graphs and failures.
   SPDX-License-Identifier: GPL-3.0-or-later  */

#ifndef RECONV_TEST_SAMPLE_H
#define RECONV_TEST_SAMPLE_H

#include "core/graph/flow.h"

enum
{
  MAX_BLOCKS = 14,
  MAX_SUCCS = 3
};

/* Run TRY once for each seed: the first DEFAULT_COUNT, or those that the
   arguments `[COUNT [FIRST]]' give.  */
void for_each_seed (int argc, char **argv, unsigned long default_count,
		    void (*try) (void));

/* The next random bits of the current seed, and a number below LIMIT.  */
uint64_t random_bits (void);
uint32_t random_below (uint32_t limit);

/* A small graph whose entry is block 0, which no edge leads to.  */
struct rc_flow *random_flow (void);

/* End the test with the current seed, unless CONDITION holds.  */
#define EXPECT(CONDITION)                                                     \
  ((CONDITION) ? (void) 0 : fail (#CONDITION, __FILE__, __LINE__))
_Noreturn void fail (const char *what, const char *file, int line);

#endif
