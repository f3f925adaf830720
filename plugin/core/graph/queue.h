/* A set of small integers that hands them out in rising order.
   SPDX-License-Identifier: GPL-3.0-or-later  */

#ifndef RECONV_CORE_GRAPH_QUEUE_H
#define RECONV_CORE_GRAPH_QUEUE_H

#include "core/graph/graph.h"

enum
{
  RC_QUEUE_WORD_BITS = 64,
  RC_QUEUE_MAX_LEVELS = 6
};

/* Level 0 has a bit for each integer, and each higher level has a bit for
   each word of the level below that is not zero.  */
struct rc_queue
{
  unsigned n_levels;
  uint64_t *level[RC_QUEUE_MAX_LEVELS];
};

/* An empty queue for the integers below LIMIT, with memory from POOL.  */

static inline struct rc_queue
rc_queue_new (struct rc_pool *pool, uint32_t limit)
{
  struct rc_queue queue = { 0 };
  do
    {
      limit = limit / RC_QUEUE_WORD_BITS + 1;
      queue.level[queue.n_levels++] = RC_POOL_NEW (pool, uint64_t, limit);
    }
  while (limit > 1);
  return queue;
}

/* Add X to QUEUE.  */

static inline void
rc_queue_add (struct rc_queue *queue, uint32_t x)
{
  for (unsigned i = 0; i < queue->n_levels; i++, x /= RC_QUEUE_WORD_BITS)
    {
      uint64_t *word = &queue->level[i][x / RC_QUEUE_WORD_BITS];
      uint64_t old = *word;
      *word |= UINT64_C (1) << x % RC_QUEUE_WORD_BITS;
      if (old)
	break;
    }
}

/* Remove X from QUEUE.  */

static inline void
rc_queue_remove (struct rc_queue *queue, uint32_t x)
{
  for (unsigned i = 0; i < queue->n_levels; i++, x /= RC_QUEUE_WORD_BITS)
    {
      uint64_t *word = &queue->level[i][x / RC_QUEUE_WORD_BITS];
      *word &= ~(UINT64_C (1) << x % RC_QUEUE_WORD_BITS);
      if (*word)
	break;
    }
}

/* The least member of QUEUE that is at least X, or RC_NONE.  X is at most the
   limit.  */

static inline uint32_t
rc_queue_next (const struct rc_queue *queue, uint32_t x)
{
  uint64_t rest
      = queue->level[0][x / RC_QUEUE_WORD_BITS] >> x % RC_QUEUE_WORD_BITS;
  unsigned i = 0;
  while (!rest)
    {
      if (++i == queue->n_levels)
	return RC_NONE;
      x /= RC_QUEUE_WORD_BITS;
      rest = (queue->level[i][x / RC_QUEUE_WORD_BITS] >> x % RC_QUEUE_WORD_BITS
	      & ~UINT64_C (1));
    }
  x += (uint32_t) __builtin_ctzll (rest);
  while (i-- > 0)
    x = (x * RC_QUEUE_WORD_BITS
	 + (uint32_t) __builtin_ctzll (queue->level[i][x]));
  return x;
}

#endif
