/* The instructions that load and store.
   SPDX-License-Identifier: GPL-3.0-or-later */

/* Each access takes effect at once, so memory is sequentially consistent and
   a fence has nothing to do.  */

#include "lanewise.h"

#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

enum
{
  /* How far a lane may reach below its deepest frame.  OpenMP's stack in a
     simd loop often overruns its array, and a GPU's 1 kB of stack hides it. */
  STACK_SLACK = 1024
};

/* Return the ALLOWED part of STACK, which ends at TOP and is first grown to
   reach down to ADDRESS if it may.  */

static struct area
stack_area (struct area *stack, uint64_t top, uint64_t allowed,
	    uint64_t address)
{
  if (top - address > stack->size && top - address <= allowed)
    {
      uint64_t size = 2 * (top - address) / 128 * 128 + 192;
      unsigned char *bytes = allocate (WARP_SIZE, size);
      for (size_t lane = 0; stack->size && lane < WARP_SIZE; lane++)
	memcpy (bytes + (lane + 1) * size - stack->size,
		stack->bytes + lane * stack->size, stack->size);
      free (stack->bytes);
      *stack = (struct area){
	.start = top - size, .size = size, .bytes = bytes, .stride = size
      };
    }
  struct area area = *stack;
  if (area.size > allowed)
    {
      area.bytes += area.size - allowed;
      area.start = top - allowed;
      area.size = allowed;
    }
  return area;
}

/* Return the local memory of FRAME's warp in which ADDRESS would be.  */

static struct area
local_area (struct frame *frame, uint64_t address)
{
  struct warp *warp = frame->warp;
  if (address >= ALLOCA_TOP)
    return stack_area (&warp->local, LOCAL_TOP,
		       frame->stack_depth + STACK_SLACK, address);
  uint32_t deepest = 0;
  for (int lane = 0; lane < WARP_SIZE; lane++)
    if (deepest < warp->alloca_depths[lane])
      deepest = warp->alloca_depths[lane];
  return stack_area (&warp->allocated, ALLOCA_TOP, deepest, address);
}

/* Return the shared variables of FRAME's gang.  A function may have added
   some since the gang started.  */

static struct area
shared_area (const struct frame *frame)
{
  struct area *shared = &frame->warp->gang->shared;
  uint64_t size = launch_of (frame)->program->shared_size;
  if (shared->size < size)
    {
      unsigned char *bytes = allocate (size, 1);
      if (shared->size)
	memcpy (bytes, shared->bytes, shared->size);
      free (shared->bytes);
      *shared = (struct area){ .start = SHARED_WINDOW,
			       .size = size,
			       .bytes = bytes };
    }
  return *shared;
}

/* Return the area in which FRAME would find ADDRESS, or an empty one.  */

static struct area
find_area (struct frame *frame, uint64_t address)
{
  if (address - LOCAL_WINDOW < SLOT_SIZE / 2)
    return local_area (frame, address);
  if (address - SHARED_WINDOW < SHARED_SIZE)
    return shared_area (frame);
  if (address - DYNAMIC_SHARED_WINDOW < SHARED_SIZE)
    return frame->warp->gang->dynamic_shared;
  const struct area *area
      = memory_area (launch_of (frame)->program->memory, address);
  return area ? *area : (struct area){ 0 };
}

/* Write to TEXT, of 100 characters, why FRAME cannot reach the SIZE bytes at
   ADDRESS.  */

static void
explain_address (char *text, struct frame *frame, uint64_t address,
		 size_t size)
{
  struct area area = find_area (frame, address);
  const char *reason = "outside device memory; is the data mapped?";
  if (area_holds (&area, address, size))
    reason = address % size ? "misaligned" : "in constant memory";
  else if (address < 4096)
    reason = "outside device memory: a null pointer";
  else if (address - LOCAL_WINDOW < SLOT_SIZE / 2)
    reason = ("outside the lane's stack; in a simd loop, raise "
	      "-msoft-stack-reserve-local");
  else if (address - SHARED_WINDOW < SLOT_SIZE)
    reason = "outside the gang's shared memory";
  else if (area.start && area.kind == AREA_FREED)
    reason = "outside device memory: it has been freed";
  else if (area.start)
    {
      snprintf (text, 100,
		"outside device memory: at offset %" PRId64
		" of a block of %" PRIu64 " bytes",
		(int64_t) (address - area.start), area.size);
      return;
    }
  snprintf (text, 100, "%s", reason);
}

/* Report that LANES of FRAME cannot reach SIZE bytes, the first at ADDRESS. */

static _Noreturn void
bad_address (struct frame *frame, lane_mask lanes, uint64_t address,
	     size_t size)
{
  char reason[100];
  explain_address (reason, frame, address, size);
  fault (frame, OUTCOME_BAD_ADDRESS,
	 "a %s of %zu byte%s by %s at %#" PRIx64 " is %s",
	 frame->at->form->role == ROLE_STORE  ? "store"
	 : frame->at->form->role == ROLE_LOAD ? "load"
					      : "memory access",
	 size, size > 1 ? "s" : "", LANES (lanes), address, reason);
}

/* Return the address that INSN has in LANE of FRAME.  */

inline __attribute__ ((always_inline)) uint64_t
address_of (const struct frame *frame, const struct instruction *insn,
	    int lane)
{
  return generic_address (insn->mode, values_of (frame, insn->sources[0])[lane]
					  + insn->offset);
}

/* Return true if AREA allows an access of SIZE bytes at ADDRESS.  */

INLINE bool
allows (const struct area *area, uint64_t address, size_t size, bool writing)
{
  return (area_holds (area, address, size) && (address & (size - 1)) == 0
	  && !(writing && area->read_only));
}

/* Return the area in which LANE has the SIZE bytes that INSN accesses, or
   report all of LANES that have none.  An aligned load may run over the end of
   a block, as those of the C library's string functions do.  */

static struct area
area_for (struct frame *frame, const struct instruction *insn, lane_mask lanes,
	  int lane, size_t size)
{
  bool writing = insn->form->role != ROLE_LOAD;
  uint64_t address = address_of (frame, insn, lane);
  struct area area = find_area (frame, address);
  if (!writing && area.start >= FIRST_SLOT)
    area.size = round_up (area.size, size);
  if (area.bytes && allows (&area, address, size, writing))
    return area;
  lane_mask astray = 0;
  FOR_EACH_LANE (other, lanes & -LANE_BIT (lane))
    {
      area = find_area (frame, address_of (frame, insn, other));
      if (!allows (&area, address_of (frame, insn, other), size, writing))
	astray |= LANE_BIT (other);
    }
  bad_address (frame, astray, address, size);
}

/* Return where the host keeps the SIZE bytes that LANE of FRAME reads at
   ADDRESS.  */

unsigned char *
reach (struct frame *frame, int lane, uint64_t address, size_t size)
{
  struct area area = find_area (frame, address);
  if (!allows (&area, address, size, false))
    bad_address (frame, LANE_BIT (lane), address, size);
  return area.bytes + (size_t) lane * area.stride + (address - area.start);
}

/* Do the part of INSN for LANE of FRAME, on elements of SIZE at PLACE.  */
typedef void transfer (struct frame *frame, const struct instruction *insn,
		       int lane, unsigned char *place, size_t size);

/* Call MOVE for LANES of INSN, which accesses COUNT elements of SIZE.  Most
   often all lanes use the same area.  */

INLINE void
access_memory (struct frame *frame, const struct instruction *insn,
	       lane_mask lanes, transfer *move, size_t size, size_t count)
{
  const uint64_t *bases = values_of (frame, insn->sources[0]);
  const struct mode mode = insn->mode;
  const uint64_t offset = insn->offset;
  struct area area
      = area_for (frame, insn, lanes, first_lane (lanes), size * count);
  FOR_EACH_LANE (lane, lanes)
    {
      uint64_t address = generic_address (mode, bases[lane] + offset);
      if (__builtin_expect (!allows (&area, address, size * count, false), 0))
	area = area_for (frame, insn, lanes, lane, size * count);
      move (frame, insn, lane,
	    area.bytes + (size_t) lane * area.stride + (address - area.start),
	    size);
    }
}

/* Likewise for a scalar, with a loop for each size.  */

INLINE void
access_scalar (struct frame *frame, const struct instruction *insn,
	       lane_mask lanes, transfer *move)
{
  if (insn->mode.type.bits == 64)
    access_memory (frame, insn, lanes, move, 8, 1);
  else if (insn->mode.type.bits == 32)
    access_memory (frame, insn, lanes, move, 4, 1);
  else if (insn->mode.type.bits == 16)
    access_memory (frame, insn, lanes, move, 2, 1);
  else
    access_memory (frame, insn, lanes, move, 1, 1);
}

/* Return the SIZE bytes at PLACE, as a value of the type of INSN.  */

INLINE uint64_t
fetch (const struct instruction *insn, const unsigned char *place, size_t size)
{
  uint64_t value = 0;
  memcpy (&value, place, size);
  return (value ^ insn->mode.type.sign) - insn->mode.type.sign;
}

/* The transfers of ld and st, for a scalar and for a vector.  */

INLINE void
load (struct frame *frame, const struct instruction *insn, int lane,
      unsigned char *place, size_t size)
{
  frame->registers[insn->results[0]][lane] = fetch (insn, place, size);
}

INLINE void
load_vector (struct frame *frame, const struct instruction *insn, int lane,
	     unsigned char *place, size_t size)
{
  for (int i = 0; i < insn->result_count; i++, place += size)
    frame->registers[insn->results[i]][lane] = fetch (insn, place, size);
}

INLINE void
store (struct frame *frame, const struct instruction *insn, int lane,
       unsigned char *place, size_t size)
{
  memcpy (place, &values_of (frame, insn->sources[1])[lane], size);
}

INLINE void
store_vector (struct frame *frame, const struct instruction *insn, int lane,
	      unsigned char *place, size_t size)
{
  for (int i = 1; i < insn->source_count; i++, place += size)
    memcpy (place, &values_of (frame, insn->sources[i])[lane], size);
}

/* Note whether the store INSN would change PLACE for LANE of FRAME.  */

INLINE void
compare (struct frame *frame, const struct instruction *insn, int lane,
	 unsigned char *place, size_t size)
{
  frame->warp->changed
      |= (insn->source_count > 2
	  || memcmp (place, &values_of (frame, insn->sources[1])[lane], size)
		 != 0);
}

/* The transfer of atom and red.  A lane that swaps in nothing new is probably
   waiting for a lock, so its warp gives way.  */

INLINE void
update (struct frame *frame, const struct instruction *insn, int lane,
	unsigned char *place, size_t size)
{
  struct mode mode = insn->mode;
  uint64_t old = fetch (insn, place, size);
  uint64_t value = values_of (frame, insn->sources[1])[lane];
  if (!HAS (mode, cas))
    value = combine (mode, old, value);
  else if (extend (value, mode.type) == old)
    value = values_of (frame, insn->sources[2])[lane];
  else
    value = old;
  if (extend (value, mode.type) != old)
    frame->warp->changed = true;
  else if (HAS (mode, cas) || HAS (mode, exch))
    frame->warp->turn = 0;
  memcpy (place, &value, size);
  frame->registers[insn->results[0]][lane] = old;
}

/* Run ld.  */

static void
run_load (struct frame *frame, const struct instruction *insn, lane_mask lanes)
{
  if (insn->result_count == 1)
    access_scalar (frame, insn, lanes, load);
  else
    access_memory (frame, insn, lanes, load_vector,
		   (size_t) insn->mode.type.bits / 8,
		   (size_t) insn->result_count);
}

/* Run st.  */

static void
run_store (struct frame *frame, const struct instruction *insn,
	   lane_mask lanes)
{
  if (frame->warp->watched)
    access_scalar (frame, insn, lanes, compare);
  if (insn->source_count == 2)
    access_scalar (frame, insn, lanes, store);
  else
    access_memory (frame, insn, lanes, store_vector,
		   (size_t) insn->mode.type.bits / 8,
		   (size_t) insn->source_count - 1);
}

/* Run atom or red, for one lane after another.  */

static void
run_atomic (struct frame *frame, const struct instruction *insn,
	    lane_mask lanes)
{
  access_scalar (frame, insn, lanes, update);
}

/* Run a fence.  */

static void
run_fence (UNUSED struct frame *frame, UNUSED const struct instruction *insn,
	   UNUSED lane_mask lanes)
{
}

#define ORDER "relaxed acquire release acq_rel cta gpu sys "
#define ATOMIC ORDER "global shared "
#define UPDATE ATOMIC ": add min max inc dec and or xor exch"
#define PLAIN ATOMIC "local weak volatile v2 v4 cg cs "

const struct form access_forms[]
    = { { "ld", PLAIN "const nc ca lu cv", "busf", "La", ROLE_LOAD, run_load },
	{ "ldu", "global v2 v4", "busf", "La", ROLE_LOAD, run_load },
	{ "st", PLAIN "wb wt", "busf", "aV", ROLE_STORE, run_store },
	{ "atom.cas", ATOMIC, "b", "dass", ROLE_EFFECT, run_atomic },
	{ "atom.add", ATOMIC "noftz", "f", "das", ROLE_EFFECT, run_atomic },
	{ "atom", UPDATE, "bus", "das", ROLE_EFFECT, run_atomic },
	{ "red.add", ATOMIC "noftz", "f", "as", ROLE_EFFECT, run_atomic },
	{ "red", UPDATE, "bus", "as", ROLE_EFFECT, run_atomic },
	{ "membar", ": cta gl sys", "", "", ROLE_COMPUTE, run_fence },
	{ "fence", "sc " ORDER, "", "", ROLE_COMPUTE, run_fence },
	{ 0 } };
