/* Make the handlers of instructions in which each lane computes for itself.
   SPDX-License-Identifier: GPL-3.0-or-later */

#ifndef SIM_LANEWISE_H
#define SIM_LANEWISE_H

#include "machine.h"

#define INLINE static inline __attribute__ ((always_inline))

/* What one lane has of an instruction's sources.  */
struct sources
{
  uint64_t a, b, c, d;
};

typedef uint64_t operation (struct mode mode, struct sources in);

/* Set the result of INSN in LANES of FRAME to what COMPUTE gives.  A whole
   warp gets a loop that the compiler can vectorize: a result may be one of the
   sources, but no lane touches another's.  */

INLINE void
run_lanewise (struct frame *frame, const struct instruction *insn,
	      lane_mask lanes, operation *compute)
{
  const struct mode mode = insn->mode;
  const uint64_t *a = values_of (frame, insn->sources[0]);
  const uint64_t *b = values_of (frame, insn->sources[1]);
  const uint64_t *c = values_of (frame, insn->sources[2]);
  const uint64_t *d = values_of (frame, insn->sources[3]);
  uint64_t *result = frame->registers[insn->results[0]];
  if (lanes != ALL_LANES)
    {
      FOR_EACH_LANE (l, lanes)
	result[l]
	    = compute (mode, (struct sources) { a[l], b[l], c[l], d[l] });
      return;
    }
#ifndef __clang__
#pragma GCC ivdep
#endif
  for (int l = 0; l < WARP_SIZE; l++)
    result[l] = compute (mode, (struct sources) { a[l], b[l], c[l], d[l] });
}

/* Define the handler NAME, which applies the operation COMPUTE.  */
#define LANEWISE_HANDLER(NAME, COMPUTE)                                       \
  static void NAME (struct frame *frame, const struct instruction *insn,      \
		    lane_mask lanes)                                          \
  {                                                                           \
    run_lanewise (frame, insn, lanes, COMPUTE);                               \
  }

/* Define the operation NAME, whose VALUE is in terms of MODE and IN, and its
   handler run_NAME.  */
#define LANEWISE(NAME, VALUE)                                                 \
  INLINE uint64_t NAME (UNUSED struct mode mode, UNUSED struct sources in)    \
  {                                                                           \
    return VALUE;                                                             \
  }                                                                           \
  LANEWISE_HANDLER (run_##NAME, NAME)

#endif
