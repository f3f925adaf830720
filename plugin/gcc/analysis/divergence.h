/* The divergence analysis of a function in GIMPLE SSA form.
   SPDX-License-Identifier: GPL-3.0-or-later

   docs/analysis.md says what the verdicts mean and how they are found.  */

#ifndef RECONV_DIVERGENCE_H
#define RECONV_DIVERGENCE_H

#include "core/base/axes.h"
#include "core/lanes/sample.h"

namespace reconv {

/* What to make of that which cannot be seen: the arguments of unknown callers,
   the results of unknown calls, exceptions.  */
enum class outlook
{
  /* It diverges.  What is then called uniform or whole is proved to be.  */
  safe,
  /* It is uniform, and threads that abort do not count.  What is then called
     divergent or partial has a witness in the program.  */
  hopeful
};

enum class reason_kind
{
  /* Steps.  */
  computed,  /* NAME is computed from what follows.  */
  loaded,    /* NAME is read from a thread's own memory...  */
  stored,    /* ... which is written here.  */
  joined,    /* NAME depends on which way threads went at the next branch.  */
  left_loop, /* Threads left NAME's loop in different iterations.  */
  mixed,     /* Threads meet in different iterations of NAME's cycle.  */
  branch,    /* Threads part at this branch.  */
  passed,    /* This call passes parameter NAME what follows.  */
  called,    /* Only some threads make this call, to function NAME.  */

  /* Sources.  One of them ends each explanation.  */
  position,    /* The thread's own position: the lane id, for example.  */
  atomic,      /* The result of an atomic operation.  */
  assembly,    /* The output of an asm.  */
  result,      /* The result of a call to NAME.  */
  parameter,   /* Parameter NAME, whose callers are not all known.  */
  memory,      /* Memory that may be a thread's own, changed out of sight.  */
  lock,        /* Memory that is read after a lock may have been taken.  */
  exception,   /* An exception or a non-local jump.  */
  single_mode, /* OpenACC runs this code on one worker or lane.  */
  callers,     /* The callers of function NAME are not all known.  */
  unknown      /* An operation that the analysis does not know.  */
};

/* A step from a verdict back to its source.  */
struct reason
{
  reason_kind kind;
  location_t location; /* May be UNKNOWN_LOCATION.  */
  const char *name;    /* In the user's words, or null.  */
};

/* The name of KIND, for dumps.  */
const char *reason_name (reason_kind kind);

/* Where code stands with respect to OpenMP's simd loops.  */
enum class simd_mode : uint8_t
{
  none,    /* It is not offloaded OpenMP code.  */
  outside, /* All lanes of a warp run it as one thread.  */
  inside,
  either
};

class analysis;

/* The verdicts on one function, valid until the function changes.  Each is
   the set of axes along which threads may differ; 0 means uniform.  Lanes are
   those of one warp: the warps of a longer vector lie along RC_WORKER.  */
class divergence
{
public:
  explicit divergence (function *fun, outlook view = outlook::safe);
  ~divergence ();
  divergence (const divergence &) = delete;
  divergence &operator= (const divergence &) = delete;

  /* The CFG, without the edges that no thread takes in this outlook, such as
     those to __builtin_unreachable.  A block's id is its index.  */
  const rc_flow &flow () const;

  /* Whether BB can run, given the branches on constants.  All verdicts on a
     block that cannot are 0.  */
  bool live_p (basic_block bb) const;

  /* The edges of the flow graph that leave a live block, but are not live. */
  auto_vec<edge> dead_edges () const;

  /* Threads that run BB together may leave it by different edges.  */
  rc_axes branch_axes (basic_block bb) const;

  /* Threads that parted may meet again at BB: it is a join of a divergent
     branch, or the target of an exit that they take in different iterations.
     A cycle's header is a join if they may come by different back edges.  */
  rc_axes join_axes (basic_block bb) const;

  /* Threads may leave CYCLE of the flow graph in different iterations.  */
  rc_axes exit_axes (rc_id cycle) const;

  /* Only some of the threads may be in BB, for any of three reasons...  */
  rc_axes partial_axes (basic_block bb) const;

  /* ... a divergent branch of this function controls it; OpenACC runs it in
     worker-single or vector-single mode; only some call the function.  */
  rc_axes control_axes (basic_block bb) const;
  rc_axes single_axes (basic_block bb) const;
  rc_axes entry_axes () const;

  simd_mode simd_mode_of (const gimple *stmt) const;

  /* Threads may be in BB in turn, since one may hold a lock.  */
  rc_axes lock_axes (basic_block bb) const;

  /* The operand VALUE may differ among the threads that use it in BB.  */
  rc_axes value_axes (tree value, basic_block bb) const;

  /* The operand VALUE is known to be *RESULT wherever it is used in BB.  */
  bool constant_p (tree value, basic_block bb, uint64_t *result) const;

  /* In the hopeful outlook, what goes wrong at the collective STMT for some
     set of lanes that can be there; see core/lanes/sample.h.  */
  rc_miss miss_at (const gimple *stmt) const;

  /* The divergent branch that causes BB's control_axes or join_axes, on the
   * innermost of AXES that they have; or null.  */
  basic_block controlling_branch (basic_block bb, rc_axes axes) const;
  basic_block joining_branch (basic_block bb, rc_axes axes) const;

  /* Append to STEPS why the verdict has the innermost of AXES that it has,
     from the verdict to the source.  Append nothing if it has none.  */
  void explain_value (tree value, basic_block bb, rc_axes axes,
		      vec<reason> *steps) const;
  void explain_branch (basic_block bb, rc_axes axes, vec<reason> *steps) const;
  void explain_partial (basic_block bb, rc_axes axes,
			vec<reason> *steps) const;

private:
  std::unique_ptr<analysis> m_analysis;

  /* The numbers of the exchanges that only sample warps can judge.  */
  mutable std::unique_ptr<hash_map<const gimple *, unsigned>> m_doubts;
  mutable bool m_sampled = false;
};

} // namespace reconv

#endif
