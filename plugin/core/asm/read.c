/* Cutting the template of an asm into instructions.
   SPDX-License-Identifier: GPL-3.0-or-later

   A template does not say which assembler it is meant for, and they disagree:
   ";" ends an instruction in PTX and starts a comment in GCN, and a newline
   ends one everywhere but in PTX.  So the shape of each mnemonic decides how
   the rest of its instruction is read.

   Braces and bars between instructions are skipped, whether they are PTX
   blocks or GCC's choice of dialects.  A template that hides PTX from the host
   assembler in a dialect is thus read as the device will read it.  */

#include "core/asm/read.h"

#include <string.h>

/* The character at OFFSET in TEXT, or 0 past its end.  */
static char
peek (rc_span text, size_t offset)
{
  if (offset >= rc_span_length (text))
    return '\0';
  return text.start[offset];
}

/* C in lower case, whatever the locale.  */
static int
lower (char c)
{
  return c >= 'A' && c <= 'Z' ? c - 'A' + 'a' : c;
}

bool
rc_span_starts (rc_span span, const char *text)
{
  for (size_t i = 0; text[i]; i++)
    if (lower (peek (span, i)) != text[i])
      return false;
  return true;
}

bool
rc_span_is (rc_span span, const char *text)
{
  return rc_span_starts (span, text) && rc_span_length (span) == strlen (text);
}

/* Whether C can be part of a name or a number.  */
static bool
name_char_p (char c)
{
  return (lower (c) >= 'a' && lower (c) <= 'z') || (c >= '0' && c <= '9')
	 || c == '_' || c == '$' || c == '.';
}

/* How many characters at the start of TEXT continue a word.  */
static size_t
word_piece (rc_span text)
{
  char c = peek (text, 0), next = peek (text, 1);
  if (c == ':')
    return next == ':' ? 2 : 0;
  if (c != '%')
    return name_char_p (c);
  if (next == '%' || next == '=')
    return 2;
  return name_char_p (next) && next != '.';
}

bool
rc_asm_word_p (rc_span token)
{
  return word_piece (token) != 0;
}

/* Advance TEXT to the next occurrence of STOP, or to its end.  */
static void
skip_to (rc_span *text, const char *stop)
{
  while (text->start < text->end && !rc_span_starts (*text, stop))
    text->start++;
}

/* Advance TEXT past blanks and comments.  True if that crossed a line.  */
static bool
skip_blanks (rc_span *text)
{
  bool newline = false;
  for (;;)
    {
      char c = peek (*text, 0);
      if (c == ' ' || (c >= '\t' && c <= '\r'))
	{
	  newline |= c == '\n';
	  text->start++;
	}
      else if (c == '#' || (c == '/' && peek (*text, 1) == '/'))
	skip_to (text, "\n");
      else if (c == '/' && peek (*text, 1) == '*')
	{
	  text->start += 2;
	  skip_to (text, "*/");
	  text->start += text->start < text->end ? 2 : 0;
	}
      /* nvptx prints these two as an instruction's prefix or as nothing.  */
      else if (c == '%' && (peek (*text, 1) == '.' || peek (*text, 1) == '#'))
	text->start += 2;
      else
	return newline;
    }
}

/* Advance TEXT, which is just past an opening quote, past the string.  */
static void
skip_string (rc_span *text)
{
  while (text->start < text->end && *text->start != '\n')
    {
      char c = *text->start++;
      if (c == '"')
	return;
      if (c == '\\' && text->start < text->end)
	text->start++;
    }
}

rc_span
rc_asm_take_token (rc_span *text)
{
  skip_blanks (text);
  char next = peek (*text, 1);
  if (peek (*text, 0) == '%' && (next == '{' || next == '}' || next == '|'))
    text->start++;

  const char *start = text->start;
  for (size_t n = word_piece (*text); n; n = word_piece (*text))
    {
      text->start += n;
      /* An operand needs no blank before it.  */
      next = peek (*text, 1);
      if (peek (*text, 0) == '%' && next >= '0' && next <= '9')
	break;
    }
  if (text->start == start && start < text->end && *text->start++ == '"')
    skip_string (text);
  return (rc_span){ start, text->start };
}

/* The first character of the next token of TEXT, or 0.  */
static char
next_token_char (rc_span text)
{
  return peek (rc_asm_take_token (&text), 0);
}

/* How the token that starts with C changes the nesting of brackets.  */
static int
nesting (char c)
{
  return (c == '(' || c == '[' || c == '{')
	 - (c == ')' || c == ']' || c == '}');
}

rc_span
rc_asm_take_operand (rc_span *list)
{
  skip_blanks (list);
  rc_span operand = { list->start, list->start };
  for (ptrdiff_t depth = 0;;)
    {
      char c = peek (rc_asm_take_token (list), 0);
      if (!c || (c == ',' && depth == 0))
	return operand;
      depth += nesting (c);
      operand.end = list->start;
    }
}

/* Which assembler's instruction MNEMONIC looks like.  */
static enum rc_syntax
syntax_of (rc_span mnemonic)
{
  static const char *const units[]
      = { "v_", "s_", "ds_", "flat_", "global_", "buffer_", "scratch_" };
  if (peek (mnemonic, 0) == '.')
    return RC_SYNTAX_DIRECTIVE;
  if (memchr (mnemonic.start, '.', rc_span_length (mnemonic)))
    return RC_SYNTAX_PTX;
  for (size_t i = 0; i < sizeof units / sizeof *units; i++)
    if (rc_span_starts (mnemonic, units[i]))
      return RC_SYNTAX_GCN;
  return RC_SYNTAX_OTHER;
}

/* Take the operands of an instruction in SYNTAX off TEXT.  */
static rc_span
take_operands (rc_span *text, enum rc_syntax syntax)
{
  rc_span operands = { text->start, text->start };
  bool complete = syntax != RC_SYNTAX_PTX;
  for (ptrdiff_t depth = 0;;)
    {
      rc_span rest = *text;
      bool newline = skip_blanks (&rest);
      char c = peek (rc_asm_take_token (&rest), 0);
      depth += nesting (c);

      /* A line goes on in the next one if it stops in mid-list.  */
      if (!c || depth < 0 || (newline && complete && c != ',')
	  || (c == '|' && syntax == RC_SYNTAX_OTHER))
	return operands;
      if (c == ';')
	{
	  *text = rest;
	  if (syntax == RC_SYNTAX_GCN)
	    skip_to (text, "\n");
	  return operands;
	}
      complete = c != ',' && (depth == 0 || syntax != RC_SYNTAX_PTX);
      operands.end = text->start = rest.start;
    }
}

/* Take the register of a predicate, which follows its "@", off TEXT.  */
static rc_span
take_predicate (rc_span *text)
{
  rc_span token = rc_asm_take_token (text);
  return rc_span_is (token, "!") ? rc_asm_take_token (text) : token;
}

/* Take all that precedes the next mnemonic off READER, noting it in INSN, and
   then the mnemonic.  Set *COMMENTED if GCN would see it in a comment.  */
static rc_span
take_mnemonic (rc_asm_reader *reader, rc_instruction *insn, bool *commented)
{
  for (;;)
    {
      if (skip_blanks (&reader->rest))
	*commented = false;
      rc_span token = rc_asm_take_token (&reader->rest);
      char c = peek (token, 0);
      if (!c
	  || (rc_asm_word_p (token) && next_token_char (reader->rest) != ':'))
	return token;
      if (c == ';')
	*commented = true;
      else if (c == '@')
	insn->predicate = take_predicate (&reader->rest);
      else if (c == '{')
	reader->depth++;
      else if (c == '}' && reader->depth > 0
	       && --reader->depth < insn->lowest_depth)
	insn->lowest_depth = reader->depth;
    }
}

/* Move from TEXT to MNEMONIC the modifiers that blanks set off from it, as in
   "bar .sync".  */
static void
take_modifiers (rc_span *text, rc_span *mnemonic)
{
  for (rc_span rest = *text; *mnemonic->start != '.' && !skip_blanks (&rest)
			     && peek (rest, 0) == '.';)
    mnemonic->end = text->start = rc_asm_take_token (&rest).end;
}

bool
rc_asm_next (rc_asm_reader *reader, rc_instruction *insn)
{
  bool commented = false;
  insn->predicate = (rc_span){ reader->rest.start, reader->rest.start };
  insn->lowest_depth = reader->depth;
  insn->mnemonic = take_mnemonic (reader, insn, &commented);
  if (!rc_span_length (insn->mnemonic))
    return false;

  take_modifiers (&reader->rest, &insn->mnemonic);
  insn->depth = reader->depth;
  insn->syntax = syntax_of (insn->mnemonic);
  if (next_token_char (reader->rest) == '=')
    insn->syntax = RC_SYNTAX_OTHER;
  insn->operands = take_operands (&reader->rest, insn->syntax);
  if (commented && insn->syntax == RC_SYNTAX_GCN)
    insn->syntax = RC_SYNTAX_OTHER;
  return true;
}
