/* Random OpenACC programs with directives only.
   SPDX-License-Identifier: GPL-3.0-or-later */

/* A kernel is printed as it is drawn.  It has no race and no undefined
   behaviour, so it must compute what it does without -fopenacc.

   Races are kept out by ownership.  An array has up to three dimensions, I, W
   and J, and each parallel loop runs over some of them.  On entry, the loop
   decides for each object in scope how its iterations may use it:

       #pragma acc loop vector reduction(+:s1)
       for (int j = 0; j < n; j++)
	 {
	   a[i][0][159 - j] += b[i][2][7];	A is owned, B is frozen
	   s1 += y[i][1];			S1 is reduced, Y is frozen
	 }

   After the loop, the code around it may use all as it could before.

   So that a seed means the same to every compiler, no expression of the
   generator draws twice.  */

#ifndef GEN_ORDINARY_GENERATOR_H
#define GEN_ORDINARY_GENERATOR_H

#include "sim/support.h"

/* Sets of dimensions.  No loop owns K, the index of a small array.  */
enum
{
  DIM_I = 1,
  DIM_W = 2,
  DIM_J = 4,
  DIM_K = 8
};

/* Their extents, as in runtime.h.  */
enum
{
  EXTENT_I = 5,
  EXTENT_W = 3,
  EXTENT_J = 160,
  EXTENT_K = 3
};

/* The outermost parallelism that some code may still use.  */
enum level
{
  LEVEL_GANG,
  LEVEL_WORKER,
  LEVEL_VECTOR,
  LEVEL_SEQ
};

/* What a kernel may have.  Each is drawn for the whole kernel, so that some
   kernels lack all that would keep the optimizer away.  */
enum feature
{
  FEATURE_BASIC,
  FEATURE_TYPES,
  FEATURE_ARRAYS,
  FEATURE_RECORDS,
  FEATURE_POINTERS,
  FEATURE_ATOMICS,
  FEATURE_VOLATILE,
  FEATURE_PURE_CALLS,
  FEATURE_CALLS,
  FEATURE_LIBM,
  FEATURE_ROUTINE,
  FEATURE_BRANCHES,
  FEATURE_SWITCHES,
  FEATURE_SEQUENTIAL,
  FEATURE_JUMPS,
  FEATURE_WORKERS,
  FEATURE_COLLAPSE,
  FEATURE_LONG_VECTORS,
  FEATURE_COUNT
};

/* A pattern for put, and the feature that it needs.  */
struct pattern
{
  enum feature feature;
  const char *text;
};

/* Sets of kinds of types.  */
enum
{
  KIND_UNSIGNED = 1,
  KIND_SIGNED = 2,
  KIND_REAL = 4,
  KIND_COMPLEX = 8,
  KIND_RECORD = 16,
  KIND_BOOL = 32,
  KIND_INTEGER = KIND_UNSIGNED | KIND_SIGNED | KIND_BOOL,
  KIND_ORDERED = KIND_INTEGER | KIND_REAL,
  KIND_NUMBER = KIND_ORDERED | KIND_COMPLEX
};

enum type_code
{
#define TYPE(CODE, ...) TYPE_##CODE,
#include "types.def"
#undef TYPE
  TYPE_COUNT
};

struct type
{
  const char *name;
  int kind;
  bool atomic;
  /* Patterns for a value of the type, and for the subject as an unsigned.  */
  const char *value, *as_word;
};

extern const struct type types[TYPE_COUNT];

/* What the current iteration may do with an object.  */
enum access
{
  /* Read and write the elements that it owns.  */
  ACCESS_OWNED,
  ACCESS_FROZEN,
  /* Only add to it, atomically.  */
  ACCESS_ATOMIC,
  /* Only update it by its reduction.  */
  ACCESS_REDUCED,
  ACCESS_NONE
};

struct reduction
{
  const char *name;
  int kinds;
  const char *update;
};

/* A variable or an array.  */
struct object
{
  char name[16];
  enum type_code type;
  int dims;
  enum access access;
  /* The dimensions in which it must have the loop's own index.  */
  int owned_dims;
  /* If that is so of J, the pattern of the index.  */
  const char *column;
  /* Objects that may overlap have the same number.  */
  int group;
  bool mapped, is_volatile;
  /* Whether it is a plain variable, which a clause can name.  */
  bool reducible;
  /* Whether the kernel's routine may write it.  */
  bool of_routine;
  const struct reduction *reduction;
};

enum
{
  MAX_OBJECTS = 128,
  HOT_COLUMNS = 3
};

/* What changes on entry to a statement, and is restored after it.  */
struct scope
{
  struct object objects[MAX_OBJECTS];
  int count;
  enum level level;
  /* The dimensions whose index is a variable.  */
  int bound_dims;
  bool can_break, can_continue, can_return;
  /* Whether the lanes share an array that is declared here.  */
  bool can_share;
  int depth;
};

struct generator
{
  uint32_t seed;
  uint64_t random;
  bool has[FEATURE_COUNT];
  /* Columns that many statements use, so that they depend on each other.  */
  int hot_columns[HOT_COLUMNS];
  struct scope scope;
  /* The level of the kernel's own routine, once that is printed; or
     LEVEL_GANG.  It needs to own ROUTINE_DIMS.  */
  enum level routine_level;
  int routine_dims;
  /* How many more statements the function should get.  */
  int budget;
  int names, vector_loops, routine_calls;
  /* If not null, the next expression must use this.  */
  const struct object *source;
  int expression_depth, indentation;
  bool in_line;
};

/* A parallel loop, whose variables are declared before its directive.  */
struct loop
{
  const struct loop_form *form;
  /* The number in the name of its bound for J.  */
  int bound;
  /* The object of its private clause, if that has a name.  */
  struct object private;
  /* By the index of each object in scope, how the loop reduces it.  */
  const struct reduction *reductions[MAX_OBJECTS];
};

/* Whether the kernel of GEN has the feature CODE.  */
#define HAS(GEN, CODE) ((GEN)->has[FEATURE_##CODE])

/* Return the text of one of the patterns in ARRAY.  */
#define PICK(GEN, ARRAY) pick (GEN, ARRAY, COUNT_OF (ARRAY))

/* In put.c.  */
int draw (struct generator *gen, int limit);
bool chance (struct generator *gen, int percent);
const char *pick (struct generator *gen, const struct pattern *patterns,
		  int count);
void put (struct generator *gen, const struct object *subject,
	  const char *pattern, ...);

/* In objects.c.  */
typedef bool object_test (const struct object *);
struct object *add_object (struct generator *gen, struct object object);
struct object *find_object (struct generator *gen, object_test *test);
bool is_own_variable (const struct object *object);
struct object new_variable (struct generator *gen, int kinds);
struct object new_local (struct generator *gen);
struct object *add_index (struct generator *gen, const char *name);
void put_declaration (struct generator *gen, const struct object *object,
		      const char *rest);
void declare (struct generator *gen, struct object object);
void initialize (struct generator *gen, struct object object);

/* In values.c.  */
void put_element (struct generator *gen, const struct object *object,
		  int dims);
void put_expression (struct generator *gen);
void put_condition (struct generator *gen);

/* In statements.c.  */
void update (struct generator *gen, const struct object *object);
void put_statements (struct generator *gen);
void open_block (struct generator *gen);
void close_block (struct generator *gen, const struct scope *outer);

/* In loops.c.  */
bool prepare_loop (struct generator *gen, struct loop *loop);
void put_loop (struct generator *gen, const struct loop *loop);
bool parallel_loop (struct generator *gen);

/* In program.c.  */
void put_kernel (uint32_t seed);

#endif
