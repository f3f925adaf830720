/* Running OpenACC's vector-single code on all lanes.
   SPDX-License-Identifier: GPL-3.0-or-later  */

#ifndef RECONV_OPTIMIZE_H
#define RECONV_OPTIMIZE_H

namespace reconv {

/* Whether FUN is warp code for nvptx, with `optimize' on. */
bool optimize_p (const function *fun);

/* Run the vector-single code of FUN on all lanes, if that is safe and pays. */
unsigned replicate_single_code (function *fun);

/* Have whole words read from the variables of a gang.  */
unsigned align_gang_memory (function *);

/* If that was done to a whole region, keep nvptx from forking its lanes; and
   once it has not, make it a region again.  */
unsigned drop_vector_forks (function *fun);
unsigned restore_vector_axis (function *fun);

} // namespace reconv

#endif
