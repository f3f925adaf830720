/* The contract: optimization never changes who meets at a collective.
   SPDX-License-Identifier: GPL-3.0-or-later  */

#ifndef RECONV_CORE_CONTRACT_CONTRACT_H
#define RECONV_CORE_CONTRACT_CONTRACT_H

#include "core/base/axes.h"
#include "core/graph/graph.h"

#ifdef __cplusplus
extern "C" {
#endif

/* Why a site may be gone from a later snapshot.  */
enum rc_fate
{
  RC_FATE_NONE,
  RC_FATE_UNREACHABLE, /* It was deleted with its block.  */
  RC_FATE_CLEARED,     /* It turned out to reach no collective.  */
  RC_FATE_MERGED       /* Its predecessors were sent to the site HEIR.  */
};

/* One occurrence of a collective.  */
struct rc_site
{
  rc_id block;
  rc_id origin;       /* The earlier snapshot's site, or RC_NONE.  */
  uint32_t operation; /* Equal for sites that could stand for each other.  */
  rc_axes scope;
  bool pure;     /* GCC takes it to have no side effects.  */
  bool optional; /* It may vanish for reasons of its own.  */
  enum rc_fate fate;
  rc_id heir;
};

/* The end of a block.  */
struct rc_branch
{
  rc_id origin; /* The earlier snapshot's block, or RC_NONE.  */
  rc_axes axes; /* Those on which it diverges.  */
  bool unknown; /* There is no verdict, and AXES is 0.  */
};

/* A function at one point of the compilation, in GIMPLE or in RTL.  */
struct rc_snapshot
{
  uint32_t n_blocks, n_edges, n_sites;
  rc_id entry, exit;
  const struct rc_edge *edges;
  const struct rc_branch *branches; /* By block.  */
  const struct rc_site *sites;
};

/* The kinds of fault, which also select the checks to make.  */
enum rc_fault_kind
{
  RC_FAULT_CLONED = 1 << 0,
  RC_FAULT_MERGED = 1 << 1,
  RC_FAULT_DROPPED = 1 << 2,
  RC_FAULT_MOVED = 1 << 3,
  RC_FAULT_LEFT_LOOP = 1 << 4,
  RC_FAULT_RESHAPED = 1 << 5,
  RC_FAULT_CUT_OFF = 1 << 6,
  RC_FAULT_SPECULATED = 1 << 7,
  RC_ALL_FAULTS = (1 << 8) - 1,
  RC_VANISHING_FAULTS = RC_FAULT_MERGED | RC_FAULT_DROPPED
};

struct rc_fault
{
  enum rc_fault_kind kind;
  rc_id site;  /* In the earlier snapshot.  */
  rc_id other; /* The site that it was merged with, or RC_NONE.  */
  /* The divergent branch that makes the change matter, as a block of each
     snapshot; RC_NONE where it has none.  */
  rc_id branch_before, branch_after;
};

/* Compare AFTER with BEFORE.  Store a fault of one of the KINDS for each site
   that has any in FAULTS, which has room for all, and return their number.  */
uint32_t rc_check_contract (const struct rc_snapshot *before,
			    const struct rc_snapshot *after, unsigned kinds,
			    struct rc_fault *faults);

#ifdef __cplusplus
}
#endif

#endif
