/* Collectives as macros, so that each use is a site of its own.  The host's
   assembler sees only a comment.
   SPDX-License-Identifier: GPL-3.0-or-later  */

#include <reconv.h>

#define SHUFFLE(X)                                                            \
  __asm__ volatile ("{ //|\n shfl.sync.bfly.b32 %0, %0, 1, 31, -1; }"         \
		    : "+r"(X))
#define MASKED_SHUFFLE(X, MASK)                                               \
  __asm__ volatile ("{ //|\n shfl.sync.bfly.b32 %0, %0, 1, 31, %1; }"         \
		    : "+r"(X)                                                 \
		    : "r"(MASK))
#define BARRIER() __asm__ volatile ("{ //|\n bar.sync 0; }" : : : "memory")

#define KERNEL __attribute__ ((reconv_kernel)) void
