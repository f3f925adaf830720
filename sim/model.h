/* The warp model: run PTX on 32 lanes under a rejoin rule.
   SPDX-License-Identifier: GPL-3.0-or-later */

#ifndef MODEL_MODEL_H
#define MODEL_MODEL_H

#include "rejoin.h"

enum
{
  /* The number of words that P points to in a call k (lane, n, p).  */
  KERNEL_WORDS = 256,
  /* The usual value of N.  */
  KERNEL_N = 7
};

/* What a kernel computes.  */
struct warp_state
{
  uint32_t results[WARP_SIZE];
  uint32_t memory[KERNEL_WORDS];
};

/* A linked PTX program, with its variables.  */
struct model;

struct model *model_new (void);
void model_free (struct model *model);

/* Add the file PATH to MODEL, or stop the program with a message.  */
void model_load_file (struct model *model, const char *path);

/* These return false after a fault, which model_error then describes.  */

/* Add the PTX in TEXT to MODEL.  NAME is for messages.  */
bool model_load (struct model *model, const char *name, const char *text);

/* Call FUNCTION (lane, N, STATE->memory) on LANES, as from a vector or
   simd loop, and put what it returns in STATE->results.  */
bool model_call (struct model *model, enum rejoin_rule rule,
		 const char *function, lane_mask lanes, uint32_t n,
		 struct warp_state *state);

/* Run the offload region ENTRY on one warp, on the record of pointers at
   DATA.  It may touch the SIZE bytes at MEMORY.  */
bool model_launch (struct model *model, enum rejoin_rule rule,
		   const char *entry, void *data, void *memory, size_t size);

const char *model_error (const struct model *model);

/* True if the fault was that lanes had parted where the code says that they
   are together: a wrong program, not one that is beyond the model.  */
bool model_parted (const struct model *model);

/* The number of warp instructions that the last call or launch issued, moves
   aside.  */
uint64_t model_issued (const struct model *model);

/* Set *LANES to the lanes of each collective that the last call or launch
   ran, and return how many there were.  */
int model_meetings (const struct model *model, const lane_mask **lanes);

#endif
