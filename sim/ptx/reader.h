/* The state of the PTX reader, shared by its parts.
   SPDX-License-Identifier: GPL-3.0-or-later */

#ifndef SIM_READER_H
#define SIM_READER_H

#include "program.h"

#include <setjmp.h>

enum
{
  MAX_REGISTERS = 1 << 20,
  MAX_SCOPE_DEPTH = 1000
};

enum binding_kind
{
  BOUND_REGISTER,
  BOUND_PARAMETER,
  BOUND_LOCAL,
  BOUND_ADDRESS,
  BOUND_LABEL,
  BOUND_TABLE
};

/* A name of an open scope.  With a COUNT, the names NAME0, NAME1 and so on. */
struct binding
{
  struct token name;
  int count;
  enum binding_kind kind;
  /* A register, an offset in the frame, an address, an instruction, or a
     place in the function's lists.  */
  uint64_t value;
  /* The registers that it takes, or the length of its list; and its bytes.  */
  int length;
  uint64_t size;
  /* The binding of the same name that this one hides, or NO_NAME.  */
  int hidden;
};

/* A SLOT of the function's lists that names a label, perhaps a later one.  */
struct label_use
{
  struct token name;
  int slot;
};

/* Where the bindings and label uses of a pair of braces start.  */
struct scope
{
  int bindings, label_uses;
};

struct reader
{
  struct program *program;
  const struct module *module;
  /* A word or a punctuation mark; empty at the end of the text.  */
  struct token token;
  int line;
  jmp_buf on_error;

  /* The function that is being decoded, and the last .loc in it.  */
  struct function *function;
  int source_file, source_line;
  VECTOR (struct binding) bindings;
  struct names bound;
  VECTOR (struct label_use) label_uses;
  VECTOR (struct scope) scopes;
  /* Recent constants, by their hash.  */
  int constants[256];
};

enum space
{
  SPACE_REGISTER,
  SPACE_PARAMETER,
  SPACE_LOCAL,
  SPACE_SHARED,
  SPACE_GLOBAL,
  SPACE_CONSTANT
};

/* A variable, up to its initializer.  */
struct declaration
{
  enum space space;
  struct type type;
  /* 1, or the length of a vector type.  */
  int elements;
  uint32_t alignment;
  struct token name;
  /* N in NAME<N>, or 0.  */
  int count;
  /* The size in bytes; 0 for NAME[].  */
  uint64_t size;
};

/* In tokens.c.  */
bool read_with (struct program *program, struct position start,
		void (*read) (struct reader *, void *), void *data);
_Noreturn void reject (struct reader *reader, const char *format, ...)
    __attribute__ ((format (printf, 2, 3)));
struct position position_of (const struct reader *reader);
void advance (struct reader *reader);
bool token_is (struct token token, const char *text);
bool accept (struct reader *reader, const char *text);
void expect (struct reader *reader, const char *text);
struct token take_word (struct reader *reader);
void skip_past (struct reader *reader, const char *text);
void skip_line (struct reader *reader);
bool at_number (const struct reader *reader);
uint64_t read_number (struct reader *reader, struct type type);
int read_count (struct reader *reader, int limit);
uint64_t read_offset (struct reader *reader);

/* In decode.c.  */
bool next_suffix (struct token *word, struct token *suffix);
bool decode_type (struct token suffix, struct type *type);
bool decode_opcode (struct token word, struct instruction *insn);

/* In program.c.  */
const struct symbol *visible_symbol (const struct program *program,
				     const struct module *module,
				     struct token name);

/* In read-variable.c.  */
bool at_declaration (const struct reader *reader);
void read_declarator (struct reader *reader, struct declaration *declaration);
struct declaration read_declaration (struct reader *reader);
uint64_t place_variable (struct reader *reader,
			 struct declaration *declaration);

/* In read-module.c.  */
void read_module (struct reader *reader, void *module);

/* In scopes.c.  */
void open_scope (struct reader *reader);
void close_scope (struct reader *reader);
void bind_name (struct reader *reader, struct binding binding);
bool look_up (const struct reader *reader, struct token name,
	      struct binding *found);
int new_registers (struct reader *reader, uint64_t count);
void read_label_use (struct reader *reader);

/* In read-instruction.c.  */
struct instruction hidden_instruction (const struct reader *reader,
				       const char *opcode);
void read_instruction (struct reader *reader);

/* In blocks.c.  */
void find_blocks (struct function *function);

#endif
