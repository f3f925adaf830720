/* Keep a test's programs as seeds for libFuzzer.
   SPDX-License-Identifier: GPL-3.0-or-later */

#ifndef SIM_CORPUS_H
#define SIM_CORPUS_H

#include "sim/support.h"

#include <stdio.h>
#include <stdlib.h>

/* If the environment names a CORPUS, write TEXT to the file NAME in it.  */

static inline void
add_to_corpus (const char *name, const char *text)
{
  const char *corpus = getenv ("CORPUS");
  if (!corpus)
    return;
  char *path = text_of ("%s/%s", corpus, name);
  FILE *file = fopen (path, "w");
  if (!file || fputs (text, file) == EOF || fclose (file) != 0)
    fatal ("cannot write %s", path);
  free (path);
}

#endif
