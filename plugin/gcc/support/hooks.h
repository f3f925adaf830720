/* Every place where the plugin changes GCC's own tables or borrows a bit.
   SPDX-License-Identifier: GPL-3.0-or-later

   GCC has no plugin event for any of these.  Each function may be called any
   number of times with the same argument.  One more borrowed encoding has a
   file to itself: identity.cc keeps numbers in locations.  */

#ifndef RECONV_HOOKS_H
#define RECONV_HOOKS_H

#include "support/gimple-utils.h"

namespace reconv {

/* Call ACTION once the front end has parsed the unit.  Every function is then
   in GENERIC form.  */
void after_parsing (void (*action) ());

/* Call FILTER with each declaration and the attributes that are about to be
   applied to it.  C++ has no event for the declaration of a template.  */
void filter_attributes (void (*filter) (tree decl, tree *attributes));

/* Keep RTL passes from copying an insn for which TEST is true.  */
void forbid_copying (bool (*test) (const rtx_insn *));

/* Call DELETION before a block is deleted, and REDIRECTION before an edge goes
   to another block, in GIMPLE and in RTL.  */
void watch_cfg (void (*deletion) (basic_block),
		void (*redirection) (basic_block from, basic_block to));

/* Call ACTION with each variable of an OpenACC gang and its memory in RTL.  */
void watch_gang_memory (void (*action) (tree var, rtx memory));

/* Make OPTIONS the command line that GCC stores in the object.  */
void replace_saved_options (const vec<cl_decoded_option> &options);

/* What the plugin has to remember of an asm.  */
enum class asm_role : unsigned
{
  none,
  made_volatile, /* It was not so in the source.  */
  veil,          /* These are in protect/veils.cc...  */
  anchor,        /* ... anchors.cc...  */
  ballast,       /* ... cleanups.cc...  */
  tie,           /* ... ties.cc...  */
  escape,        /* ... shared-variables.cc...  */
  loop           /* ... and loop-marks.cc.  */
};

/* That is kept in the high bits of the statement's subcode.  GCC uses the
   lowest three, and copies and streams all sixteen.  */
const unsigned asm_role_shift = 12;

inline asm_role
role_of (const gimple *stmt)
{
  return is_a<const gasm *> (stmt) ? asm_role (stmt->subcode >> asm_role_shift)
				   : asm_role::none;
}

inline void
set_role (gasm *stmt, asm_role role)
{
  gcc_checking_assert (role_of (stmt) == asm_role::none);
  stmt->subcode |= unsigned (role) << asm_role_shift;
}

/* A volatile asm of the plugin's own, with ROLE.  */
gasm *build_mark (asm_role role, asm_operand output = {},
		  asm_operand input = {}, const char *text = "");

/* The same for one that is gone before anything is optimized.  It is not
   volatile, or -fnon-call-exceptions would give it a landing pad.  */
gasm *build_early_mark (asm_role role, asm_operand input = {},
			const char *text = "");

/* The edge by which the tie that ends BB jumps back; null if there is none. */
edge tie_edge (basic_block bb);

/* The operands of INSN if it is an asm with the template TEXT, or null.  That
   is how a mark is found in RTL, where it has no role.  */
inline rtx
find_asm (const rtx_insn *insn, const char *text)
{
  rtx operands = extract_asm_operands (PATTERN (insn));
  return operands && strcmp (ASM_OPERANDS_TEMPLATE (operands), text) == 0
	     ? operands
	     : NULL_RTX;
}

/* Whether STMT is the statement of a pin; see protect/pins.cc.
   GCC defines this kind of .UNIQUE, and makes none.  */
inline bool
pin_p (const gimple *stmt)
{
  return gimple_call_internal_p (stmt, IFN_UNIQUE)
	 && TREE_INT_CST_LOW (gimple_call_arg (stmt, 0)) == IFN_UNIQUE_UNSPEC;
}

/* Whether STMT is one of the plugin's own, which do nothing.  */
inline bool
mark_p (const gimple *stmt)
{
  return role_of (stmt) > asm_role::made_volatile || pin_p (stmt);
}

/* A flag for the exit of a loop.  It counts as complex, which stops the
   vectorizer's search for a loop to version, and nothing in GIMPLE sets it. */
const int held_exit_flag = EDGE_PRESERVE;

} // namespace reconv

#endif
