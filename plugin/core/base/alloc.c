/* Memory for the core.
   SPDX-License-Identifier: GPL-3.0-or-later  */

#include "core/base/alloc.h"

#include <stdbool.h>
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

/* Shared chunks that have been released.  A compiler makes and releases a few
   pools again and again, and malloc is slow at this size.  */
enum
{
  MAX_SPARES = 16
};
static union rc_chunk *spares[MAX_SPARES];
static unsigned n_spares;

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

/* Put CHUNK on LIST, or if it is null a new one with room for SIZE bytes.
   Return the memory after its start.  */

static void *
add_chunk (union rc_chunk **list, union rc_chunk *chunk, size_t size)
{
  if (!chunk)
    chunk = rc_resize (NULL, 1, sizeof *chunk + size);
  chunk->previous = *list;
  *list = chunk;
  return chunk + 1;
}

void *
rc_pool_take (struct rc_pool *pool, size_t count, size_t size)
{
  const size_t unit = _Alignof (max_align_t);
  size = total_size (count, size);
  if (size > pool->room)
    {
      if (size > shared_size / 4)
	return add_chunk (&pool->large, NULL, size);
      pool->room = shared_size;
      pool->free = add_chunk (
	  &pool->shared, n_spares ? spares[--n_spares] : NULL, shared_size);
    }
  void *memory = pool->free;
  size = (size + unit - 1) / unit * unit;
  pool->free += size;
  pool->room -= size;
  return memory;
}

void *
rc_pool_alloc (struct rc_pool *pool, size_t count, size_t size)
{
  size = total_size (count, size);
  if (size > shared_size)
    return add_chunk (&pool->large,
		      rc_alloc (1, sizeof (union rc_chunk) + size), size);
  return memset (rc_pool_take (pool, 1, size), 0, size);
}

/* Release CHUNK and those before it, to the spares if they are SHARED.  */

static void
release_chunks (union rc_chunk *chunk, bool shared)
{
  while (chunk)
    {
      union rc_chunk *previous = chunk->previous;
      if (shared && n_spares < MAX_SPARES)
	spares[n_spares++] = chunk;
      else
	free (chunk);
      chunk = previous;
    }
}

void
rc_pool_release (struct rc_pool *pool)
{
  struct rc_pool old = *pool;
  *pool = (struct rc_pool){ 0 };
  release_chunks (old.large, false);
  release_chunks (old.shared, true);
}
