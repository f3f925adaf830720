/* Print parallel loops, and decide what their iterations may touch.
   SPDX-License-Identifier: GPL-3.0-or-later */

#include "generator.h"

#include <string.h>

static const struct loop_form
{
  const char *clauses;
  /* The level that it needs, and the one that it leaves to its body.  */
  enum level outer, inner;
  int dims, percent;
} loop_forms[] = {
  { "gang", LEVEL_GANG, LEVEL_WORKER, DIM_I, 100 },
  { "gang", LEVEL_GANG, LEVEL_WORKER, DIM_I | DIM_W, 40 },
  { "gang worker", LEVEL_GANG, LEVEL_VECTOR, DIM_I, 30 },
  { "gang worker", LEVEL_GANG, LEVEL_VECTOR, DIM_I | DIM_W, 30 },
  { "gang vector", LEVEL_GANG, LEVEL_SEQ, DIM_I | DIM_J, 15 },
  { "gang worker vector", LEVEL_GANG, LEVEL_SEQ, DIM_I | DIM_J, 5 },
  { "worker", LEVEL_WORKER, LEVEL_VECTOR, DIM_W, 100 },
  { "worker", LEVEL_WORKER, LEVEL_SEQ, DIM_J, 8 },
  { "worker vector", LEVEL_WORKER, LEVEL_SEQ, DIM_J, 15 },
  { "worker vector", LEVEL_WORKER, LEVEL_SEQ, DIM_W | DIM_J, 15 },
  { "vector", LEVEL_VECTOR, LEVEL_SEQ, DIM_J, 70 },
  { "vector", LEVEL_VECTOR, LEVEL_SEQ, DIM_W | DIM_J, 15 },
};

/* No order of the updates rounds or overflows, and a single one can show.
   Stock GCC gets a sum of _Bool wrong, and crashes on `&&' of a float.  */
static const struct reduction reductions[] = {
  { "+", KIND_NUMBER & ~KIND_BOOL, "%n += %f;\n" },
  { "+", KIND_NUMBER & ~KIND_BOOL, "%n = %f + %n;\n" },
  { "*", KIND_UNSIGNED, "%n *= %f | 1u;\n" },
  { "*", KIND_SIGNED | KIND_REAL, "%n *= %c ? 1 : -1;\n" },
  { "*", KIND_COMPLEX, "%n *= %c ? 1.0if : -1;\n" },
  { "min", KIND_ORDERED, "%n = MIN (%n, %f);\n" },
  { "max", KIND_ORDERED, "%n = MAX (%n, %f);\n" },
  { "^", KIND_INTEGER, "%n ^= %f;\n" },
  { "&", KIND_INTEGER, "%n &= %e %% 16 ? -1 : %f;\n" },
  { "|", KIND_INTEGER, "%n |= %e %% 16 ? 0 : %f;\n" },
  { "&&", KIND_INTEGER, "%n = %n && %e %% 64;\n" },
  { "||", KIND_INTEGER, "%n = %n || %e %% 64 == 1;\n" },
};

/* Return true if the current scope has room for a loop of FORM.  */

static bool
fits (const struct generator *gen, const struct loop_form *form)
{
  const struct scope *scope = &gen->scope;
  return (scope->level == LEVEL_GANG ? form->outer == LEVEL_GANG
				     : form->outer >= scope->level)
	 && !(form->dims & scope->bound_dims)
	 && (HAS (gen, WORKERS) || !strstr (form->clauses, "worker"))
	 && (HAS (gen, COLLAPSE) || __builtin_popcount (form->dims) == 1);
}

static bool
is_reducible (const struct object *object)
{
  return object->reducible && object->access == ACCESS_OWNED;
}

/* Return true if a reduction of OBJECT is worth a try.  Through shared memory,
   stock GCC reduces a type that has no atomic operations under a lock, which
   works only under the independent rule, and may misalign it.  */

static bool
is_promising (struct generator *gen, const struct object *object)
{
  if (HAS (gen, LONG_VECTORS))
    return types[object->type].atomic || chance (gen, 4);
  return !HAS (gen, WORKERS) || object->type != TYPE_COMPLEX;
}

/* Have LOOP reduce a variable: a new one, or one in scope.  */

static void
add_reduction (struct generator *gen, struct loop *loop)
{
  struct scope *scope = &gen->scope;
  struct object *object = find_object (gen, is_reducible);
  if (!object || loop->reductions[object - scope->objects]
      || !is_promising (gen, object) || chance (gen, 60))
    {
      struct object variable;
      do
	variable = new_variable (gen, KIND_NUMBER);
      while (!is_promising (gen, &variable));
      declare (gen, variable);
      object = &scope->objects[scope->count - 1];
    }
  const struct reduction *reduction;
  do
    reduction = &reductions[draw (gen, COUNT_OF (reductions))];
  while (!(reduction->kinds & types[object->type].kind));
  /* A logical one gives 0 or 1 even if the loop has no iteration.  */
  if (reduction->name[0] == reduction->name[1])
    put (gen, object, "%n = %c;\n%n = %n != 0;\n");
  loop->reductions[object - scope->objects] = reduction;
}

/* Choose LOOP and declare its variables.  Return false if there is no room for
   one.  */

bool
prepare_loop (struct generator *gen, struct loop *loop)
{
  static const struct pattern bounds[]
      = { { FEATURE_BASIC, "n" },        { FEATURE_BASIC, "n" },
	  { FEATURE_BASIC, "n + 107" },  { FEATURE_BASIC, "32" },
	  { FEATURE_BASIC, "64" },       { FEATURE_BASIC, "7" },
	  { FEATURE_BASIC, "%e %% 70" }, { FEATURE_BASIC, "%e %% 3 * 20" } };

  struct scope *scope = &gen->scope;
  if (scope->level == LEVEL_SEQ)
    return false;
  *loop = (struct loop){ .bound = ++gen->names };
  do
    loop->form = &loop_forms[draw (gen, COUNT_OF (loop_forms))];
  while (!fits (gen, loop->form) || !chance (gen, loop->form->percent));

  if (loop->form->dims & DIM_J)
    put (gen, NULL, "int n%d = %s;\n", loop->bound, PICK (gen, bounds));
  for (int i = 0; i < scope->count; i++)
    if (scope->objects[i].access == ACCESS_REDUCED && chance (gen, 60))
      loop->reductions[i] = scope->objects[i].reduction;
  for (int percent = scope->level == LEVEL_GANG ? 25 : 55;
       chance (gen, percent); percent /= 2)
    add_reduction (gen, loop);
  if (chance (gen, 20))
    {
      loop->private = new_local (gen);
      put_declaration (gen, &loop->private, ";\n");
    }
  return true;
}

/* Return how the iterations of a loop over DIMS may use the objects of GROUP,
   which the code around it owns.  */

static enum access
choose_access (struct generator *gen, int group, int dims)
{
  bool divisible = true, atomic = HAS (gen, ATOMICS);
  for (int i = 0; i < gen->scope.count; i++)
    {
      const struct object *object = &gen->scope.objects[i];
      if (object->group == group)
	{
	  divisible &= (object->dims & dims) == dims;
	  atomic &= object->mapped && types[object->type].atomic;
	}
    }
  if (divisible && chance (gen, dims & DIM_I ? 100 : dims & DIM_J ? 55 : 85))
    return ACCESS_OWNED;
  return atomic && chance (gen, 30) ? ACCESS_ATOMIC : ACCESS_FROZEN;
}

/* Divide the objects of GROUP among the iterations of a loop over DIMS.  */

static void
divide (struct generator *gen, int group, int dims)
{
  static const struct pattern columns[] = { { FEATURE_BASIC, "j" },
					    { FEATURE_BASIC, "j" },
					    { FEATURE_BASIC, "j + 1" },
					    { FEATURE_BASIC, "j ^ 21" } };

  enum access access = choose_access (gen, group, dims);
  const char *column = PICK (gen, columns);
  for (int i = 0; i < gen->scope.count; i++)
    {
      struct object *object = &gen->scope.objects[i];
      if (object->group != group)
	continue;
      object->access = access;
      object->column = column;
      if (access == ACCESS_OWNED)
	object->owned_dims |= dims;
    }
}

/* Change the scope, which is OUTER, to that of the body of LOOP.  */

static void
enter (struct generator *gen, const struct loop *loop,
       const struct scope *outer)
{
  struct scope *scope = &gen->scope;
  int dims = loop->form->dims;
  for (int i = 0; i < outer->count; i++)
    {
      struct object *object = &scope->objects[i];
      if (object->access == ACCESS_OWNED && !(object->owned_dims & dims))
	divide (gen, object->group, dims);
    }
  for (int i = 0; i < outer->count; i++)
    {
      struct object *object = &scope->objects[i];
      object->reduction = loop->reductions[i];
      if (object->reduction)
	object->access = ACCESS_REDUCED;
      else if (object->access == ACCESS_REDUCED)
	object->access = ACCESS_NONE;
    }
  scope->level = loop->form->inner;
  scope->bound_dims |= dims;
  scope->can_continue = true;
  scope->can_break = scope->can_return = false;
  scope->can_share = scope->level == LEVEL_WORKER;
}

/* Print the clauses of LOOP and its `for' statements, and bring their indices
   into scope.  */

static void
put_head (struct generator *gen, const struct loop *loop)
{
  static const struct pattern over_columns[]
      = { { FEATURE_BASIC, "for (int j = 0; j < n%d; j++)\n" },
	  { FEATURE_BASIC, "for (int j = 0; j < n%d; j++)\n" },
	  { FEATURE_BASIC, "for (long j = n %% 3; j <= n%d; j++)\n" },
	  { FEATURE_BASIC, "for (unsigned j = 1; j < n%d; j += 2)\n" },
	  { FEATURE_BASIC, "for (int j = n%d - 1; j >= 0; j--)\n" } };

  int dims = loop->form->dims;
  put (gen, NULL, " %s", loop->form->clauses);
  if (__builtin_popcount (dims) > 1)
    put (gen, NULL, " collapse(2)");
  for (int i = 0; i < gen->scope.count; i++)
    if (loop->reductions[i])
      put (gen, &gen->scope.objects[i], " reduction(%s:%n)",
	   loop->reductions[i]->name);
  put (gen, &loop->private, *loop->private.name ? " private(%n)\n" : "\n");
  if (dims & DIM_I)
    put (gen, add_index (gen, "i"), "for (int i = 0; i < %s; i++)\n",
	 chance (gen, 50) ? "5" : "n / 24 + 3");
  if (dims & DIM_W)
    put (gen, add_index (gen, "w"), "for (int w = 0; w < 3; w++)\n");
  if (dims & DIM_J)
    put (gen, add_index (gen, "j"), PICK (gen, over_columns), loop->bound);
}

/* Print LOOP, from the end of the word `loop' of its directive.  */

void
put_loop (struct generator *gen, const struct loop *loop)
{
  struct scope outer = gen->scope;
  enter (gen, loop, &outer);
  put_head (gen, loop);
  open_block (gen);
  if (*loop->private.name)
    initialize (gen, loop->private);

  int vector_loops = gen->vector_loops += gen->scope.level == LEVEL_SEQ;
  put_statements (gen);
  while (gen->vector_loops == vector_loops && parallel_loop (gen))
    if (chance (gen, 70))
      put_statements (gen);
  for (int i = 0; i < outer.count; i++)
    if (loop->reductions[i])
      update (gen, &gen->scope.objects[i]);
  close_block (gen, &outer);
}

/* Print a parallel loop, or return false if there is no room for one.  */

bool
parallel_loop (struct generator *gen)
{
  struct loop loop;
  if (!prepare_loop (gen, &loop))
    return false;
  put (gen, NULL, "#pragma acc loop");
  put_loop (gen, &loop);
  return true;
}
