/* The warp model's form of a PTX program, shared by its parts.
   SPDX-License-Identifier: GPL-3.0-or-later */

#ifndef MODEL_PTX_H
#define MODEL_PTX_H

#include "model.h"

#include <setjmp.h>

/* Addresses are the host's, except for these two windows.  Every lane sees
   its own bytes in the local one.  */
#define LOCAL_BASE UINT64_C (0x7100000000000000)
#define FUNCTION_BASE UINT64_C (0x7200000000000000)

enum
{
  LOCAL_SIZE = 1 << 16,
  MAX_CALL_DEPTH = 200,
  MAX_ISSUED = 20 * 1000 * 1000,
  MAX_REGISTERS = 1 << 18,
  MAX_VARIABLE_SIZE = 1 << 28
};

enum opcode
{
#define INSTRUCTION(CODE, NAME, CLASS, OPERANDS) OP_##CODE,
#include "instructions.def"
#undef INSTRUCTION
};

enum instruction_class
{
  CLASS_SCALAR,
  CLASS_MOVE,
  CLASS_COLLECTIVE,
  CLASS_CALL,
  CLASS_JUMP,
  CLASS_DATA
};

/* The suffixes that change what an instruction does.  */
/* clang-format off */
#define FOR_ALL_SUFFIXES(X) \
  X (add) X (all) X (and) X (any) X (ballot) X (bfly) X (cas) X (clamp) \
  X (dec) X (down) X (eq) X (equ) X (exch) X (ge) X (geu) X (gt) X (gtu) \
  X (hi) X (hs) X (idx) X (inc) X (l) X (le) X (leu) X (lo) X (ls) X (lt) \
  X (ltu) X (max) X (min) X (nan) X (ne) X (neu) X (num) X (or) X (param) \
  X (rmi) X (rni) X (rpi) X (rzi) X (shiftamt) X (sync) X (uni) X (up) \
  X (warp) X (wide) X (xor)
/* clang-format on */

enum suffix
{
#define SUFFIX_CODE(NAME) SUFFIX_##NAME,
  FOR_ALL_SUFFIXES (SUFFIX_CODE)
#undef SUFFIX_CODE
};

#define SUFFIX_BIT(NAME) (UINT64_C (1) << SUFFIX_##NAME)
#define HAS(INSN, NAME) (((INSN)->suffixes & SUFFIX_BIT (NAME)) != 0)

/* KIND is 'b', 'u', 's', 'f', or 'p' for a predicate.  */
struct type
{
  char kind;
  int bits;
};

enum special_register
{
  SPECIAL_ZERO,
  SPECIAL_ONE,
  SPECIAL_WARP_SIZE,
  SPECIAL_LANE,
  SPECIAL_GANG,
  SPECIAL_GANG_COUNT,
  SPECIAL_MASK_EQ,
  SPECIAL_MASK_LT,
  SPECIAL_MASK_LE,
  SPECIAL_MASK_GT,
  SPECIAL_MASK_GE
};

enum operand_kind
{
  OPERAND_NONE,
  OPERAND_CONSTANT,
  OPERAND_REGISTER,
  OPERAND_SPECIAL,
  OPERAND_LOCAL,
  OPERAND_SYMBOL,
  OPERAND_LABEL
};

/* Object INDEX of KIND, plus OFFSET.  Parameters are kept in registers, and
   a label is the index of an instruction.  */
struct operand
{
  enum operand_kind kind;
  int index;
  uint64_t offset;
  bool negated;
};

struct instruction
{
  enum opcode code;
  enum instruction_class class;
  /* The first and the last type suffix.  */
  struct type type, source_type;
  uint64_t suffixes;
  struct operand guard;
  /* Lists in braces or parentheses are flattened; the first RESULT_COUNT
     operands are the first list.  */
  VECTOR (struct operand) operands;
  int result_count;
  int line;
  /* The block that holds the instruction.  */
  int block;
};

struct function
{
  const char *file;
  /* The first registers are the results, then the parameters.  */
  int result_count, parameter_count, register_count;
  int frame_size;
  VECTOR (struct instruction) code;
  /* The first instruction of each block.  */
  VECTOR (int) block_starts;
  struct rejoin_block *graph;
  /* The first instruction that the model does not know, and its line.  */
  char *unknown;
  int unknown_line;
};

/* A function or a variable; neither if it is only declared.  */
struct symbol
{
  char *name;
  int index;
  struct function *function;
  unsigned char *bytes;
  size_t size;
};

/* A word of a variable that starts out as an address.  */
struct relocation
{
  unsigned char *place;
  struct operand value;
};

/* An offload region, with its launch dimensions; 0 is "any".  */
struct region
{
  char *name;
  int gangs, workers, lanes;
};

struct model
{
  VECTOR (struct symbol *) symbols;
  VECTOR (struct symbol *) variables;
  void *symbol_tree;
  VECTOR (struct relocation) relocations;
  VECTOR (struct region) regions;
  VECTOR (char *) file_names;

  /* The run in progress.  */
  enum rejoin_rule rule;
  int gang, gang_count;
  lane_mask exited;
  uintptr_t memory;
  size_t memory_size;
  unsigned char (*local)[LOCAL_SIZE];
  uint64_t issued;
  VECTOR (lane_mask) meetings;
  /* The registers of the functions that are running.  */
  VECTOR (void *) stack;

  /* Where a fault is, and where it leads.  */
  const char *file;
  int line;
  char error[256];
  bool parted;
  jmp_buf on_fault;
};

/* One activation of a function.  */
struct frame
{
  struct model *model;
  const struct function *function;
  uint64_t (*registers)[WARP_SIZE];
  /* The offset of its local variables; frames grow downward.  */
  int base;
  /* True for an offload region, which lanes leave for good.  */
  bool outermost;
};

/* In model.c.  */
_Noreturn void fault (struct model *model, const char *format, ...)
    __attribute__ ((format (printf, 2, 3)));
struct symbol *intern_symbol (struct model *model, const char *name,
			      int length);

/* In read-module.c.  */
bool read_module (struct model *model, const char *text);

/* In blocks.c.  */
void find_blocks (struct model *model, struct function *function);

/* In runtime.c.  */
extern const char runtime_ptx[];

/* In scalar.c.  */
uint64_t extend (uint64_t value, struct type type);
uint64_t from_real (double number, struct type type);
uint64_t combine (struct model *model, const struct instruction *insn,
		  uint64_t a, uint64_t b);
uint64_t compute (struct model *model, const struct instruction *insn,
		  const uint64_t *sources);

/* In data.c.  */
uint64_t symbol_address (struct model *model, int index);
uint64_t read_operand (const struct frame *frame,
		       const struct operand *operand, int lane);
void write_operand (const struct frame *frame, const struct operand *operand,
		    int lane, uint64_t value);
void run_scalar (const struct frame *frame, const struct instruction *insn,
		 int lane);
void run_move (const struct frame *frame, const struct instruction *insn,
	       int lane);

/* In collective.c.  */
void run_collective (const struct frame *frame, const struct instruction *insn,
		     lane_mask lanes);

/* In control.c.  */
struct frame enter_function (struct model *model, const struct symbol *symbol,
			     int base);
void run_function (const struct frame *frame, lane_mask lanes);
void leave_function (struct model *model);

#endif
