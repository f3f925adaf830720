/* Generate the statements at which lanes meet: collectives and calls.
   SPDX-License-Identifier: GPL-3.0-or-later */

#include "generator.h"

/* Return a collective that sets M.  */

static struct statement *
collective (struct generator *gen)
{
  struct statement *node = statement (gen, STMT_COLLECTIVE, NULL);
  const struct collective_form *form;
  do
    {
      node->collective = chance (gen, 45) ? COLLECTIVE_BALLOT
					  : draw (gen, COLLECTIVE_COUNT);
      form = &collective_forms[node->collective];
    }
  while (!HAS (gen, BUILTINS) && !form->template);

  node->variable = VAR_M;
  if (node->collective <= COLLECTIVE_ALL && chance (gen, 50))
    node->value
	= (chance (gen, 50) ? constant (gen, 1) : random_selector (gen, 3));
  else if (form->operand_count > 0)
    node->value = random_value (gen, want_uniform (gen));
  if (form->operand_count > 1)
    node->index = (chance (gen, 70) ? constant (gen, 1 << draw (gen, 5))
				    : random_selector (gen, 31));
  if (HAS (gen, OPERANDS) && HAS (gen, BUILTINS) && form->builtin
      && chance (gen, 25))
    {
      node->guard = random_condition (gen);
      node->number = draw (gen, 5);
    }
  return node;
}

/* Return the helpers that the current function may call, and their COUNT.  */

static struct kernel_function *
callable (const struct generator *gen, int *count)
{
  const struct kernel_function *caller = gen->function;
  int first = caller->index < FIRST_HELPER ? FIRST_HELPER : caller->index + 1;
  *count = 0;
  if (caller->linkage < LINK_OTHER_FILE && !caller->is_const)
    while (first + *count < MAX_FUNCTIONS
	   && gen->kernel->functions[first + *count].body)
      ++*count;
  return gen->kernel->functions + first;
}

/* Return a call that sets M, of one of the COUNT HELPERS or, by a condition,
   of either of two.  */

static struct statement *
call (struct generator *gen, struct kernel_function *helpers, int count)
{
  struct statement *node = statement (gen, STMT_CALL, NULL);
  node->variable = VAR_M;
  node->callees[0] = &helpers[draw (gen, count)];
  node->through_base = chance (gen, 60);
  if (chance (gen, 60))
    node->value = random_value (gen, want_uniform (gen));
  if (gen->kernel->signature == SIGNATURE_SCALAR)
    node->argument
	= typed_value (gen, gen->kernel->types[VAR_X], chance (gen, 70));

  struct kernel_function *other = &helpers[draw (gen, count)];
  node->direct = HAS (gen, OPERANDS) && chance (gen, 40);
  if (node->direct
      || (node->callees[0]->linkage != LINK_ALWAYS_INLINE
	  && other->linkage != LINK_ALWAYS_INLINE && HAS (gen, POINTERS)
	  && chance (gen, 75)))
    {
      node->callees[1] = other;
      node->index = random_condition (gen);
    }
  /* The reference takes a call for one statement, with one branch.  */
  while (node->direct && node->index->code >= EXPR_AND_THEN)
    node->index = node->index->left;
  return node;
}

/* Return SOURCE, and after it a statement that takes its result into S.  */

struct statement *
absorb (struct generator *gen, struct statement *source)
{
  struct expression *sum
      = mix (gen, variable (gen, VAR_S), 33, source->variable);
  return sequence (gen, source, assign (gen, VAR_S, sum));
}

/* Return a collective of the variable NAME, which is deleted if that is taken
   for uniform.  Its result goes into S.  */

struct statement *
follower (struct generator *gen, enum variable name)
{
  static const enum collective choices[]
      = { COLLECTIVE_BROADCAST, COLLECTIVE_REDUCE_ADD, COLLECTIVE_REDUCE_MIN,
	  COLLECTIVE_REDUCE_MAX };
  struct statement *node
      = statement (gen, STMT_COLLECTIVE, variable (gen, name));
  node->variable = node->value->type == TYPE_WORD ? VAR_M : name;
  node->collective = choices[draw (gen, COUNT_OF (choices))];
  return absorb (gen, node);
}

/* Return a meeting, which is a call with ARGUMENT if some helper takes that.
 */

struct statement *
call_with (struct generator *gen, struct expression *argument)
{
  int count;
  struct kernel_function *helpers = callable (gen, &count);
  if (count == 0 || gen->kernel->signature != SIGNATURE_SCALAR
      || argument->type != gen->kernel->types[VAR_X])
    return meeting (gen);
  struct statement *node = call (gen, helpers, count);
  node->argument = argument;
  return absorb (gen, node);
}

/* Return a collective or a call, whose result mostly goes into S.  */

struct statement *
meeting (struct generator *gen)
{
  int count;
  struct kernel_function *helpers = callable (gen, &count);
  struct statement *node;
  if (count > 0 && (gen->only_calls || chance (gen, 35)))
    node = call (gen, helpers, count);
  else if ((HAS (gen, TYPES) || gen->sees_total) && HAS (gen, BUILTINS)
	   && chance (gen, 35))
    node = typed_collective (gen);
  else
    node = collective (gen);
  if (chance (gen, 8))
    return node;
  struct statement *all = absorb (gen, node);
  if (node->code == STMT_CALL && HAS (gen, BUILTINS) && !gen->only_calls
      && chance (gen, 45))
    append (gen, all, follower (gen, VAR_M));
  all->lambda = chance (gen, 12);
  return all;
}
