/* What the survey does about the calls of a function of warp code.
   SPDX-License-Identifier: GPL-3.0-or-later  */

#ifndef RECONV_CALLEES_H
#define RECONV_CALLEES_H

namespace reconv {

/* Whether NODE is a function of another unit that may be the user's.  */
bool unseen_p (cgraph_node *node);

/* Whether the link may replace the body of NODE by a different one.  */
bool replaceable_p (const cgraph_node *node);

/* Note in NODE which functions of other units it takes for convergent.  */
void export_convergent (cgraph_node *node);

/* Make those convergent once units are linked.  Return whether that is news to
   a unit that defines one.  */
bool import_convergent (cgraph_node *node);

/* Make offloaded NODE call unseen const and pure functions through a second
   declaration that has side effects.  Other callers keep the first.  TWINS
   holds the second declarations.  */
void call_impure_twins (cgraph_node *node, hash_map<tree, tree> &twins);

/* Calls to NODE that are in SSA form have to show its new side effects.  */
void update_calls_to (cgraph_node *node);

/* Call functions directly instead of through their aliases, and drop those,
   which nvptx cannot express.  GCC makes them for constructors, and for
   recursion in position-independent code.  That goes unnoticed if the calls
   are inlined or become a loop, which the protection may prevent.  */
void resolve_aliases ();

/* In a device compiler, undo what is true of functions only on the host.  GCC
   would crash on it in those that are offloaded without a directive.  */
void forget_the_host ();

} // namespace reconv

#endif
