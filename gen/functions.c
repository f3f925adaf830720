/* Generate the functions of a kernel, and the ways in which they are linked.
   SPDX-License-Identifier: GPL-3.0-or-later */

#include "generator.h"

/* Names that ISO C leaves to the user, though GCC has a builtin or libc a
   function by each.  Those that the libc for nvptx has in one object with
   others, such as "read", would be defined twice.  */
static const char *const odd_names[]
    = { "apply",    "index",    "nice",      "random",    "expect",
	"prefetch", "parity",   "popcount",  "clz",       "ctz",
	"trap",     "ffs",      "rindex",    "gamma",     "y0",
	"y1",       "j0",       "finite",    "link",      "select",
	"swab",     "step",     "advance",   "pause",     "send",
	"wait",     "fork",     "access",    "bcmp",      "significand",
	"scalb",    "drem",     "bswap32",   "saveregs",  "powi",
	"sincos",   "acc_vote", "gomp_vote", "cuda_vote", "nvptx_vote" };

/* Go on with FUNCTION, which should get about BUDGET statements.  */

void
start_function (struct generator *gen, struct kernel_function *function,
		int budget)
{
  *gen = (struct generator){ .random = gen->random,
			     .kernel = gen->kernel,
			     .uniform_share = gen->uniform_share,
			     .jumps = gen->jumps,
			     .function = function,
			     .budget = budget,
			     .can_return = true,
			     .can_goto = gen->kernel->gotos };
  gen->only_calls = chance (gen, 30);
  function->index = (int) (function - gen->kernel->functions);
}

/* Return a call of the current function on N - 1, often a tail call.  */

static struct statement *
recursion (struct generator *gen)
{
  struct statement *node = statement (gen, STMT_CALL, NULL);
  node->variable = VAR_M;
  node->callees[0] = gen->function;
  if (gen->kernel->signature == SIGNATURE_SCALAR)
    node->argument = variable (gen, VAR_X);
  struct expression *result = variable (gen, VAR_M);
  if (chance (gen, 60))
    result = operation (gen, chance (gen, 60) ? EXPR_ADD : EXPR_XOR, result,
			variable (gen, VAR_S));
  return branch (
      gen, with_constant (gen, EXPR_GREATER, variable (gen, VAR_N), 0),
      sequence (gen, node, statement (gen, STMT_RETURN, result)), NULL);
}

/* Return the last variable that the current function computes in.  */

static enum variable
last_variable (const struct generator *gen)
{
  return HAS (gen, RECORDS) ? VAR_QY : HAS (gen, TYPES) ? VAR_Y : VAR_B;
}

/* Add to BODY values for most variables that are neither words nor parameters.
 */

static void
start_typed (struct generator *gen, struct statement *body)
{
  enum signature signature = gen->function->index >= FIRST_HELPER
				 ? gen->kernel->signature
				 : SIGNATURE_LANE;
  for (enum variable name = VAR_X; name <= last_variable (gen); name++)
    {
      bool given = (name == VAR_X ? signature == SIGNATURE_SCALAR
				  : (name == VAR_RX || name == VAR_RY)
					&& signature == SIGNATURE_RECORD);
      struct expression *word
	  = variable (gen, (name - VAR_X) % 2 ? VAR_LANE : VAR_N);
      if (!given && name < VAR_QX)
	append (
	    gen, body,
	    assign (gen, name, to_type (gen, gen->kernel->types[name], word)));
    }
}

/* Use up the budget of the current function, which may be RECURSIVE, on the
   end of BODY, and return that.  */

struct statement *
finish_body (struct generator *gen, struct statement *body, bool recursive)
{
  start_typed (gen, body);
  if (gen->function->index > 0 && gen->jumps && chance (gen, 25))
    append (gen, body,
	    branch (gen, random_condition (gen),
		    statement (gen, STMT_RETURN, constant (gen, 1)), NULL));
  while (gen->budget > 0)
    append (gen, body, random_block (gen, 1));
  while (gen->placed_labels < gen->label_count)
    append (gen, body,
	    numbered_statement (gen, STMT_LABEL, gen->placed_labels++));
  if (recursive)
    append (gen, body, recursion (gen));
  if (chance (gen, 60))
    append (gen, body, meeting (gen));
  struct expression *result = variable (gen, VAR_S);
  for (enum variable name = VAR_M; name <= last_variable (gen); name++)
    result = mix (gen, result, 5, name);
  if (gen->sees_total)
    result = mix (gen, result, 5, VAR_T);
  if (gen->sees_survivor)
    result = mix (gen, result, 5, VAR_V);
  return append (gen, body, statement (gen, STMT_RETURN, result));
}

/* Point the recursive calls among STATEMENT at the function DATA.  */

static void
retarget_recursion (struct statement *statement, void *data)
{
  struct kernel_function *twin = data;
  if (statement->callees[0] == twin + 1)
    statement->callees[0] = twin;
}

/* Make HELPER a copy of the next one, for identical code folding.  */

static void
make_twin (struct generator *gen, struct kernel_function *helper)
{
  *helper = helper[1];
  helper->index--;
  helper->odd_name = NULL;
  helper->body = copy_statement (gen, helper[1].body);
  visit_statements (helper->body, retarget_recursion, helper);
}

/* Return how a helper is linked.  */

static enum linkage
random_linkage (struct generator *gen)
{
  static const enum linkage usual[]
      = { LINK_ALWAYS_INLINE, LINK_STATIC, LINK_NO_INLINE, LINK_OTHER_FILE };
  if (HAS (gen, VARIANTS) && chance (gen, 60))
    return LINK_VARIANT;
  if (HAS (gen, WEAK) && chance (gen, 60))
    return LINK_WEAK;
  if (HAS (gen, ODD_NAMES) && chance (gen, 60))
    return LINK_OTHER_FILE;
  return usual[draw (gen, COUNT_OF (usual))];
}

/* Make HELPER.  The later ones exist.  */

static void
make_helper (struct generator *gen, struct kernel_function *helper)
{
  start_function (gen, helper, 1 + draw (gen, 3));
  enum linkage linkage = helper->linkage = random_linkage (gen);
  helper->is_const = linkage != LINK_ALWAYS_INLINE && linkage != LINK_VARIANT
		     && chance (gen, 25);
  helper->host_caller = HAS (gen, HOST_CALLERS) && chance (gen, 70);
  if (HAS (gen, ODD_NAMES) && chance (gen, 70))
    helper->odd_name = odd_names[draw (gen, COUNT_OF (odd_names))];
  else
    helper->is_template = linkage <= LINK_NO_INLINE && chance (gen, 40);

  /* GCC gives a public function that calls itself an alias, which nvptx
     refuses.  */
  bool recursive = (linkage == LINK_STATIC || linkage == LINK_NO_INLINE)
		   && chance (gen, 35);
  struct statement *body = block (gen);
  if (HAS (gen, BUILTINS) && chance (gen, 40))
    append (gen, body,
	    follower (gen, gen->kernel->signature == SIGNATURE_SCALAR
			       ? VAR_X
			       : VAR_N));
  helper->body = finish_body (gen, body, recursive);
}

/* Make all functions of the kernel, callees first.  */

void
make_functions (struct generator *gen)
{
  struct kernel_function *functions = gen->kernel->functions;
  int helpers
      = HAS (gen, HELPERS) ? 1 + draw (gen, MAX_FUNCTIONS - FIRST_HELPER) : 0;
  for (int i = helpers - 1; i >= 0; i--)
    if (i + 1 < helpers && chance (gen, 25))
      make_twin (gen, &functions[FIRST_HELPER + i]);
    else
      make_helper (gen, &functions[FIRST_HELPER + i]);

  start_function (gen, functions, 3 + draw (gen, 7));
  functions->host_caller
      = HAS (gen, HOST_CALLERS) && gen->kernel->entry == ENTRY_INLINED;
  functions->body = HAS (gen, REGIONS) ? region_body (gen)
				       : finish_body (gen, block (gen), false);
}
