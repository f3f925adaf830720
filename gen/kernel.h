/* Random warp kernels: generate, interpret, print and reduce them.
   SPDX-License-Identifier: GPL-3.0-or-later */

/* A kernel is a function k_SEED (lane, n, p), or a whole offload region, with
   a few helpers.  It has no undefined behaviour and no race: of the words at
   P,

       0 to  63  are inputs, which nothing writes;
      64 to 159  are three slots for each lane, or in a region one for each
		 iteration of a parallel loop;
     160 to 163  are written by lane 0 and never read;
     164 to 167  are counted up by atomics and never read;
     254, 255    tell a region which kernel to call, and N.

   The reference interpreter runs it on its source's CFG, and so says who
   meets at each collective with no compiler involved.  */

#ifndef GEN_KERNEL_H
#define GEN_KERNEL_H

#include "sim/model.h"
#include "tree.h"

#include <stdio.h>

enum
{
  INPUT_WORDS = 64,
  SLOTS_START = 64,
  LEADER_START = 160,
  COUNTERS_START = 164,
  WORD_OF_WHICH = 254,
  WORD_OF_N = 255,
  /* The number of elements of each function's local array.  */
  LOCAL_WORDS = 4,
  /* The functions are the kernel, the bodies of its parallel loops, and from
     this index on its helpers.  None calls an earlier one.  */
  FIRST_HELPER = 6,
  MAX_FUNCTIONS = FIRST_HELPER + 2,
  MAX_LABELS = 16,
  STOP_KINDS = 3,
  /* The number of inputs that a kernel is usually tried on, and can be.  */
  INPUT_COUNT = 3,
  MAX_INPUTS = 24,
  /* The trip count of a vector loop that does not fill the warp.  */
  SHORT_LOOP = 3 * KERNEL_N
};

enum language
{
  LANGUAGE_C,
  LANGUAGE_CXX,
  LANGUAGE_FORTRAN,
  LANGUAGE_COUNT
};

extern const char *const language_names[LANGUAGE_COUNT];

enum feature
{
#define FEATURE(CODE, NAME, PERCENT) FEATURE_##CODE,
#include "features.def"
#undef FEATURE
  FEATURE_COUNT
};

/* Whether a kernel has some feature.  */
enum choice
{
  SOMETIMES,
  NEVER,
  ALWAYS
};

/* What to generate.  All zeros gives the kernels of `make fuzz'.  */
struct kernel_options
{
  enum language language;
  enum choice features[FEATURE_COUNT];
  /* Keep each COLLECTIVE_FULL_SHUFFLE that only part of the warp reaches.  */
  bool broken_shuffles;
  /* Keep each other shuffle that reads an absent lane.  */
  bool absent_reads;
};

/* How a kernel's lanes get to it.  */
enum entry
{
  ENTRY_CALLED,  /* A call from a vector or simd loop */
  ENTRY_INLINED, /* The same, inlined in the region run_SEED */
  ENTRY_KERNEL,  /* A reconv_kernel, which reads its own lane id */
  ENTRY_REGION   /* It is the region run_SEED, and starts on one lane */
};

/* What a kernel's helpers take before N and P.  Those that are not told their
   lane read its id.  */
enum signature
{
  SIGNATURE_LANE,
  SIGNATURE_SCALAR, /* X */
  SIGNATURE_RECORD  /* R */
};

struct kernel
{
  uint32_t seed;
  enum language language;
  bool has[FEATURE_COUNT];
  /* It may have a goto, and so a jump into a loop.  */
  bool gotos;
  /* Each asm stands under a test of acc_on_device.  */
  bool guarded_asm;
  /* Each asm counts as one instruction, so that more passes dare copy it.  */
  bool inline_asm;
  /* Function pointers pass through a volatile variable.  */
  bool opaque_pointers;
  /* In Fortran, arguments have the VALUE attribute.  */
  bool by_value;
  enum entry entry;
  enum signature signature;
  /* Whether they take P at all.  */
  bool passes_memory;
  enum type types[VAR_COUNT];
  /* The lanes that enter: all, unless it is a region or its loop is short.  */
  lane_mask lanes;
  struct kernel_function functions[MAX_FUNCTIONS];

  /* Which input it runs on.  It is sure to end only on the first.  */
  int input;
  /* What the reference interpreter found: the result, and whether the contract
     specifies it.  */
  struct warp_state expected;
  bool specified;
  /* By rule: the same lanes meet in the CFG of the source, with no masks.  A
     compiler that places none can be judged only then.  */
  bool natural[RULE_COUNT];
  /* The lanes of each meeting.  */
  VECTOR (lane_mask) meetings;

  VECTOR (void *) allocations;
};

/* In options.c.  Each stops the program if it does not know a name.  LIST has
   features to have or, after "no-", to lack.  */
enum language language_named (const char *name);
void parse_features (struct kernel_options *options, const char *list);

/* In generate.c.  The kernel that comes back has been interpreted.  */
struct kernel *generate_kernel (uint32_t seed,
				const struct kernel_options *options);

/* In tree.c.  */
void free_kernel (struct kernel *kernel);
void *kernel_allocate (struct kernel *kernel, size_t size);
typedef void statement_visitor (struct statement *statement, void *data);
void visit_statements (struct statement *statement, statement_visitor *visit,
		       void *data);
void visit_kernel (struct kernel *kernel, statement_visitor *visit,
		   void *data);
unsigned variables_in (const struct expression *expression);
unsigned reachable_functions (const struct kernel *kernel);
uint32_t kept_bits (enum type type);
bool has_own_region (const struct kernel *kernel);
bool reads_lane_id (const struct kernel *kernel,
		    const struct kernel_function *function);
bool sees_memory (const struct kernel *kernel,
		  const struct kernel_function *function);
bool has_lanes (const struct kernel *kernel, const struct parallel_loop *loop);

/* In reference.c.  */
void initial_state (const struct kernel *kernel, struct warp_state *state);
bool interpret_kernel (struct kernel *kernel);

/* In print.c.  Print KERNEL in its language, for a person to read.  */
void print_kernel (FILE *out, struct kernel *kernel);

/* In program.c.  The source files of a program, in the order in which to
   compile them, and the options that gcc needs for them besides -Igen.  Both
   are words between spaces.  */
const char *program_sources (enum language language);
const char *program_flags (const struct kernel *sample);

/* Write to DIRECTORY a program that checks the COUNT KERNELS, which are in one
   language and all OpenACC or all OpenMP.  Without -fopenacc or -fopenmp it
   has no main.  With ASSERTIONS, each simple statement that ran is followed by
   claims that the warp is whole and the value uniform, and no two kernels have
   a line with the same number.  */
void write_program (const char *directory, struct kernel *const *kernels,
		    int count, bool assertions);

/* In reduce.c.  Shrink KERNEL for as long as it stays INTERESTING.  */
typedef bool kernel_test (struct kernel *kernel, void *data);
void reduce_kernel (struct kernel *kernel, kernel_test *interesting,
		    void *data);

#endif
