/* Memory for the core.
   SPDX-License-Identifier: GPL-3.0-or-later  */

#include "core/base/alloc.h"

#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

/* Small objects of a pool share chunks of this size, since most functions are
   small.  The address sanitizer needs each object to have its own.  */
#ifdef __SANITIZE_ADDRESS__
static const size_t shared_size = 0;
#else
static const size_t shared_size = 16384;
#endif

/* The start of a chunk of a pool.  */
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

/* Make CHUNK part of POOL, and return the memory after its start.  */

static void *
add_chunk (struct rc_pool *pool, union rc_chunk *chunk)
{
  chunk->previous = pool->last;
  pool->last = chunk;
  return chunk + 1;
}

void *
rc_pool_alloc (struct rc_pool *pool, size_t count, size_t size)
{
  const size_t unit = _Alignof (max_align_t);
  size = total_size (count, size);
  if (size > shared_size / 4)
    return add_chunk (pool, rc_alloc (1, sizeof (union rc_chunk) + size));
  size = (size + unit - 1) / unit * unit;
  if (size > pool->room)
    {
      pool->room = shared_size;
      pool->free = add_chunk (
	  pool, rc_resize (NULL, 1, sizeof (union rc_chunk) + shared_size));
    }
  void *memory = pool->free;
  pool->free += size;
  pool->room -= size;
  return memset (memory, 0, size);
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
  pool->room = 0;
}
