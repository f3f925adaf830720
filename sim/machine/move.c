/* The instructions that move values between registers of any kind.
   SPDX-License-Identifier: GPL-3.0-or-later */

#include "lanewise.h"

/* The special registers.  The first four have an element for each axis.  */
enum special
{
  THREAD = 0,
  GANG_SIZE = AXES,
  GANG = 2 * AXES,
  GRID_SIZE = 3 * AXES,
  LANE = 4 * AXES,
  WARP,
  WARP_WIDTH,
  MASK_EQ,
  MASK_LT,
  MASK_LE,
  MASK_GT,
  MASK_GE,
  CLOCK,
  CLOCK_64,
  TIMER,
  DYNAMIC_SHARED
};

static const char *const special_names[]
    = { "%tid.x",       "%tid.y",       "%tid.z",       "%ntid.x",
	"%ntid.y",      "%ntid.z",      "%ctaid.x",     "%ctaid.y",
	"%ctaid.z",     "%nctaid.x",    "%nctaid.y",    "%nctaid.z",
	"%laneid",      "%warpid",      "WARP_SZ",      "%lanemask_eq",
	"%lanemask_lt", "%lanemask_le", "%lanemask_gt", "%lanemask_ge",
	"%clock",       "%clock64",     "%globaltimer", "%dynamic_smem_size" };

/* Return the number of the special register whose name is the LENGTH
   characters at NAME, or -1.  */

int
special_register (const char *name, int length)
{
  int i = COUNT_OF (special_names);
  while (--i >= 0
	 && !same_token (token_of (special_names[i]),
			 (struct token){ name, length }))
    continue;
  return i;
}

/* Return the position of LANE of WARP in its gang, along AXIS.  */

static uint32_t
thread_position (const struct warp *warp, int lane, unsigned axis)
{
  const uint32_t *size = warp->machine->launch->gang;
  uint32_t thread = (uint32_t) (warp->index * WARP_SIZE + lane);
  for (unsigned i = 0; i < axis; i++)
    thread /= size[i];
  return thread % size[axis];
}

/* Return the special register WHICH of LANE in WARP.  */

static uint64_t
special_value (const struct warp *warp, int lane, enum special which)
{
  const struct launch *launch = warp->machine->launch;
  lane_mask own = LANE_BIT (lane);
  unsigned axis = which % AXES;
  switch (which < LANE ? which - axis : which)
    {
    case THREAD:
      return thread_position (warp, lane, axis);
    case GANG_SIZE:
      return launch->gang[axis];
    case GANG:
      return warp->gang->position[axis];
    case GRID_SIZE:
      return launch->grid[axis];
    case LANE:
      return (uint64_t) lane;
    case WARP:
      return (uint64_t) warp->index;
    case WARP_WIDTH:
      return WARP_SIZE;
    case MASK_EQ:
      return own;
    case MASK_LT:
      return own - 1;
    case MASK_LE:
      return own | (own - 1);
    case MASK_GT:
      return ~(own | (own - 1));
    case MASK_GE:
      return ~(own - 1);
    case DYNAMIC_SHARED:
      return launch->dynamic_shared;
    default:
      return launch->program->cycles + launch_issued (launch);
    }
}

/* Read the special register that the source of INSN numbers.  */

static void
run_special (struct frame *frame, const struct instruction *insn,
	     lane_mask lanes)
{
  enum special which = (enum special) values_of (frame, insn->sources[0])[0];
  FOR_EACH_LANE (lane, lanes)
    frame->registers[insn->results[0]][lane]
	= special_value (frame->warp, lane, which);
}

/* Give the address of the local variable at the offset that INSN has.  */

static void
run_local (struct frame *frame, const struct instruction *insn,
	   lane_mask lanes)
{
  uint64_t address = (LOCAL_TOP - frame->stack_depth
		      + values_of (frame, insn->sources[0])[0]);
  FOR_EACH_LANE (lane, lanes)
    frame->registers[insn->results[0]][lane] = address;
}

LANEWISE (copy, in.a)
LANEWISE (cvta, generic_address (mode, in.a))
LANEWISE (is_local, in.a - LOCAL_WINDOW < SLOT_SIZE)

/* Run a mov that has a list: copy it, pack it or unpack it.  */

static void
move_list (struct frame *frame, const struct instruction *insn,
	   lane_mask lanes)
{
  int results = insn->result_count, sources = insn->source_count;
  struct type part = make_type (
      'b',
      (results == sources ? 64 : insn->mode.type.bits / (results * sources)));
  FOR_EACH_LANE (lane, lanes)
    {
      uint64_t parts[MAX_RESULTS] = { 0 }, packed = 0;
      for (int i = 0; i < sources; i++)
	parts[i] = values_of (frame, insn->sources[i])[lane];
      for (int i = 0; results == 1 && i < sources; i++)
	packed |= (parts[i] & part.mask) << i * part.bits;
      for (int i = 0; i < results; i++)
	frame->registers[insn->results[i]][lane]
	    = (results == 1   ? packed
	       : sources == 1 ? parts[0] >> i * part.bits
			      : parts[i]);
    }
}

/* Run mov.  */

static void
run_move (struct frame *frame, const struct instruction *insn, lane_mask lanes)
{
  if (insn->result_count + insn->source_count == 2)
    run_copy (frame, insn, lanes);
  else
    move_list (frame, insn, lanes);
}

/* Run ld.param, on the register that holds that part of the parameter.  */

static void
run_get_parameter (struct frame *frame, const struct instruction *insn,
		   lane_mask lanes)
{
  const uint64_t *parameter = values_of (frame, insn->sources[0]);
  uint64_t *result = frame->registers[insn->results[0]];
  const struct type type = insn->mode.type;
  const uint64_t shift = insn->offset;
  FOR_EACH_LANE (lane, lanes)
    result[lane] = extend (parameter[lane] >> shift, type);
}

/* Run st.param, likewise.  */

static void
run_set_parameter (struct frame *frame, const struct instruction *insn,
		   lane_mask lanes)
{
  const uint64_t *old = values_of (frame, insn->sources[0]);
  const uint64_t *value = values_of (frame, insn->sources[1]);
  uint64_t *parameter = frame->registers[insn->results[0]];
  const uint64_t shift = insn->offset, place = insn->mode.type.mask << shift;
  FOR_EACH_LANE (lane, lanes)
    parameter[lane] = (old[lane] & ~place) | (value[lane] << shift & place);
}

#define SPACE ": global const local shared"

/* An address in a state space is the same as the generic one.  */
const struct form move_forms[]
    = { { "mov", "v2 v4", "busfp", "LV", ROLE_MOVE, run_move },
	{ "ld.param", "", "busf", "dp", ROLE_COMPUTE, run_get_parameter },
	{ "st.param", "", "busf", "Ps", ROLE_COMPUTE, run_set_parameter },
	{ "cvta", SPACE, "u", "ds", ROLE_COMPUTE, run_cvta },
	{ "cvta.to", SPACE, "u", "ds", ROLE_COMPUTE, run_copy },
	{ "isspacep.local", "", "", "ds", ROLE_COMPUTE, run_is_local },
	{ "$special", "", "", "ds", ROLE_COMPUTE, run_special },
	{ "$local", "", "", "ds", ROLE_COMPUTE, run_local },
	{ 0 } };
