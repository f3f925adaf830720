/* Random warp kernels: generate, interpret, print and reduce them.
   SPDX-License-Identifier: GPL-3.0-or-later */

/* A kernel is a C function k_SEED (lane, n, p) with a few helpers.  It has
   no undefined behaviour and no race: of the words at P,

       0 to  63  are inputs, which nothing writes;
      64 to 159  are three slots for each lane;
     160 to 163  are written by lane 0 and never read;
     164 to 167  are counted up by atomics and never read;
     254, 255    tell a region which kernel to call, and N.

   The reference interpreter runs it on its source's CFG, and so says who
   meets at each collective with no compiler involved.  */

#ifndef GEN_KERNEL_H
#define GEN_KERNEL_H

#include "sim/model.h"

#include <stdio.h>

enum
{
  INPUT_WORDS = 64,
  SLOTS_START = 64,
  LEADER_START = 160,
  COUNTERS_START = 164,
  WORD_OF_WHICH = 254,
  WORD_OF_N = 255,
  /* The number of elements of each function's local array.  */
  LOCAL_WORDS = 4,
  MAX_HELPERS = 4,
  MAX_LABELS = 16,
  STOP_KINDS = 3,
  /* The number of inputs that a kernel can be tried on.  */
  INPUT_COUNT = 3,
  /* The trip count of a vector loop that does not fill the warp.  */
  SHORT_LOOP = 3 * KERNEL_N
};

/* The variables of every function.  ONE is never assigned, S sums up what
   the collectives return, M is the latest such result, and U is assigned only
   values that look uniform.  I to L count the loops of each depth.  */
enum variable
{
  VAR_LANE,
  VAR_N,
  VAR_ONE,
  VAR_S,
  VAR_M,
  VAR_U,
  VAR_A,
  VAR_B,
  VAR_I,
  VAR_J,
  VAR_K,
  VAR_L,
  VAR_COUNT
};

extern const char *const variable_names[VAR_COUNT];

enum expression_code
{
  EXPR_CONSTANT, /* VALUE */
  EXPR_VARIABLE, /* The variable VALUE */
  EXPR_SLOT,     /* The lane's slot VALUE */
  EXPR_INPUT,    /* p[LEFT & 63] */
  EXPR_LOCAL,    /* local[LEFT & 3] */
  EXPR_STRIDED,  /* p[LEFT * (RIGHT & 3)] */
  EXPR_LIKELY,   /* __builtin_expect (LEFT, VALUE) */
  EXPR_ADD,      /* This and the rest are LEFT op RIGHT.  */
  EXPR_SUBTRACT,
  EXPR_MULTIPLY,
  EXPR_DIVIDE,
  EXPR_AND,
  EXPR_OR,
  EXPR_XOR,
  EXPR_SHIFT,
  EXPR_EQUAL,
  EXPR_UNEQUAL,
  EXPR_LESS,
  EXPR_GREATER,
  EXPR_BOTH,   /* & of two conditions */
  EXPR_EITHER, /* | of two conditions */
  EXPR_AND_THEN,
  EXPR_OR_ELSE
};

/* An expression has no side effect, and may be shared.  */
struct expression
{
  enum expression_code code;
  uint32_t value;
  struct expression *left, *right;
};

enum collective
{
#define COLLECTIVE(CODE, BUILTIN, ASM, OPERANDS) COLLECTIVE_##CODE,
#include "collectives.def"
#undef COLLECTIVE
  COLLECTIVE_COUNT
};

struct collective_form
{
  const char *builtin, *template;
  int operand_count;
};

extern const struct collective_form collective_forms[COLLECTIVE_COUNT];

enum statement_code
{
  /* The simple statements.  The first three set VARIABLE.  */
  STMT_ASSIGN,     /* VARIABLE = VALUE */
  STMT_COLLECTIVE, /* VARIABLE = COLLECTIVE (VALUE, INDEX) */
  STMT_CALL,       /* VARIABLE = CALLEES[0] (lane, VALUE & 7, p), or
		      CALLEES[!INDEX] if there is an INDEX; without a VALUE,
		      n - 1 in a recursive call and n in others */
  STMT_SLOT,       /* The lane's slot NUMBER = VALUE */
  STMT_LOCAL,      /* local[INDEX & 3] = VALUE */
  STMT_LEADER,     /* if (lane == 0) p[160 + NUMBER] = VALUE */
  STMT_ATOMIC,     /* Add VALUE to p[164 + NUMBER] */

  STMT_BLOCK,   /* CHILDREN */
  STMT_IF,      /* if (VALUE) BODY else OTHER; OTHER may be null */
  STMT_LOOP,    /* See loop_form */
  STMT_SWITCH,  /* switch (VALUE) BODY */
  STMT_CASE,    /* case NUMBER: */
  STMT_DEFAULT, /* default: */
  STMT_LABEL,   /* The label NUMBER */
  STMT_GOTO,    /* A jump to the label NUMBER */
  STMT_BREAK,
  STMT_CONTINUE,
  STMT_STOP,  /* The NUMBERth way not to go on; never executed */
  STMT_RETURN /* return VALUE */
};

/* In each, START sets the counter and STEP adds 1 to it.  START keeps a loop
   from sharing its header with the one around it, which would make them one
   cycle in GCC's CFG.  */
enum loop_form
{
  LOOP_FOR,   /* for (START; VALUE; STEP) BODY; VALUE may be null */
  LOOP_WHILE, /* START; while (STEP, VALUE) BODY */
  LOOP_DO,    /* START; do BODY while (STEP, VALUE) */
  LOOP_GOTO   /* START; again: BODY; if (STEP, VALUE) goto again */
};

/* What the reference interpreter saw of a simple statement, over all its
   executions under the early rule.  */
struct observation
{
  bool executed;
  /* Some lanes of the warp were not there.  */
  bool partial;
  /* The lanes that were there set VARIABLE to different values.  */
  bool varying;
  /* A shuffle needed a lane that was not there.  */
  bool undefined;
};

struct statement
{
  enum statement_code code;
  enum variable variable;
  enum collective collective;
  enum loop_form form;
  int number;
  struct expression *value, *index;
  struct kernel_function *callees[2];
  struct statement *body, *other, *start, *step;
  int child_count;
  struct statement **children;

  struct observation seen;
  /* Its line in "seed-SEED.c", when last printed.  */
  int line;
};

enum linkage
{
  LINK_KERNEL,
  LINK_ALWAYS_INLINE,
  LINK_STATIC,
  LINK_NO_INLINE,
  LINK_OTHER_FILE
};

struct kernel_function
{
  int index;
  enum linkage linkage;
  /* Declared const and convergent; it touches no memory.  */
  bool is_const;
  struct statement *body;
};

/* How a kernel's lanes get to it.  */
enum entry
{
  ENTRY_CALLED,  /* A call from a vector or simd loop */
  ENTRY_INLINED, /* The same, inlined: run the region run_SEED */
  ENTRY_KERNEL   /* A reconv_kernel, which reads its own lane id */
};

/* Whether a kernel has some feature.  */
enum choice
{
  SOMETIMES,
  NEVER,
  ALWAYS
};

/* What to generate.  All zeros gives the kernels of `make fuzz'.  */
struct kernel_options
{
  enum choice openmp;
  /* The builtins of reconv.h, instead of asm.  */
  enum choice builtins;
  /* ENTRY_KERNEL.  */
  enum choice reconv_kernel;
  enum choice helpers;
  enum choice switches;
  enum choice volatile_asm;
  /* Keep each COLLECTIVE_FULL_SHUFFLE that only part of the warp reaches.  */
  bool broken_shuffles;
};

struct kernel
{
  uint32_t seed;
  bool openmp, builtins, volatile_asm;
  /* Each asm stands under a test of acc_on_device.  */
  bool guarded_asm;
  /* Each asm counts as one instruction, so that more passes dare copy it.  */
  bool inline_asm;
  /* Function pointers pass through a volatile variable.  */
  bool opaque_pointers;
  enum entry entry;
  /* The lanes that enter: all, unless an inlined kernel's loop is short.  */
  lane_mask lanes;
  /* The kernel itself is the first.  */
  int function_count;
  struct kernel_function functions[1 + MAX_HELPERS];

  /* Which input it runs on.  It is sure to end only on the first.  */
  int input;
  /* What the reference interpreter found: the result under the early rule,
     and whether the contract promises that result under each rule.  */
  struct warp_state expected;
  bool defined[RULE_COUNT];
  /* The lanes of each meeting under the early rule.  */
  VECTOR (lane_mask) meetings;

  VECTOR (void *) allocations;
};

/* In generate.c.  The kernel that comes back has been interpreted.  */
struct kernel *generate_kernel (uint32_t seed,
				const struct kernel_options *options);

/* In tree.c.  */
void free_kernel (struct kernel *kernel);
void *kernel_allocate (struct kernel *kernel, size_t size);
typedef void statement_visitor (struct statement *statement, void *data);
void visit_statements (struct statement *statement, statement_visitor *visit,
		       void *data);
void visit_kernel (struct kernel *kernel, statement_visitor *visit,
		   void *data);
unsigned variables_in (const struct expression *expression);
unsigned reachable_functions (const struct kernel *kernel);

/* In reference.c.  */
void initial_state (const struct kernel *kernel, struct warp_state *state);
bool interpret_kernel (struct kernel *kernel);

/* How to print.  PROBE, if any, is called at the end of the line of each
   simple statement, and may print more statements there, with no newline.  */
struct print_options
{
  void (*probe) (FILE *out, const struct kernel *kernel,
		 const struct statement *statement, void *data);
  void *data;
};

/* In print.c.  The functions go to OUT, except that LINK_OTHER_FILE ones go
   to OTHER, which may be the same.  They need the macros of gen/warp.h, and
   are numbered as lines of "seed-SEED.c".  OPTIONS may be null.  */
void print_kernel (FILE *out, FILE *other, struct kernel *kernel,
		   const struct print_options *options);

/* In program.c.  Write a program that checks the COUNT KERNELS, which are all
   OpenACC or all OpenMP, as kernels.c and helpers.c in the folder DIRECTORY.
   Compile both with -Igen; without -fopenacc or -fopenmp there is no main.  */
void write_program (const char *directory, struct kernel *const *kernels,
		    int count, const struct print_options *options);

/* In reduce.c.  Shrink KERNEL for as long as it stays INTERESTING.  */
typedef bool kernel_test (struct kernel *kernel, void *data);
void reduce_kernel (struct kernel *kernel, kernel_test *interesting,
		    void *data);

#endif
