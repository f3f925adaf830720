/* Allocate the device's memory, and find it by address.
   SPDX-License-Identifier: GPL-3.0-or-later */

#include "memory.h"

#include <stdlib.h>

enum
{
  /* How many freed slots wait before one is used again, so that a stale
     pointer faults.  */
  QUARANTINE = 1 << 16,
  /* What an allocation costs beyond its size, which bounds their number.  */
  OVERHEAD = 256,
  /* A block is padded for a load that starts in it.  */
  WIDEST_ACCESS = 32
};

/* Return the index of a slot of MEMORY that is not in use.  */

static int
take_slot (struct memory *memory)
{
  if (memory->freed_count <= QUARANTINE)
    {
      PUSH (memory->slots, (struct area){ 0 });
      return memory->slots.length - 1;
    }
  int slot = memory->first_freed;
  memory->first_freed = memory->slots.items[slot].next_freed;
  memory->freed_count--;
  return slot;
}

/* Return the address of SIZE new, zeroed bytes of KIND, or 0.  */

uint64_t
memory_allocate (struct memory *memory, uint64_t size, enum area_kind kind)
{
  if (size > MEMORY_SIZE || memory->used + size + OVERHEAD > MEMORY_SIZE)
    return 0;
  unsigned char *bytes = calloc (round_up (size + 1, WIDEST_ACCESS), 1);
  if (!bytes)
    return 0;
  int slot = take_slot (memory);
  uint64_t start = FIRST_SLOT + (uint64_t) slot * SLOT_SIZE;
  memory->slots.items[slot] = (struct area){
    .start = start, .size = size, .bytes = bytes, .kind = kind
  };
  memory->used += size + OVERHEAD;
  return start;
}

/* Give up the area of KIND that starts at ADDRESS.  Return false if there is
   none.  */

bool
memory_release (struct memory *memory, uint64_t address, enum area_kind kind)
{
  struct area *area = memory_area (memory, address);
  if (!area || area->start != address || area->kind != kind)
    return false;
  if (address < CODE_WINDOW)
    {
      *area = memory->lent.items[--memory->lent.length];
      return true;
    }
  free (area->bytes);
  memory->used -= area->size + OVERHEAD;
  *area = (struct area){ .start = address, .kind = AREA_FREED };
  int slot = (int) (area - memory->slots.items);
  if (memory->freed_count++ == 0)
    memory->first_freed = slot;
  else
    memory->slots.items[memory->last_freed].next_freed = slot;
  memory->last_freed = slot;
  return true;
}

/* Let the device use the host's SIZE bytes at BYTES, as an area of KIND.  */

void
memory_lend (struct memory *memory, void *bytes, size_t size,
	     enum area_kind kind)
{
  PUSH (memory->lent, (struct area){ .start = (uintptr_t) bytes,
				     .size = size,
				     .bytes = bytes,
				     .kind = kind });
}

/* Return the area that has ADDRESS, or from which it has strayed, or null.  */

struct area *
memory_area (const struct memory *memory, uint64_t address)
{
  uint64_t slot = (address - FIRST_SLOT + SLOT_SIZE / 4) / SLOT_SIZE;
  if (slot < (uint64_t) memory->slots.length)
    return &memory->slots.items[slot];
  for (int i = 0; i < memory->lent.length; i++)
    if (area_holds (&memory->lent.items[i], address, 1))
      return &memory->lent.items[i];
  return NULL;
}

/* Return where the host keeps the SIZE bytes at ADDRESS, or null.  */

void *
memory_bytes (const struct memory *memory, uint64_t address, uint64_t size)
{
  const struct area *area = memory_area (memory, address);
  if (!area || !area->bytes || !area_holds (area, address, size))
    return NULL;
  return area->bytes + (address - area->start);
}

/* Free all of MEMORY.  */

void
memory_clear (struct memory *memory)
{
  for (int i = 0; i < memory->slots.length; i++)
    free (memory->slots.items[i].bytes);
  free (memory->slots.items);
  free (memory->lent.items);
  *memory = (struct memory){ 0 };
}
