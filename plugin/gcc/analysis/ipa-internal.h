/* What the steps of the analysis of calls share; see ipa.cc.
   SPDX-License-Identifier: GPL-3.0-or-later  */

#ifndef RECONV_IPA_INTERNAL_H
#define RECONV_IPA_INTERNAL_H

#include "analysis/ipa.h"
#include "analysis/summary.h"

namespace reconv {

/* Makes a function the current one.  In a device compiler, it also has GCC
   assign its OpenACC loops to axes, and undoes that afterwards: GCC
   would not come to the same result a second time.  */

class visit
{
public:
  explicit visit (cgraph_node *node);
  ~visit ();
  visit (const visit &) = delete;
  visit &operator= (const visit &) = delete;

private:
  void save_constants ();

  tree m_attributes;
  auto_vec<std::pair<tree *, tree>> m_constants;
};

/* Merge FACT, from another function, into KNOWN.  Return whether that is a
   change.  EXPLAIN appends the reasons for a new axis.  */

template <typename Explain>
bool
merge (evidence &known, rc_fact fact, bool widen, Explain explain)
{
  if (fact.symbol != RC_LANE_SYMBOL)
    fact.stride = 0;
  if (known.fact.width && fact.width != known.fact.width)
    {
      fact = rc_fact_unknown (known.fact.width, RC_ALL_AXES);
      fact.own = true;
    }
  rc_fact_settle (&fact);
  fact = widen ? rc_fact_widen (&known.fact, &fact)
	       : rc_fact_either (&known.fact, &fact);
  if (rc_fact_equal (&fact, &known.fact))
    return false;
  if (innermost_axis (fact.axes) != innermost_axis (known.fact.axes))
    {
      auto_vec<reason> steps;
      explain (fact.axes, &steps);
      known.why.assign (steps);
    }
  known.fact = fact;
  return true;
}

class call_analysis
{
public:
  void run ();

private:
  void collect ();
  template <typename Step> void iterate (bool callees_first, Step step);
  void revisit (const record *r);
  void summarize (cgraph_node *node);
  void pass_arguments (const analysis &caller, const analysis::site &site,
		       tree callee);
  void pass_arrivals (cgraph_node *node, analysis &caller);
  void visit_callees (cgraph_node *node);
  knowledge &about (record *r) const { return r->in[int (m_view)]; }

  outlook m_view = outlook::safe;
  auto_vec<cgraph_node *> m_nodes; /* By rank.  */
  auto_bitmap m_pending;           /* Ranks.  */
  bool m_user_code = false;
};

} // namespace reconv

#endif
