/* A program: modules of PTX, linked and loaded into device memory.
   SPDX-License-Identifier: GPL-3.0-or-later */

/* Adding a module reads its variables, but only finds its functions.  Each is
   decoded when it is first called, since a program uses little of the
   libraries that come with it.  All addresses are known by then.  */

#ifndef SIM_PROGRAM_H
#define SIM_PROGRAM_H

#include "instruction.h"
#include "names.h"
#include "sim/machine/memory.h"
#include "sim/rejoin.h"

/* A file that .loc can name.  */
struct source_file
{
  int number;
  struct token name;
};

struct module
{
  char *name, *text;
  /* The symbols that only this module sees.  */
  struct names statics;
  VECTOR (struct source_file) files;
};

/* A place in a module.  */
struct position
{
  const struct module *module;
  const char *text;
  int line;
};

struct function
{
  struct token name;
  bool is_kernel, has_body;
  /* What follows .func or .entry.  */
  struct position start;

  /* The rest is set by decode_function.  After SINK, the first registers hold
     the results and then the parameters, 8 bytes each.  */
  int result_rows, parameter_rows, register_count;
  VECTOR (int) parameter_sizes;
  /* The bytes of its local variables, and their alignment.  */
  uint32_t frame_size, frame_alignment;
  VECTOR (struct instruction) code;
  VECTOR (row) constants;
  VECTOR (int) lists;
  /* The first instruction of each block.  */
  VECTOR (int) block_starts;
  struct rejoin_block *graph;
  /* Activations that have ended, for the machine to use again.  */
  VECTOR (void *) spare_frames;
};

/* A function, or a variable of SIZE bytes.  */
struct symbol
{
  uint64_t address, size;
  struct function *function;
  bool weak;
};

/* A word of a variable that starts out as the address of NAME, plus what it
   holds.  Without a PLACE, the symbol ALIAS stands for NAME.  */
struct relocation
{
  struct position position;
  struct token name;
  unsigned char *place;
  int alias;
};

struct program
{
  struct memory *memory;
  VECTOR (struct module *) modules;
  VECTOR (struct symbol) symbols;
  VECTOR (struct function *) functions;
  struct names globals;
  /* The functions that are declared.  To call one that is not defined is an
     error, but not to mention it.  */
  struct names declared;
  VECTOR (struct relocation) relocations;
  /* The device memory that its variables take.  */
  VECTOR (uint64_t) allocations;
  /* The bytes of shared variables, and of all activations so far.  */
  uint64_t shared_size, register_bytes;
  /* The clock, which counts the instructions of the launches so far.  */
  uint64_t cycles;
  /* Why the last of the calls below returned false.  */
  char *error;
};

struct program *program_new (struct memory *memory);
void program_free (struct program *program);
bool program_add (struct program *program, const char *name, const char *text,
		  size_t length);
bool program_link (struct program *program);
bool decode_function (struct program *program, struct function *function);

const struct symbol *program_symbol (const struct program *program,
				     const char *name);
struct function *function_at (const struct program *program, uint64_t address);

/* In machine/service.c: the functions that the driver provides.  */
extern const char driver_ptx[];

#endif
