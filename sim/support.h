/* Memory and file helpers of the warp model and the generators.
   SPDX-License-Identifier: GPL-3.0-or-later */

#ifndef MODEL_SUPPORT_H
#define MODEL_SUPPORT_H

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

#define ALL_LANES UINT32_MAX
#define LANE_BIT(LANE) ((lane_mask) 1 << (LANE))
#define FOR_EACH_LANE(LANE, MASK)                                             \
  for (int LANE = 0; LANE < WARP_SIZE; LANE++)                                \
    if ((MASK) &LANE_BIT (LANE))

_Noreturn void fatal (const char *format, ...)
    __attribute__ ((format (printf, 1, 2)));
void *allocate (size_t count, size_t size);
void *grow (void *items, int length, int *room, size_t size);
char *text_of (const char *format, ...)
    __attribute__ ((format (printf, 1, 2)));
char *read_file (const char *path);
uint32_t parse_number (const char *text);
uint32_t next_random (uint64_t *state);

#endif
