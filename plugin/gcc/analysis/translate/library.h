/* What the analysis knows of GCC's builtins and internal functions.
   SPDX-License-Identifier: GPL-3.0-or-later  */

#ifndef RECONV_LIBRARY_H
#define RECONV_LIBRARY_H

namespace reconv {

enum class library_call
{
  unknown,   /* It may do anything, and give each thread its own result.  */
  computes,  /* Its arguments determine its result.  */
  reads,     /* They and what they point to do.  */
  passes_on, /* It returns its first argument.  */
  copies,    /* memcpy and memmove.  */
  fills,     /* memset.  */
  atomic,
  unlocked /* As unknown, but it takes no lock on behalf of its caller.  */
};

library_call classify (const gcall *stmt);

} // namespace reconv

#endif
