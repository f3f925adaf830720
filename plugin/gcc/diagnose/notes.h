/* The notes that lead from a diagnostic to the source of divergence.
   SPDX-License-Identifier: GPL-3.0-or-later  */

#ifndef RECONV_NOTES_H
#define RECONV_NOTES_H

#include "analysis/divergence.h"

namespace reconv {

/* A diagnostic and its notes.  In preprocessed source, a use of a macro of
   reconv.h counts as part of that system header, but is still warned about. */
class message_group
{
public:
  message_group () : m_saved (std::exchange (system_headers_warned (), true))
  {
  }
  ~message_group () { system_headers_warned () = m_saved; }
  message_group (const message_group &) = delete;
  message_group &operator= (const message_group &) = delete;

private:
  const auto_diagnostic_group m_group;
  const bool m_saved;
};

/* Give a note for the telling ones of STEPS, which explain a verdict on AXES.
   Steps that have no location are put at the one before, or at START.  */
void inform_reasons (location_t start, const vec<reason> &steps, rc_axes axes);

/* Give the notes for the branch that ends BB: that threads part there along
   the innermost of AXES that it has, and why.  */
void inform_branch (const divergence &verdicts, basic_block bb, rc_axes axes);

} // namespace reconv

#endif
