/* Memory for the core.
   SPDX-License-Identifier: GPL-3.0-or-later  */

#include "alloc.h"

#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>

/* What precedes each object of a pool.  */
union rc_chunk
{
  union rc_chunk *previous;
  max_align_t alignment;
};

/* End the process for want of memory.  */

static _Noreturn void
out_of_memory (void)
{
  (void) fputs ("reconv: out of memory\n", stderr);
  abort ();
}

/* The size of COUNT objects of SIZE bytes; never zero.  */

static size_t
total_size (size_t count, size_t size)
{
  size_t total;
  if (__builtin_mul_overflow (count, size, &total) || total > PTRDIFF_MAX)
    out_of_memory ();
  return total ? total : 1;
}

void *
rc_alloc (size_t count, size_t size)
{
  void *memory = calloc (1, total_size (count, size));
  if (!memory)
    out_of_memory ();
  return memory;
}

void *
rc_resize (void *array, size_t count, size_t size)
{
  void *memory = realloc (array, total_size (count, size));
  if (!memory)
    out_of_memory ();
  return memory;
}

void *
rc_pool_alloc (struct rc_pool *pool, size_t count, size_t size)
{
  union rc_chunk *chunk
      = rc_alloc (1, sizeof *chunk + total_size (count, size));
  chunk->previous = pool->last;
  pool->last = chunk;
  return chunk + 1;
}

void
rc_pool_release (struct rc_pool *pool)
{
  while (pool->last)
    {
      union rc_chunk *chunk = pool->last;
      pool->last = chunk->previous;
      free (chunk);
    }
}
