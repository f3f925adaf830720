/* The verdicts on a program.
   SPDX-License-Identifier: GPL-3.0-or-later  */

#ifndef RECONV_CORE_SOLVER_SOLVER_H
#define RECONV_CORE_SOLVER_SOLVER_H

#include "core/solver/program.h"

#ifdef __cplusplus
extern "C" {
#endif

/* What can be said of a node of the acyclic graph, along each axis.  */
enum rc_verdict
{
  RC_PARTS,   /* Threads may leave it by different edges.  */
  RC_MEETS,   /* Threads that parted may meet there.  */
  RC_PARTIAL, /* Only some of the threads that entered may be there.  */
  RC_MIXED,   /* Threads may be there in different iterations.  */
  RC_N_VERDICTS
};

enum rc_cause_kind
{
  RC_CAUSE_NONE,
  RC_CAUSE_SOURCE,  /* The value is given so, or has AXES of its own.  */
  RC_CAUSE_OPERAND, /* It takes after value WHO.  */
  RC_CAUSE_JOIN,    /* It is a phi at a join of block WHO's branch.  */
  RC_CAUSE_LATE,    /* An operand is from a cycle that WHO lets some leave.  */
  RC_CAUSE_MIXED,   /* It changes in a cycle whose iterations WHO mixes.  */
  RC_CAUSE_PARTIAL  /* It is a store under the control of WHO.  */
};

/* Why a value differs along an axis.  Following causes ends at a source.  */
struct rc_cause
{
  enum rc_cause_kind kind;
  rc_id who;
};

struct rc_solution;

/* Solve PROGRAM, which is finished and outlives the result.  Causes and
   culprits can be asked for only if EXPLAIN.  */
struct rc_solution *rc_solve (const struct rc_program *program, bool explain);
void rc_solution_free (struct rc_solution *solution);

/* Whether BLOCK can run, given the branches on constants.  */
bool rc_live_p (const struct rc_solution *solution, rc_id block);

/* Likewise for EDGE, by its place among those that made the flow graph.  */
bool rc_live_edge_p (const struct rc_solution *solution, rc_id edge);

/* The axes along which VERDICT holds of NODE.  */
rc_axes rc_node_axes (const struct rc_solution *solution, rc_id node,
		      enum rc_verdict verdict);

/* The block whose branch makes VERDICT hold of NODE along AXIS.  */
rc_id rc_culprit (const struct rc_solution *solution, rc_id node,
		  enum rc_verdict verdict, rc_axes axis);

/* The fact on VALUE for the threads that use it in the live BLOCK.  Its width
   is zero if VALUE is never computed.  */
struct rc_fact rc_fact_at (const struct rc_solution *solution, rc_id value,
			   rc_id block);

/* Why VALUE differs along AXIS where it is defined, or where BLOCK uses it. */
struct rc_cause rc_cause_of (const struct rc_solution *solution, rc_id value,
			     rc_axes axis);
struct rc_cause rc_cause_at (const struct rc_solution *solution, rc_id value,
			     rc_id block, rc_axes axis);

/* The RC_OP_BRANCH of the reachable BLOCK.  */
rc_id rc_branch_of (const struct rc_program *program, rc_id block);

#ifdef __cplusplus
}
#endif

#endif
