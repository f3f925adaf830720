/* Start the gangs of a launch, and give their warps turns in a seeded order.
   SPDX-License-Identifier: GPL-3.0-or-later */

#include "machine.h"

#include <fenv.h>
#include <stdlib.h>
#include <string.h>

enum
{
  /* The logarithm of the instructions in the longest turn.  */
  LONGEST_TURN_LOG = 9,
  /* How many times the gangs take turns in one call of launch_continue.  */
  ROUNDS = 64
};

/* Return those of LANES for which the guard of INSN in FRAME holds.  */

static inline lane_mask
guarded (const struct frame *frame, const struct instruction *insn,
	 lane_mask lanes)
{
  const uint64_t *guard = frame->registers[insn->guard];
  lane_mask set = 0;
  if (lanes == ALL_LANES)
#pragma GCC unroll 32
    for (int lane = 0; lane < WARP_SIZE; lane++)
      set |= (lane_mask) (guard[lane] & 1) << lane;
  else
    FOR_EACH_LANE (lane, lanes)
      set |= (lane_mask) (guard[lane] & 1) << lane;
  return (set ^ insn->guard_flip) & lanes;
}

/* Issue up to LENGTH instructions to WARP, each to its last group.  A jump
   runs even if no lane takes it, since it ends a block.  */

void
take_turn (struct warp *warp, int length)
{
  uint64_t *tallies = warp->machine->launch->tallies;
  for (warp->turn = length; warp->turn > 0 && warp->group_count > 0;
       warp->turn--)
    {
      struct group *group = &warp->groups[warp->group_count - 1];
      struct frame *frame = group->frame;
      const struct instruction *insn = frame->at = group->next++;
      lane_mask lanes = group->lanes;
      if (insn->guard != SINK)
	lanes = guarded (frame, insn, lanes);
      tallies[insn->tally]++;
      if (warp->tainted)
	track_taint (frame, insn, lanes);
      if (lanes || insn->form->role >= ROLE_JUMP)
	insn->run (frame, insn, lanes);
    }
}

/* Make the INDEXth group of WARP the one that runs.  */

void
choose_group (struct warp *warp, int index)
{
  struct group *last = &warp->groups[warp->group_count - 1], running = *last;
  *last = warp->groups[index];
  warp->groups[index] = running;
}

/* Give a turn of random length to a random group of WARP.  */

static void
run_warp (struct warp *warp)
{
  uint64_t *random = &warp->machine->random;
  choose_group (warp,
		(int) (next_random (random) % (uint32_t) warp->group_count));
  uint32_t bits = next_random (random);
  uint32_t longest = 4u << (bits >> 16) % (LONGEST_TURN_LOG - 1);
  take_turn (warp, (int) (1 + bits % longest));
}

/* Start the INDEXth warp of GANG of MACHINE, which has so many THREADS.  */

static void
start_warp (struct machine *machine, struct gang *gang, int index,
	    uint32_t threads)
{
  const struct launch *launch = machine->launch;
  struct warp *warp = &gang->warps[index];
  uint32_t width = threads - (uint32_t) index * WARP_SIZE;
  warp->machine = machine;
  warp->gang = gang;
  warp->index = index;
  warp->started = warp->live
      = width < WARP_SIZE ? LANE_BIT (width) - 1 : ALL_LANES;
  struct frame *frame = new_frame (warp, launch->kernel);
  for (int i = 0; i < launch->kernel->parameter_rows; i++)
    memcpy (frame->registers[SINK + 1 + launch->kernel->result_rows + i],
	    launch->arguments[i], sizeof (row));
  enter_frame (frame, launch->result ? launch->callers : warp->live);
}

/* Return true if MACHINE has gangs that it has not started.  */

bool
gangs_remain (const struct machine *machine)
{
  const uint32_t *grid = machine->launch->grid;
  return machine->gangs_started / grid[0] / grid[1] < grid[2];
}

/* Start the next gang of MACHINE in SLOT, if one is left.  */

static void
start_gang (struct machine *machine, struct gang **slot)
{
  const struct launch *launch = machine->launch;
  uint64_t number = machine->gangs_started;
  if (!gangs_remain (machine))
    return;
  uint32_t threads = launch->gang[0] * launch->gang[1] * launch->gang[2];
  int warps = (int) (round_up (threads, WARP_SIZE) / WARP_SIZE);
  struct gang *gang = *slot
      = allocate (1, sizeof *gang + (size_t) warps * sizeof (struct warp));
  gang->number = machine->gangs_started++;
  for (int axis = 0; axis < AXES; number /= launch->grid[axis++])
    gang->position[axis] = (uint32_t) (number % launch->grid[axis]);
  gang->dynamic_shared
      = (struct area){ .start = DYNAMIC_SHARED_WINDOW,
		       .size = launch->dynamic_shared,
		       .bytes = allocate (launch->dynamic_shared, 1) };
  gang->shared
      = (struct area){ .start = SHARED_WINDOW,
		       .size = launch->shared_image_size,
		       .bytes = allocate (launch->shared_image_size, 1) };
  if (launch->shared_image)
    memcpy (gang->shared.bytes, launch->shared_image, gang->shared.size);
  gang->warp_count = gang->live_warps = warps;
  for (int i = 0; i < warps; i++)
    start_warp (machine, gang, i, threads);
}

/* Free the gang in SLOT, if there is one.  */

static void
end_gang (struct gang **slot)
{
  struct gang *gang = *slot;
  if (!gang)
    return;
  for (struct warp *warp = gang->warps; warp < gang->warps + gang->warp_count;
       warp++)
    {
      if (warp->root)
	release_frame (warp->root);
      free (warp->local.bytes);
      free (warp->allocated.bytes);
      free (warp->local_taints.items);
    }
  free (gang->shared.bytes);
  free (gang->dynamic_shared.bytes);
  free (gang);
  *slot = NULL;
}

/* Give a turn to each warp of GANG that can run.  Return false if the gang
   has ended.  */

static bool
run_gang (struct machine *machine, struct gang *gang)
{
  bool ran = false, waits = false;
  int first = (int) (next_random (&machine->random) / 2) % gang->warp_count;
  for (int i = first; i < first + gang->warp_count; i++)
    {
      struct warp *warp
	  = &gang->warps[i < gang->warp_count ? i : i - gang->warp_count];
      waits |= warp->seated || warp->barred;
      ran |= warp->group_count > 0;
      if (warp->group_count > 0)
	run_warp (warp);
    }
  if (waits && !ran)
    stop_machine (machine, gang, OUTCOME_PARTED,
		  "deadlock: each lane that is left waits for one that "
		  "cannot come");
  return ran;
}

/* Give a turn to each resident gang of MACHINE.  Return false if none is
   left.  */

static bool
run_round (struct machine *machine)
{
  bool busy = false;
  watch (machine);
  for (struct gang **slot = machine->gangs;
       slot < machine->gangs + machine->resident; slot++)
    {
      if (*slot && !run_gang (machine, *slot))
	end_gang (slot);
      if (!*slot)
	start_gang (machine, slot);
      busy |= *slot != NULL;
    }
  return busy;
}

/* Run MACHINE for a while, or until its launch has an outcome.  */

static void
run_machine (struct machine *machine)
{
  if (setjmp (machine->on_fault))
    return;
  for (int i = 0; i < ROUNDS; i++)
    if (!run_round (machine))
      {
	machine->launch->outcome = OUTCOME_DONE;
	return;
      }
}

/* Start LAUNCH, or go on with it, for a short while.  Return true if it has
   not ended.  The host's way of rounding does not reach it.  */

bool
launch_continue (struct launch *launch)
{
  struct machine *machine = launch->machine;
  if (!machine)
    {
      machine = launch->machine = NEW (struct machine, 1);
      machine->launch = launch;
      machine->random = launch->seed;
      machine->resident = FIRST_RESIDENT;
    }
  fenv_t host;
  fegetenv (&host);
  fesetenv (FE_DFL_ENV);
  run_machine (machine);
  fesetenv (&host);
  if (launch->outcome == OUTCOME_RUNNING)
    return true;

  for (int i = 0; i < machine->resident; i++)
    end_gang (&machine->gangs[i]);
  free (machine);
  launch->machine = NULL;
  launch->program->cycles += launch_issued (launch);
  return false;
}

/* Run LAUNCH to its end.  */

void
launch_run (struct launch *launch)
{
  while (launch_continue (launch))
    continue;
}
