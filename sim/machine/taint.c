/* Follow the values that shuffles read from absent lanes.
   SPDX-License-Identifier: GPL-3.0-or-later */

/* Reading one is harmless, and common at the edge of a reduction.  It is a
   fault once the value decides a branch or an address, or leaves its lane for
   memory.  A lane's own stack is followed like its registers, since that is
   where unoptimized code keeps its variables.  */

#include "machine.h"

#include <stdlib.h>

/* Stop if any of LANES of FRAME are TAINTED, in a value that has this USE.  */

static void
forbid (struct frame *frame, lane_mask tainted, lane_mask lanes,
	const char *use)
{
  if (!(tainted & lanes))
    return;
  int lane = first_lane (tainted & lanes);
  const struct absence *absence = &frame->warp->absences[lane];
  char *place = name_place (absence->function, absence->insn), origin[300];
  snprintf (origin, sizeof origin, "%s", place);
  free (place);
  fault (frame, OUTCOME_PARTED,
	 "a value from an absent lane %s in %s\n"
	 "  lane %d was absent from the shuffle at %s",
	 use, LANES (tainted & lanes), absence->from, origin);
}

/* Return the lanes in which a source of INSN from FIRST on is tainted.  */

static lane_mask
tainted_sources (const struct frame *frame, const struct instruction *insn,
		 int first)
{
  lane_mask tainted = 0;
  for (int i = first; i < insn->source_count; i++)
    tainted |= taint_of (frame, insn->sources[i]);
  return tainted;
}

/* Return the lanes in which OPERAND of FRAME is untainted, and has the BITS
   under MASK.  */

static lane_mask
known_to_be (const struct frame *frame, int operand, uint64_t bits,
	     uint64_t mask)
{
  lane_mask lanes = 0;
  for (int lane = 0; lane < WARP_SIZE; lane++)
    if (((values_of (frame, operand)[lane] ^ bits) & mask) == 0)
      lanes |= LANE_BIT (lane);
  return lanes & ~taint_of (frame, operand);
}

/* Return the lanes in which INSN, which computes, gives a tainted result.  */

static lane_mask
tainted_result (const struct frame *frame, const struct instruction *insn)
{
  const int *sources = insn->sources;
  enum role role = insn->form->role;
  lane_mask tainted = tainted_sources (frame, insn, 0);
  if (!tainted || role < ROLE_SELECT)
    return tainted;
  lane_mask a = taint_of (frame, sources[0]), b = taint_of (frame, sources[1]);
  if (role == ROLE_SELECT)
    {
      a &= known_to_be (frame, sources[2], 1, 1);
      b &= known_to_be (frame, sources[2], 0, 1);
    }
  else
    {
      uint64_t bits = role == ROLE_UNION ? UINT64_MAX : 0;
      a &= ~known_to_be (frame, sources[1], bits, insn->mode.type.mask);
      b &= ~known_to_be (frame, sources[0], bits, insn->mode.type.mask);
    }
  return a | b | tainted_sources (frame, insn, 2);
}

/* Return the taints of the SIZE bytes of WARP's local memory at ADDRESS, or
   null if that is not local.  */

static lane_mask *
local_taints (struct warp *warp, uint64_t address, uint64_t size)
{
  uint64_t depth = LOCAL_TOP - address;
  if (depth < size || depth > LOCAL_TOP - LOCAL_WINDOW)
    return NULL;
  while ((uint64_t) warp->local_taints.length < depth)
    PUSH (warp->local_taints, 0);
  return &warp->local_taints.items[depth - size];
}

/* Follow the Ith element that INSN of FRAME loads or stores in LANES.  */

static void
track_element (struct frame *frame, const struct instruction *insn, int i,
	       lane_mask lanes, lane_mask *loaded)
{
  uint64_t size = (uint64_t) insn->mode.type.bits / 8;
  lane_mask stored = loaded ? 0 : taint_of (frame, insn->sources[1 + i]);
  lane_mask escaping = 0;
  FOR_EACH_LANE (lane, lanes)
    {
      lane_mask own = LANE_BIT (lane);
      lane_mask *bytes = local_taints (
	  frame->warp, address_of (frame, insn, lane) + (uint64_t) i * size,
	  size);
      escaping |= bytes ? 0 : own;
      for (uint64_t j = 0; bytes && j < size; j++)
	if (loaded)
	  *loaded |= bytes[j] & own;
	else
	  bytes[j] = (bytes[j] & ~own) | (stored & own);
    }
  forbid (frame, stored, escaping, "reaches memory");
}

/* Follow the load or store INSN of FRAME in LANES.  */

static void
track_access (struct frame *frame, const struct instruction *insn,
	      lane_mask lanes)
{
  forbid (frame, taint_of (frame, insn->sources[0]), lanes, "is an address");
  for (int i = 0; i < insn->source_count - 1; i++)
    track_element (frame, insn, i, lanes, NULL);
  for (int i = 0; i < insn->result_count; i++)
    {
      lane_mask loaded = 0;
      track_element (frame, insn, i, lanes, &loaded);
      set_taint (frame, insn->results[i], lanes, loaded);
    }
}

/* Follow what INSN of FRAME is about to do in LANES.  */

void
track_taint (struct frame *frame, const struct instruction *insn,
	     lane_mask lanes)
{
  enum role role = insn->form->role;
  if (insn->guard != SINK)
    forbid (frame, frame->taints[insn->guard], running_group (frame)->lanes,
	    "decides a branch");
  if (role == ROLE_LOAD || role == ROLE_STORE)
    track_access (frame, insn, lanes);
  else if (role == ROLE_COLLECTIVE)
    forbid (frame, tainted_sources (frame, insn, insn->result_count > 0),
	    lanes, "chooses a collective's lanes");
  else if (role > ROLE_COLLECTIVE)
    forbid (frame, tainted_sources (frame, insn, 0), lanes,
	    "decides a branch");
  else
    {
      lane_mask tainted
	  = (role == ROLE_EFFECT ? tainted_sources (frame, insn, 0)
				 : tainted_result (frame, insn));
      if (role == ROLE_EFFECT)
	forbid (frame, tainted, lanes, "reaches memory");
      for (int i = 0; i < insn->result_count; i++)
	set_taint (frame, insn->results[i], lanes, tainted);
    }
}
