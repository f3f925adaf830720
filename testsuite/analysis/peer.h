/* The words of the tests and of generated kernels, in LLVM's own intrinsics.
   SPDX-License-Identifier: GPL-3.0-or-later */

/* These stand in for reconv.h, gen/warp.h and verdict.h.  */
#define RECONV_H
#define GEN_WARP_H
#define RECONV_VERDICT_H

#ifdef __NVPTX__
#define PEER_KERNEL __attribute__ ((nvptx_kernel))
#define reconv_lane_id() __nvvm_read_ptx_sreg_laneid ()
#define reconv_active_mask() __nvvm_activemask ()
#define reconv_ballot(P) __nvvm_vote_ballot_sync (reconv_active_mask (), !!(P))
#define reconv_shuffle(X, N)                                                  \
  __nvvm_shfl_sync_idx_i32 (reconv_active_mask (), X, N, 31)
#define reconv_broadcast(X)                                                   \
  reconv_shuffle (X, __builtin_ctz (reconv_active_mask ()))
#define reconv_reduce_add(X) __nvvm_redux_sync_add (X, reconv_active_mask ())
#define reconv_reduce_min(X) __nvvm_redux_sync_umin (X, reconv_active_mask ())
#define reconv_reduce_max(X) __nvvm_redux_sync_umax (X, reconv_active_mask ())
#else
#define PEER_KERNEL __attribute__ ((amdgpu_kernel))
#define reconv_lane_id() ((int) __builtin_amdgcn_mbcnt_lo (~0U, 0) & 31)
#define reconv_active_mask() __builtin_amdgcn_ballot_w32 (1)
#define reconv_ballot(P) __builtin_amdgcn_ballot_w32 (!!(P))
#define reconv_shuffle(X, N)                                                  \
  (__builtin_constant_p (N) ? __builtin_amdgcn_readlane (X, N)                \
			    : __builtin_amdgcn_ds_bpermute (4 * (N), X))
#define reconv_broadcast(X) __builtin_amdgcn_readfirstlane (X)
#define reconv_reduce_add(X) __builtin_amdgcn_wave_reduce_add_u32 (X, 0)
#define reconv_reduce_min(X) __builtin_amdgcn_wave_reduce_min_u32 (X, 0)
#define reconv_reduce_max(X) __builtin_amdgcn_wave_reduce_max_u32 (X, 0)
#endif

#define reconv_warp_size() 32
#define reconv_any(P) (reconv_ballot (P) != 0)
#define reconv_all(P) (reconv_ballot (!(P)) == 0)
#define reconv_shuffle_xor(X, N) reconv_shuffle (X, LANE ^ (N))
#define reconv_shuffle_up(X, N) reconv_shuffle (X, LANE - (N))
#define reconv_shuffle_down(X, N) reconv_shuffle (X, LANE + (N))
#define reconv_assume_uniform(X)                                              \
  ((__typeof__ (X)) (long) reconv_broadcast ((long) (X)))

/* LLVM cannot say whether the whole warp is there.  */
#define reconv_assert_converged()
#define HERE() ((void) 0)

/* verdicts.sh turns each call into an instruction that LLVM judges.  */
void probe (int seed, int line, long value) __attribute__ ((nomerge));
#define PROBE(SEED, X) probe (SEED, __LINE__, (long) (X))
#define VALUE(X) PROBE (0, X)
#define WORK(N) probe (-1, __LINE__, N)
#define LANE reconv_lane_id ()

/* Neither target has this; the tests expect divergence of it.  */
#define __thread /* NOLINT */

#define BEGIN_DEVICE
#define END_DEVICE
#define ROUTINE
#define INLINE static inline __attribute__ ((always_inline))
#define NOINLINE __attribute__ ((noinline))
#define NO_INLINE static NOINLINE
#define CONST __attribute__ ((const, convergent))
#define OPAQUE(F)                                                             \
  ({                                                                          \
    __typeof__ (F) volatile pointer = (F);                                    \
    pointer;                                                                  \
  })

/* A kernel cannot return a value, so a generated one gets a caller.  */
#ifdef GENERATED
#define KERNEL INLINE
#define ENTRY(SEED)                                                           \
  PEER_KERNEL void entry_##SEED (int n,                                       \
				 __attribute__ ((address_space (1))) int *p)  \
  {                                                                           \
    p[LANE] = k_##SEED (0, n, (int *) p);                                     \
  }
#else
#define KERNEL PEER_KERNEL void
#endif
