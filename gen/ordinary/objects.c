/* Make, declare and find the objects in scope.
   SPDX-License-Identifier: GPL-3.0-or-later */

#include "generator.h"

#include <stdio.h>

const struct type types[TYPE_COUNT] = {
#define TYPE(CODE, ...) { __VA_ARGS__ },
#include "types.def"
#undef TYPE
};

/* Bring OBJECT into scope, and return its place there.  */

struct object *
add_object (struct generator *gen, struct object object)
{
  struct scope *scope = &gen->scope;
  if (scope->count == MAX_OBJECTS)
    fatal ("seed %u has too many objects", gen->seed);
  scope->objects[scope->count] = object;
  return &scope->objects[scope->count++];
}

/* Return a random object in scope that passes TEST, or null.  */

struct object *
find_object (struct generator *gen, object_test *test)
{
  struct object *found = NULL;
  int passed = 0;
  for (int i = 0; i < gen->scope.count; i++)
    if (test (&gen->scope.objects[i]) && draw (gen, ++passed) == 0)
      found = &gen->scope.objects[i];
  return found;
}

/* Return true if OBJECT is the current code's, and ends with its scope.  */

bool
is_own_variable (const struct object *object)
{
  return object->access == ACCESS_OWNED && !object->mapped;
}

/* Return a variable with a new name, whose type is of one of KINDS if the
   kernel has types.  */

struct object
new_variable (struct generator *gen, int kinds)
{
  struct object object = { .group = ++gen->names, .reducible = true };
  snprintf (object.name, sizeof object.name, "s%d", object.group);
  if (HAS (gen, TYPES) && chance (gen, 80))
    do
      object.type = draw (gen, TYPE_COUNT);
    while (!(types[object.type].kind & kinds));
  return object;
}

/* Return a new variable, small array or structure.  */

struct object
new_local (struct generator *gen)
{
  struct object object = new_variable (gen, KIND_NUMBER);
  if (HAS (gen, ARRAYS) && chance (gen, 40))
    object.dims = DIM_K;
  else if (HAS (gen, RECORDS) && chance (gen, 40))
    object.type = TYPE_RECORD;
  else if (HAS (gen, VOLATILE) && chance (gen, 20))
    object.is_volatile = true;
  else
    return object;
  object.reducible = false;
  return object;
}

/* Print the declarator of OBJECT, and then the pattern REST.  */

void
put_declaration (struct generator *gen, const struct object *object,
		 const char *rest)
{
  put (gen, object, object->is_volatile ? "volatile %t %n" : "%t %n");
  if (object->dims)
    put (gen, object, "[%d]", object->dims == DIM_K ? EXTENT_K : EXTENT_J);
  put (gen, object, rest);
}

/* Declare OBJECT with a value, and bring it into scope.  */

void
declare (struct generator *gen, struct object object)
{
  if (object.dims == DIM_K && chance (gen, 50))
    {
      put_declaration (gen, &object, ";\n");
      initialize (gen, object);
      return;
    }
  put_declaration (gen, &object,
		   object.dims ? " = { %f, %f };\n" : " = %f;\n");
  add_object (gen, object);
}

/* Give a value to OBJECT, which is declared, and bring it into scope.  */

void
initialize (struct generator *gen, struct object object)
{
  if (object.dims)
    {
      int outer_count = gen->scope.count;
      gen->source = add_index (gen, "k");
      put (gen, &object, "for (int k = 0; k < %d; k++)\n  %n[k] = %f;\n",
	   EXTENT_K);
      gen->scope.count = outer_count;
    }
  else
    put (gen, &object, "%n = %f;\n");
  add_object (gen, object);
}

/* Bring the integer NAME, which must not change, into scope.  */

struct object *
add_index (struct generator *gen, const char *name)
{
  struct object object = { .type = TYPE_INT, .access = ACCESS_FROZEN };
  snprintf (object.name, sizeof object.name, "%s", name);
  return add_object (gen, object);
}
