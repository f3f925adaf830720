/* The marks that keep GCC from changing who meets at a collective.
   SPDX-License-Identifier: GPL-3.0-or-later  */

#ifndef RECONV_MARKS_H
#define RECONV_MARKS_H

#include "support/hooks.h"
#include "support/gimple-utils.h"

namespace reconv {

/* Whether BB is part of the machinery of setjmp, which GCC recognizes by its
   first statement.  It can have no mark.  */
bool setjmp_block_p (basic_block bb);

/* A volatile asm of the plugin's own, with ROLE.  */
gasm *build_mark (asm_role role, asm_operand output = {},
		  asm_operand input = {}, const char *text = "");

/* The statement of a pin, for code that has no CFG yet.  */
gcall *build_pin ();

/* Put a pin before GSI and return its abnormal edge, or null if the block
   can have none.  Call finish_pins afterwards.  */
edge place_pin (gimple_stmt_iterator gsi);
void finish_pins (function *fun);

/* Make the abnormal edges of FUN's pins plain ones.  */
void soften_pins (function *fun);
void remove_pins (function *fun, bool leave_pegs = false);

gasm *build_peg ();
void remove_pegs (function *fun);
/* Put a pin in the place of each peg.  */
void pin_pegs (function *fun);

/* Make a trap of each __builtin_unreachable that follows some code.  That
   would run on into the next block, and move post-dominators.  */
void close_dead_ends (function *fun);

/* A pin of FUN that has lost its abnormal edge, or null.  */
gimple *broken_pin (function *fun);

/* Veil the branch that ends BB, if it is of a kind that GCC can fold.  Return
   whether it is.  */
bool place_veil (basic_block bb);
/* Return whether there were any.  */
bool remove_veils (function *fun);

/* An asm that does nothing.  A RIGID one cannot be copied in RTL.  */
gasm *build_anchor (bool rigid);

/* Expanding a block can leave its branch COND in a later one, after a new
   join.  Tie ANCHOR to it, so that follow_branches puts a copy there.  */
void tie_anchor (gasm *anchor, gcond *cond);
unsigned follow_branches (function *fun);

/* One PTX instruction that has no effect.  */
gasm *build_ptx_spacer ();

} // namespace reconv

#endif
