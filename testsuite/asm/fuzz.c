/* The libFuzzer target of the asm scanner.
   SPDX-License-Identifier: GPL-3.0-or-later  */

#include "invariants.h"

#include <stdlib.h>
#include <string.h>

int LLVMFuzzerTestOneInput (const uint8_t *data, size_t size);

/* Scan the SIZE bytes at DATA.  */
int
LLVMFuzzerTestOneInput (const uint8_t *data, size_t size)
{
  char *text = strndup ((const char *) data, size);
  if (!text || !invariants_hold_p (text))
    abort ();
  free (text);
  return 0;
}
