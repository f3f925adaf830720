/* Run small kernels on several gangs of several warps, under each rule.
   SPDX-License-Identifier: GPL-3.0-or-later */

#include "corpus.h"
#include "instrument/report.h"
#include "sim/machine/launch.h"

#include <stdlib.h>
#include <string.h>

enum
{
  GANGS = 10,
  THREADS = 128,
  SEEDS = 2
};

/* Sets of rules.  */
enum
{
  WALKS = 1 << RULE_EARLY | 1 << RULE_STACK,
  INDEPENDENT = 1 << RULE_INDEPENDENT,
  ANY = WALKS | INDEPENDENT
};

/* A thread is lane L, number ID in its gang and THREAD in the grid.  It leaves
   R at the address AT.  */
static const char frame[]
    = ".shared .u32 tile[128]; .extern .shared .u8 pool[];\n"
      ".global .u32 counter; .const .u32 fixed = 1;\n"
      ".func (.reg .b32 m) gather { bar.warp.sync -1; activemask.b32 m; }\n"
      ".func leave { exit; }\n"
      ".entry k (.param .u64 out)\n"
      "{ .reg .u32 l, id, thread, r, t; .reg .u64 at, w; .reg .pred odd, q;\n"
      "  mov.u32 l, %%laneid; mad.lo.u32 id, %%tid.y, %%ntid.x, %%tid.x;\n"
      "  mad.lo.u32 thread, %%ctaid.x, 128, id; mov.u32 r, 0;\n"
      "  ld.param.u64 at, [out]; mad.wide.u32 at, thread, 4, at;\n"
      "  and.b32 t, l, 1; setp.ne.u32 odd, t, 0;\n"
      "  %s\n  st.u32 [at], r; }\n";

#define FAULT(NAME, RULES, PTX, MESSAGE)
#define RIGHT(NAME, RULES, PTX, VALUE)                                        \
  static uint32_t NAME (UNUSED uint32_t l, UNUSED uint32_t thread)            \
  {                                                                           \
    return VALUE;                                                             \
  }
#include "kernels.def"
#undef RIGHT
#undef FAULT

static const struct example
{
  const char *name;
  unsigned rules;
  const char *ptx;
  uint32_t (*value) (uint32_t lane, uint32_t thread);
  const char *message;
} examples[] = {
#define RIGHT(NAME, RULES, PTX, VALUE) { #NAME, RULES, PTX, NAME, NULL },
#define FAULT(NAME, RULES, PTX, MESSAGE) { #NAME, RULES, PTX, NULL, MESSAGE },
#include "kernels.def"
};

/* Return true if LAUNCH, which left OUT, has ended as EXAMPLE must.  */

static bool
ended_well (const struct example *example, const struct launch *launch,
	    const uint32_t *out)
{
  if (example->message)
    return launch->report && strstr (launch->report, example->message);
  bool right = launch->outcome == OUTCOME_DONE;
  for (uint32_t thread = 0; thread < GANGS * THREADS; thread++)
    right &= out[thread] == example->value (thread % WARP_SIZE, thread);
  return right;
}

/* Return true if EXAMPLE ends as it must under RULE with SEED.  */

static bool
behaves (const struct example *example, enum rejoin_rule rule, uint64_t seed)
{
  struct memory memory = { 0 };
  struct program *program = program_new (&memory);
  char *text = text_of (frame, example->ptx);
  add_to_corpus (example->name, text);
  if (!program_add (program, "test", text, SIZE_MAX)
      || !decode_function (program, program_symbol (program, "k")->function))
    fatal ("%s", program->error);
  row out;
  out[0] = memory_allocate (&memory, 4 * GANGS * THREADS, AREA_DRIVER);
  FOR_EACH_LANE (lane, ALL_LANES)
    out[lane] = out[0];
  struct launch launch = { .program = program,
			   .kernel = program_symbol (program, "k")->function,
			   .arguments = &out,
			   .grid = { GANGS, 1, 1 },
			   .gang = { THREADS / 2, 2, 1 },
			   .dynamic_shared = 64,
			   .rule = rule,
			   .seed = seed,
			   .limit = UINT32_MAX,
			   .strict = true };
  launch_run (&launch);
  bool right
      = ended_well (example, &launch, memory_bytes (&memory, out[0], 1));
  if (!right)
    printf ("%s rule: %s\n", rejoin_rule_names[rule],
	    launch.report ? launch.report : "no fault");
  free (launch.report);
  free (text);
  program_free (program);
  memory_clear (&memory);
  return right;
}

/* Run all examples.  */

int
main (void)
{
  for (int i = 0; i < COUNT_OF (examples); i++)
    {
      bool right = true;
      for (int rule = 0; rule < RULE_COUNT; rule++)
	for (int seed = 0; examples[i].rules >> rule & 1 && seed < SEEDS;
	     seed++)
	  right &= behaves (&examples[i], rule, (uint64_t) seed);
      report (right, examples[i].name);
    }
  return 0;
}
