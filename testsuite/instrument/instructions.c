/* Check the simulator's instructions against C and the PTX manual, and its
   faults. SPDX-License-Identifier: GPL-3.0-or-later */

#include "sim/model.h"
#include "report.h"
#include "testsuite/sim/corpus.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

enum
{
  ROUNDS = 40,
  MUTANTS = 4000
};

/* In PTX and in C, lane L has the random words A and B; IN holds each lane's
   A, then each lane's B.  The PTX leaves its result in R.  */
static const char frame[]
    = ".version 6.0.target sm_30.file 1 \"a.c\", 0, 0 "
      ".global .u32 table[] = { 5, 6, 7 };\n"
      ".global .u64 pointers[2] = { generic (table) + 8, twice };\n"
      ".func (.param .b32 y) twice (.param .b32 x) { add.u32 y, x, x; ret; }\n"
      ".extern .func elsewhere; "
      ".func (.param .u32 r) k (.param .u32 l, .param .u32 n, .param .u64 p)\n"
      "{ .reg .u32 a, b, t<2>; .reg .u64 w, at; .reg .pred q, odd;\n"
      "  mad.wide.u32 at, l, 4, p; ld.u32 a, [at]; ld.u32 b, [at+128];\n"
      "  and.b32 t0, l, 1; setp.ne.u32 odd, t0, 0; mov.u32 r, 0;\n"
      "  %s\n  ret; }\n";

/* Return the sum of the first COUNT words of IN.  */

static uint32_t
sum (const uint32_t *in, uint32_t count)
{
  return count ? in[count - 1] + sum (in, count - 1) : 0;
}

/* Return a bit for each lane whose A in IN has the low bit BIT.  */

static uint32_t
with_bit (const uint32_t *in, uint32_t bit)
{
  lane_mask lanes = 0;
  for (int lane = 0; lane < WARP_SIZE; lane++)
    lanes |= (in[lane] & 1) == bit ? LANE_BIT (lane) : 0;
  return lanes;
}

typedef uint32_t expectation (const uint32_t *in, uint32_t l, uint32_t a,
			      uint32_t b);

#define SA ((int32_t) a)
#define SB ((int32_t) b)
#define CASE(NAME, PTX, VALUE)                                                \
  static uint32_t NAME (UNUSED const uint32_t *in, UNUSED uint32_t l,         \
			UNUSED uint32_t a, UNUSED uint32_t b)                 \
  {                                                                           \
    return (uint32_t) (VALUE);                                                \
  }
#include "instructions.def"
#undef CASE

static const struct
{
  const char *name, *ptx;
  expectation *expected;
} cases[] = {
#define CASE(NAME, PTX, VALUE) { #NAME, PTX, NAME },
#include "instructions.def"
#undef CASE
};

/* Programs that fault, with a part of the message.  */
static const struct
{
  const char *ptx, *message;
  bool parted;
} faults[] = {
  { "bra end; sad.u32 r, a, b, l; end:", "unknown instruction 'sad", false },
  { "add.cc.s32 r, a, b;", ":8: unknown instruction 'add.cc", false },
  { "add.u32 r, a;", "too few operands", false },
  { "mov.u32 r, %pm0;", "%pm0 is not defined", false },
  { "mov.v2.u32 {r, a}, b;", "differ in length", false },
  { "add.u32 1, a, b;", "1 is not a register", false },
  { "ld.param.u32 r, [l+4];", "outside the parameter", false },
  { ".reg .u32 many<2000000>;", "the limit here", false },
  { "bra nowhere;", "undefined label nowhere", false },
  { "call missing;", "missing is not defined", false },
  { "call elsewhere;", "elsewhere is not defined", false },
  { "ld.u32 r, [p+1024];", "outside device memory", false },
  { "ld.u32 r, [p+1];", "misaligned", false },
  { "call (r), k, (l, n, p);", "stack overflows", false },
  { "@odd trap;", "trap in lanes 1,3,5,", false },
  { "@odd bar.warp.sync -1;", "reached by only lanes 1,3,", true },
  { "@odd bar.sync 0;", "reached by only lanes 1,3,", true },
  { "vote.sync.any.pred q, odd, 1;", "leaves out lanes 1-31", true },
  { "@odd bra.uni end; end:", "lanes part", true },
};

/* Run the kernel in TEXT on STATE in MODEL.  Return false after a fault.  */

static bool
run_text (struct model *model, const char *text, struct warp_state *state)
{
  return (model_load (model, "test", text)
	  && model_call (model, RULE_EARLY, "k", ALL_LANES, KERNEL_N, state));
}

/* Return a word that is often at an edge.  */

static uint32_t
random_word (uint64_t *random)
{
  static const uint32_t edges[] = {
    0, 1, 31, 32, 33, 0x80, INT32_MAX, 0x80000000, UINT32_MAX, 0xff800000
  };
  uint32_t pick = next_random (random) % (2 * COUNT_OF (edges));
  return pick < COUNT_OF (edges) ? edges[pick] : next_random (random);
}

/* Return true if PTX, the case NAME, computes what is EXPECTED on random
 * inputs.  */

static bool
computes (const char *name, const char *ptx, expectation *expected)
{
  char *text = text_of (frame, ptx);
  add_to_corpus (name, text);
  struct model *model = model_new ();
  bool right = true;
  for (uint64_t round = 0, random = 0; right && round < ROUNDS; round++)
    {
      struct warp_state state = { 0 };
      for (int i = 0; i < 2 * WARP_SIZE; i++)
	state.memory[i] = random_word (&random);
      const uint32_t *in = state.memory;
      right = run_text (model, text, &state);
      for (uint32_t l = 0; l < WARP_SIZE; l++)
	right
	    &= state.results[l] == expected (in, l, in[l], in[WARP_SIZE + l]);
    }
  if (!right)
    puts (model_error (model));
  model_free (model);
  free (text);
  return right;
}

/* Return true if PTX faults with MESSAGE, as a warp that has PARTED or not. */

static bool
faults_with (const char *ptx, const char *message, bool parted)
{
  char *text = text_of (frame, ptx);
  struct model *model = model_new ();
  struct warp_state state = { 0 };
  bool right = (!run_text (model, text, &state)
		&& strstr (model_error (model), message)
		&& model_parted (model) == parted);
  model_free (model);
  free (text);
  return right;
}

/* Return the instructions that PTX issues, with those of the frame.  */

static uint64_t
issued_by (const char *ptx)
{
  char *text = text_of (frame, ptx);
  struct model *model = model_new ();
  struct warp_state state = { 0 };
  uint64_t issued = run_text (model, text, &state) ? model_issued (model) : 0;
  model_free (model);
  free (text);
  return issued;
}

/* Damage TEXT: overwrite a few characters with others of it.  */

static void
mutate (char *text, uint64_t *random)
{
  size_t length = strlen (text), count = 1 + next_random (random) % 6;
  size_t reach = next_random (random) % 2 ? 80 : length - count;
  size_t to = length - count - next_random (random) % reach;
  size_t from = next_random (random) % (length - count);
  if (next_random (random) % 2)
    memmove (text + to, text + from, count);
  else
    memset (text + to, next_random (random) % 16 ? ' ' : '\0', count);
}

/* Run damaged programs, for the sanitizers.  Return how many ran through.  */

static int
run_mutants (void)
{
  int survivors = 0;
  for (uint64_t i = 0, random = 0; i < MUTANTS; i++)
    {
      struct model *model = model_new ();
      char *text = text_of (frame, cases[i % COUNT_OF (cases)].ptx);
      struct warp_state state = { 0 };
      mutate (text, &random);
      survivors += run_text (model, text, &state);
      free (text);
      model_free (model);
    }
  return survivors;
}

/* Run all cases.  */

int
main (void)
{
  for (int i = 0; i < COUNT_OF (cases); i++)
    report (computes (cases[i].name, cases[i].ptx, cases[i].expected),
	    cases[i].name);
  for (int i = 0; i < COUNT_OF (faults); i++)
    report (faults_with (faults[i].ptx, faults[i].message, faults[i].parted),
	    faults[i].ptx);
  report (issued_by ("@odd bra x; not.b32 r, r; bra y; x: not.b32 r, r; y:")
	      == issued_by ("") + 4,
	  "both arms of a divergent branch are issued, the join once");
  int survivors = run_mutants ();
  report (survivors > 0 && survivors < MUTANTS / 2, "damaged PTX is survived");
  return 0;
}
