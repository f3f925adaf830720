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
  /* Whether to use break, continue and early return, and whether goto.  */
  bool jumps, gotos;
  bool switches;

  /* The rest describes the function in progress.  */
  struct kernel_function *function;
  /* How many more statements it should get.  */
  int budget;
  int depth, loop_depth;
  bool can_break, can_continue;
  /* The labels up to PLACED_LABELS exist, and the rest are awaited.  */
  int label_count, placed_labels;
  /* The latest conditions, to be tested again.  */
  int condition_count;
  struct expression *conditions[CONDITION_POOL];
};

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
bool want_uniform (struct generator *gen);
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
struct statement *random_body (struct generator *gen, bool recursive);

#endif
