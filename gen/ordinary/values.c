/* Print elements, expressions and conditions.  None has a side effect.
   SPDX-License-Identifier: GPL-3.0-or-later */

#include "generator.h"

enum
{
  MAX_EXPRESSION_DEPTH = 2
};

/* Print an index for the dimension DIM, which is not owned.  */

static void
put_free_index (struct generator *gen, int dim)
{
  /* How many indices are used, and how many in a hundred are computed.  */
  static const struct
  {
    int extent, percent;
  } choices[] = { [DIM_I] = { EXTENT_I, 5 },
		  [DIM_W] = { EXTENT_W, 5 },
		  [DIM_J] = { EXTENT_J / 4, 25 },
		  [DIM_K] = { EXTENT_K, 60 } };

  int extent = choices[dim].extent;
  if (gen->expression_depth <= MAX_EXPRESSION_DEPTH
      && chance (gen, choices[dim].percent))
    {
      gen->expression_depth += MAX_EXPRESSION_DEPTH;
      put (gen, NULL, "%e %% %d", extent);
      gen->expression_depth -= MAX_EXPRESSION_DEPTH;
    }
  else if (dim == DIM_J)
    put (gen, NULL, "%d", gen->hot_columns[draw (gen, HOT_COLUMNS)]);
  else
    put (gen, NULL, "%d",
	 dim == DIM_K || chance (gen, 15) ? draw (gen, extent) : 0);
}

/* Print an index that OBJECT may have in the dimension DIM.  */

static void
put_index (struct generator *gen, const struct object *object, int dim)
{
  const char *own = dim == DIM_I ? "i" : dim == DIM_W ? "w" : "j";
  if (object->owned_dims & dim)
    put (gen, NULL, dim == DIM_J ? object->column : own);
  else if ((gen->scope.bound_dims & dim) && chance (gen, 70))
    put (gen, NULL, own);
  else
    put_free_index (gen, dim);
}

/* Print OBJECT with an index for each of DIMS.  */

void
put_element (struct generator *gen, const struct object *object, int dims)
{
  /* The source is meant for a value, not for an index.  */
  const struct object *source = gen->source;
  gen->source = NULL;
  put (gen, object, "%n");
  for (int dim = DIM_I; dim <= DIM_K; dim *= 2)
    if (dims & dim)
      {
	put (gen, NULL, "[");
	put_index (gen, object, dim);
	put (gen, NULL, "]");
      }
  gen->source = source;
}

static bool
is_readable (const struct object *object)
{
  return object->access == ACCESS_OWNED || object->access == ACCESS_FROZEN;
}

static bool
is_readable_array (const struct object *object)
{
  return is_readable (object) && object->mapped;
}

static bool
is_readable_local (const struct object *object)
{
  return is_readable (object) && !object->mapped;
}

/* Print the value of some object, or a constant.  */

static void
put_operand (struct generator *gen)
{
  static const struct pattern word_loads[]
      = { { FEATURE_BASIC, "%v" },
	  { FEATURE_BASIC, "%v" },
	  { FEATURE_BASIC, "%v" },
	  { FEATURE_BASIC, "%v" },
	  { FEATURE_VOLATILE, "*(volatile unsigned *) &%v" },
	  { FEATURE_PURE_CALLS, "peek (&%v)" } };

  const struct object *object = gen->source;
  gen->source = NULL;
  if (!object && chance (gen, 92))
    object = find_object (gen, chance (gen, 50) ? is_readable_array
						: is_readable_local);
  if (!object)
    put (gen, NULL, "(%du)", draw (gen, 100));
  else if (object->type == TYPE_WORD && !object->is_volatile)
    put (gen, object, PICK (gen, word_loads));
  else if (object->type == TYPE_RECORD && !object->dims && chance (gen, 50))
    put (gen, object, "%n.v[(unsigned) n %% 3]");
  else
    put (gen, object, "%w");
}

/* Print an unsigned expression that binds as tightly as a cast.  */

void
put_expression (struct generator *gen)
{
  static const struct pattern operations[]
      = { { FEATURE_BASIC, "(%e + %e)" },
	  { FEATURE_BASIC, "(%e - %e)" },
	  { FEATURE_BASIC, "(%e ^ %e)" },
	  { FEATURE_BASIC, "(%e * 37 + %e)" },
	  { FEATURE_BASIC, "(%e >> 2)" },
	  { FEATURE_BASIC, "(%e / (%e %% 4 + 1))" },
	  { FEATURE_BRANCHES, "(%c ? %e : %e)" },
	  { FEATURE_PURE_CALLS, "mix (%e)" },
	  { FEATURE_PURE_CALLS, "steps (%e)" },
	  { FEATURE_LIBM, "(unsigned) sqrtf (%e %% 4096)" },
	  { FEATURE_LIBM, "(unsigned) lround (%e / 4.0)" },
	  { FEATURE_LIBM, "(unsigned) scalbn (%e %% 4096, 3)" } };

  if (gen->expression_depth++ < MAX_EXPRESSION_DEPTH && chance (gen, 40))
    put (gen, NULL, PICK (gen, operations));
  else
    put_operand (gen);
  gen->expression_depth--;
}

/* Print a condition that binds as tightly as `||'.  */

void
put_condition (struct generator *gen)
{
  static const struct pattern conditions[]
      = { { FEATURE_BASIC, "%e & 1" },
	  { FEATURE_BASIC, "%e %% 3" },
	  { FEATURE_BASIC, "%e %% 4 != 1" },
	  { FEATURE_BASIC, "%e %% 8 <= %e %% 8" },
	  { FEATURE_BRANCHES, "%e %% 3 && %e %% 4" },
	  { FEATURE_BRANCHES, "%e & 1 || %e & 2" } };

  gen->expression_depth++;
  put (gen, NULL, PICK (gen, conditions));
  gen->expression_depth--;
}
