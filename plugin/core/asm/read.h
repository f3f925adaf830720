/* Cutting the template of an asm into instructions.
   SPDX-License-Identifier: GPL-3.0-or-later  */

#ifndef RECONV_CORE_ASM_READ_H
#define RECONV_CORE_ASM_READ_H

#include <stdbool.h>
#include <stddef.h>

/* The characters from START up to END.  */
typedef struct
{
  const char *start;
  const char *end;
} rc_span;

enum rc_syntax
{
  RC_SYNTAX_PTX,       /* A mnemonic with modifiers, as in "add.u32".  */
  RC_SYNTAX_GCN,       /* One with a unit's prefix, as in "v_add_u32".  */
  RC_SYNTAX_DIRECTIVE, /* A word that starts with a period.  */
  RC_SYNTAX_OTHER
};

typedef struct
{
  enum rc_syntax syntax;
  rc_span predicate; /* The register after "@", or empty.  */
  rc_span mnemonic;
  rc_span operands;
  size_t depth;        /* Of the braces around the instruction.  */
  size_t lowest_depth; /* Since the previous instruction.  */
} rc_instruction;

/* The position in a template.  Start with REST spanning all of it.  */
typedef struct
{
  rc_span rest;
  size_t depth;
} rc_asm_reader;

/* Read the next instruction into INSN; false at the end.  */
bool rc_asm_next (rc_asm_reader *reader, rc_instruction *insn);

/* Take the first operand off the comma-separated LIST.  */
rc_span rc_asm_take_operand (rc_span *list);

/* Take a word or one other character off TEXT, past blanks and comments.  The
   result is empty at the end.  */
rc_span rc_asm_take_token (rc_span *text);

/* Whether TOKEN is a name, a number or a reference such as "%0".  */
bool rc_asm_word_p (rc_span token);

/* Whether SPAN is TEXT, and whether it starts with it, in either case.  */
bool rc_span_is (rc_span span, const char *text);
bool rc_span_starts (rc_span span, const char *text);

static inline size_t
rc_span_length (rc_span span)
{
  return (size_t) (span.end - span.start);
}

#endif
