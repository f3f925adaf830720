/* Own and walk the syntax tree of a kernel.
   SPDX-License-Identifier: GPL-3.0-or-later */

#include "kernel.h"

#include <stdlib.h>

const char *const variable_names[VAR_COUNT]
    = { "lane", "n",   "one", "s", "m", "u", "a", "b", "x", "y", "r.x",
	"r.y",  "q.x", "q.y", "t", "v", "e", "i", "j", "k", "l" };

const struct type_form type_forms[TYPE_COUNT] = {
#define TYPE(CODE, C, BYTES, KIND, SCALE) { C, BYTES, KIND_##KIND, SCALE },
#include "types.def"
#undef TYPE
};

const struct collective_form collective_forms[COLLECTIVE_COUNT] = {
#define COLLECTIVE(CODE, BUILTIN, ASM, OPERANDS) { BUILTIN, ASM, OPERANDS },
#include "collectives.def"
#undef COLLECTIVE
};

/* Return SIZE zeroed bytes that last as long as KERNEL.  */

void *
kernel_allocate (struct kernel *kernel, size_t size)
{
  void *memory = allocate (1, size);
  PUSH (kernel->allocations, memory);
  return memory;
}

/* Free KERNEL and its tree.  */

void
free_kernel (struct kernel *kernel)
{
  for (int i = 0; i < kernel->allocations.length; i++)
    free (kernel->allocations.items[i]);
  free (kernel->allocations.items);
  free (kernel->meetings.items);
  free (kernel);
}

/* Call VISIT on STATEMENT, which may be null, and then on all within it.  */

void
visit_statements (struct statement *statement, statement_visitor *visit,
		  void *data)
{
  if (!statement)
    return;
  visit (statement, data);
  visit_statements (statement->start, visit, data);
  visit_statements (statement->body, visit, data);
  visit_statements (statement->other, visit, data);
  visit_statements (statement->step, visit, data);
  for (int i = 0; i < statement->child_count; i++)
    visit_statements (statement->children[i], visit, data);
}

/* Add the callees of STATEMENT to the set of functions at DATA.  */

static void
note_callees (struct statement *statement, void *data)
{
  for (int i = 0; i < COUNT_OF (statement->callees); i++)
    if (statement->callees[i])
      *(unsigned *) data |= 1u << statement->callees[i]->index;
}

/* Return a bit for each function that KERNEL's text needs.  */

unsigned
reachable_functions (const struct kernel *kernel)
{
  unsigned reached = 1;
  for (int i = 0; i < MAX_FUNCTIONS; i++)
    if (reached & (1u << i))
      visit_statements (kernel->functions[i].body, note_callees, &reached);
  return reached;
}

/* Call VISIT on each statement of each function that KERNEL needs.  */

void
visit_kernel (struct kernel *kernel, statement_visitor *visit, void *data)
{
  for (int i = 0; i < MAX_FUNCTIONS; i++)
    if (reachable_functions (kernel) & (1u << i))
      visit_statements (kernel->functions[i].body, visit, data);
}

/* Return a bit for each variable that EXPRESSION, which may be null, reads. */

unsigned
variables_in (const struct expression *expression)
{
  if (!expression)
    return 0;
  if (expression->code == EXPR_VARIABLE)
    return 1u << expression->value;
  if (expression->code == EXPR_SLOT)
    return 1u << VAR_LANE;
  return ((expression->code == EXPR_LOCAL ? LOCAL_ARRAY : 0)
	  | variables_in (expression->left)
	  | variables_in (expression->right));
}

/* Return the bits of a word that go into a value of TYPE.  */

uint32_t
kept_bits (enum type type)
{
  return type_forms[type].kind == KIND_REAL ? UINT8_MAX : UINT16_MAX;
}

/* Return true if KERNEL is run through a region run_SEED.  Fortran has no way
   to keep a function from being inlined in its caller.  */

bool
has_own_region (const struct kernel *kernel)
{
  return (kernel->entry == ENTRY_INLINED || kernel->entry == ENTRY_REGION
	  || kernel->language == LANGUAGE_FORTRAN);
}

/* Return true if FUNCTION of KERNEL is not told its lane.  */

bool
reads_lane_id (const struct kernel *kernel,
	       const struct kernel_function *function)
{
  return (function->index >= FIRST_HELPER ? kernel->signature != SIGNATURE_LANE
					  : kernel->entry == ENTRY_KERNEL);
}

/* Return true if FUNCTION of KERNEL has P.  */

bool
sees_memory (const struct kernel *kernel,
	     const struct kernel_function *function)
{
  return function->index < FIRST_HELPER || kernel->passes_memory;
}

/* Return true if the iterations of LOOP in KERNEL run on the lanes of a warp.
   GCC gives none to an OpenMP loop with collapse.  */

bool
has_lanes (const struct kernel *kernel, const struct parallel_loop *loop)
{
  return (loop->schedule >= SCHEDULE_VECTOR
	  && !(kernel->has[FEATURE_OPENMP] && loop->collapsed));
}
