/* The attributes `convergent' and `reconv_kernel'.
   SPDX-License-Identifier: GPL-3.0-or-later  */

#ifndef RECONV_ATTRIBUTES_H
#define RECONV_ATTRIBUTES_H

namespace reconv {

void register_source_attributes (const char *plugin_name);

bool convergent_p (const_tree fndecl);
bool kernel_p (const_tree fndecl);
void make_convergent (tree fndecl);

/* Whether FNDECL is an OpenACC `kernels' region.  GCC spreads those over gangs
   alone, so no threads that can meet ever part in them.  */
bool kernels_region_p (const_tree fndecl);

/* Whether collective= names FNDECL.  */
bool named_collective_p (tree fndecl);

/* Whether a call to FNDECL is a collective by its declaration alone.  */
bool collective_function_p (tree fndecl);

/* Make FNDECL const or pure if it was declared so, now that parsing is over.
 */
void apply_deferred_attributes (tree fndecl);

/* Make FNDECL neither const nor pure.  */
void give_side_effects (tree fndecl);

/* Whether FNDECL was one of those, so that an unused call may be deleted.  */
bool removable_p (const_tree fndecl);

} // namespace reconv

#endif
