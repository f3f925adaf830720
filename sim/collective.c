/* The instructions in which lanes meet.
   SPDX-License-Identifier: GPL-3.0-or-later */

#include "ptx.h"

/* One execution of a collective.  */
struct meeting
{
  const struct frame *frame;
  const struct instruction *insn;
  lane_mask lanes;
  /* Each lane's first source, read before any result is written.  */
  uint64_t values[WARP_SIZE];
};

/* A lane's result, and the predicate that some collectives add to it.  */
struct outcome
{
  uint64_t value;
  bool flag;
};

/* Return the INDEXth source of MEETING in LANE.  */

static uint64_t
source (const struct meeting *meeting, int index, int lane)
{
  const struct instruction *insn = meeting->insn;
  return read_operand (
      meeting->frame, &insn->operands.items[insn->result_count + index], lane);
}

/* Return the lanes that LANE asks to meet: a .sync instruction's last
   operand, all of them for a block's barrier, or whichever have come.  */

static lane_mask
wanted_lanes (const struct meeting *meeting, int lane)
{
  const struct instruction *insn = meeting->insn;
  if ((insn->code == OP_BAR || insn->code == OP_BARRIER) && !HAS (insn, warp))
    return ALL_LANES;
  if (!HAS (insn, sync))
    return meeting->lanes;
  return (lane_mask) read_operand (
      meeting->frame, &insn->operands.items[insn->operands.length - 1], lane);
}

/* Return the lanes that LANE meets.  Hardware would wait for a lane that has
   not come; the model never waits, so that a parted warp shows.  */

static lane_mask
members (const struct meeting *meeting, int lane)
{
  struct model *model = meeting->frame->model;
  lane_mask wanted = wanted_lanes (meeting, lane) & ~model->exited;
  model->parted = !(wanted & LANE_BIT (lane)) || (wanted & ~meeting->lanes);
  if (model->parted)
    fault (model,
	   "lane %d has the member mask %#010x, but lanes %#010x arrive", lane,
	   wanted, meeting->lanes);
  int first = __builtin_ctz (wanted);
  if ((wanted_lanes (meeting, first) & ~model->exited) != wanted)
    fault (model, "lanes %d and %d disagree on their member mask", first,
	   lane);
  return wanted;
}

/* Return those of GROUP whose value in MEETING is VALUE.  */

static lane_mask
lanes_with (const struct meeting *meeting, lane_mask group, uint64_t value)
{
  lane_mask found = 0;
  FOR_EACH_LANE (lane, group)
    found |= meeting->values[lane] == value ? LANE_BIT (lane) : 0;
  return found;
}

/* Return the result of a vote among GROUP.  */

static uint64_t
vote (const struct meeting *meeting, lane_mask group)
{
  const struct instruction *insn = meeting->insn;
  lane_mask ayes = group & ~lanes_with (meeting, group, 0);
  if (HAS (insn, ballot))
    return ayes;
  if (HAS (insn, any))
    return ayes != 0;
  if (HAS (insn, all))
    return ayes == group;
  if (HAS (insn, uni))
    return ayes == group || ayes == 0;
  fault (meeting->frame->model, "unknown kind of vote");
}

/* Return LANE's outcome of a shuffle among GROUP.  */

static struct outcome
shuffle (const struct meeting *meeting, lane_mask group, int lane)
{
  const struct instruction *insn = meeting->insn;
  int distance = (int) (source (meeting, 1, lane) & 31);
  int control = (int) (source (meeting, 2, lane) & 0x1f1f);
  int segment = control >> 8, start = lane & segment;
  int limit = start | (control & 31 & ~segment), from;
  if (HAS (insn, up))
    from = lane - distance;
  else if (HAS (insn, down))
    from = lane + distance;
  else if (HAS (insn, bfly))
    from = lane ^ distance;
  else if (HAS (insn, idx))
    from = start | (distance & ~segment);
  else
    fault (meeting->frame->model, "unknown kind of shuffle");

  bool in_range = HAS (insn, up) ? from >= limit : from <= limit;
  if (!in_range)
    from = lane;
  return (struct outcome){ group & LANE_BIT (from) ? meeting->values[from]
						   : ABSENT_LANE_VALUE,
			   in_range };
}

/* Return LANE's outcome of a match among GROUP.  */

static struct outcome
match (const struct meeting *meeting, lane_mask group, int lane)
{
  lane_mask same = lanes_with (meeting, group, meeting->values[lane]);
  bool all = same == group;
  return (struct outcome){ all || HAS (meeting->insn, any) ? same : 0, all };
}

/* Return the result of a redux over GROUP.  */

static uint64_t
reduce (const struct meeting *meeting, lane_mask group)
{
  uint64_t total = meeting->values[__builtin_ctz (group)];
  FOR_EACH_LANE (lane, group & (group - 1))
    total = combine (meeting->frame->model, meeting->insn, total,
		     meeting->values[lane]);
  return total;
}

/* Return LANE's outcome of MEETING among GROUP.  */

static struct outcome
outcome_of (const struct meeting *meeting, lane_mask group, int lane)
{
  switch (meeting->insn->code)
    {
    case OP_VOTE:
      return (struct outcome){ .value = vote (meeting, group) };
    case OP_REDUX:
      return (struct outcome){ .value = reduce (meeting, group) };
    case OP_SHFL:
      return shuffle (meeting, group, lane);
    case OP_MATCH:
      return match (meeting, group, lane);
    default:
      return (struct outcome){ .value = group };
    }
}

/* Run the collective INSN on LANES.  */

void
run_collective (const struct frame *frame, const struct instruction *insn,
		lane_mask lanes)
{
  struct meeting meeting = { .frame = frame, .insn = insn, .lanes = lanes };
  bool barrier = insn->code == OP_BAR || insn->code == OP_BARRIER;
  if (!barrier && insn->code != OP_ACTIVEMASK)
    FOR_EACH_LANE (lane, lanes)
      meeting.values[lane] = extend (source (&meeting, 0, lane), insn->type);

  if (lanes)
    PUSH (frame->model->meetings, lanes);

  struct outcome outcomes[WARP_SIZE];
  FOR_EACH_LANE (lane, lanes)
    outcomes[lane] = outcome_of (&meeting, members (&meeting, lane), lane);
  FOR_EACH_LANE (lane, barrier ? 0 : lanes)
    {
      const struct operand *results = insn->operands.items;
      write_operand (frame, &results[0], lane, outcomes[lane].value);
      if (insn->result_count > 1)
	write_operand (frame, &results[1], lane, outcomes[lane].flag);
    }
}
