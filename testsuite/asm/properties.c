/* Seeded property tests of the asm scanner.
   SPDX-License-Identifier: GPL-3.0-or-later

   Each seed makes a random template and runs it on 32 lanes as it goes.  */

#include "invariants.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum
{
  LANES = 32,
  SEEDS = 20000,
  OUTPUTS = 2,
  INPUTS = 3,
  REGISTERS = 7,
  TEXT_SIZE = 4096
};

static const char *const register_names[REGISTERS]
    = { "%0", "%1", "%2", "%3", "%4", "t", "%%vote%=" };

typedef struct
{
  uint32_t lane[LANES];
} vector;

typedef struct
{
  unsigned short random[3];
  char clean[TEXT_SIZE], noisy[TEXT_SIZE];
  vector registers[REGISTERS], predicate;
  uint32_t varying_inputs;
  bool collective;
} trial;

/* A random number below LIMIT.  */
static uint32_t
pick (trial *t, uint32_t limit)
{
  return (uint32_t) (nrand48 (t->random) >> 8) % limit;
}

/* Append PIECE to TEXT.  */
static void
append (char *text, const char *piece)
{
  size_t length = strlen (text);
  snprintf (text + length, TEXT_SIZE - length, "%s", piece);
}

/* Append TOKEN to both spellings of the template.  */
static void
emit (trial *t, const char *token)
{
  static const char *const noise[]
      = { " ", "\t", "\r\n", "\n\t", " /* bar.sync 0; */", " // vote.any;\n" };
  append (t->clean, token);
  append (t->clean, " ");
  append (t->noisy, token);
  append (t->noisy, noise[pick (t, sizeof noise / sizeof *noise)]);
}

/* Emit a comma and a random source operand, and return its value.  */
static vector
source (trial *t)
{
  uint32_t choice = pick (t, REGISTERS + 2);
  emit (t, ",");
  emit (t, choice < REGISTERS    ? register_names[choice]
	   : choice == REGISTERS ? "%%laneid"
				 : "5");
  if (choice < REGISTERS)
    return t->registers[choice];
  vector value;
  for (uint32_t i = 0; i < LANES; i++)
    value.lane[i] = choice == REGISTERS ? i : 5;
  return value;
}

enum operation
{
  MOV,
  ADD,
  SETP,
  SHFL_IDX,
  SHFL_HALVES,
  SHFL_BFLY,
  BALLOT,
  N_OPERATIONS
};

/* What OP gives in lane I for the operands A and B.  */
static uint32_t
evaluate (enum operation op, const vector *a, const vector *b, uint32_t i)
{
  uint32_t bits = 0;
  switch (op)
    {
    case ADD:
      return a->lane[i] + b->lane[i];
    case SETP:
      return a->lane[i] < b->lane[i];
    case SHFL_IDX:
      return a->lane[b->lane[i] % LANES];
    case SHFL_HALVES:
      return a->lane[(i & 16) | (b->lane[i] & 15)];
    case SHFL_BFLY:
      return a->lane[(i ^ b->lane[i]) % LANES];
    case BALLOT:
      for (uint32_t j = 0; j < LANES; j++)
	bits |= a->lane[j] << j;
      return bits;
    default:
      return a->lane[i];
    }
}

/* Emit a random instruction and run it.  */
static void
instruction (trial *t)
{
  static const char *const spellings[N_OPERATIONS][2]
      = { { "mov.u32", ";" },
	  { "add.u32", ";" },
	  { "setp.lt.u32", ";" },
	  { "shfl.sync.idx.b32", ", 31, -1;" },
	  { "shfl.idx.b32", ", 0x101f;" },
	  { "shfl.bfly.b32", ", 31;" },
	  { "vote.ballot.b32", ", p;" } };
  enum operation op = pick (t, N_OPERATIONS);
  uint32_t target = pick (t, REGISTERS);
  bool guarded = pick (t, 4) == 0;
  vector guard = t->predicate;

  emit (t, guarded ? "@p" : "");
  emit (t, spellings[op][0]);
  emit (t, op == SETP ? "p" : register_names[target]);
  vector a = op == BALLOT ? guard : source (t);
  vector b = op == BALLOT || op == MOV ? a : source (t);
  emit (t, spellings[op][1]);

  t->collective |= op >= SHFL_IDX;
  vector *result = op == SETP ? &t->predicate : &t->registers[target];
  for (uint32_t i = 0; i < LANES; i++)
    if (!guarded || guard.lane[i])
      result->lane[i] = evaluate (op, &a, &b, i);
}

/* Make and run the template of SEED.  */
static void
run_trial (trial *t, unsigned short seed)
{
  *t = (trial){ .random = { 1, seed, seed } };
  t->varying_inputs = pick (t, 1 << INPUTS);
  for (uint32_t r = 0; r < REGISTERS; r++)
    {
      bool uniform = r >= OUTPUTS && r < OUTPUTS + INPUTS
		     && !(t->varying_inputs >> (r - OUTPUTS) & 1);
      for (uint32_t i = 0; i < LANES; i++)
	t->registers[r].lane[i]
	    = uniform && i ? t->registers[r].lane[0] : pick (t, 64);
    }
  for (uint32_t i = 0; i < LANES; i++)
    t->predicate.lane[i] = pick (t, 2);

  emit (t, "{");
  for (uint32_t n = 1 + pick (t, 12); n > 0; n--)
    instruction (t);
  emit (t, "}");
}

/* Whether the scanner lets VALUE differ among the lanes in T.  */
static bool
may_vary_p (const trial *t, const rc_yield *value)
{
  return (value->axes & RC_LANE) || (value->inputs & t->varying_inputs)
	 || ((value->shuffled & t->varying_inputs)
	     && (value->selectors & t->varying_inputs));
}

/* Whether VALUE does differ among them.  */
static bool
varies_p (const vector *value)
{
  for (uint32_t i = 1; i < LANES; i++)
    if (value->lane[i] != value->lane[0])
      return true;
  return false;
}

/* Whether the scanner survives T's template with a few bytes spoiled.  */
static bool
survives_damage_p (trial *t)
{
  uint32_t length = (uint32_t) strlen (t->noisy);
  for (int i = 0; i < 4; i++)
    t->noisy[pick (t, length)] = (char) pick (t, 256);
  char *exact_size = strdup (t->noisy);
  bool ok = exact_size && invariants_hold_p (exact_size);
  free (exact_size);
  return ok;
}

/* The property that T breaks, or null.  Count its uniform outputs in PROVED.
 */
static const char *
broken_property (trial *t, unsigned *proved)
{
  static const rc_asm_operands operands
      = { .n_outputs = OUTPUTS, .n_inputs = INPUTS };
  rc_asm clean, noisy;
  rc_asm_scan (t->clean, &operands, &clean);
  rc_asm_scan (t->noisy, &operands, &noisy);

  if ((clean.scope != 0) != t->collective)
    return "a collective is found if there is one";
  if (clean.name != noisy.name || clean.whole != noisy.whole)
    return "layout does not change the collective";
  for (unsigned i = 0; i < OUTPUTS; i++)
    {
      bool may_vary = may_vary_p (t, &clean.outputs[i]);
      if (may_vary != may_vary_p (t, &noisy.outputs[i]))
	return "layout does not change the outputs";
      if (!may_vary && varies_p (&t->registers[i]))
	return "an output called uniform is";
      *proved += !may_vary;
    }
  return survives_damage_p (t) ? NULL : "damaged text is survived";
}

int
main (void)
{
  static trial t;
  unsigned proved = 0;
  for (unsigned seed = 0; seed < SEEDS; seed++)
    {
      run_trial (&t, (unsigned short) seed);
      const char *broken = broken_property (&t, &proved);
      if (broken)
	{
	  printf ("FAIL: seed %u: %s\n%s\n", seed, broken, t.noisy);
	  return 1;
	}
    }
  printf ("PASS: %d random templates\n", SEEDS);
  printf ("%s: %u outputs proved uniform\n",
	  proved > SEEDS / 10 ? "PASS" : "FAIL", proved);
  return 0;
}
