/* Branches, calls and returns: how lanes part, and where a rule rejoins them.
   SPDX-License-Identifier: GPL-3.0-or-later */

#include "machine.h"

/* Return true if the lanes of FRAME rejoin by its walk.  */

static bool
walks (const struct frame *frame)
{
  return launch_of (frame)->rule != RULE_INDEPENDENT;
}

/* Let LANES of FRAME, if there are any, run together from NEXT.  */

void
add_group (struct frame *frame, const struct instruction *next,
	   lane_mask lanes)
{
  struct warp *warp = frame->warp;
  if (lanes)
    warp->groups[warp->group_count++] = (struct group){ frame, next, lanes };
}

/* End the group that runs in FRAME, and return its lanes.  */

static lane_mask
disband (const struct frame *frame)
{
  return frame->warp->groups[--frame->warp->group_count].lanes;
}

/* Let LANES start on FRAME.  */

void
enter_frame (struct frame *frame, lane_mask lanes)
{
  frame->lanes |= lanes;
  if (walks (frame))
    {
      rejoin_start (&frame->walk, frame->function->graph,
		    launch_of (frame)->rule, lanes);
      rejoin_next (&frame->walk);
    }
  add_group (frame, frame->function->code.items, lanes);
}

/* Return the function at ADDRESS, ready for CALL of FRAME to run it.  */

static struct function *
callee_at (struct frame *frame, const struct instruction *call,
	   uint64_t address, lane_mask lanes)
{
  struct program *program = launch_of (frame)->program;
  struct function *callee = function_at (program, address);
  if (!callee || callee->is_kernel)
    fault (frame, OUTCOME_BAD_ADDRESS,
	   "a call by %s leads to no function of the device", LANES (lanes));
  if (!decode_function (program, callee))
    fault (frame, OUTCOME_REFUSED, "%s", program->error);
  if (call->returned > callee->result_rows
      || call->list_length - call->returned < callee->parameter_rows)
    fault (frame, OUTCOME_FAULT, "the call does not match %.*s",
	   SPELL (callee->name));
  return callee;
}

/* Let those of LANES make CALL of FRAME that call the same function as the
   first.  Return the others.  */

static lane_mask
make_call (struct frame *frame, const struct instruction *call,
	   lane_mask lanes)
{
  const uint64_t *addresses = values_of (frame, call->sources[0]);
  uint64_t address = addresses[first_lane (lanes)];
  lane_mask others = 0;
  if (call->sources[0] >= 0)
    FOR_EACH_LANE (lane, lanes)
      others |= addresses[lane] == address ? 0 : LANE_BIT (lane);
  lanes &= ~others;
  struct frame *callee
      = callee_frame (frame, call, callee_at (frame, call, address, lanes));
  pass_arguments (callee, lanes);
  enter_frame (callee, lanes);
  return others;
}

/* Stop if INSN of FRAME promises that its group does not part, but only LANES
   take it.  */

static void
check_uniform (struct frame *frame, const struct instruction *insn,
	       lane_mask lanes)
{
  lane_mask others = running_group (frame)->lanes & ~lanes;
  if (others && HAS (insn->mode, uni))
    fault (frame, OUTCOME_PARTED,
	   "the lanes part at a branch that must be uniform: %s one way, %s "
	   "the other",
	   LANES (lanes), LANES (others));
}

/* Run call.  Under a walk, one callee runs after another, and then the whole
   group goes on.  */

static void
run_call (struct frame *frame, const struct instruction *insn, lane_mask lanes)
{
  check_uniform (frame, insn, lanes);
  frame->at_call = disband (frame);
  if (walks (frame))
    {
      frame->yet_to_call = make_call (frame, insn, lanes);
      return;
    }
  add_group (frame, insn + 1, frame->at_call & ~lanes);
  while (lanes)
    lanes = make_call (frame, insn, lanes);
}

/* Start the lanes that the walk of FRAME has next, and return true; or return
   false if it has none left.  */

static bool
start_next_block (struct frame *frame)
{
  struct rejoin_walk *walk = &frame->walk;
  const struct function *function = frame->function;
  while (rejoin_next (walk))
    {
      add_group (
	  frame,
	  &function->code.items[function->block_starts.items[walk->block]],
	  walk->lanes & frame->lanes);
      if (walk->lanes & frame->lanes)
	return true;
      rejoin_send (walk, BLOCK_EXIT, walk->lanes);
    }
  return false;
}

/* Start the lanes that run next by the walk of FRAME, or of its callers.  */

static void
walk_on (struct frame *frame)
{
  while (!start_next_block (frame))
    {
      const struct instruction *call = frame->call;
      struct frame *caller = frame->parent;
      release_frame (frame);
      if (!caller)
	return;
      if (caller->yet_to_call)
	caller->yet_to_call = make_call (caller, call, caller->yet_to_call);
      else
	add_group (caller, call + 1, caller->at_call & caller->lanes);
      if (caller->at_call & caller->lanes)
	return;
      rejoin_send (&caller->walk, BLOCK_EXIT, caller->at_call);
      frame = caller;
    }
}

/* Take LANES out of FRAME.  A walk releases its own frame.  */

static void
leave_frame (struct frame *frame, lane_mask lanes)
{
  frame->lanes &= ~lanes;
  if (!frame->lanes && !walks (frame))
    release_frame (frame);
}

/* End LANES, which are in FRAME but in no group.  */

static void
end_lanes (struct frame *frame, lane_mask lanes)
{
  struct warp *warp = frame->warp;
  for (struct frame *parent; frame; frame = parent)
    {
      parent = frame->parent;
      leave_frame (frame, lanes);
    }
  warp->live &= ~lanes;
  notice_exits (warp);
}

/* Let LANES return from FRAME.  */

static void
return_from (struct frame *frame, lane_mask lanes)
{
  pass_results (frame, lanes);
  if (frame->parent && !walks (frame))
    add_group (frame->parent, frame->call + 1, lanes);
  if (frame->parent || launch_of (frame)->result)
    leave_frame (frame, lanes);
  else
    end_lanes (frame, lanes);
}

/* End the group that runs the jump INSN of FRAME.  The lanes that take it go
   COUNT WAYS, after which there is room for the way of the rest.  */

static void
part (struct frame *frame, const struct instruction *insn, struct way *ways,
      int count)
{
  lane_mask rest = disband (frame);
  frame->walk.block = insn->block;
  for (int i = 0; i < count; i++)
    rest &= ~ways[i].lanes;
  if (rest)
    ways[count++] = (struct way){ insn + 1, rest };

  bool walking = walks (frame);
  uint32_t first = walking ? 0 : next_random (&frame->warp->machine->random);
  for (int i = 0; i < count; i++)
    {
      struct way way = ways[(first / 2 + (uint32_t) i) % (uint32_t) count];
      if (walking)
	rejoin_send (&frame->walk, way.to ? way.to->block : BLOCK_EXIT,
		     way.lanes);
      else if (way.to)
	add_group (frame, way.to, way.lanes);
      if (!way.to)
	return_from (frame, way.lanes);
    }
  if (walking)
    walk_on (frame);
}

/* Return the INDEXth place to which INSN of FRAME can jump.  */

static const struct instruction *
target_of (const struct frame *frame, const struct instruction *insn,
	   uint32_t index)
{
  const struct function *function = frame->function;
  return &function->code
	      .items[function->lists.items[insn->list + (int) index]];
}

/* Run bra.  A group that stays whole just goes on, unless a walk has others
   that it might meet.  */

static void
run_branch (struct frame *frame, const struct instruction *insn,
	    lane_mask lanes)
{
  struct group *group = running_group (frame);
  struct way ways[2] = { { target_of (frame, insn, 0), lanes } };
  bool whole = !lanes || lanes == group->lanes;
  if (!whole)
    check_uniform (frame, insn, lanes);
  if (!whole || (group->lanes != frame->lanes && walks (frame)))
    part (frame, insn, ways, lanes != 0);
  else if (lanes)
    group->next = ways[0].to;
}

/* Run brx.  */

static void
run_table (struct frame *frame, const struct instruction *insn,
	   lane_mask lanes)
{
  struct way ways[WARP_SIZE + 1] = { { 0 } };
  int count = 0;
  FOR_EACH_LANE (lane, lanes)
    {
      uint32_t index = (uint32_t) values_of (frame, insn->sources[0])[lane];
      if (index >= (uint32_t) insn->list_length)
	fault (frame, OUTCOME_FAULT, "lane %d jumps outside the table", lane);
      ways[count] = (struct way){ target_of (frame, insn, index), 0 };
      int i = 0;
      while (ways[i].to != ways[count].to)
	i++;
      ways[i].lanes |= LANE_BIT (lane);
      count += i == count;
    }
  if (count > 0)
    check_uniform (frame, insn, ways[0].lanes);
  part (frame, insn, ways, count);
}

/* Run ret.  */

static void
run_return (struct frame *frame, const struct instruction *insn,
	    lane_mask lanes)
{
  struct way ways[2] = { { NULL, lanes } };
  if (lanes)
    check_uniform (frame, insn, lanes);
  part (frame, insn, ways, lanes != 0);
}

/* Run exit.  */

static void
run_exit (struct frame *frame, const struct instruction *insn, lane_mask lanes)
{
  lane_mask rest = disband (frame) & ~lanes;
  bool walking = walks (frame);
  if (walking)
    {
      frame->walk.block = insn->block;
      rejoin_send (&frame->walk, rest ? insn->block + 1 : BLOCK_EXIT,
		   rest | lanes);
    }
  else
    add_group (frame, insn + 1, rest);
  if (lanes)
    end_lanes (frame, lanes);
  if (walking)
    walk_on (frame);
}

/* Run trap, which is how the device's C library aborts.  */

static void
run_trap (struct frame *frame, const struct instruction *insn, lane_mask lanes)
{
  if (lanes)
    fault (frame, OUTCOME_TRAP, "%s in %s",
	   same_token (frame->function->name, token_of ("abort")) ? "abort"
								  : "trap",
	   LANES (lanes));
  run_exit (frame, insn, 0);
}

const struct form flow_forms[]
    = { { "bra", "uni", "", "t", ROLE_JUMP, run_branch },
	{ "brx.idx", "uni", "", "sT", ROLE_JUMP, run_table },
	{ "call", "uni", "", "c", ROLE_CALL, run_call },
	{ "ret", "uni", "", "", ROLE_RETURN, run_return },
	{ "exit", "", "", "", ROLE_JUMP, run_exit },
	{ "trap", "", "", "", ROLE_JUMP, run_trap },
	{ 0 } };
