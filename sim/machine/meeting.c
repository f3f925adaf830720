/* Bring together the lanes that a collective names.
   SPDX-License-Identifier: GPL-3.0-or-later */

/* Lanes that reach a collective take seats.  Once all that a lane wants are
   seated at the same kind of instruction and want the same, they exchange
   their values and go on, those at one instruction as one group.  Only the
   independent rule lets them wait: under the others, no lane could come.  */

#include "machine.h"

/* Return the INDEXth source that the seated LANE of WARP has.  */

uint64_t
seat_source (const struct warp *warp, int lane, int index)
{
  const struct seat *seat = &warp->seats[lane];
  return values_of (seat->frame, seat->insn->sources[index])[lane];
}

/* Let LANES of WARP go on after the instructions of their seats.  */

void
resume (struct warp *warp, lane_mask lanes)
{
  while (lanes)
    {
      const struct seat *first = &warp->seats[first_lane (lanes)];
      lane_mask together = 0;
      FOR_EACH_LANE (lane, lanes)
	if (warp->seats[lane].insn == first->insn
	    && warp->seats[lane].frame == first->frame)
	  together |= LANE_BIT (lane);
      add_group (first->frame, first->insn + 1, together);
      lanes &= ~together;
    }
}

/* Return true if lanes at the instructions A and B can meet.  */

static bool
same_kind (const struct instruction *a, const struct instruction *b)
{
  return (a == b
	  || (a->form == b->form && a->mode.suffixes == b->mode.suffixes
	      && a->mode.type.bits == b->mode.type.bits)
	  || (a->form->role == ROLE_BARRIER && b->form->role == ROLE_BARRIER));
}

/* Return those of the lanes that SEAT of WARP wants which are ready for it. */

static lane_mask
partners_of (const struct warp *warp, const struct seat *seat)
{
  lane_mask partners = 0;
  FOR_EACH_LANE (lane, seat->wanted & warp->seated)
    if (!((warp->seats[lane].wanted ^ seat->wanted) & warp->live)
	&& same_kind (warp->seats[lane].insn, seat->insn))
      partners |= LANE_BIT (lane);
  return partners;
}

/* Hold each meeting of WARP that has one of LANES and is complete.  Return the
   lanes that can go on.  */

static lane_mask
hold_meetings (struct warp *warp, lane_mask lanes)
{
  lane_mask done = 0;
  while (lanes)
    {
      const struct seat *seat = &warp->seats[first_lane (lanes)];
      lane_mask members = partners_of (warp, seat);
      lanes &= ~members;
      if (members != (seat->wanted & warp->live))
	continue;
      warp->seated &= ~members;
      if (seat->insn->form->role != ROLE_BARRIER)
	exchange (warp, members);
      else if (!arrive_at_barrier (warp, members))
	continue;
      done |= members;
    }
  return done;
}

/* Return the lanes that LANE wants at INSN of FRAME, where LANES arrive: the
   warp for a barrier, the last operand of a .sync, or else whoever is here. */

static lane_mask
wanted_by (const struct frame *frame, const struct instruction *insn, int lane,
	   lane_mask lanes)
{
  if (insn->form->role == ROLE_BARRIER)
    return ALL_LANES;
  if (!HAS (insn->mode, sync))
    return lanes;
  return (lane_mask) values_of (frame,
				insn->sources[insn->source_count - 1])[lane];
}

/* Report why LANES of FRAME, which cannot wait, do not all meet.  */

static _Noreturn void
report_absence (struct frame *frame, lane_mask lanes)
{
  const struct warp *warp = frame->warp;
  int lane = first_lane (warp->seated);
  const struct seat *seat = &warp->seats[lane];
  lane_mask wanted = seat->wanted & warp->live;
  if (seat->insn->form->role == ROLE_BARRIER)
    fault (frame, OUTCOME_PARTED, "a barrier is reached by only %s",
	   LANES (lanes));
  if (wanted & ~lanes)
    fault (frame, OUTCOME_PARTED,
	   "the member mask %#010x names %s, but it is reached by only %s",
	   seat->wanted, LANES (wanted & ~lanes), LANES (lanes));
  fault (frame, OUTCOME_PARTED,
	 "lane %d has the member mask %#010x, which differs from that of %s",
	 lane, seat->wanted, LANES (wanted & ~partners_of (warp, seat)));
}

/* Run a collective or a barrier.  The lanes of the group that skip it stay
   with those that need not wait.  */

void
meet (struct frame *frame, const struct instruction *insn, lane_mask lanes)
{
  struct warp *warp = frame->warp;
  const struct launch *launch = launch_of (frame);
  lane_mask group = warp->groups[--warp->group_count].lanes, outsiders = 0;
  if (launch->meetings)
    PUSH (*launch->meetings, lanes);
  FOR_EACH_LANE (lane, group)
    {
      lane_mask wanted = wanted_by (frame, insn, lane, lanes);
      warp->seats[lane] = (struct seat){ frame, insn, wanted };
      outsiders |= lanes & ~wanted & LANE_BIT (lane);
    }
  if (outsiders)
    fault (frame, OUTCOME_PARTED,
	   "the member mask %#010x leaves out %s, whose own mask it is",
	   warp->seats[first_lane (outsiders)].wanted, LANES (outsiders));

  warp->seated |= lanes;
  lane_mask done = hold_meetings (warp, lanes);
  if (warp->seated && launch->rule != RULE_INDEPENDENT)
    report_absence (frame, lanes);
  resume (warp, done | (group & ~lanes));
}

/* Lanes of WARP have exited, so nobody waits for them any more.  */

void
notice_exits (struct warp *warp)
{
  resume (warp, hold_meetings (warp, warp->seated));
  if (warp->live)
    return;
  warp->gang->live_warps--;
  release_barriers (warp->gang);
}
