/* A decoded PTX instruction, and the tables of the forms that it can take.
   SPDX-License-Identifier: GPL-3.0-or-later */

#ifndef SIM_INSTRUCTION_H
#define SIM_INSTRUCTION_H

#include "sim/support.h"

/* One value for each lane.  A register is a row, and so is a constant.  The
   bits above an operand's type are arbitrary: whoever reads it cuts them.  */
typedef uint64_t row[WARP_SIZE];

/* KIND is 'b', 'u', 's', 'f', or 'p' for a predicate.  MASK has the bits of a
   value, and SIGN the highest of them if KIND is 's'.  */
struct type
{
  uint64_t mask, sign;
  char kind;
  int bits;
};

/* Return the type of KIND that has so many BITS.  */

static inline struct type
make_type (char kind, int bits)
{
  uint64_t mask = UINT64_MAX >> (64 - bits);
  return (struct type) { mask, kind == 's' ? mask ^ mask >> 1 : 0, kind,
			 bits };
}

/* Return VALUE, which has TYPE, extended to 64 bits.  */

static inline uint64_t
extend (uint64_t value, struct type type)
{
  return ((value & type.mask) ^ type.sign) - type.sign;
}

/* The suffixes that an instruction can ask about when it runs.  */
/* clang-format off */
#define FOR_ALL_SUFFIXES(X) \
  X (add) X (aligned) X (all) X (and) X (any) X (arrive) X (bfly) X (cas) \
  X (clamp) X (dec) X (down) X (exch) X (finite) X (ftz) X (inc) \
  X (infinite) X (l) X (local) X (max) X (min) X (NaN) X (normal) \
  X (notanumber) X (number) X (or) X (popc) X (red) X (rm) X (rmi) X (rni) \
  X (rp) X (rpi) X (rz) X (rzi) X (sat) X (shared) X (shiftamt) X (sync) \
  X (uni) X (up) X (v2) X (v4) X (xor)
/* clang-format on */

enum suffix
{
#define SUFFIX_CODE(NAME) SUFFIX_##NAME,
  FOR_ALL_SUFFIXES (SUFFIX_CODE)
#undef SUFFIX_CODE
};

#define SUFFIX_BIT(NAME) (UINT64_C (1) << SUFFIX_##NAME)
#define HAS(MODE, NAME) (((MODE).suffixes & SUFFIX_BIT (NAME)) != 0)

/* How two values compare.  */
enum relation
{
  LESS = 1,
  EQUAL = 2,
  GREATER = 4,
  UNORDERED = 8
};

/* What the suffixes of an instruction say.  */
struct mode
{
  /* The first and the last type suffix.  */
  struct type type, source;
  uint64_t suffixes;
  /* The relations for which a comparison holds.  */
  unsigned relations;
};

/* What an instruction does, as far as others than its handler care.  */
enum role
{
  ROLE_COMPUTE,
  ROLE_MOVE,
  /* The third source says which of the others counts.  */
  ROLE_SELECT,
  /* A source of all zeros, or of all ones, makes the other not count.  */
  ROLE_PRODUCT,
  ROLE_UNION,
  ROLE_LOAD,
  ROLE_STORE,
  /* It acts on the world outside its lane with all its sources.  */
  ROLE_EFFECT,
  ROLE_COLLECTIVE,
  ROLE_BARRIER,
  ROLE_CALL,
  /* These end a block.  */
  ROLE_JUMP,
  ROLE_RETURN
};

/* The counter to which an instruction adds.  */
enum tally
{
  /* It is not in the PTX, but helps one that is.  */
  TALLY_HIDDEN,
  TALLY_MOVE,
  TALLY_CROSS_LANE,
  TALLY_OTHER,
  TALLY_COUNT
};

struct frame;
struct instruction;

/* Run INSN in FRAME on LANES, those of a group for which its guard holds.  */
typedef void handler (struct frame *frame, const struct instruction *insn,
		      lane_mask lanes);

/* One way to write an instruction.  */
struct form
{
  /* The opcode, and the suffixes that it must have: "mul.hi".  */
  const char *name;
  /* The suffixes that it may have, between spaces.  Of those that follow a
     colon it must have one.  */
  const char *suffixes;
  /* For each type suffix, the kinds that it may have: "us f".  */
  const char *types;
  /* A letter for each operand:

       d  a result            D  the same, or a pair d|p    L  a list of them
       s  a source            o  one that may be left out   V  a list of them
       a  an address          p  a parameter to read        P  one to write
       t  a label             T  a table of labels          c  those of a call
   */
  const char *operands;
  enum role role;
  handler *run;
};

/* Each table ends with a null name.  The first form that fits is taken.  */
extern const struct form integer_forms[], real_forms[], move_forms[],
    access_forms[], stack_forms[], meeting_forms[], flow_forms[],
    service_forms[];

enum
{
  MAX_RESULTS = 4,
  MAX_SOURCES = 5,
  /* The register that takes the results which nobody wants.  */
  SINK = 0
};

/* An operand is the index of a register, or ~I for the Ith constant.  Those
   beyond the counts are SINK.  */
struct instruction
{
  handler *run;
  /* The predicate, or SINK, and all ones if it is negated.  */
  int guard;
  lane_mask guard_flip;
  enum tally tally;
  int results[MAX_RESULTS], sources[MAX_SOURCES];
  int result_count, source_count;
  /* What is added to an address, which is the first source.  */
  uint64_t offset;
  struct mode mode;
  /* A part of the function's LISTS: the instructions to which a jump leads,
     or the RETURNED results of a call and then its arguments.  */
  int list, list_length, returned;
  const struct form *form;
  int block;
  /* Where it is in the PTX and, if LINE is not 0, in the source.  */
  int ptx_line, file, line;
};

/* In machine/move.c.  */
int special_register (const char *name, int length);

/* In machine/real.c.  */
double to_real (uint64_t bits, int width);
uint64_t from_real (double number, int width);

#endif
