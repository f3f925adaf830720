/* Stop a kernel that does not end.
   SPDX-License-Identifier: GPL-3.0-or-later */

/* Now and then each group that can run is followed alone.  It spins if it
   comes back to where it was with the same registers, and has changed no
   memory.  If all spin, none can ever stop.  A kernel that goes on changing
   something runs into the limit of its launch instead.  */

#include "machine.h"

#include <inttypes.h>

enum
{
  /* The instructions between two searches, and in the longest spin.  */
  WATCH_INTERVAL = 1 << 20,
  LONGEST_SPIN = 1 << 10
};

/* Return a hash of the registers of GROUP, and of its callers.  */

static uint64_t
hash_registers (struct group group)
{
  uint64_t hash = 0;
  for (const struct frame *frame = group.frame; frame; frame = frame->parent)
    {
      hash = mix_hash (hash, (uintptr_t) frame->call);
      for (int i = SINK + 1; i < frame->function->register_count; i++)
	FOR_EACH_LANE (lane, group.lanes)
	  hash = mix_hash (hash, frame->registers[i][lane]);
    }
  return hash;
}

/* Issue one instruction to the last group of WARP.  Return true if that has
   changed nothing but its own place and registers.  */

static bool
step_idly (struct warp *warp)
{
  int count = warp->group_count;
  struct group before = warp->groups[count - 1];
  enum role role = before.next->form->role;
  warp->changed = role == ROLE_BARRIER;
  warp->watched = true;
  take_turn (warp, 1);
  warp->watched = false;
  return (!warp->changed && warp->group_count == count
	  && warp->groups[count - 1].lanes == before.lanes);
}

/* Return true if the last group of WARP spins.  It may take a while to get
   into its cycle, so start again from later and later places.  */

static bool
spins (struct warp *warp)
{
  const struct group *group = &warp->groups[warp->group_count - 1];
  for (int patience = 16; patience <= LONGEST_SPIN; patience *= 4)
    {
      const struct instruction *start = group->next;
      uint64_t registers = hash_registers (*group);
      for (int steps = 0, visits = 0; steps < patience && visits < 2; steps++)
	{
	  if (!step_idly (warp))
	    return false;
	  visits += group->next == start;
	  if (group->next == start && hash_registers (*group) == registers)
	    return true;
	}
    }
  return false;
}

/* Return true if all the groups of GANG spin, and it has some.  */

static bool
gang_spins (struct gang *gang)
{
  bool any = false;
  for (struct warp *warp = gang->warps; warp < gang->warps + gang->warp_count;
       warp++)
    for (int i = warp->group_count - 1; i >= 0; i--)
      {
	choose_group (warp, i);
	if (!spins (warp))
	  return false;
	any = true;
      }
  return any;
}

/* If all gangs of MACHINE spin, let in more, for which they may be waiting; or
   stop it if there are none.  */

static void
look_for_livelock (struct machine *machine)
{
  bool any = false;
  for (int i = 0; i < machine->resident; i++)
    {
      if (machine->gangs[i] && !gang_spins (machine->gangs[i]))
	return;
      any |= machine->gangs[i] != NULL;
    }
  if (any && (!gangs_remain (machine) || machine->resident == MAX_RESIDENT))
    stop_machine (machine, NULL, OUTCOME_FAULT,
		  "deadlock: each lane that can run is in a loop that changes "
		  "nothing");
  if (any)
    machine->resident *= 2;
}

/* Stop MACHINE if it has been interrupted, or will not end.  */

void
watch (struct machine *machine)
{
  const struct launch *launch = machine->launch;
  uint64_t steps = launch_issued (launch) + launch->tallies[TALLY_MOVE];
  if (launch->interrupt && *launch->interrupt)
    stop_machine (machine, NULL, OUTCOME_INTERRUPTED, "interrupted");
  if (launch_issued (launch) > launch->limit)
    {
      char what[100];
      snprintf (what, sizeof what,
		"no end after %" PRIu64 " instructions, which is the limit",
		launch->limit);
      stop_machine (machine, NULL, OUTCOME_FAULT, what);
    }
  if (steps - machine->last_watch >= WATCH_INTERVAL && !launch->talks_to_host)
    {
      look_for_livelock (machine);
      machine->last_watch
	  = launch_issued (launch) + launch->tallies[TALLY_MOVE];
    }
}
