/* What the checks of one function share: its verdicts, and how to complain.
   SPDX-License-Identifier: GPL-3.0-or-later  */

#ifndef RECONV_REPORTER_H
#define RECONV_REPORTER_H

#include "analysis/divergence.h"

namespace reconv {

class reporter
{
public:
  explicit reporter (function *fun);

  /* The verdicts in outlook VIEW, which most functions never need.  */
  const divergence &verdicts (outlook view);

  /* Report STMT by FORMAT, which may take NAME, and return whether that
     printed anything.  BLAMED, if it is known, is the place to report: that of
     STMT or of a call that it was inlined from.  */
  bool report (const gimple *stmt, location_t blamed, const char *format,
	       const char *name = "");

  /* Say why in outlook VIEW only some threads along AXES reach STMT...  */
  void explain_partial (outlook view, const gimple *stmt, rc_axes axes);

  /* ... or why they differ in its operand VALUE.  */
  void explain_value (outlook view, const gimple *stmt, tree value,
		      rc_axes axes);

private:
  typedef hash_set<int_hash<location_t, location_t (-1)>> location_set;

  template <typename Find>
  void explain (const gimple *stmt, rc_axes axes, Find find);

  function *m_fun;
  std::unique_ptr<divergence> m_verdicts[2];
  location_set m_copied;
  unsigned m_n_steps = 0; /* In all explanations so far.  */
};

} // namespace reconv

#endif
