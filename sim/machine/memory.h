/* The device's memory, which is apart from the host's.
   SPDX-License-Identifier: GPL-3.0-or-later */

/* The address space is cut into slots, and each allocation has one to itself.
   So an address leads straight to its area, and one that strays is seen to.
   No slot is an address that a process of the host can have.  */

#ifndef SIM_MEMORY_H
#define SIM_MEMORY_H

#include "sim/support.h"

#define SLOT_SIZE (UINT64_C (1) << 34)
#define MEMORY_SIZE (UINT64_C (1) << 33)

/* The first slots are windows.  Each gang sees its own bytes in the shared
   one, and each lane in the local one, whose frames grow down from the top.
   What alloca gives differs from lane to lane, and lies apart, below them.  */
#define CODE_WINDOW (UINT64_C (1) << 48)
#define SHARED_WINDOW (CODE_WINDOW + SLOT_SIZE)
#define DYNAMIC_SHARED_WINDOW (SHARED_WINDOW + SHARED_SIZE)
#define LOCAL_WINDOW (SHARED_WINDOW + SLOT_SIZE)
#define ALLOCA_TOP (LOCAL_WINDOW + LOCAL_SIZE)
#define LOCAL_TOP (ALLOCA_TOP + 2 * LOCAL_SIZE)
#define FIRST_SLOT (LOCAL_WINDOW + SLOT_SIZE)

enum
{
  CODE_SPACING = 16,
  SHARED_SIZE = 1 << 24,
  LOCAL_SIZE = 1 << 19
};

/* Who made an area, and so may release it.  */
enum area_kind
{
  AREA_FREED,
  AREA_VARIABLE,
  AREA_DRIVER,
  AREA_HEAP,
  AREA_HOST,
  AREA_MANAGED
};

/* SIZE bytes from the address START on.  Lane L finds them on the host at
   BYTES + L * STRIDE.  */
struct area
{
  uint64_t start, size;
  unsigned char *bytes;
  size_t stride;
  enum area_kind kind;
  bool read_only;
  /* For a freed area, the slot that was freed next.  */
  int next_freed;
};

/* All zeros is an empty memory.  */
struct memory
{
  VECTOR (struct area) slots;
  /* Memory of the host that the device may use, at the host's addresses.  */
  VECTOR (struct area) lent;
  int freed_count, first_freed, last_freed;
  uint64_t used;
};

uint64_t memory_allocate (struct memory *memory, uint64_t size,
			  enum area_kind kind);
bool memory_release (struct memory *memory, uint64_t address,
		     enum area_kind kind);
void memory_lend (struct memory *memory, void *bytes, size_t size,
		  enum area_kind kind);
struct area *memory_area (const struct memory *memory, uint64_t address);
void *memory_bytes (const struct memory *memory, uint64_t address,
		    uint64_t size);
void memory_clear (struct memory *memory);

/* Return true if AREA has the SIZE bytes at ADDRESS.  */

static inline bool
area_holds (const struct area *area, uint64_t address, uint64_t size)
{
  uint64_t offset = address - area->start;
  return offset <= area->size && size <= area->size - offset;
}

#endif
