/* Find the form and the mode that an opcode and its suffixes spell.
   SPDX-License-Identifier: GPL-3.0-or-later */

#include "reader.h"

#include <string.h>

enum
{
  MAX_SUFFIXES = 12
};

static const struct form *const tables[]
    = { move_forms, integer_forms, access_forms,  stack_forms,
	flow_forms, real_forms,    meeting_forms, service_forms };

#define SUFFIX_NAME(NAME) #NAME,
static const char *const suffix_names[] = { FOR_ALL_SUFFIXES (SUFFIX_NAME) };

static const struct
{
  const char *name;
  unsigned relations;
} comparisons[] = { { "eq", EQUAL },
		    { "ne", LESS | GREATER },
		    { "lt", LESS },
		    { "le", LESS | EQUAL },
		    { "gt", GREATER },
		    { "ge", GREATER | EQUAL },
		    { "lo", LESS },
		    { "ls", LESS | EQUAL },
		    { "hi", GREATER },
		    { "hs", GREATER | EQUAL },
		    { "equ", UNORDERED | EQUAL },
		    { "neu", UNORDERED | LESS | GREATER },
		    { "ltu", UNORDERED | LESS },
		    { "leu", UNORDERED | LESS | EQUAL },
		    { "gtu", UNORDERED | GREATER },
		    { "geu", UNORDERED | GREATER | EQUAL },
		    { "num", LESS | EQUAL | GREATER },
		    { "nan", UNORDERED } };

/* An instruction's first word, taken apart.  */
struct spelling
{
  struct token opcode, suffixes[MAX_SUFFIXES];
  char kinds[MAX_SUFFIXES];
  int suffix_count, type_count;
};

/* Move the first dotted part of WORD to SUFFIX, without its dot.  Return
   false if there is none left.  */

bool
next_suffix (struct token *word, struct token *suffix)
{
  if (word->length == 0)
    return false;
  int dot = *word->start == '.', end = dot;
  while (end < word->length && word->start[end] != '.')
    end++;
  *suffix = (struct token){ word->start + dot, end - dot };
  *word = (struct token){ word->start + end, word->length - end };
  return true;
}

/* If SUFFIX names a type, store it in TYPE and return true.  */

bool
decode_type (struct token suffix, struct type *type)
{
  static const char *const widths[] = { "8", "16", "32", "64" };
  if (token_is (suffix, "pred"))
    {
      *type = make_type ('p', 1);
      return true;
    }
  if (suffix.length < 2 || !strchr ("busf", *suffix.start))
    return false;
  struct token width = { suffix.start + 1, suffix.length - 1 };
  for (int i = *suffix.start == 'f'; i < COUNT_OF (widths); i++)
    if (token_is (width, widths[i]))
      {
	*type = make_type (*suffix.start, 8 << i);
	return true;
      }
  return false;
}

/* Record SUFFIX in SPELLING and in MODE.  */

static void
add_suffix (struct token suffix, struct spelling *spelling, struct mode *mode)
{
  if (decode_type (suffix, &mode->source))
    {
      if (spelling->type_count == 0)
	mode->type = mode->source;
      spelling->kinds[spelling->type_count++] = mode->source.kind;
      return;
    }
  spelling->suffixes[spelling->suffix_count++] = suffix;
  for (int i = 0; i < COUNT_OF (suffix_names); i++)
    if (token_is (suffix, suffix_names[i]))
      mode->suffixes |= UINT64_C (1) << i;
  for (int i = 0; i < COUNT_OF (comparisons); i++)
    if (token_is (suffix, comparisons[i].name))
      mode->relations = comparisons[i].relations;
}

/* Return a bit for each suffix of SPELLING that is a word of LIST.  */

static unsigned
suffixes_among (const struct spelling *spelling, const char *list)
{
  unsigned found = 0;
  while (*(list += strspn (list, " .:")))
    {
      struct token word = { list, (int) strcspn (list, " .:") };
      for (int i = 0; i < spelling->suffix_count; i++)
	found |= (unsigned) same_token (word, spelling->suffixes[i]) << i;
      list += word.length;
    }
  return found;
}

/* Return true if FORM, whose name goes on with REQUIRED after the opcode,
   allows the suffixes of SPELLING.  */

static bool
suffixes_fit (const struct form *form, const char *required,
	      const struct spelling *spelling)
{
  unsigned named = suffixes_among (spelling, required);
  int dots = 0;
  for (; *required; required++)
    dots += *required == '.';
  const char *choice = strchr (form->suffixes, ':');
  return (__builtin_popcount (named) == dots
	  && ((named | suffixes_among (spelling, form->suffixes))
	      == (1u << spelling->suffix_count) - 1)
	  && (!choice
	      || __builtin_popcount (suffixes_among (spelling, choice)) == 1));
}

/* Return true if FORM allows the types of SPELLING.  */

static bool
types_fit (const struct form *form, const struct spelling *spelling)
{
  const char *kinds = form->types;
  for (int i = 0; i < spelling->type_count; i++)
    {
      size_t length = strcspn (kinds, " ");
      if (!memchr (kinds, spelling->kinds[i], length))
	return false;
      kinds += length + (kinds[length] == ' ');
    }
  return !*kinds;
}

/* Return the form that SPELLING has, or null.  */

static const struct form *
find_form (const struct spelling *spelling)
{
  struct token opcode = spelling->opcode;
  for (int i = 0; i < COUNT_OF (tables); i++)
    for (const struct form *form = tables[i]; form->name; form++)
      if (*form->name == *opcode.start
	  && same_token (
	      opcode,
	      (struct token){ form->name, (int) strcspn (form->name, ".") })
	  && types_fit (form, spelling)
	  && suffixes_fit (form, form->name + opcode.length, spelling))
	return form;
  return NULL;
}

/* Fill in INSN from WORD, an opcode with suffixes.  Return false if the
   machine does not know it.  */

bool
decode_opcode (struct token word, struct instruction *insn)
{
  struct spelling spelling = { 0 };
  struct token suffix;
  if (!next_suffix (&word, &spelling.opcode))
    return false;
  insn->mode.type = insn->mode.source = make_type ('u', 64);
  for (int i = 0; i < MAX_SUFFIXES && next_suffix (&word, &suffix); i++)
    add_suffix (suffix, &spelling, &insn->mode);
  insn->form = word.length ? NULL : find_form (&spelling);
  if (!insn->form)
    return false;

  enum role role = insn->form->role;
  insn->run = insn->form->run;
  insn->tally
      = (role == ROLE_MOVE                                 ? TALLY_MOVE
	 : role == ROLE_COLLECTIVE || role == ROLE_BARRIER ? TALLY_CROSS_LANE
							   : TALLY_OTHER);
  return true;
}
