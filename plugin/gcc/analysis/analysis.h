/* One run of the divergence analysis on a function.
   SPDX-License-Identifier: GPL-3.0-or-later

   This is the inside of `class divergence'.  The analysis of calls also uses
   it directly, to see what a function does in a context of its choosing.  */

#ifndef RECONV_ANALYSIS_H
#define RECONV_ANALYSIS_H

#include "core/lanes/sample.h"
#include "analysis/divergence.h"
#include "analysis/modes.h"

namespace reconv {

/* An explanation that outlives the function it speaks of.  A long one loses
   steps from its middle.  */
struct story
{
  static const unsigned max_steps = 6;
  reason steps[max_steps];
  unsigned length = 0;

  void assign (const vec<reason> &all);
};

/* A fact from another function, and why it diverges.  */
struct evidence
{
  rc_fact fact = {};
  story why;
};

/* What a function can rely on when it is entered.  */
struct context
{
  /* All callers have been seen; otherwise only CALLER is of any use.  */
  bool known = false;
  mode caller;
  auto_vec<evidence> parameters;
  evidence memory; /* The cell for the callers' own memory.  */
  evidence turn;   /* It differs where threads may take turns under a lock.  */
  rc_axes partial = 0;
  story why_partial;

  /* In the hopeful outlook, how sample warps have called it.  The arguments
     are never freed.  */
  auto_vec<rc_arrival> arrivals;
};

/* Where a value of the core's program comes from.  */
struct origin
{
  reason_kind kind; /* What it is if it is a source.  */
  gimple *stmt;
  tree name;              /* An SSA name, a declaration, or null.  */
  const story *elsewhere; /* Why it diverges, if another function says.  */
};

/* The modes of a block.  */
struct block_modes
{
  nesting start, end;
  rc_axes alike, single; /* Throughout.  */
  bool changes;
  rc_id turn; /* At the end; see context::turn.  */
};

class analysis
{
public:
  analysis (function *fun, outlook view, const context &entry,
	    bool explain = false);
  ~analysis ();
  analysis (const analysis &) = delete;
  analysis &operator= (const analysis &) = delete;

  /* Solve again, after a change to the program's given facts.  */
  void solve ();

  /* What core/lanes needs to run sample warps through the function.  */
  rc_sampling sampling ();

  /* Solve again if sample warps show butterflies of shuffles.  */
  void find_butterflies ();

  bool live_p (basic_block bb) const;
  rc_axes node_axes (basic_block bb, rc_verdict verdict) const;
  rc_axes partial_axes (basic_block bb) const;
  rc_axes entry_axes () const;
  mode mode_of (const gimple *stmt) const;

  /* The value that stands for the operand VALUE, or RC_NONE.  */
  rc_id id_of (tree value) const;

  /* Give the values that have no origin yet the origin FROM.  */
  void add_origins (const origin &from);

  /* The same analysis, with causes; the functions below are for that.  */
  const analysis &explained () const;
  void explain_use (rc_id value, basic_block bb, rc_axes axes,
		    vec<reason> *steps) const;
  void explain_branch (basic_block bb, rc_axes axes, vec<reason> *steps) const;
  void explain_partial (basic_block bb, rc_axes axes,
			vec<reason> *steps) const;

  function *const fun;
  const outlook view;
  const context &entry;
  const bool explain;
  const function_modes modes;

  auto_vec<unsigned> dest_indices; /* By edge of FLOW.  */
  rc_flow *flow;
  rc_program *program;
  rc_solution *solution = nullptr;

  auto_vec<rc_id> names;        /* By SSA version.  */
  auto_vec<block_modes> blocks; /* By index.  */
  auto_vec<origin> origins;     /* By value, if EXPLAIN.  */
  auto_vec<rc_id> parameters;
  rc_id memory = RC_NONE; /* The cell for all addressable memory.  */
  bool has_loads = false;
  rc_id result = RC_NONE;

  /* The calls that may go to a function with a body.  */
  struct site
  {
    gcall *call;
    unsigned first_argument; /* An index into ARGUMENTS.  */
    rc_id turn;              /* See context::turn.  */
  };
  auto_vec<site> sites;
  auto_vec<rc_id> arguments;

  /* In the hopeful outlook, the exchanges and the statement of each.  */
  auto_vec<rc_exchange> exchanges;
  auto_vec<gimple *> exchanging;

private:
  void follow (rc_cause cause, rc_axes axis, vec<reason> *steps) const;
  reason step_for (rc_id value, reason_kind kind) const;

  bool m_has_butterflies = false;
  mutable std::unique_ptr<analysis> m_explained;
};

/* The innermost of AXES, or 0.  */

inline rc_axes
innermost_axis (rc_axes axes)
{
  return axes ? 1 << floor_log2 (axes) : 0;
}

/* In the hopeful outlook, the address of a function is a constant: its
   DECL_UID, plus this.  */
const uint64_t function_address_base = UINT64_C (0x5eed) << 48;

/* The name of DECL, or of the variable of an SSA name, if the user gave it
   one.  The string is never freed.  */
const char *user_name (const_tree decl);

} // namespace reconv

#endif
