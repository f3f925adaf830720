/* Pins: points of a function that no pass can copy, merge or bypass.
   SPDX-License-Identifier: GPL-3.0-or-later  */

#ifndef RECONV_PINS_H
#define RECONV_PINS_H

namespace reconv {

/* Whether BB is part of the machinery of setjmp, which GCC recognizes by its
   first statement.  It can have no mark.  */
bool setjmp_block_p (basic_block bb);

/* The statement of a pin, for code that has no CFG yet.  */
gcall *build_pin ();

/* Put a pin before GSI and return its abnormal edge, or null if the block
   can have none.  Call finish_pins afterwards.  */
edge place_pin (gimple_stmt_iterator gsi);
void finish_pins (function *fun);

/* Make the abnormal edges of FUN's pins plain ones.  */
void soften_pins (function *fun);
void remove_pins (function *fun);

/* A pin of FUN that has lost its abnormal edge, or null.  */
gimple *broken_pin (function *fun);

} // namespace reconv

#endif
