/* Split PTX into words and punctuation.
   SPDX-License-Identifier: GPL-3.0-or-later */

#include "reader.h"

#include <ctype.h>
#include <stdlib.h>
#include <string.h>

/* Return true if C can be part of a word.  Dots are, so that an opcode and
   its suffixes are one word.  */

static bool
word_character (char c)
{
  return (isalnum ((unsigned char) c) || c == '_' || c == '$' || c == '%'
	  || c == '.');
}

/* Return the end of the white space and comments at TEXT, counting lines.  */

static const char *
skip_blanks (struct model *model, const char *text)
{
  for (bool in_comment = false; *text; text++)
    if (*text == '\n')
      model->line++;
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
    else if (!isspace ((unsigned char) *text))
      break;
  return text;
}

/* Move READER to the next token.  */

void
advance (struct reader *reader)
{
  const char *start = skip_blanks (reader->model,
				   reader->token.start + reader->token.length);
  int length = 0;
  while (word_character (start[length]))
    length++;
  if (*start == '"')
    length = (int) strcspn (start + 1, "\"") + 1;
  if (*start == '"' ? start[length] == '"' : length == 0 && *start)
    length++;
  reader->token = (struct token){ start, length };
}

/* Return true if TOKEN starts with TEXT.  */

bool
token_starts (struct token token, const char *text)
{
  int i = 0;
  while (text[i] && i < token.length && text[i] == token.start[i])
    i++;
  return !text[i];
}

/* Return true if TOKEN is TEXT.  */

bool
token_is (struct token token, const char *text)
{
  return token_starts (token, text) && strlen (text) == (size_t) token.length;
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
unexpected (const struct reader *reader, const char *wanted)
{
  fault (reader->model, "expected %s before '%.*s'", wanted,
	 reader->token.length, reader->token.start);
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

/* Consume a directive that only describes the code, if one is next.  */

bool
skip_debug_directive (struct reader *reader)
{
  static const char *const one_line[]
      = { ".version", ".target", ".address_size", ".file", ".loc" };
  if (accept (reader, ".section"))
    skip_past (reader, "}");
  else if (accept (reader, ".pragma"))
    skip_past (reader, ";");
  else
    {
      int i = 0;
      while (i < COUNT_OF (one_line) && !token_is (reader->token, one_line[i]))
	i++;
      if (i == COUNT_OF (one_line))
	return false;
      reader->token.length = (int) strcspn (reader->token.start, "\n");
      advance (reader);
    }
  return true;
}

/* Return true if a number is next.  */

bool
at_number (const struct reader *reader)
{
  char first = *reader->token.start;
  return first == '-' || isdigit ((unsigned char) first);
}

/* Consume a number, and return its bits as an operand of TYPE.  */

uint64_t
read_number (struct reader *reader, struct type type)
{
  bool negative = accept (reader, "-");
  struct token word = reader->token;
  if (!isdigit ((unsigned char) *word.start))
    unexpected (reader, "a number");

  char *end;
  uint64_t bits;
  if (word.length > 2 && *word.start == '0' && strchr ("fFdD", word.start[1]))
    bits = strtoull (word.start + 2, &end, 16);
  else if (type.kind == 'f' && memchr (word.start, '.', (size_t) word.length))
    {
      bits = from_real ((negative ? -1 : 1) * strtod (word.start, &end), type);
      negative = false;
    }
  else
    bits = strtoull (word.start, &end, 0);
  if (end + (*end == 'U') != word.start + word.length)
    unexpected (reader, "a number");
  advance (reader);
  return negative ? -bits : bits;
}
