/* Split PTX into words, numbers and punctuation.
   SPDX-License-Identifier: GPL-3.0-or-later */

#include "reader.h"

#include <errno.h>
#include <locale.h>
#include <stdlib.h>
#include <string.h>

/* Call READ on READER and DATA.  Return false if it rejects the text.  */

static bool
try_reading (struct reader *reader, void (*read) (struct reader *, void *),
	     void *data)
{
  if (setjmp (reader->on_error))
    return false;
  advance (reader);
  read (reader, data);
  return true;
}

/* Call READ on a reader at START of PROGRAM, and on DATA.  Return false if it
   rejects the text.  */

bool
read_with (struct program *program, struct position start,
	   void (*read) (struct reader *, void *), void *data)
{
  struct reader reader = { .program = program,
			   .module = start.module,
			   .token = { start.text, 0 },
			   .line = start.line };
  bool success = try_reading (&reader, read, data);
  free (reader.bindings.items);
  free (reader.bound.slots);
  free (reader.label_uses.items);
  free (reader.scopes.items);
  return success;
}

/* Record an error at the current line of READER, and abandon the text.  */

void
reject (struct reader *reader, const char *format, ...)
{
  va_list arguments;
  va_start (arguments, format);
  char *message = text_of_list (format, arguments);
  va_end (arguments);
  free (reader->program->error);
  reader->program->error
      = text_of ("%s:%d: %s", reader->module->name, reader->line, message);
  free (message);
  longjmp (reader->on_error, 1);
}

/* Return where the next token of READER is.  */

struct position
position_of (const struct reader *reader)
{
  return (struct position){ reader->module, reader->token.start,
			    reader->line };
}

/* Return true if C is a digit, whatever the program's locale.  */

static bool
is_digit (char c)
{
  return c >= '0' && c <= '9';
}

/* Return true if C can be part of a word.  Dots are, so that an opcode and
   its suffixes are one word.  */

static bool
word_character (char c)
{
  return ((c >= 'a' && c <= 'z') || (c >= 'A' && c <= 'Z') || is_digit (c)
	  || c == '_' || c == '$' || c == '%' || c == '.');
}

/* Return the end of the white space and comments at TEXT, counting lines.  */

static const char *
skip_blanks (struct reader *reader, const char *text)
{
  for (bool in_comment = false; *text; text++)
    if (*text == '\n')
      reader->line++;
    else if (in_comment)
      {
	in_comment = !(text[0] == '*' && text[1] == '/');
	text += !in_comment;
      }
    else if (text[0] == '/' && text[1] == '/')
      text += strcspn (text, "\n") - 1;
    else if (text[0] == '/' && text[1] == '*')
      {
	in_comment = true;
	text++;
      }
    else if (*text != ' ' && (*text < '\t' || *text > '\r'))
      break;
  return text;
}

/* Return the length of the string literal at TEXT.  */

static int
string_length (const char *text)
{
  int length = 1;
  while (text[length] && text[length] != '"' && text[length] != '\n')
    length += text[length] == '\\' && text[length + 1] ? 2 : 1;
  return length + (text[length] == '"');
}

/* Move READER to the next token.  */

void
advance (struct reader *reader)
{
  const char *start
      = skip_blanks (reader, reader->token.start + reader->token.length);
  int length = 0;
  while (word_character (start[length]))
    length++;
  if (length == 0 && *start)
    length = *start == '"' ? string_length (start) : 1;
  reader->token = (struct token){ start, length };
}

/* Return true if TOKEN is TEXT.  */

bool
token_is (struct token token, const char *text)
{
  int i = 0;
  while (i < token.length && text[i] == token.start[i])
    i++;
  return i == token.length && !text[i];
}

/* Consume the next token if it is TEXT, and say whether it was.  */

bool
accept (struct reader *reader, const char *text)
{
  if (!token_is (reader->token, text))
    return false;
  advance (reader);
  return true;
}

/* Report that WANTED should stand where READER is.  */

static _Noreturn void
unexpected (struct reader *reader, const char *wanted)
{
  reject (reader, "expected %s before '%.*s'", wanted, SPELL (reader->token));
}

/* Consume TEXT, which must be next.  */

void
expect (struct reader *reader, const char *text)
{
  if (!accept (reader, text))
    unexpected (reader, text);
}

/* Consume and return a word.  */

struct token
take_word (struct reader *reader)
{
  struct token word = reader->token;
  if (!word_character (*word.start))
    unexpected (reader, "a name");
  advance (reader);
  return word;
}

/* Consume everything up to and including TEXT.  */

void
skip_past (struct reader *reader, const char *text)
{
  while (reader->token.length && !token_is (reader->token, text))
    advance (reader);
  expect (reader, text);
}

/* Consume the rest of the line on which the next token is.  */

void
skip_line (struct reader *reader)
{
  reader->token.length = (int) strcspn (reader->token.start, "\n");
  advance (reader);
}

/* Return true if a number is next.  */

bool
at_number (const struct reader *reader)
{
  char first = *reader->token.start;
  return first == '-' || is_digit (first);
}

/* Return the decimal fraction at TEXT, and set *END to its end.  */

static double
parse_fraction (const char *text, char **end)
{
  locale_t plain = newlocale (LC_NUMERIC_MASK, "C", NULL);
  if (!plain)
    fatal ("out of memory");
  double number = strtod_l (text, end, plain);
  freelocale (plain);
  return number;
}

/* Return the bits of the literal WORD, and set *END to its end.  Set *WIDTH
   to its size if it is a real number.  */

static uint64_t
parse_literal (struct token word, char **end, int *width)
{
  int radix = word.length > 2 && *word.start == '0' ? word.start[1] | ' ' : 0;
  *width = radix == 'f' ? 32 : radix == 'd' ? 64 : 0;
  if (*width || radix == 'b')
    return strtoull (word.start + 2, end, *width ? 16 : 2);
  uint64_t bits = strtoull (word.start, end, 0);
  if (**end != '.' && (**end | ' ') != 'e')
    return bits;
  *width = 64;
  return from_real (parse_fraction (word.start, end), 64);
}

/* Consume a number, and return its bits as an operand of TYPE.  */

uint64_t
read_number (struct reader *reader, struct type type)
{
  bool negative = accept (reader, "-");
  if (!is_digit (*reader->token.start))
    unexpected (reader, "a number");
  char *end;
  int width;
  errno = 0;
  uint64_t bits = parse_literal (reader->token, &end, &width);
  end += *end == 'U';
  if (word_character (*end) || (errno && !width))
    unexpected (reader, "a number");
  reader->token.length = (int) (end - reader->token.start);
  advance (reader);

  if (negative)
    bits = width ? bits ^ UINT64_C (1) << (width - 1) : -bits;
  if (type.kind != 'f' || type.bits == width)
    return bits;
  return from_real (width ? to_real (bits, width) : (double) (int64_t) bits,
		    type.bits);
}

/* Consume a number that is at most LIMIT.  */

int
read_count (struct reader *reader, int limit)
{
  uint64_t count = read_number (reader, make_type ('u', 64));
  if (count > (uint64_t) limit)
    reject (reader, "the limit here is %d", limit);
  return (int) count;
}

/* Consume any terms that are added to a name, and return their sum.  */

uint64_t
read_offset (struct reader *reader)
{
  uint64_t offset = 0;
  while (accept (reader, "+") || token_is (reader->token, "-"))
    offset += read_number (reader, make_type ('s', 64));
  return offset;
}
