/* Find the basic blocks and edges of a PTX function.
   SPDX-License-Identifier: GPL-3.0-or-later */

#include "ptx.h"

#include <stdlib.h>

/* Return the instruction whose operands are the labels to which INSN of
   FUNCTION can jump, or null.  */

static const struct instruction *
label_list (const struct function *function, const struct instruction *insn)
{
  if (insn->code == OP_BRX)
    return &function->code.items[insn->operands.items[1].index];
  return insn->code == OP_BRA ? insn : NULL;
}

/* Give each instruction of FUNCTION its block.  A label that nothing jumps
   to starts none, and adjacent labels share one.  */

static void
number_blocks (struct model *model, struct function *function)
{
  struct instruction *code = function->code.items;
  code[0].block = 1;
  for (int i = 0; i < function->code.length; i++)
    {
      const struct instruction *list = label_list (function, &code[i]);
      if (code[i].code == OP_BRX && list->code != OP_TARGETS)
	fault (model, "brx needs a .branchtargets list");
      for (int j = 0; list && j < list->operands.length; j++)
	code[list->operands.items[j].index].block = 1;
      if (code[i].class == CLASS_JUMP && i + 1 < function->code.length)
	code[i + 1].block = 1;
    }
  PUSH (function->block_starts, function->code.length);
  for (int i = 0; i < function->code.length; i++)
    {
      if (code[i].block)
	PUSH (function->block_starts, i);
      code[i].block = function->block_starts.length - 1;
    }
}

/* Find the blocks of FUNCTION, and its graph for the rejoin rules.  */

void
find_blocks (struct model *model, struct function *function)
{
  number_blocks (model, function);
  const struct instruction *code = function->code.items;
  VECTOR (struct rejoin_edge) edges = { 0 };
  for (int i = 0; i < function->code.length; i++)
    {
      int from = code[i].block;
      const struct instruction *list = label_list (function, &code[i]);
      for (int j = 0; list && j < list->operands.length; j++)
	PUSH (edges, (struct rejoin_edge){
			 from, code[list->operands.items[j].index].block });
      if (code[i].code == OP_RET)
	PUSH (edges, (struct rejoin_edge){ from, BLOCK_EXIT });
      if ((code[i].class != CLASS_JUMP || code[i].guard.kind != OPERAND_NONE)
	  && code[i + 1].block != from)
	PUSH (edges, (struct rejoin_edge){ from, from + 1 });
    }
  function->graph = rejoin_analyze (function->block_starts.length, edges.items,
				    edges.length);
  free (edges.items);
}
