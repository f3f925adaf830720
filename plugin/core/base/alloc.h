/* Memory for the core.  Running out of it ends the process.
   SPDX-License-Identifier: GPL-3.0-or-later  */

#ifndef RECONV_CORE_BASE_ALLOC_H
#define RECONV_CORE_BASE_ALLOC_H

#include <stddef.h>

#ifdef __cplusplus
extern "C" {
#endif

/* COUNT zeroed objects of SIZE bytes, to be released with free.  */
void *rc_alloc (size_t count, size_t size);
#define RC_NEW(TYPE, COUNT) ((TYPE *) rc_alloc (COUNT, sizeof (TYPE)))

/* ARRAY, from rc_alloc or null, with room for COUNT objects of SIZE bytes.  */
void *rc_resize (void *array, size_t count, size_t size);

/* Objects that are released together.  A zeroed pool is empty.  */
struct rc_pool
{
  union rc_chunk *large;  /* The chunks that hold one object each.  */
  union rc_chunk *shared; /* The others...  */
  char *free;             /* ... and the ROOM bytes of them not in use.  */
  size_t room;
};

/* COUNT zeroed objects of SIZE bytes that live until POOL is released.  */
void *rc_pool_alloc (struct rc_pool *pool, size_t count, size_t size);
#define RC_POOL_NEW(POOL, TYPE, COUNT)                                        \
  ((TYPE *) rc_pool_alloc (POOL, COUNT, sizeof (TYPE)))

/* The same, but not zeroed.  What is never written costs no time.  */
void *rc_pool_take (struct rc_pool *pool, size_t count, size_t size);
#define RC_POOL_TAKE(POOL, TYPE, COUNT)                                       \
  ((TYPE *) rc_pool_take (POOL, COUNT, sizeof (TYPE)))

/* Free everything in POOL, which may itself lie in that memory.  */
void rc_pool_release (struct rc_pool *pool);

#ifdef __cplusplus
}
#endif

#endif
