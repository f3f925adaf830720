/* The named barriers at which the warps of a gang meet.
   SPDX-License-Identifier: GPL-3.0-or-later */

/* The lanes of a warp first meet each other, and then the warp arrives as 32
   threads, however many are left.  */

#include "machine.h"

#include <string.h>

/* Return true if all lanes must reach the barrier INSN at one instruction.  */

static bool
is_aligned (const struct instruction *insn)
{
  return (HAS (insn->mode, aligned)
	  || strncmp (insn->form->name, "barrier", strlen ("barrier")) != 0);
}

/* Return the threads that LANE of WARP expects at its barrier, or 0.  */

static uint32_t
expected_by (const struct warp *warp, int lane)
{
  const struct instruction *insn = warp->seats[lane].insn;
  bool counted = insn->source_count - HAS (insn->mode, red) > 1;
  return counted ? (uint32_t) seat_source (warp, lane, 1) : 0;
}

/* Stop unless LANES of WARP are all at one valid barrier.  */

static void
check_arrival (const struct warp *warp, lane_mask lanes)
{
  int first = first_lane (lanes);
  const struct seat *seat = &warp->seats[first];
  uint32_t number = (uint32_t) seat_source (warp, first, 0);
  lane_mask elsewhere = 0;
  FOR_EACH_LANE (lane, lanes)
    if ((uint32_t) seat_source (warp, lane, 0) != number
	|| (warp->seats[lane].insn != seat->insn
	    && (is_aligned (seat->insn)
		|| is_aligned (warp->seats[lane].insn))))
      elsewhere |= LANE_BIT (lane);
  if (is_aligned (seat->insn))
    elsewhere |= warp->started & ~lanes;
  seat->frame->at = seat->insn;
  if (elsewhere)
    fault (seat->frame, OUTCOME_PARTED, "a barrier is reached by only %s",
	   LANES (lanes & ~elsewhere));
  if (number >= BARRIER_COUNT || expected_by (warp, first) % WARP_SIZE)
    fault (seat->frame, OUTCOME_FAULT,
	   "barrier %u for %u threads: there are %d, each for whole warps",
	   number, expected_by (warp, first), BARRIER_COUNT);
}

/* Let the lanes of WARP that wait at BARRIER go on, with its result.  */

static void
release_warp (struct warp *warp, const struct barrier *barrier)
{
  FOR_EACH_LANE (lane, warp->barred)
    {
      const struct seat *seat = &warp->seats[lane];
      struct mode mode = seat->insn->mode;
      seat->frame->registers[seat->insn->results[0]][lane]
	  = (HAS (mode, and)  ? barrier->ayes == barrier->votes
	     : HAS (mode, or) ? barrier->ayes > 0
			      : barrier->ayes);
      set_taint (seat->frame, seat->insn->results[0], LANE_BIT (lane), 0);
    }
  resume (warp, warp->barred);
  warp->barred = 0;
}

/* Stop if WARP waits at an aligned barrier for the whole gang, which some
   warps have left without reaching it.  */

static void
check_whole_gang (const struct warp *warp)
{
  const struct gang *gang = warp->gang;
  const struct seat *seat = &warp->seats[first_lane (warp->barred)];
  seat->frame->at = seat->insn;
  if (gang->live_warps < gang->warp_count && is_aligned (seat->insn))
    fault (
	seat->frame, OUTCOME_PARTED,
	"a barrier is reached by only %d of the gang's %d warps; the others "
	"have ended",
	gang->live_warps, gang->warp_count);
}

/* Open the barrier NUMBER of GANG if all have arrived.  */

static void
try_release (struct gang *gang, int number)
{
  struct barrier *barrier = &gang->barriers[number];
  uint32_t whole = (uint32_t) gang->live_warps * WARP_SIZE;
  if (barrier->arrived == 0
      || barrier->arrived < (barrier->expected ? barrier->expected : whole))
    return;
  for (struct warp *warp = gang->warps; warp < gang->warps + gang->warp_count;
       warp++)
    if (warp->barred && warp->barrier == number)
      {
	if (!barrier->expected)
	  check_whole_gang (warp);
	release_warp (warp, barrier);
      }
  *barrier = (struct barrier){ 0 };
}

/* Let WARP arrive at the barrier at which all its LANES are seated.  Return
   true if they only announce themselves, and do not wait.  */

bool
arrive_at_barrier (struct warp *warp, lane_mask lanes)
{
  check_arrival (warp, lanes);
  int first = first_lane (lanes);
  const struct seat *seat = &warp->seats[first];
  warp->barrier = (int) (uint32_t) seat_source (warp, first, 0);
  struct barrier *barrier = &warp->gang->barriers[warp->barrier];
  barrier->expected = expected_by (warp, first);
  barrier->arrived += WARP_SIZE;
  FOR_EACH_LANE (lane, HAS (seat->insn->mode, red) ? lanes : 0)
    {
      int last = warp->seats[lane].insn->source_count - 1;
      barrier->votes++;
      barrier->ayes += seat_source (warp, lane, last) & 1;
    }
  bool goes_on = HAS (seat->insn->mode, arrive);
  warp->barred = goes_on ? 0 : lanes;
  try_release (warp->gang, warp->barrier);
  return goes_on;
}

/* Open the barriers of GANG that waited only for a warp that has ended.  */

void
release_barriers (struct gang *gang)
{
  for (int number = 0; number < BARRIER_COUNT; number++)
    try_release (gang, number);
}
