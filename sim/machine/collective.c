/* What lanes compute when they meet.
   SPDX-License-Identifier: GPL-3.0-or-later */

#include "machine.h"

/* The MEMBERS of WARP at one collective.  */
struct meeting
{
  struct warp *warp;
  struct mode mode;
  lane_mask members;
  /* Each lane's first source, read before any result is written, and the
     lanes in which that comes from an absent lane.  */
  uint64_t values[WARP_SIZE];
  lane_mask tainted;
};

/* Give LANE of MEETING its result VALUE, and the FLAG that it may ask for.
   The value is TAINTED if it comes from an absent lane.  */

static void
answer (const struct meeting *meeting, int lane, uint64_t value, bool flag,
	bool tainted)
{
  const struct seat *seat = &meeting->warp->seats[lane];
  const int *results = seat->insn->results;
  seat->frame->registers[results[1]][lane] = flag;
  seat->frame->registers[results[0]][lane] = value;
  if (meeting->warp->tainted)
    {
      set_taint (seat->frame, results[1], LANE_BIT (lane), 0);
      set_taint (seat->frame, results[0], LANE_BIT (lane),
		 tainted ? ALL_LANES : 0);
    }
}

/* Likewise, for a value to which every member has added.  */

static void
answer_jointly (const struct meeting *meeting, int lane, uint64_t value,
		bool flag)
{
  struct absence *absences = meeting->warp->absences;
  if (meeting->tainted)
    absences[lane] = absences[first_lane (meeting->tainted)];
  answer (meeting, lane, value, flag, meeting->tainted != 0);
}

/* Return the members of MEETING whose value is VALUE.  */

static lane_mask
lanes_with (const struct meeting *meeting, uint64_t value)
{
  lane_mask found = 0;
  FOR_EACH_LANE (lane, meeting->members)
    found |= meeting->values[lane] == value ? LANE_BIT (lane) : 0;
  return found;
}

/* Return the result of a vote.  */

static uint64_t
vote (const struct meeting *meeting)
{
  lane_mask ayes = 0;
  FOR_EACH_LANE (lane, meeting->members)
    ayes |= (lane_mask) (meeting->values[lane] & 1) << lane;
  if (HAS (meeting->mode, any))
    return ayes != 0;
  if (HAS (meeting->mode, all) || HAS (meeting->mode, uni))
    return ayes == meeting->members || (ayes == 0 && HAS (meeting->mode, uni));
  return ayes;
}

/* Return the result of a redux.  */

static uint64_t
reduce (const struct meeting *meeting)
{
  lane_mask members = meeting->members;
  uint64_t total = meeting->values[first_lane (members)];
  FOR_EACH_LANE (lane, members & (members - 1))
    total = combine (meeting->mode, total, meeting->values[lane]);
  return total;
}

/* Answer LANE's match.  */

static void
match (const struct meeting *meeting, int lane)
{
  lane_mask same = lanes_with (meeting, meeting->values[lane]);
  bool all = same == meeting->members;
  answer_jointly (meeting, lane, all || HAS (meeting->mode, any) ? same : 0,
		  all);
}

/* Return the lane that LANE's shuffle reads, or -1 if that is out of range. */

static int
shuffle_source (const struct meeting *meeting, int lane)
{
  int distance = (int) (seat_source (meeting->warp, lane, 1) & 31);
  int control = (int) (seat_source (meeting->warp, lane, 2) & 0x1f1f);
  int segment = control >> 8, start = lane & segment;
  int limit = start | (control & 31 & ~segment);
  if (HAS (meeting->mode, up))
    return lane - distance >= limit ? lane - distance : -1;
  int from = (HAS (meeting->mode, down)   ? lane + distance
	      : HAS (meeting->mode, bfly) ? lane ^ distance
					  : start | (distance & ~segment));
  return from <= limit ? from : -1;
}

/* Answer LANE's shuffle.  To read an absent lane is no fault until the value
   is used.  */

static void
shuffle (const struct meeting *meeting, int lane)
{
  struct warp *warp = meeting->warp;
  int source = shuffle_source (meeting, lane);
  int from = source < 0 ? lane : source;
  if (meeting->members & LANE_BIT (from))
    {
      bool tainted = meeting->tainted & LANE_BIT (from);
      if (tainted)
	warp->absences[lane] = warp->absences[from];
      answer (meeting, lane, meeting->values[from], source >= 0, tainted);
      return;
    }
  const struct seat *seat = &warp->seats[lane];
  warp->absences[lane]
      = (struct absence){ seat->frame->function, seat->insn, from };
  warp->tainted = warp->machine->launch->strict;
  answer (meeting, lane, ABSENT_LANE_VALUE, true, true);
}

/* The kinds of collective, in the order of their forms.  */
enum kind
{
  SHUFFLE,
  SYNC_SHUFFLE,
  VOTE,
  SYNC_VOTE,
  MATCH,
  REDUX,
  ACTIVE_MASK,
  WARP_SYNC
};

/* Give the seated MEMBERS of WARP the results of their collective.  */

void
exchange (struct warp *warp, lane_mask members)
{
  const struct instruction *insn = warp->seats[first_lane (members)].insn;
  enum kind kind = (enum kind) (insn->form - meeting_forms);
  if (kind == WARP_SYNC)
    return;
  struct meeting meeting;
  meeting.warp = warp;
  meeting.mode = insn->mode;
  meeting.members = members;
  meeting.tainted = 0;
  FOR_EACH_LANE (lane, kind == ACTIVE_MASK ? 0 : members)
    {
      const struct seat *seat = &warp->seats[lane];
      meeting.values[lane]
	  = seat_source (warp, lane, 0) & insn->mode.type.mask;
      meeting.tainted
	  |= taint_of (seat->frame, seat->insn->sources[0]) & LANE_BIT (lane);
    }

  uint64_t common = (kind == VOTE || kind == SYNC_VOTE ? vote (&meeting)
		     : kind == REDUX                   ? reduce (&meeting)
						       : members);
  FOR_EACH_LANE (lane, members)
    if (kind == SHUFFLE || kind == SYNC_SHUFFLE)
      shuffle (&meeting, lane);
    else if (kind == MATCH)
      match (&meeting, lane);
    else if (kind == ACTIVE_MASK && warp->machine->launch->lone_masks)
      answer_jointly (&meeting, lane, LANE_BIT (lane), false);
    else
      answer_jointly (&meeting, lane, common, false);
}

#define SHUFFLES ": up down bfly idx"
#define VOTES ": all any uni ballot"

const struct form meeting_forms[] = {
  [SHUFFLE] = { "shfl", SHUFFLES, "b", "Dsss", ROLE_COLLECTIVE, meet },
  [SYNC_SHUFFLE]
  = { "shfl.sync", SHUFFLES, "b", "Dssss", ROLE_COLLECTIVE, meet },
  [VOTE] = { "vote", VOTES, "bp", "ds", ROLE_COLLECTIVE, meet },
  [SYNC_VOTE] = { "vote.sync", VOTES, "bp", "dss", ROLE_COLLECTIVE, meet },
  [MATCH] = { "match.sync", ": all any", "b", "Dss", ROLE_COLLECTIVE, meet },
  [REDUX] = { "redux.sync", ": add min max and or xor", "bus", "dss",
	      ROLE_COLLECTIVE, meet },
  [ACTIVE_MASK] = { "activemask", "", "b", "d", ROLE_COLLECTIVE, meet },
  [WARP_SYNC] = { "bar.warp.sync", "", "", "s", ROLE_COLLECTIVE, meet },
  { "bar", "cta : sync arrive", "", "so", ROLE_BARRIER, meet },
  { "bar.red", "cta : popc and or", "up", "dsso", ROLE_BARRIER, meet },
  { "barrier", "cta aligned : sync arrive", "", "so", ROLE_BARRIER, meet },
  { "barrier.red", "cta aligned : popc and or", "up", "dsso", ROLE_BARRIER,
    meet },
  { 0 }
};
