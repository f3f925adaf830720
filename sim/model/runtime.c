/* What the device's libraries do for a team of one warp.
   SPDX-License-Identifier: GPL-3.0-or-later */

#include "runtime.h"

#define CONSTANT(NAME, VALUE)                                                 \
  ".weak .func (.param.u32 r) " NAME " { st.param.u32 [r], " VALUE "; ret; "  \
  "}\n"

#define FORWARD(NAME)                                                         \
  ".weak .func " NAME                                                         \
  " (.param.u64 f, .param.u64 data) { call f, (data); ret; }\n"

/* clang-format off */
const char runtime_ptx[] =
  ".weak .shared .u64 __nvptx_stacks[32];\n"
  ".weak .shared .u32 __nvptx_uni[32];\n"
  ".global .align 16 .u8 $soft_stack[65536];\n"
  FORWARD ("gomp_nvptx_main")
  FORWARD ("GOMP_parallel")
  CONSTANT ("omp_get_thread_num", "0")
  CONSTANT ("omp_get_num_threads", "1")
  CONSTANT ("omp_get_team_num", "0")
  CONSTANT ("omp_get_num_teams", "1")
  CONSTANT ("omp_is_initial_device", "0")
  ".weak .func GOMP_barrier { ret; }\n"
  ".weak .func GOMP_atomic_start { ret; }\n"
  ".weak .func GOMP_atomic_end { ret; }\n"
  ".weak .func abort { trap; }\n"

  /* There is one team, so only the first call starts one.  */
  ".weak .func (.param.u32 r) GOMP_teams4 (.param.u32 low, .param.u32 high,\n"
  "  .param.u32 limit, .param.u32 first) { and.b32 r, first, 1; ret; }\n"

  /* True for acc_device_not_host and acc_device_nvidia.  */
  ".weak .func (.param.u32 r) acc_on_device (.param.u32 d)\n"
  "{ shr.u32 r, 0x30, d; and.b32 r, r, 1; ret; }\n"

  ".weak .func (.param.u64 r) memset (.param.u64 to, .param.u32 c, .param.u64 n)\n"
  "{ .reg.pred done; mov.u64 r, to;\n"
  "  more: setp.eq.u64 done, n, 0; @done ret;\n"
  "  st.u8 [to], c; add.u64 to, to, 1; sub.u64 n, n, 1; bra more; }\n"

  ".weak .func (.param.u64 r) memcpy (.param.u64 to, .param.u64 from, .param.u64 n)\n"
  "{ .reg.pred done; .reg.u32 c; mov.u64 r, to;\n"
  "  more: setp.eq.u64 done, n, 0; @done ret;\n"
  "  ld.u8 c, [from]; add.u64 from, from, 1;\n"
  "  st.u8 [to], c; add.u64 to, to, 1; sub.u64 n, n, 1; bra more; }\n";
/* clang-format on */
