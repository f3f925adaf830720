/* The state of the kernel generator, shared by its parts.
   SPDX-License-Identifier: GPL-3.0-or-later */

/* So that a seed means the same to every compiler, no expression of the
   generator draws twice: C leaves the order of operands open.  */

#ifndef GEN_GENERATOR_H
#define GEN_GENERATOR_H

#include "kernel.h"

enum
{
  MAX_LOOP_DEPTH = VAR_COUNT - VAR_I - 1,
  CONDITION_POOL = 4
};

struct generator
{
  uint64_t random;
  struct kernel *kernel;
  /* The percentage of conditions and bounds that look uniform.  */
  int uniform_share;
  /* Whether to use break, continue and early return.  */
  bool jumps;

  /* The rest describes the function in progress.  */
  struct kernel_function *function;
  /* Whether it leaves all collectives to its callees, if it has any.  */
  bool only_calls;
  /* How many more statements it should get.  */
  int budget;
  int depth, loop_depth;
  bool can_break, can_continue, can_return, can_goto;
  /* Whether T and V have values that the source decides.  */
  bool sees_total, sees_survivor;
  /* The labels up to PLACED_LABELS exist, and the rest are awaited.  */
  int label_count, placed_labels;
  /* The latest conditions, to be tested again.  */
  int condition_count;
  struct expression *conditions[CONDITION_POOL];
};

/* Whether the kernel of GEN has the feature CODE.  */
#define HAS(GEN, CODE) ((GEN)->kernel->has[FEATURE_##CODE])

/* In expressions.c.  */
int draw (struct generator *gen, int limit);
bool chance (struct generator *gen, int percent);
struct expression *constant (struct generator *gen, int value);
struct expression *variable (struct generator *gen, enum variable name);
struct expression *operation (struct generator *gen, enum expression_code code,
			      struct expression *left,
			      struct expression *right);
struct expression *with_constant (struct generator *gen,
				  enum expression_code code,
				  struct expression *left, int right);
struct expression *mix (struct generator *gen, struct expression *sum,
			int factor, enum variable name);
bool has_memory (const struct generator *gen);
bool want_uniform (struct generator *gen);
struct expression *random_term (struct generator *gen, bool uniform);
struct expression *random_value (struct generator *gen, bool uniform);
struct expression *random_selector (struct generator *gen, int mask);
struct expression *random_bound (struct generator *gen);
struct expression *also_test (struct generator *gen, struct expression *first,
			      enum expression_code code);
struct expression *random_condition (struct generator *gen);

struct expression *foregone_test (struct generator *gen,
				  enum expression_code code);

/* In nodes.c.  */
struct statement *statement (struct generator *gen, enum statement_code code,
			     struct expression *value);
struct statement *numbered_statement (struct generator *gen,
				      enum statement_code code, int number);
struct statement *block (struct generator *gen);
struct statement *append (struct generator *gen, struct statement *parent,
			  struct statement *child);
struct statement *sequence (struct generator *gen, struct statement *first,
			    struct statement *second);
struct statement *copy_statement (struct generator *gen,
				  const struct statement *original);
struct statement *assign (struct generator *gen, enum variable name,
			  struct expression *value);
struct statement *branch (struct generator *gen, struct expression *condition,
			  struct statement *body, struct statement *other);

/* In statements.c.  */
struct statement *plain_statement (struct generator *gen);
struct statement *random_block (struct generator *gen, int length);

/* In meetings.c.  */
struct statement *absorb (struct generator *gen, struct statement *source);
struct statement *follower (struct generator *gen, enum variable name);
struct statement *call_with (struct generator *gen,
			     struct expression *argument);
struct statement *meeting (struct generator *gen);

/* In typed.c.  */
void choose_types (struct generator *gen);
struct expression *to_type (struct generator *gen, enum type type,
			    struct expression *word);
struct expression *to_word (struct generator *gen, struct expression *value);
struct expression *typed_variable (struct generator *gen, bool uniform);
struct expression *typed_value (struct generator *gen, enum type type,
				bool uniform);
struct expression *typed_comparison (struct generator *gen);
struct statement *typed_statement (struct generator *gen);
struct statement *typed_collective (struct generator *gen);

/* In functions.c.  */
void start_function (struct generator *gen, struct kernel_function *function,
		     int budget);
struct statement *finish_body (struct generator *gen, struct statement *body,
			       bool recursive);
void make_functions (struct generator *gen);

/* In regions.c.  */
bool can_nest_loop (const struct generator *gen);
struct statement *parallel_loop (struct generator *gen);
struct statement *region_body (struct generator *gen);

#endif
