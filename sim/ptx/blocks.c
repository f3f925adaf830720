/* Find the basic blocks and edges of a PTX function.
   SPDX-License-Identifier: GPL-3.0-or-later */

#include "reader.h"

#include <stdlib.h>

/* Give each instruction of FUNCTION its block.  Each label follows a jump.  */

static void
number_blocks (struct function *function)
{
  struct instruction *code = function->code.items;
  PUSH (function->block_starts, function->code.length);
  for (int i = 0; i < function->code.length; i++)
    {
      if (i == 0 || code[i - 1].form->role >= ROLE_JUMP)
	PUSH (function->block_starts, i);
      code[i].block = function->block_starts.length - 1;
    }
}

/* Find the blocks of FUNCTION, and its graph for the rejoin rules.  */

void
find_blocks (struct function *function)
{
  number_blocks (function);
  const struct instruction *code = function->code.items;
  VECTOR (struct rejoin_edge) edges = { 0 };
  for (int i = 0; i < function->code.length; i++)
    {
      int from = code[i].block;
      if (code[i].form->role < ROLE_JUMP)
	continue;
      for (int j = 0; j < code[i].list_length; j++)
	PUSH (edges,
	      (struct rejoin_edge){
		  from, code[function->lists.items[code[i].list + j]].block });
      if (code[i].form->role == ROLE_RETURN)
	PUSH (edges, (struct rejoin_edge){ from, BLOCK_EXIT });
      if (code[i].guard != SINK)
	PUSH (edges, (struct rejoin_edge){ from, from + 1 });
    }
  function->graph = rejoin_analyze (function->block_starts.length, edges.items,
				    edges.length);
  free (edges.items);
}
