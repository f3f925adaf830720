/* Memory and file helpers of the simulator and the generators.
   SPDX-License-Identifier: GPL-3.0-or-later */

#include "support.h"

#include <err.h>
#include <errno.h>
#include <stdio.h>
#include <stdlib.h>

/* Print a message and stop with status 2, which no verdict uses.  */

void
fatal (const char *format, ...)
{
  va_list arguments;
  va_start (arguments, format);
  verrx (2, format, arguments);
}

/* Return COUNT zeroed objects of SIZE bytes.  */

void *
allocate (size_t count, size_t size)
{
  void *memory = calloc (count ? count : 1, size);
  if (!memory)
    fatal ("out of memory");
  return memory;
}

/* Return ITEMS, which has *ROOM objects of SIZE bytes, with room for one
   more than LENGTH.  */

void *
grow (void *items, int length, int *room, size_t size)
{
  if (length < *room)
    return items;
  *room = 2 * length + 8;
  items = reallocarray (items, (size_t) *room, size);
  if (!items)
    fatal ("out of memory");
  return items;
}

/* Return a new string, formatted as by vprintf.  */

char *
text_of_list (const char *format, va_list arguments)
{
  char *text;
  if (vasprintf (&text, format, arguments) < 0)
    fatal ("out of memory");
  return text;
}

/* Return a new string, formatted as by printf.  */

char *
text_of (const char *format, ...)
{
  va_list arguments;
  va_start (arguments, format);
  char *text = text_of_list (format, arguments);
  va_end (arguments);
  return text;
}

/* Return the text of the file PATH as a new string.  */

char *
read_file (const char *path)
{
  FILE *file = fopen (path, "r");
  if (!file)
    err (2, "%s", path);
  char *text = NULL;
  size_t room = 0;
  if (getdelim (&text, &room, '\0', file) < 0)
    {
      if (ferror (file))
	err (2, "%s", path);
      free (text);
      text = NEW (char, 1);
    }
  fclose (file);
  return text;
}

/* Return the 32-bit number, signed or not, that an argument TEXT spells.  */

uint32_t
parse_number (const char *text)
{
  char *end;
  errno = 0;
  long long number = strtoll (text, &end, 0);
  if (errno || end == text || *end || number < INT32_MIN
      || number > UINT32_MAX)
    fatal ("'%s' is not a 32-bit number", text);
  return (uint32_t) number;
}

/* Advance STATE and return a pseudo-random number (SplitMix64).  */

uint32_t
next_random (uint64_t *state)
{
  uint64_t bits = *state += 0x9e3779b97f4a7c15;
  bits = (bits ^ (bits >> 30)) * 0xbf58476d1ce4e5b9;
  bits = (bits ^ (bits >> 27)) * 0x94d049bb133111eb;
  return (uint32_t) ((bits ^ (bits >> 31)) >> 32);
}
