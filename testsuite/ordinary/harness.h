/* What the ordinary programs share: inputs, a clock and a check.
   SPDX-License-Identifier: GPL-3.0-or-later  */

#ifndef ORDINARY_HARNESS_H
#define ORDINARY_HARNESS_H

#include <stdbool.h>

#ifdef __cplusplus
extern "C" {
#endif

/* Return SIZE times $ORDINARY_SCALE, which is 1 by default.  */
int scaled (int size);

/* Control a loop around the kernels.  It runs $ORDINARY_ROUNDS times, once
   by default, and then "microseconds=N" is printed for the fastest round. */
bool again (void);

/* Return the next of a fixed sequence of numbers from 0 to below 1.  */
double noise (void);

/* Return a new array of COUNT such numbers; the integers are below LIMIT. */
double *doubles (int count);
float *floats (int count);
int *integers (int count, int limit);

/* Fail unless GOT is WANTED, but for the rounding of double or of float.  */
void expect (double got, double wanted);
void expect_float (float got, float wanted);

#ifdef __cplusplus
}
#endif

#endif
