/* How the instrument's test programs report.
   SPDX-License-Identifier: GPL-3.0-or-later */

#ifndef INSTRUMENT_REPORT_H
#define INSTRUMENT_REPORT_H

#include <stdbool.h>
#include <stdio.h>

/* Print whether WHAT HOLDS, for the harness.  */

static inline void
report (bool holds, const char *what)
{
  printf ("%s: %s\n", holds ? "PASS" : "FAIL", what);
}

#endif
