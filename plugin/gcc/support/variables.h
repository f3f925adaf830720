/* What the attributes of a local variable say of who shares it.
   SPDX-License-Identifier: GPL-3.0-or-later  */

#ifndef RECONV_VARIABLES_H
#define RECONV_VARIABLES_H

namespace reconv {

/* Why the iterations of some loop need one copy of a variable.  */
enum class sharing
{
  none,
  exposed,      /* They get its address, and may write to it.  */
  written,      /* They communicate through it.  */
  shadow,       /* The same, and it lives only as long as that loop.  */
  in_warp_frame /* In OpenMP, it is sure to stay where they have one.  */
};

sharing sharing_of (const_tree var);

/* Note that VAR is shared for REASON, unless a stronger one is known.  */
void note_sharing (tree var, sharing reason);

/* Whether VAR is in the memory that an OpenACC gang shares.  */
bool gang_private_p (const_tree var);

/* The number that DECL has as its attribute NAME, or 0; and giving it one.
   The copies that GCC makes of DECL have it too.  */
int number_attribute (const_tree decl, const char *name);
void set_number_attribute (tree decl, const char *name, int value);

} // namespace reconv

#endif
