/* Draw random numbers, and print patterns.
   SPDX-License-Identifier: GPL-3.0-or-later */

#include "generator.h"

#include <stdio.h>

/* Return a random number below LIMIT.  */

int
draw (struct generator *gen, int limit)
{
  return (int) (next_random (&gen->random) % (uint32_t) limit);
}

/* Return true PERCENT times in a hundred.  */

bool
chance (struct generator *gen, int percent)
{
  return draw (gen, 100) < percent;
}

/* Return the text of one of the COUNT PATTERNS that the kernel may have.  */

const char *
pick (struct generator *gen, const struct pattern *patterns, int count)
{
  const struct pattern *pattern;
  do
    pattern = &patterns[draw (gen, count)];
  while (!gen->has[pattern->feature]);
  return pattern->text;
}

/* Print C, after the indentation if it starts a line.  */

static void
put_character (struct generator *gen, char c)
{
  if (!gen->in_line && c != '#' && c != '\n')
    printf ("%*s", gen->indentation, "");
  gen->in_line = c != '\n';
  putchar (c);
}

/* Print what CONVERSION stands for; see put.  */

static void
convert (struct generator *gen, const struct object *subject, char conversion,
	 va_list *arguments)
{
  switch (conversion)
    {
    case 'd':
      printf ("%d", va_arg (*arguments, int));
      break;
    case 's':
      put (gen, subject, va_arg (*arguments, const char *));
      break;
    case 'k':
      printf ("%u", gen->seed);
      break;
    case 'e':
      put_expression (gen);
      break;
    case 'c':
      put_condition (gen);
      break;
    case 'n':
      put (gen, subject, subject->name);
      break;
    case 't':
      put (gen, subject, types[subject->type].name);
      break;
    case 'v':
      put_element (gen, subject, subject->dims);
      break;
    case 'w':
      put (gen, subject, types[subject->type].as_word);
      break;
    case 'f':
      put (gen, subject, types[subject->type].value);
      break;
    case '>':
    case '<':
      gen->indentation += conversion == '>' ? 2 : -2;
      break;
    default:
      put_character (gen, conversion);
    }
}

/* Print PATTERN, in which

       %d, %s  are the next argument: a number, or another pattern;
       %k      is the seed;
       %e, %c  are a random unsigned expression, and a condition;
       %n, %t  are the name and the type of SUBJECT;
       %v, %w  are one of its elements, and that as an unsigned;
       %f      is a random value of its type;
       %>, %<  change the indentation.  */

void
put (struct generator *gen, const struct object *subject, const char *pattern,
     ...)
{
  va_list arguments;
  va_start (arguments, pattern);
  for (const char *c = pattern; *c; c++)
    if (*c == '%')
      convert (gen, subject, *++c, &arguments);
    else
      put_character (gen, *c);
  va_end (arguments);
}
