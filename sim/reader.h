/* The state of the warp model's PTX reader.
   SPDX-License-Identifier: GPL-3.0-or-later */

#ifndef MODEL_READER_H
#define MODEL_READER_H

#include "ptx.h"

/* A word or a punctuation mark; empty at the end of the text.  */
struct token
{
  const char *start;
  int length;
};

/* A register, parameter, local variable or label of an open scope.  With a
   COUNT, the registers NAME0, NAME1 and so on.  */
struct binding
{
  struct token name;
  int count;
  struct operand value;
};

/* An operand that names a label, which may be defined later.  */
struct label_use
{
  struct token name;
  int instruction, operand;
};

/* Where the bindings and label uses of a pair of braces start.  */
struct scope
{
  int bindings, label_uses;
};

struct reader
{
  struct model *model;
  struct token token;
  struct function *function;
  VECTOR (struct binding) bindings;
  VECTOR (struct label_use) label_uses;
  VECTOR (struct scope) scopes;
};

/* What stands between a state space and a variable's initializer.  */
struct declaration
{
  struct token name;
  struct type type;
  /* N in NAME<N>, or 0.  */
  int count;
  /* The size in bytes.  */
  int size;
};

/* In tokens.c.  */
void advance (struct reader *reader);
bool token_is (struct token token, const char *text);
bool token_starts (struct token token, const char *text);
bool accept (struct reader *reader, const char *text);
void expect (struct reader *reader, const char *text);
struct token take_word (struct reader *reader);
void skip_past (struct reader *reader, const char *text);
bool skip_debug_directive (struct reader *reader);
bool at_number (const struct reader *reader);
uint64_t read_number (struct reader *reader, struct type type);

/* In decode.c.  */
bool next_suffix (struct token *word, struct token *suffix);
bool decode_type (struct token suffix, struct type *type);
int decode_instruction (struct token word, struct instruction *insn);
bool decode_special (struct token name, struct operand *operand);

/* In read-module.c.  */
void read_declarator (struct reader *reader, struct declaration *declaration);
struct declaration read_declaration (struct reader *reader);

/* In read-function.c.  */
struct operand read_value (struct reader *reader, struct type type);
void read_function (struct reader *reader);
void free_function (struct function *function);

#endif
