/* What the template of an asm does across the lanes of a warp.
   SPDX-License-Identifier: GPL-3.0-or-later  */

#ifndef RECONV_CORE_ASM_SCAN_H
#define RECONV_CORE_ASM_SCAN_H

#include <stdbool.h>
#include <stdint.h>

#include "core/base/axes.h"

#ifdef __cplusplus
extern "C" {
#endif

enum
{
  RC_ASM_MAX_OPERANDS = 30 /* GCC's limit.  */
};

/* The comment with which the plugin starts a template of its own to say that
   all lanes get the same outputs.  */
#define RC_ASM_UNIFORM_NOTE "// reconv: uniform"

/* A value that is known exactly.  */
enum rc_exact
{
  RC_EXACT_NONE,
  RC_EXACT_COPY,     /* The one operand in INPUTS.  */
  RC_EXACT_CONSTANT, /* CONSTANT.  */
  RC_EXACT_LANE_ID,  /* The position in the warp, 0 to 31.  */
  RC_EXACT_VECTOR_ID /* The position in a vector, which may span warps.  */
};

/* How a result differs among the threads that compute it together.  It may
   differ along AXES, along every axis on which one of INPUTS differs, and
   among lanes if one of SHUFFLED and one of SELECTORS both do.  The three
   sets have a bit for each input of an asm or argument of a call.  */
typedef struct
{
  rc_axes axes;
  uint32_t inputs;
  uint32_t shuffled;
  uint32_t selectors;
  enum rc_exact exact;
  uint64_t constant;
  bool witnessed; /* It does differ along AXES, even if they are all.  */
} rc_yield;

typedef struct
{
  bool known; /* The input is the integer VALUE.  */
  bool tied;  /* It shares the register of output OUTPUT.  */
  uint8_t output;
  uint64_t value;
} rc_asm_input;

/* The operands, of which there are at most RC_ASM_MAX_OPERANDS in all.  */
typedef struct
{
  unsigned n_outputs;
  unsigned n_inputs;
  rc_asm_input inputs[RC_ASM_MAX_OPERANDS];
} rc_asm_operands;

/* What an asm with one instruction and one output does.  */
enum rc_asm_idiom
{
  RC_IDIOM_NONE,
  RC_IDIOM_SHUFFLE,    /* Moves input IDIOM_INPUT between lanes.  */
  RC_IDIOM_ACTIVE_MASK /* Reads the mask of the lanes that run it.  */
};

enum rc_shuffle_mode
{
  RC_SHUFFLE_IDX,
  RC_SHUFFLE_BFLY,
  RC_SHUFFLE_UP,
  RC_SHUFFLE_DOWN
};

/* The operands of a collective instruction.  They are of use if exact.  */
typedef struct
{
  rc_yield members;

  /* Unless TILE is 0, it ends the template, and is a shuffle into OUTPUT
     within tiles of that many lanes.  */
  unsigned tile, output;
  enum rc_shuffle_mode mode;
  rc_yield data, source;
} rc_asm_exchange;

typedef struct
{
  /* The first collective instruction of the widest scope, and that scope;
     NULL and 0 if there is none.  The string is static.  */
  const char *name;
  rc_axes scope;

  /* All threads along these axes must run the asm together.  */
  rc_axes whole;

  /* The inputs that serve as member masks and whose value is not known.  */
  uint32_t mask_inputs;

  enum rc_asm_idiom idiom;
  unsigned idiom_input;

  /* The last collective instruction that all lanes run.  */
  rc_asm_exchange exchange;

  rc_yield outputs[RC_ASM_MAX_OPERANDS];
} rc_asm;

/* Describe in RESULT the asm with template TEXT, which may be any string, and
   OPERANDS.  The name and the scope do not depend on the operands.  */
void rc_asm_scan (const char *text, const rc_asm_operands *operands,
		  rc_asm *result);

#ifdef __cplusplus
}
#endif

#endif
