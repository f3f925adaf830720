/* Keep the variables that lanes share in memory.
   SPDX-License-Identifier: GPL-3.0-or-later  */

#ifndef RECONV_SHARED_VARIABLES_H
#define RECONV_SHARED_VARIABLES_H

namespace reconv {

/* An asm that lets the address of VAR escape, and so holds it in memory.  */
gasm *build_escape (tree var);

/* Give each of VARS such an asm, at the start of FUN.  */
void let_escape (function *fun, const vec<tree> &vars);

/* On the host, before FUN is in SSA form.  */
unsigned hold_shared_variables (function *fun);

/* Undo that.  Append the variables to HELD, if it is given.  */
void release_shared_variables (function *fun, vec<tree> *held = nullptr);

/* In the nvptx compiler, once OpenACC has been lowered.  */
unsigned share_variables (function *fun);

/* There too, before expansion: clobber memory where lanes start to differ.  */
unsigned fence_forks (function *fun);

} // namespace reconv

#endif
