/* The syntax tree of a generated function, which is the same in all languages.
   SPDX-License-Identifier: GPL-3.0-or-later */

#ifndef GEN_TREE_H
#define GEN_TREE_H

#include "sim/support.h"

enum type
{
#define TYPE(CODE, C, BYTES, KIND, SCALE) TYPE_##CODE,
#include "types.def"
#undef TYPE
  TYPE_COUNT
};

enum type_kind
{
  KIND_UNSIGNED,
  KIND_SIGNED,
  KIND_REAL
};

struct type_form
{
  const char *name;
  int bytes;
  enum type_kind kind;
  uint64_t scale;
};

extern const struct type_form type_forms[TYPE_COUNT];

/* The variables of every function.  */
enum variable
{
  VAR_LANE,
  VAR_N,
  /* Never assigned.  */
  VAR_ONE,
  /* S sums up what the collectives return, and M is the latest such result. */
  VAR_S,
  VAR_M,
  /* U is assigned only values that look uniform.  */
  VAR_U,
  VAR_A,
  VAR_B,
  /* Three pairs of the kernel's two types: X and Y, and the fields of the
     structures R and Q.  The first of each is assigned what looks uniform.  */
  VAR_X,
  VAR_Y,
  VAR_RX,
  VAR_RY,
  VAR_QX,
  VAR_QY,
  /* These two belong to a region, and its parallel loops see them.  T is the
     variable of their reductions, and V keeps a value from one iteration.  */
  VAR_T,
  VAR_V,
  /* By which way_out a loop's body was left for its cleanup.  */
  VAR_E,
  /* The counters of the loops of each depth.  */
  VAR_I,
  VAR_J,
  VAR_K,
  VAR_L,
  VAR_COUNT
};

/* In a set of variables, the bit of the local array.  */
#define LOCAL_ARRAY (1u << VAR_COUNT)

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
  EXPR_TYPED,    /* The word LEFT as another type; see types.def */
  EXPR_WORD,     /* LEFT, of another type, folded into a word */
  EXPR_ADD,      /* This and the rest are LEFT op RIGHT.  */
  EXPR_SUBTRACT,
  EXPR_MULTIPLY,
  EXPR_DIVIDE, /* From here on, only comparisons take other types.  */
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
  enum type type;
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
  /* The simple statements.  Those up to STMT_CALL set VARIABLE.  */
  STMT_ASSIGN,     /* VARIABLE = VALUE */
  STMT_COLLECTIVE, /* VARIABLE = COLLECTIVE (VALUE, INDEX); with a GUARD, 1 if
		      that holds and the result has the bit NUMBER, else 0 */
  STMT_EXCHANGE,   /* See exchange_form */
  STMT_CALL,       /* VARIABLE = CALLEES[0] (ARGUMENT, VALUE & 7, p), or
		      CALLEES[!INDEX] if there is an INDEX; without a VALUE,
		      n - 1 in a recursive call and n in others */
  STMT_SLOT,       /* The lane's slot NUMBER = VALUE */
  STMT_LOCAL,      /* local[INDEX & 3] = VALUE */
  STMT_LEADER,     /* if (lane == 0) p[160 + NUMBER] = VALUE */
  STMT_ATOMIC,     /* Add VALUE to p[164 + NUMBER] */
  STMT_COPY,       /* Set the structure that starts with VARIABLE to the other
		    */
  STMT_ACCUMULATE, /* Take VALUE into T, by the reduction of this loop */
  STMT_PARALLEL,   /* INDEX iterations of CALLEES[0], in which n is VALUE & 7,
		      or as it is here */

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

/* In each, START sets the counter and STEP adds 1 to it.  A loop that has no
   START shares its header with the one around it, which makes them one cycle
   in GCC's CFG.  OTHER, if any, is a cleanup: it runs however BODY is
   left, as the destructor of a variable of BODY does.  */
enum loop_form
{
  LOOP_FOR,   /* for (START; VALUE; STEP) BODY; VALUE may be null */
  LOOP_WHILE, /* START; while (STEP, VALUE) BODY */
  LOOP_DO,    /* START; do BODY while (STEP, VALUE) */
  LOOP_GOTO   /* START; again: BODY; if (STEP, VALUE) goto again */
};

enum way_out
{
  OUT_AT_END,
  OUT_BY_CONTINUE,
  OUT_BY_BREAK,
  WAYS_OUT
};

/* How lanes talk through a variable of the region.  Each form is a store of
   VALUE, then reconv_sync, a load of VARIABLE and reconv_sync again.  */
enum exchange_form
{
  EXCHANGE_ALL,     /* All store shared[lane], and load shared[INDEX & 31] */
  EXCHANGE_ELEMENT, /* Lane NUMBER stores shared[0], and all load that */
  EXCHANGE_SCALAR   /* The same with a scalar, through a pointer */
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
  enum exchange_form exchange;
  int number;
  struct expression *value, *index, *guard;
  /* A call's first argument, if the kernel's helpers take a scalar.  */
  struct expression *argument;
  struct kernel_function *callees[2];
  struct statement *body, *other, *start, *step;
  int child_count;
  struct statement **children;

  /* A collective that moves all of the structure R.  */
  bool whole_record;
  /* A call with an INDEX is two direct calls, in the arms of a ?: operator. */
  bool direct;
  /* A call of a variant names its base function.  */
  bool through_base;
  /* In C++, a block is the body of a lambda.  No jump leaves it.  */
  bool lambda;

  /* What a shuffle gets from a lane that is not there.  */
  int absent_value;

  struct observation seen;
  /* The line of "seed-SEED.c" on which it ended, when last printed.  */
  int line;
  /* The label that a case had, when last printed as Fortran.  */
  int label;
};

enum linkage
{
  LINK_KERNEL,
  /* The body of a STMT_PARALLEL, which is printed in its place.  */
  LINK_LOOP_BODY,
  LINK_ALWAYS_INLINE,
  LINK_STATIC,
  LINK_NO_INLINE,
  /* Public; in OpenMP, the variant for nvptx of a function that returns 1. */
  LINK_VARIANT,
  LINK_OTHER_FILE,
  /* In the other file, where it overrides a weak one that returns 1.  */
  LINK_WEAK
};

/* Who runs the iterations of a parallel loop.  From SCHEDULE_VECTOR on, each
   32 in a row are the lanes of a warp.  */
enum schedule
{
  SCHEDULE_SEQ,
  SCHEDULE_WORKER,
  SCHEDULE_VECTOR,
  SCHEDULE_WORKER_VECTOR
};

enum reduction
{
  REDUCTION_NONE,
  REDUCTION_ADD,
  REDUCTION_MIN,
  REDUCTION_MAX
};

/* Which iteration leaves its result in V.  */
enum survivor
{
  SURVIVOR_NONE,
  SURVIVOR_LAST,  /* The last, by OpenMP's lastprivate */
  SURVIVOR_WRITER /* WRITER, the only one to touch V */
};

/* A loop with a directive.  In the iteration IT, lane is IT & 31, and what the
   body returns is mixed into p[64 + IT].  */
struct parallel_loop
{
  enum schedule schedule;
  /* The trip count of a second loop that is collapsed with it, or 0.  */
  int collapsed;
  enum reduction reduction;
  enum survivor survivor;
  int writer;
};

struct kernel_function
{
  int index;
  enum linkage linkage;
  /* Null if the kernel has no function with this index.  */
  struct statement *body;
  /* If it is a LINK_LOOP_BODY.  */
  struct parallel_loop loop;
  /* Declared const; it touches no memory.  */
  bool is_const;
  /* A function of the host calls it too.  */
  bool host_caller;
  /* In C++, it is a template.  */
  bool is_template;
  /* A name that GCC or libc also knows, or null.  */
  const char *odd_name;
};

#endif
