/* Kernels that go wrong, in the way that the first argument names.
   SPDX-License-Identifier: GPL-3.0-or-later */

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

/* The host's assembler takes the part before the bar, a comment.  */
#define PTX(TEXT, ...) __asm__ volatile ("{ //|\n" TEXT " }" : __VA_ARGS__)
#define SYNC(MASK) PTX ("bar.warp.sync %0;", : "r"(MASK))
#define SUM(X) PTX ("redux.sync.add.u32 %0,%0,-1;", "+r"(X))
#define FROM_20(X) PTX ("shfl.sync.idx.b32 %0,%0,20,31,0xff;", "+r"(X))

/* clang-format off */
#define FAULTS(X) \
  X (deadlock) X (own_mask) X (absent_stored) X (absent_tested) \
  X (absent_unused) X (past_the_end) X (null_pointer) X (unmapped) X (freed) \
  X (aborts) X (spins) X (counts) X (barrier) X (unknown)
#define CODE(NAME) NAME,
#define TEXT(NAME) #NAME,
enum fault { FAULTS (CODE) FAULT_COUNT };
static const char *const names[] = { FAULTS (TEXT) };

/* Run an instruction that no GPU has.  */

#pragma acc routine seq
__attribute__ ((noinline)) static void
run_nonsense (void)
{
  PTX ("wmma.nonsense;", );
}

/* Commit FAULT in the first of two warps.  Each is on the line of its name. */

static void
commit (enum fault fault)
{
  int data[64] = { 0 };
  size_t on_host = (size_t) data;
#pragma acc parallel loop worker vector num_workers(2) vector_length(32) copy(data)
  for (int lane = 0; lane < 64; lane++)
    {
      volatile int *own = &data[lane], *volatile p;
      int x = *own, y = x;
      switch (lane < 32 ? fault : FAULT_COUNT)
	{
	case deadlock: if (lane < 8) SYNC (-1); else SUM (x); break;
	case own_mask: SYNC (0xffff); break;
	case absent_stored: if (lane < 8) { FROM_20 (y); own[32] = y; } break;
	case absent_tested: if (lane < 8) { FROM_20 (y); if (y) abort (); } break;
	case absent_unused: if (lane < 8) { FROM_20 (y); x += x ? y : 0; } break;
	case past_the_end: x = data[lane + 1000 * (lane > 29)]; break;
	case null_pointer: x = *(unsigned char *) (size_t) x; break;
	case unmapped: *(char *) on_host = 1; break;
	case freed: p = malloc (4); free ((int *) p); x = *(short *) p; break; /* NOLINT */
	case aborts: if (lane == 3) { puts ("three"); abort (); } break;
	case spins: while (!*own) continue; break;
	case counts: puts ("started"); for (;;) *own ^= 1;
	case barrier: PTX ("bar.sync 5;", ); break;
	case unknown: run_nonsense (); break;
	default: break;
	}
      *own = x;
    }
}
/* clang-format on */

/* Commit the fault that ARGV names, and exit with the status that follows.  */

int
main (int argc, char **argv)
{
  for (enum fault fault = 0; fault < FAULT_COUNT; fault++)
    if (argc > 1 && strcmp (argv[1], names[fault]) == 0)
      commit (fault);
  return argc > 2 ? (int) strtol (argv[2], NULL, 10) : 0;
}
