/* Keep the registers of a template apart from the program's names.
   SPDX-License-Identifier: GPL-3.0-or-later

   ptxas 13 crashes on a register that hides a function whose address is taken.
   No function has a percent sign in its name:

     .reg .b32 peer;          =>    .reg .b32 %%peer;
     bfind.u32 peer, %1;            bfind.u32 %%peer, %1;  */

#include "core/asm/registers.h"
#include "core/asm/read.h"
#include "core/base/alloc.h"

#include <stdlib.h>
#include <string.h>

/* Whether WORD is one of the COUNT NAMES.  */

static bool
listed_p (rc_span word, const rc_span *names, size_t count)
{
  size_t length = rc_span_length (word);
  for (size_t i = 0; i < count; i++)
    if (rc_span_length (names[i]) == length
	&& memcmp (names[i].start, word.start, length) == 0)
      return true;
  return false;
}

char *
rc_asm_reserve_names (const char *text)
{
  size_t size = strlen (text), n_names = 0;
  char *result = rc_alloc (3 * size + 1, 1), *end = result;
  rc_span *names = rc_alloc (size + 1, sizeof *names);
  bool declaring = false;
  for (rc_span rest = { text, text + size }; rest.start < rest.end;)
    {
      rc_span token = rc_asm_take_token (&rest);
      if (rc_span_is (token, ".reg") || rc_span_is (token, ";"))
	declaring = *token.start == '.';
      else if (declaring && rc_asm_word_p (token) && *token.start != '.')
	names[n_names++] = token;
      if (!listed_p (token, names, n_names))
	continue;
      memcpy (end, text, (size_t) (token.start - text));
      end += token.start - text;
      *end++ = '%', *end++ = '%';
      text = token.start;
    }
  memcpy (end, text, strlen (text) + 1);
  free (names);
  return result;
}
