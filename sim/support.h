/* Memory and file helpers of the simulator and the generators.
   SPDX-License-Identifier: GPL-3.0-or-later */

#ifndef MODEL_SUPPORT_H
#define MODEL_SUPPORT_H

#include <stdarg.h>
#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

#define UNUSED __attribute__ ((unused))
#define COUNT_OF(ARRAY) ((int) (sizeof (ARRAY) / sizeof (ARRAY)[0]))

/* A growing array of TYPE.  All zeros is an empty one; free its ITEMS.  */
#define VECTOR(TYPE)                                                          \
  struct                                                                      \
  {                                                                           \
    TYPE *items;                                                              \
    int length, room;                                                         \
  }

/* Append to the VECTOR V.  What is appended must not read V.  */
#define PUSH(V, ...)                                                          \
  ((V).items = grow ((V).items, (V).length, &(V).room, sizeof *(V).items),    \
   (V).items[(V).length++] = (__VA_ARGS__))

/* COUNT zeroed objects of TYPE.  */
#define NEW(TYPE, COUNT) ((TYPE *) allocate ((size_t) (COUNT), sizeof (TYPE)))

enum
{
  WARP_SIZE = 32
};

/* A set of lanes.  */
typedef uint32_t lane_mask;

/* What a lane gets when it shuffles from a lane that is not there.  */
#define ABSENT_LANE_VALUE 0xdeadbeefu

#define ALL_LANES UINT32_MAX
#define LANE_BIT(LANE) ((lane_mask) 1 << (LANE))
#define FOR_EACH_LANE(LANE, MASK)                                             \
  for (int LANE, LANE##_left = (int) (MASK);                                  \
       LANE##_left && (LANE = __builtin_ctz ((lane_mask) LANE##_left), true); \
       LANE##_left                                                            \
       = (int) ((lane_mask) LANE##_left & ((lane_mask) LANE##_left - 1)))

_Noreturn void fatal (const char *format, ...)
    __attribute__ ((format (printf, 1, 2)));
void *allocate (size_t count, size_t size);
void *grow (void *items, int length, int *room, size_t size);
char *text_of (const char *format, ...)
    __attribute__ ((format (printf, 1, 2)));
char *text_of_list (const char *format, va_list arguments)
    __attribute__ ((format (printf, 1, 0)));
char *read_file (const char *path);
uint32_t parse_number (const char *text);
uint32_t next_random (uint64_t *state);

/* Return HASH with VALUE added to it.  */

static inline uint64_t
mix_hash (uint64_t hash, uint64_t value)
{
  hash = (hash ^ value) * 0x9e3779b97f4a7c15;
  return hash ^ hash >> 32;
}

/* Return the first multiple of ALIGNMENT, a power of two, from SIZE on.  */

static inline uint64_t
round_up (uint64_t size, uint64_t alignment)
{
  return (size + alignment - 1) & -alignment;
}

#endif
