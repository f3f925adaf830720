/* The state of a launch, shared by the parts of the machine.
   SPDX-License-Identifier: GPL-3.0-or-later */

/* A few gangs are resident at a time, and their warps take turns.  Each lane
   of a warp is in one of three states:

   - in a GROUP, the lanes that are together at one instruction and can run;
   - in a SEAT, waiting at a collective or a barrier;
   - gone.

   Under the independent rule a warp has any number of groups.  Under the other
   two it has at most one, and the rest of its lanes wait in the rejoin walks
   of its frames.  */

#ifndef SIM_MACHINE_H
#define SIM_MACHINE_H

#include "launch.h"

#include <setjmp.h>

enum
{
  /* How many gangs run at a time; more only if those wait for others.  */
  FIRST_RESIDENT = 4,
  MAX_RESIDENT = 256,
  BARRIER_COUNT = 16
};

/* One activation of a function.  Lanes that get to it by the same calls share
   it even if they come apart, each in its own column of the registers.  */
struct frame
{
  struct warp *warp;
  struct function *function;
  row *constants;
  /* The lanes that are in it, or in what it calls.  */
  lane_mask lanes;
  /* The instruction that it ran last.  */
  const struct instruction *at;
  /* The call that made it, and a list of the frames that it has made.  */
  struct frame *parent, *children, *sibling;
  const struct instruction *call;
  int call_depth;
  /* How far below LOCAL_TOP its local variables start.  */
  uint64_t stack_depth;
  /* The ALLOCA_DEPTHS of the warp when each lane made the call.  */
  uint32_t alloca_depths[WARP_SIZE];

  /* Under the early and stack rules: the lanes that have parted, the group
     that is at a call, and those of it that have still to make the call.  */
  struct rejoin_walk walk;
  lane_mask at_call, yet_to_call;

  /* For each register, the lanes in which it comes from an absent lane.  */
  lane_mask *taints;
  row registers[];
};

struct group
{
  struct frame *frame;
  const struct instruction *next;
  lane_mask lanes;
};

/* Where a lane waits, and for which lanes.  */
struct seat
{
  struct frame *frame;
  const struct instruction *insn;
  lane_mask wanted;
};

/* The last shuffle in which a lane read the absent lane FROM.  */
struct absence
{
  const struct function *function;
  const struct instruction *insn;
  int from;
};

struct warp
{
  struct machine *machine;
  struct gang *gang;
  int index;
  struct frame *root;
  /* The lanes that it started with, and those that have not exited.  */
  lane_mask started, live;
  /* The last group is the one that runs.  */
  struct group groups[WARP_SIZE];
  int group_count;
  /* The instructions that are left of its turn.  */
  int turn;
  /* While it is WATCHED, whether it has CHANGED anything outside itself.  */
  bool watched, changed;

  struct seat seats[WARP_SIZE];
  /* The lanes that wait for others of the warp.  */
  lane_mask seated;
  /* The lanes that wait for other warps, and the barrier.  */
  lane_mask barred;
  int barrier;

  /* The parts of local memory that frames and alloca have used, and how far
     below ALLOCA_TOP each lane is now.  */
  struct area local, allocated;
  uint32_t alloca_depths[WARP_SIZE];

  /* Whether it has read an absent lane; and for each byte down from
     LOCAL_TOP, the lanes in which that holds such a value.  */
  bool tainted;
  VECTOR (lane_mask) local_taints;
  struct absence absences[WARP_SIZE];
};

/* The counts are of threads.  If none are EXPECTED, the whole gang is.  */
struct barrier
{
  uint32_t arrived, expected, votes, ayes;
};

struct gang
{
  /* Its place in the grid, as one number and by axis.  */
  uint64_t number;
  uint32_t position[AXES];
  struct area shared, dynamic_shared;
  struct barrier barriers[BARRIER_COUNT];
  /* How many warps it has, and how many have not ended.  */
  int warp_count, live_warps;
  struct warp warps[];
};

struct machine
{
  struct launch *launch;
  struct gang *gangs[MAX_RESIDENT];
  int resident;
  uint64_t gangs_started, random;
  /* The count of instructions at the last search for a livelock.  */
  uint64_t last_watch;
  jmp_buf on_fault;
};

/* Lanes that go to one instruction, or return if that is null.  */
struct way
{
  const struct instruction *to;
  lane_mask lanes;
};

/* Return the lowest of LANES, which are not none.  */

static inline int
first_lane (lane_mask lanes)
{
  return __builtin_ctz (lanes);
}

/* Return the values of OPERAND in FRAME.  */

static inline const uint64_t *
values_of (const struct frame *frame, int operand)
{
  return operand < 0 ? frame->constants[~operand] : frame->registers[operand];
}

/* Return the lanes in which OPERAND of FRAME comes from an absent lane.  */

static inline lane_mask
taint_of (const struct frame *frame, int operand)
{
  return operand < 0 ? 0 : frame->taints[operand];
}

/* Record which of LANES are TAINTED in the register RESULT of FRAME.  */

static inline void
set_taint (struct frame *frame, int result, lane_mask lanes, lane_mask tainted)
{
  frame->taints[result] = (frame->taints[result] & ~lanes) | (tainted & lanes);
}

/* Return ADDRESS, in the state space of MODE, as a generic address.  The two
   differ only if the first has been cut to 32 bits.  */

static inline uint64_t
generic_address (struct mode mode, uint64_t address)
{
  if (!HAS (mode, shared) && !HAS (mode, local))
    return address;
  return (HAS (mode, shared) ? SHARED_WINDOW : LOCAL_WINDOW)
	 + (uint32_t) address;
}

/* Return the group that runs in the warp of FRAME.  */

static inline struct group *
running_group (const struct frame *frame)
{
  return &frame->warp->groups[frame->warp->group_count - 1];
}

/* Return the launch of which FRAME is a part.  */

static inline struct launch *
launch_of (const struct frame *frame)
{
  return frame->warp->machine->launch;
}

/* In integer.c and real.c.  */
uint64_t combine (struct mode mode, uint64_t a, uint64_t b);
uint64_t add_reals (struct mode mode, uint64_t a, uint64_t b);
unsigned relate_reals (struct mode mode, uint64_t a, uint64_t b);

/* In access.c.  */
uint64_t address_of (const struct frame *frame, const struct instruction *insn,
		     int lane);
unsigned char *reach (struct frame *frame, int lane, uint64_t address,
		      size_t size);

/* In frame.c.  */
struct frame *new_frame (struct warp *warp, struct function *function);
struct frame *callee_frame (struct frame *caller,
			    const struct instruction *call,
			    struct function *function);
void release_frame (struct frame *frame);
void pass_arguments (struct frame *callee, lane_mask lanes);
void pass_results (struct frame *callee, lane_mask lanes);

/* In flow.c.  */
void add_group (struct frame *frame, const struct instruction *next,
		lane_mask lanes);
void enter_frame (struct frame *frame, lane_mask lanes);

/* In meeting.c.  */
void meet (struct frame *frame, const struct instruction *insn,
	   lane_mask lanes);
void resume (struct warp *warp, lane_mask lanes);
void notice_exits (struct warp *warp);
uint64_t seat_source (const struct warp *warp, int lane, int index);

/* In collective.c.  */
void exchange (struct warp *warp, lane_mask members);

/* In barrier.c.  */
bool arrive_at_barrier (struct warp *warp, lane_mask lanes);
void release_barriers (struct gang *gang);

/* In taint.c.  */
void track_taint (struct frame *frame, const struct instruction *insn,
		  lane_mask lanes);

/* In launch.c.  */
void take_turn (struct warp *warp, int length);
void choose_group (struct warp *warp, int index);
bool gangs_remain (const struct machine *machine);

/* In watch.c.  */
void watch (struct machine *machine);

/* In report.c.  */
struct lane_text
{
  char text[100];
};
struct lane_text name_lanes (lane_mask lanes);
#define LANES(MASK) name_lanes (MASK).text
char *name_place (const struct function *function,
		  const struct instruction *insn);
_Noreturn void fault (struct frame *frame, enum outcome outcome,
		      const char *format, ...)
    __attribute__ ((format (printf, 3, 4)));
_Noreturn void stop_machine (struct machine *machine, const struct gang *gang,
			     enum outcome outcome, const char *what);

#endif
