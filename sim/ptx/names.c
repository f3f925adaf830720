/* Pieces of text, and tables that are keyed by them.
   SPDX-License-Identifier: GPL-3.0-or-later */

#include "names.h"

#include <stdlib.h>
#include <string.h>

struct name_slot
{
  struct token name;
  int value;
};

/* Return all of TEXT as a token.  */

struct token
token_of (const char *text)
{
  return (struct token){ text, (int) strlen (text) };
}

/* Return true if A and B are spelled alike.  */

bool
same_token (struct token a, struct token b)
{
  return (a.length == b.length
	  && memcmp (a.start, b.start, (size_t) a.length) == 0);
}

/* Return the slot of NAMES that holds NAME, or the empty one that would.  */

static struct name_slot *
slot_of (const struct names *names, struct token name)
{
  uint64_t hash = 0;
  for (int i = 0; i < name.length; i++)
    hash = mix_hash (hash, (unsigned char) name.start[i]);
  for (;; hash++)
    {
      struct name_slot *slot = &names->slots[hash & (names->room - 1)];
      if (!slot->name.start || same_token (slot->name, name))
	return slot;
    }
}

/* Return the value of NAME in NAMES, or NO_NAME.  */

int
find_name (const struct names *names, struct token name)
{
  const struct name_slot *slot = names->room ? slot_of (names, name) : NULL;
  return slot && slot->name.start ? slot->value : NO_NAME;
}

/* Double the room of NAMES.  */

static void
enlarge (struct names *names)
{
  struct names old = *names;
  names->room = old.room ? 2 * old.room : 16;
  names->slots = NEW (struct name_slot, names->room);
  for (size_t i = 0; i < old.room; i++)
    if (old.slots[i].name.start)
      *slot_of (names, old.slots[i].name) = old.slots[i];
  free (old.slots);
}

/* Give NAME the VALUE in NAMES.  */

void
set_name (struct names *names, struct token name, int value)
{
  if (2 * names->count >= names->room)
    enlarge (names);
  struct name_slot *slot = slot_of (names, name);
  names->count += !slot->name.start;
  *slot = (struct name_slot){ name, value };
}
