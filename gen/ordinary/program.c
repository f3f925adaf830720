/* Print the function of a kernel, with its region and its routine.
   SPDX-License-Identifier: GPL-3.0-or-later */

#include "generator.h"

#include <stdio.h>
#include <string.h>

enum
{
  DIMS_OF_ROW = DIM_I | DIM_W,
  DIMS_OF_CELL = DIM_I | DIM_W | DIM_J
};

/* The members of struct memory.  A member's second name follows its first.  */
static const struct array
{
  const char *name, *member;
  enum type_code type;
  int dims;
  enum access access;
  enum feature feature;
  int percent;
} arrays[] = {
  { "in", "in", TYPE_WORD, DIMS_OF_CELL, ACCESS_FROZEN, FEATURE_BASIC, 100 },
  { "a", "a", TYPE_WORD, DIMS_OF_CELL, ACCESS_OWNED, FEATURE_BASIC, 100 },
  { "e", "a", TYPE_WORD, DIMS_OF_CELL, ACCESS_OWNED, FEATURE_POINTERS, 50 },
  { "b", "b", TYPE_WORD, DIMS_OF_CELL, ACCESS_OWNED, FEATURE_BASIC, 40 },
  { "c", "c", TYPE_BYTE, DIMS_OF_CELL, ACCESS_OWNED, FEATURE_TYPES, 25 },
  { "d", "d", TYPE_DOUBLE, DIMS_OF_CELL, ACCESS_OWNED, FEATURE_TYPES, 35 },
  { "y", "y", TYPE_WORD, DIMS_OF_ROW, ACCESS_OWNED, FEATURE_BASIC, 70 },
  { "f", "f", TYPE_FLOAT, DIMS_OF_ROW, ACCESS_OWNED, FEATURE_TYPES, 30 },
  { "r", "r", TYPE_RECORD, DIMS_OF_ROW, ACCESS_OWNED, FEATURE_RECORDS, 50 },
  { "z", "z", TYPE_WIDE, DIM_I, ACCESS_OWNED, FEATURE_TYPES, 30 },
  { "counts", "counts", TYPE_WORD, DIM_K, ACCESS_ATOMIC, FEATURE_ATOMICS, 50 },
  { "sums", "sums", TYPE_DOUBLE, DIM_K, ACCESS_ATOMIC, FEATURE_ATOMICS, 25 },
};

/* How many kernels in a hundred get each feature.  */
static const int feature_percents[FEATURE_COUNT]
    = { [FEATURE_BASIC] = 100,   [FEATURE_TYPES] = 65,
	[FEATURE_ARRAYS] = 35,   [FEATURE_RECORDS] = 20,
	[FEATURE_POINTERS] = 25, [FEATURE_ATOMICS] = 35,
	[FEATURE_VOLATILE] = 15, [FEATURE_PURE_CALLS] = 25,
	[FEATURE_CALLS] = 25,    [FEATURE_LIBM] = 15,
	[FEATURE_ROUTINE] = 20,  [FEATURE_BRANCHES] = 55,
	[FEATURE_SWITCHES] = 20, [FEATURE_SEQUENTIAL] = 40,
	[FEATURE_JUMPS] = 25,    [FEATURE_WORKERS] = 30,
	[FEATURE_COLLAPSE] = 25, [FEATURE_LONG_VECTORS] = 25 };

/* The arrays of one kernel.  */
struct choice
{
  bool uses[COUNT_OF (arrays)];
  /* Whether they are reached by pointers of their own, and not through M.  */
  bool by_pointers;
};

static struct choice
choose_arrays (struct generator *gen)
{
  struct choice choice = { .by_pointers = chance (gen, 60) };
  for (int i = 0; i < COUNT_OF (arrays); i++)
    choice.uses[i]
	= gen->has[arrays[i].feature] && chance (gen, arrays[i].percent);
  return choice;
}

/* Bring the arrays of CHOICE into scope: in a routine, those that it can own.
   What the routine may write is marked in its callers too.  */

static void
add_arrays (struct generator *gen, const struct choice *choice,
	    bool in_routine)
{
  for (int i = 0; i < COUNT_OF (arrays); i++)
    {
      const struct array *array = &arrays[i];
      bool owned = array->access == ACCESS_OWNED;
      struct object object
	  = { .type = array->type,
	      .dims = array->dims,
	      .access = array->access,
	      .owned_dims = owned && in_routine ? gen->routine_dims : 0,
	      .group
	      = -1 - (strcmp (array->name, array->member) != 0 ? i - 1 : i),
	      .mapped = true,
	      .of_routine = owned && !(gen->routine_dims & ~array->dims) };
      snprintf (object.name, sizeof object.name, "%s%s",
		choice->by_pointers ? "" : "m->",
		choice->by_pointers ? array->name : array->member);
      if (choice->uses[i] && (!in_routine || !owned || object.of_routine))
	add_object (gen, object);
    }
}

/* Print PATTERN with the name and the member of each array of CHOICE that has
   a pointer.  */

static void
put_pointers (struct generator *gen, const struct choice *choice,
	      const char *pattern)
{
  for (int i = 0; i < COUNT_OF (arrays); i++)
    if (choice->by_pointers && choice->uses[i])
      put (gen, NULL, pattern, arrays[i].name, arrays[i].member);
}

/* Start the body of a function at LEVEL, of about BUDGET statements.  */

static void
open_function (struct generator *gen, const struct choice *choice,
	       enum level level, int budget)
{
  gen->scope = (struct scope){ .level = level };
  gen->budget = budget;
  put (gen, NULL, "{\n%>");
  put_pointers (gen, choice, "__auto_type %s = m->%s;\n");
  add_index (gen, "n");
}

/* End a function, whose result depends on all its variables.  */

static void
close_function (struct generator *gen)
{
  put (gen, NULL, "return 1");
  for (int i = 0; i < gen->scope.count; i++)
    if (is_own_variable (&gen->scope.objects[i]))
      put (gen, &gen->scope.objects[i], " + %w * %d", 2 * i + 1);
  put (gen, NULL, ";\n%<}\n\n");
}

/* Print a routine that the kernel can call.  */

static void
put_routine (struct generator *gen, const struct choice *choice)
{
  static const char *const clauses[] = { "gang", "worker", "vector", "seq" };
  enum level level = HAS (gen, WORKERS) && chance (gen, 30) ? LEVEL_WORKER
		     : chance (gen, 80)                     ? LEVEL_VECTOR
							    : LEVEL_SEQ;
  gen->routine_dims = level == LEVEL_WORKER ? DIM_I : DIMS_OF_ROW;
  put (gen, NULL, "#pragma acc routine %s\n", clauses[level]);
  put (gen, NULL, "%s unsigned\n",
       chance (gen, 60) ? "__attribute__ ((noinline))" : "static");
  put (gen, NULL,
       "routine_%k (struct memory *m, int n, int i, int %s, unsigned x)\n",
       level == LEVEL_WORKER ? "unused" : "w");
  open_function (gen, choice, level, 2 + draw (gen, 4));
  gen->scope.bound_dims = gen->routine_dims;
  gen->scope.can_return = true;
  add_arrays (gen, choice, true);
  add_object (gen, (struct object){ "x", .group = ++gen->names });
  put_statements (gen);
  parallel_loop (gen);
  close_function (gen);
  gen->routine_level = level;
}

/* Print the directive of a region of GANGS gangs, or of the default number if
   that is 0, up to its last clause.  KIND follows the word `parallel'.  */

static void
put_region (struct generator *gen, const struct choice *choice,
	    const char *kind, int gangs)
{
  put (gen, NULL, "#pragma acc parallel%s present(m[:1]", kind);
  put_pointers (gen, choice, ", %s[:5]");
  put (gen, NULL, ")");
  if (gangs)
    put (gen, NULL, " num_gangs(%d)", gangs);
  if (HAS (gen, WORKERS) && chance (gen, 85))
    put (gen, NULL, " num_workers(%d)", 1 + draw (gen, 3));
  if (HAS (gen, LONG_VECTORS))
    put (gen, NULL, " vector_length(%d)", 64 << draw (gen, 2));
  else if (chance (gen, 20))
    put (gen, NULL, " vector_length(32)");
}

/* Print a region that is one gang loop.  */

static void
put_combined_region (struct generator *gen, const struct choice *choice)
{
  struct loop loop;
  prepare_loop (gen, &loop);
  put_region (gen, choice, " loop", draw (gen, 3));
  add_arrays (gen, choice, false);
  put_loop (gen, &loop);
}

/* Print a region with a gang loop, after code that every gang runs.  */

static void
put_split_region (struct generator *gen, const struct choice *choice)
{
  struct loop loop;
  prepare_loop (gen, &loop);
  struct scope outer = gen->scope;
  put_region (gen, choice, "", draw (gen, 3));
  for (int i = 0; i < outer.count; i++)
    if (loop.reductions[i])
      {
	put (gen, &outer.objects[i], " copy(%n)");
	gen->scope.objects[i].access = ACCESS_NONE;
      }
  put (gen, NULL, "\n{\n%>");
  declare (gen, new_local (gen));
  add_arrays (gen, choice, false);
  put (gen, NULL, "#pragma acc loop");
  put_loop (gen, &loop);
  put (gen, NULL, "%<}\n");
  gen->scope = outer;
}

/* Print a region of one gang, with no gang loop.  */

static void
put_single_region (struct generator *gen, const struct choice *choice)
{
  put_region (gen, choice, "", 1);
  put (gen, NULL, "\n");
  /* The region has copies of the function's variables.  */
  for (int i = 0; i < gen->scope.count; i++)
    gen->scope.objects[i].access = ACCESS_FROZEN;
  gen->scope.level = LEVEL_WORKER;
  add_arrays (gen, choice, false);
  struct scope outer = gen->scope;
  open_block (gen);
  put_statements (gen);
  parallel_loop (gen);
  put_statements (gen);
  close_block (gen, &outer);
}

/* Print the function kernel_SEED.  */

void
put_kernel (uint32_t seed)
{
  struct generator state = { .seed = seed, .random = (uint64_t) seed << 32 };
  struct generator *gen = &state;
  for (int i = 0; i < FEATURE_COUNT; i++)
    gen->has[i] = chance (gen, feature_percents[i]);
  /* GCC gives vectors of 32 to a region that calls a vector routine.  */
  gen->has[FEATURE_LONG_VECTORS] &= !HAS (gen, ROUTINE);
  for (int i = 1; i < HOT_COLUMNS; i++)
    gen->hot_columns[i] = draw (gen, EXTENT_J / 4);
  struct choice choice = choose_arrays (gen);
  if (HAS (gen, ROUTINE))
    put_routine (gen, &choice);

  put (gen, NULL, "static unsigned\nkernel_%k (struct memory *m, int n)\n");
  open_function (gen, &choice, LEVEL_GANG, 2 + draw (gen, 9));
  if (chance (gen, 30))
    declare (gen, new_local (gen));
  if (chance (gen, 70))
    put_combined_region (gen, &choice);
  else if (chance (gen, 65))
    put_split_region (gen, &choice);
  else
    put_single_region (gen, &choice);
  close_function (gen);
}
