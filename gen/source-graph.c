/* Turn the syntax tree of a function into its CFG.
   SPDX-License-Identifier: GPL-3.0-or-later */

#include "source-graph.h"

#include <stdlib.h>

/* The blocks that break, continue and case labels refer to.  */
struct context
{
  int on_break, on_continue, dispatch;
};

struct builder
{
  struct source_graph *graph;
  /* The block that statements go to.  */
  int current;
  /* The latch of the loop that is being lowered.  */
  int latch;
  int labels[MAX_LABELS];
  unsigned used_labels, placed_labels;
  /* False once a jump or a case has turned out to belong nowhere.  */
  bool valid;
};

static void lower (struct builder *builder, struct statement *statement,
		   struct context context);

/* Return the block INDEX of BUILDER.  */

static struct source_block *
block_at (struct builder *builder, int index)
{
  return &builder->graph->blocks.items[index];
}

/* Return a new block, which leads nowhere yet.  */

static int
new_block (struct builder *builder)
{
  PUSH (builder->graph->blocks,
	(struct source_block){ .otherwise = NO_BLOCK, .latch = NO_BLOCK });
  return builder->graph->blocks.length - 1;
}

/* End the current block with a jump to TARGET, and go on in NEXT.  */

static void
jump_to (struct builder *builder, int target, int next)
{
  builder->valid &= target != NO_BLOCK;
  block_at (builder, builder->current)->otherwise = target;
  block_at (builder, builder->current)->latch = builder->latch;
  builder->current = next;
}

/* Fall into BLOCK.  */

static void
enter (struct builder *builder, int block)
{
  jump_to (builder, block, block);
}

/* Go to YES if CONDITION holds or is null, else to NO, and go on in NEXT.  */

static void
test (struct builder *builder, const struct expression *condition, int yes,
      int no, int next)
{
  if (condition && condition->code >= EXPR_AND_THEN)
    {
      int second = new_block (builder);
      bool both = condition->code == EXPR_AND_THEN;
      test (builder, condition->left, both ? second : yes, both ? no : second,
	    second);
      test (builder, condition->right, yes, no, next);
      return;
    }
  struct source_block *block = block_at (builder, builder->current);
  block->selector = condition;
  if (condition)
    PUSH (block->cases, (struct source_case){ 0, no });
  jump_to (builder, yes, next);
}

/* Lower the if STATEMENT.  */

static void
lower_if (struct builder *builder, struct statement *statement,
	  struct context context)
{
  int yes = new_block (builder), no = new_block (builder);
  int join = statement->other ? new_block (builder) : no;
  test (builder, statement->value, yes, no, yes);
  lower (builder, statement->body, context);
  jump_to (builder, join, no);
  if (statement->other)
    {
      lower (builder, statement->other, context);
      enter (builder, join);
    }
}

/* Return true if some jump leads to BLOCK.  */

static bool
is_used (struct builder *builder, int block)
{
  for (int i = 0; i < builder->graph->blocks.length; i++)
    if (block_at (builder, i)->otherwise == block)
      return true;
  return false;
}

/* Return a new block that notes WAY in E, and leads to CLEANUP.  */

static int
way_to_cleanup (struct builder *builder, enum way_out way, int cleanup)
{
  static struct expression values[WAYS_OUT];
  static struct statement notes[WAYS_OUT];
  values[way] = (struct expression){ .code = EXPR_CONSTANT, .value = way };
  notes[way] = (struct statement){ .code = STMT_ASSIGN,
				   .variable = VAR_E,
				   .value = &values[way] };
  int block = new_block (builder);
  PUSH (block_at (builder, block)->statements, &notes[way]);
  block_at (builder, block)->otherwise = cleanup;
  return block;
}

/* Lower the body and the cleanup of LOOP.  As in GCC's unoptimized code, all
   ways out share one copy of the cleanup, and part again after it.  */

static void
lower_with_cleanup (struct builder *builder, struct statement *loop,
		    struct context context)
{
  static const struct expression way
      = { .code = EXPR_VARIABLE, .value = VAR_E };
  int cleanup = new_block (builder);
  struct context inner = context;
  inner.on_break = way_to_cleanup (builder, OUT_BY_BREAK, cleanup);
  inner.on_continue = way_to_cleanup (builder, OUT_BY_CONTINUE, cleanup);
  lower (builder, loop->body, inner);
  jump_to (builder, way_to_cleanup (builder, OUT_AT_END, cleanup), cleanup);
  lower (builder, loop->other, context);

  struct source_block *last = block_at (builder, builder->current);
  last->selector = &way;
  if (is_used (builder, inner.on_break))
    PUSH (last->cases, (struct source_case){ OUT_BY_BREAK, context.on_break });
  if (is_used (builder, inner.on_continue))
    PUSH (last->cases,
	  (struct source_case){ OUT_BY_CONTINUE, context.on_continue });
  enter (builder, new_block (builder));
}

/* Lower LOOP.  */

static void
lower_loop (struct builder *builder, struct statement *loop,
	    struct context context)
{
  int header = new_block (builder), body = new_block (builder);
  int latch = new_block (builder), after = new_block (builder);
  bool tests_first = loop->form == LOOP_FOR || loop->form == LOOP_WHILE;
  if (loop->form != LOOP_GOTO)
    {
      context.on_break = after;
      context.on_continue = loop->form == LOOP_WHILE ? header : latch;
    }
  if (loop->start)
    lower (builder, loop->start, context);
  enter (builder, header);
  int outer_latch = builder->latch;
  builder->latch = latch;
  if (loop->form == LOOP_WHILE)
    lower (builder, loop->step, context);
  test (builder, tests_first ? loop->value : NULL, body, after, body);
  if (loop->other)
    lower_with_cleanup (builder, loop, context);
  else
    lower (builder, loop->body, context);
  enter (builder, latch);
  builder->latch = outer_latch;
  if (loop->form != LOOP_WHILE)
    lower (builder, loop->step, context);
  test (builder, tests_first ? NULL : loop->value, header, after, after);
}

/* Lower the switch STATEMENT.  */

static void
lower_switch (struct builder *builder, struct statement *statement,
	      struct context context)
{
  context.dispatch = builder->current;
  context.on_break = new_block (builder);
  block_at (builder, context.dispatch)->selector = statement->value;
  jump_to (builder, context.on_break, new_block (builder));
  lower (builder, statement->body, context);
  enter (builder, context.on_break);
}

/* Lower LABEL, a case or the default.  Adjacent ones share a block.  */

static void
lower_case (struct builder *builder, const struct statement *label,
	    struct context context)
{
  if (context.dispatch == NO_BLOCK)
    {
      builder->valid = false;
      return;
    }
  if (block_at (builder, builder->current)->statements.length > 0)
    enter (builder, new_block (builder));
  struct source_block *dispatch = block_at (builder, context.dispatch);
  if (label->code == STMT_DEFAULT)
    dispatch->otherwise = builder->current;
  else
    PUSH (dispatch->cases,
	  (struct source_case){ (uint32_t) label->number, builder->current });
}

/* Add STATEMENT, which stands in CONTEXT, to the graph.  */

static void
lower (struct builder *builder, struct statement *statement,
       struct context context)
{
  switch (statement->code)
    {
    case STMT_BLOCK:
      for (int i = 0; i < statement->child_count; i++)
	lower (builder, statement->children[i], context);
      break;
    case STMT_IF:
      lower_if (builder, statement, context);
      break;
    case STMT_LOOP:
      lower_loop (builder, statement, context);
      break;
    case STMT_SWITCH:
      lower_switch (builder, statement, context);
      break;
    case STMT_CASE:
    case STMT_DEFAULT:
      lower_case (builder, statement, context);
      break;
    case STMT_LABEL:
      builder->placed_labels |= 1u << statement->number;
      enter (builder, builder->labels[statement->number]);
      break;
    case STMT_GOTO:
      builder->used_labels |= 1u << statement->number;
      jump_to (builder, builder->labels[statement->number],
	       new_block (builder));
      break;
    case STMT_BREAK:
      jump_to (builder, context.on_break, new_block (builder));
      break;
    case STMT_STOP:
      builder->current = new_block (builder);
      break;
    case STMT_CONTINUE:
      jump_to (builder, context.on_continue, new_block (builder));
      break;
    default:
      PUSH (block_at (builder, builder->current)->statements, statement);
      if (statement->code == STMT_RETURN)
	jump_to (builder, BLOCK_EXIT, new_block (builder));
    }
}

/* Return the cycles and post-dominators of GRAPH, which are those of the text
   if NESTED.  */

static struct rejoin_block *
analyze (const struct source_graph *graph, bool nested)
{
  VECTOR (struct rejoin_edge) edges = { 0 };
  for (int from = 0; from < graph->blocks.length; from++)
    {
      const struct source_block *block = &graph->blocks.items[from];
      if (block->otherwise != NO_BLOCK)
	PUSH (edges, (struct rejoin_edge){ from, block->otherwise });
      for (int i = 0; i < block->cases.length; i++)
	PUSH (edges,
	      (struct rejoin_edge){ from, block->cases.items[i].block });
      if (nested && block->latch != NO_BLOCK)
	PUSH (edges, (struct rejoin_edge){ from, block->latch });
    }
  struct rejoin_block *result
      = rejoin_analyze (graph->blocks.length, edges.items, edges.length);
  free (edges.items);
  return result;
}

/* Make GRAPH that of the function BODY.  Return false if that is no valid C,
   or can end without a return.  */

bool
build_source_graph (struct source_graph *graph, struct statement *body)
{
  *graph = (struct source_graph){ 0 };
  struct builder builder
      = { .graph = graph, .latch = NO_BLOCK, .valid = true };
  while (builder.current != BLOCK_ENTRY)
    builder.current = new_block (&builder);
  for (int i = 0; i < MAX_LABELS; i++)
    builder.labels[i] = new_block (&builder);
  lower (&builder, body, (struct context){ NO_BLOCK, NO_BLOCK, NO_BLOCK });
  graph->plain = analyze (graph, false);
  graph->nested = analyze (graph, true);
  bool falls_off = (builder.current == BLOCK_ENTRY
		    || graph->plain[builder.current].position > 0);
  return (builder.valid && !falls_off
	  && !(builder.used_labels & ~builder.placed_labels));
}

/* Free what GRAPH holds.  */

void
free_source_graph (struct source_graph *graph)
{
  for (int i = 0; i < graph->blocks.length; i++)
    {
      free (graph->blocks.items[i].statements.items);
      free (graph->blocks.items[i].cases.items);
    }
  free (graph->blocks.items);
  free (graph->plain);
  free (graph->nested);
}
