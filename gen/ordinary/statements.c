/* Print blocks and their statements, but for parallel loops.
   SPDX-License-Identifier: GPL-3.0-or-later */

#include "generator.h"

#include <stdio.h>

enum
{
  MAX_DEPTH = 5
};

static bool
is_changeable (const struct object *object)
{
  return object->access != ACCESS_FROZEN && object->access != ACCESS_NONE;
}

static bool
is_owned_word (const struct object *object)
{
  return object->access == ACCESS_OWNED && object->type == TYPE_WORD
	 && !object->is_volatile;
}

/* A GPU has no atomic operations on a thread's own memory.  */

static bool
is_owned_atomic (const struct object *object)
{
  return object->access == ACCESS_OWNED && object->mapped
	 && types[object->type].atomic;
}

static bool
is_readable_row (const struct object *object)
{
  return object->access <= ACCESS_FROZEN && object->dims & (DIM_J | DIM_K)
	 && !(object->owned_dims & DIM_J);
}

/* Print a statement that changes OBJECT as its access allows.  */

void
update (struct generator *gen, const struct object *object)
{
  static const struct pattern of_records[]
      = { { FEATURE_BASIC, "%v = %f;\n" },
	  { FEATURE_BASIC, "%v.u += %e;\n" },
	  { FEATURE_BASIC, "%v.d += REAL (%e);\n" },
	  { FEATURE_BASIC, "%v.v[%e %% 3] ^= %e;\n" } };
  static const struct pattern of_numbers[]
      = { { FEATURE_BASIC, "%v = %f;\n" },
	  { FEATURE_BASIC, "%v += %f;\n" },
	  { FEATURE_BASIC, "%v -= %f;\n" },
	  { FEATURE_BASIC, "%v += %f;\n" },
	  { FEATURE_VOLATILE, "*(volatile %t *) &%v += %f;\n" } };

  if (object->access == ACCESS_REDUCED)
    put (gen, object, object->reduction->update);
  else if (object->access == ACCESS_ATOMIC)
    put (gen, object, "#pragma acc atomic update\n%v += %f;\n");
  else if (object->type == TYPE_RECORD)
    put (gen, object, PICK (gen, of_records));
  else
    put (gen, object, PICK (gen, of_numbers));
}

/* Each of the following prints a statement, or returns false if that has no
   place in the current scope.  */

static bool
store (struct generator *gen)
{
  const struct object *object = find_object (gen, is_changeable);
  if (object)
    update (gen, object);
  return object;
}

static bool
declaration (struct generator *gen)
{
  declare (gen, new_local (gen));
  return true;
}

/* An array of the gang with an element for each iteration of a loop.  */

static bool
gang_row (struct generator *gen)
{
  if (!gen->scope.can_share)
    return false;
  struct object row = new_variable (gen, KIND_ORDERED);
  row.dims = DIM_J;
  row.reducible = false;
  declare (gen, row);
  return true;
}

/* A pointer to a row of an array, or to one of two.  */

static bool
pointer (struct generator *gen)
{
  const struct object *array = find_object (gen, is_readable_row);
  if (!array)
    return false;
  struct object row = *array;
  row.dims &= DIM_J | DIM_K;
  snprintf (row.name, sizeof row.name, "p%d", ++gen->names);
  put (gen, &row, "%t *%n = ");
  if (row.dims != array->dims && chance (gen, 50))
    {
      put (gen, NULL, "%c ? ");
      put_element (gen, array, array->dims & ~row.dims);
      put (gen, NULL, " : ");
    }
  put_element (gen, array, array->dims & ~row.dims);
  put (gen, NULL, ";\n");
  add_object (gen, row);
  return true;
}

/* Declare a variable of the type of SUBJECT, and print PATTERN, in which %s is
   the name of that.  */

static void
put_with_result (struct generator *gen, const struct object *subject,
		 const char *pattern)
{
  struct object result = new_variable (gen, KIND_NUMBER);
  result.type = subject->type;
  put_declaration (gen, &result, ";\n");
  put (gen, subject, pattern, result.name);
  add_object (gen, result);
}

static bool
atomic (struct generator *gen)
{
  static const struct pattern with_result[]
      = { { FEATURE_BASIC, "#pragma acc atomic read\n%s = %v;\n" },
	  { FEATURE_BASIC, "#pragma acc atomic capture\n%s = %v++;\n" },
	  { FEATURE_BASIC, "#pragma acc atomic capture\n%s = %v += 3;\n" } };
  static const struct pattern without_result[]
      = { { FEATURE_BASIC, "#pragma acc atomic write\n%v = %s;\n" },
	  { FEATURE_BASIC, "#pragma acc atomic update\n%v -= %s;\n" } };

  const struct object *found = find_object (gen, is_owned_atomic);
  if (!found)
    return false;
  if (chance (gen, 65))
    put_with_result (gen, found, PICK (gen, with_result));
  else
    {
      /* The operand must not read what the statement changes.  */
      struct object operand = new_variable (gen, KIND_NUMBER);
      operand.type = found->type;
      declare (gen, operand);
      put (gen, found, PICK (gen, without_result), operand.name);
    }
  return true;
}

/* Who gets which ticket varies, but the sum of their squares does not.  */

static bool
ticket (struct generator *gen)
{
  put (gen, NULL,
       "{\n%>unsigned ticket;\n"
       "#pragma acc atomic capture\nticket = m->tickets[0]++;\n"
       "#pragma acc atomic update\nm->tickets[1] += ticket * ticket;\n%<}\n");
  return true;
}

static bool
call (struct generator *gen)
{
  static const struct pattern calls[]
      = { { FEATURE_BASIC, "%s = bump (&%v, %e);\n" },
	  { FEATURE_BASIC, "%s = swap (&%v, %e);\n" },
	  { FEATURE_LIBM, "frexp (%e, (int *) &%s);\n" } };

  const struct object *object = find_object (gen, is_owned_word);
  if (object)
    put_with_result (gen, object, PICK (gen, calls));
  return object;
}

/* Return true if the arrays are as the kernel's routine expects them.  */

static bool
can_call_routine (const struct generator *gen)
{
  const struct scope *scope = &gen->scope;
  if (gen->routine_level < scope->level
      || scope->bound_dims & ~gen->routine_dims)
    return false;
  for (int i = 0; i < scope->count; i++)
    {
      const struct object *object = &scope->objects[i];
      if (object->of_routine && object->access != ACCESS_OWNED)
	return false;
    }
  return true;
}

static bool
routine_call (struct generator *gen)
{
  if (!can_call_routine (gen))
    return false;
  gen->routine_calls++;
  int bound = gen->scope.bound_dims;
  struct object result = new_variable (gen, KIND_NUMBER);
  result.type = TYPE_WORD;
  put (gen, &result, "%t %n = routine_%k (m, n, %s, %s, %e);\n",
       bound & DIM_I ? "i" : "1", bound & DIM_W ? "w" : "0");
  add_object (gen, result);
  return true;
}

/* Print a block in the current scope, and then return to OUTER.  */

static void
put_block (struct generator *gen, const struct scope *outer)
{
  open_block (gen);
  put_statements (gen);
  close_block (gen, outer);
}

static bool
branch (struct generator *gen)
{
  struct scope outer = gen->scope;
  put (gen, NULL, "if (%c)\n");
  put_block (gen, &outer);
  if (chance (gen, 40))
    {
      put (gen, NULL, "else\n");
      put_block (gen, &outer);
    }
  return true;
}

static bool
selection (struct generator *gen)
{
  static const char *const labels[]
      = { "case 0:\n", "case 1:\ncase 3:\n", "case 2:\n", "default:\n" };
  struct scope outer = gen->scope;
  put (gen, NULL, "switch (%e %% 5)\n%>{\n");
  for (int i = 0; i < COUNT_OF (labels); i++)
    if (i == 1 || chance (gen, 60))
      {
	put (gen, NULL, labels[i]);
	gen->scope.can_break = true;
	put_block (gen, &outer);
	if (chance (gen, 75))
	  put (gen, NULL, "  break;\n");
      }
  put (gen, NULL, "}\n%<");
  return true;
}

static bool
is_reduced (const struct object *object)
{
  return object->access == ACCESS_REDUCED;
}

static bool
sequential_loop (struct generator *gen)
{
  struct scope outer = gen->scope;
  struct object counter = { .type = TYPE_INT, .access = ACCESS_FROZEN };
  snprintf (counter.name, sizeof counter.name, "k%d", ++gen->names);
  /* With a directive it would need the reductions' clauses, and has no exit.
   */
  bool directive = chance (gen, 25) && !find_object (gen, is_reduced);
  bool tests_last = !directive && chance (gen, 25);
  if (directive)
    put (gen, &counter,
	 "#pragma acc loop seq\nfor (int %n = 0; %n < n %% 2 + 2; %n++)\n");
  else if (tests_last)
    put (gen, &counter, "int %n = 0;\ndo\n");
  else
    put (gen, &counter, "for (int %n = 0; %n < %s; %n++)\n",
	 chance (gen, 50) ? "2" : "%e %% 3 + 1");
  gen->scope.can_continue = true;
  gen->scope.can_break = !directive;
  gen->scope.can_return &= !directive;
  add_object (gen, counter);
  put_block (gen, &outer);
  if (tests_last)
    put (gen, &counter, "while (++%n < 3 && (%c));\n");
  return true;
}

static bool
jump (struct generator *gen)
{
  const struct scope *scope = &gen->scope;
  const char *statement = scope->can_return && chance (gen, 30)  ? "return %e"
			  : scope->can_break && chance (gen, 60) ? "break"
			  : scope->can_continue                  ? "continue"
								 : NULL;
  if (statement)
    put (gen, NULL, "if (%e %% 4 == 1)\n  %s;\n", statement);
  return statement;
}

static const struct statement_kind
{
  bool (*print) (struct generator *);
  enum feature feature;
  int percent;
  bool nests;
} statement_kinds[] = { { parallel_loop, FEATURE_BASIC, 100, true },
			{ store, FEATURE_BASIC, 100, false },
			{ declaration, FEATURE_BASIC, 45, false },
			{ gang_row, FEATURE_ARRAYS, 10, false },
			{ pointer, FEATURE_POINTERS, 30, false },
			{ atomic, FEATURE_ATOMICS, 40, false },
			{ ticket, FEATURE_ATOMICS, 8, false },
			{ call, FEATURE_CALLS, 40, false },
			{ routine_call, FEATURE_ROUTINE, 70, false },
			{ branch, FEATURE_BRANCHES, 45, true },
			{ selection, FEATURE_SWITCHES, 25, true },
			{ sequential_loop, FEATURE_SEQUENTIAL, 40, true },
			{ jump, FEATURE_JUMPS, 25, false } };

static void
put_statement (struct generator *gen)
{
  bool can_nest = gen->budget-- > 0 && gen->scope.depth < MAX_DEPTH;
  if (!gen->routine_calls && chance (gen, 40) && routine_call (gen))
    return;
  const struct statement_kind *kind;
  do
    kind = &statement_kinds[draw (gen, COUNT_OF (statement_kinds))];
  while (!gen->has[kind->feature] || !chance (gen, kind->percent)
	 || (kind->nests && !can_nest) || !kind->print (gen));
}

/* Print one or more statements: more of them outside vector loops.  */

void
put_statements (struct generator *gen)
{
  int percent = gen->scope.level == LEVEL_SEQ ? 35
		: gen->scope.depth <= 1       ? 90
					      : 55;
  do
    put_statement (gen);
  while (gen->budget > 0 && chance (gen, percent));
}

void
open_block (struct generator *gen)
{
  put (gen, NULL, "%>{\n%>");
  gen->scope.depth++;
}

/* End a block and return to the scope OUTER.  First pass on the value of each
   variable of the block, or nobody would see it.  */

void
close_block (struct generator *gen, const struct scope *outer)
{
  struct scope *scope = &gen->scope;
  while (scope->count > outer->count)
    {
      struct object last = scope->objects[--scope->count];
      if (is_own_variable (&last))
	{
	  gen->source = &last;
	  store (gen);
	  gen->source = NULL;
	}
    }
  put (gen, NULL, "%<}\n%<");
  *scope = *outer;
}
