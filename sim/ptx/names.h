/* Pieces of text, and tables that are keyed by them.
   SPDX-License-Identifier: GPL-3.0-or-later */

#ifndef SIM_NAMES_H
#define SIM_NAMES_H

#include "sim/support.h"

/* LENGTH characters of a text that outlives the token.  */
struct token
{
  const char *start;
  int length;
};

/* The arguments with which "%.*s" prints the start of TOKEN.  */
#define SPELL(TOKEN)                                                          \
  ((TOKEN).length < 200 ? (TOKEN).length : 200), (TOKEN).start

/* A hash table from names to numbers.  All zeros is an empty one; free its
   SLOTS.  */
struct names
{
  struct name_slot *slots;
  size_t count, room;
};

enum
{
  NO_NAME = -1
};

struct token token_of (const char *text);
bool same_token (struct token a, struct token b);
int find_name (const struct names *names, struct token name);
void set_name (struct names *names, struct token name, int value);

#endif
