/* The dump has a verdict for each name and branch, and leads to its source.
   SPDX-License-Identifier: GPL-3.0-or-later  */

/* { dg-options "-w -fplugin-arg-reconv-dump=divergence" } */
/* { dg-additional-options "-fplugin-arg-reconv-stats" } */
/* { dg-additional-options "--param ggc-min-expand=0 --param ggc-min-heapsize=0" } */
/* { dg-prune-output "reconv-stats" } */

#include "verdict.h"

int unseen (void);

static void
callee (int given)
{
  VALUE (given);
}

KERNEL
kernel (int same, int *p)
{
  int id = LANE;
  int chosen = 0, i, array[2];
  if (id > same)
    chosen = 1;
  for (i = 0; i < id; i++)
    WORK (i);
  int late = i * 3;
  array[same] = id;
  int loaded = array[0];
  int ticket = __atomic_fetch_add (p, 1, __ATOMIC_RELAXED);
  int foreign = unseen ();
  if (same)
    WORK (chosen + late + loaded + ticket + foreign);
  callee (id + 1);
}

/* { dg-final { scan-tree-dump {value same_\d+\(D\): uniform\n} reconv_divergence } } */
/* { dg-final { scan-tree-dump {value id_\d+: divergent \(lane\) from position[^\n]* at line 22\n} reconv_divergence } } */
/* { dg-final { scan-tree-dump {branch at line 24: divergent \(lane\) from branch at line 24, position[^\n]* at line 22\n} reconv_divergence } } */
/* { dg-final { scan-tree-dump {branch at line 33: uniform\n} reconv_divergence } } */
/* { dg-final { scan-tree-dump {whole, join \(lane\)\n  value chosen_\d+: divergent \(lane\) from joined chosen[^\n]*, branch at line 24, position} reconv_divergence } } */
/* { dg-final { scan-tree-dump {value late_\d+: divergent \(lane\) from left-loop[^\n]*, branch at line 26, position} reconv_divergence } } */
/* { dg-final { scan-tree-dump {value loaded_\d+: divergent \(lane\) from loaded loaded at line 30, stored at line 29, position} reconv_divergence } } */
/* { dg-final { scan-tree-dump {value ticket_\d+: [^\n]* from atomic[^\n]* at line 31\n} reconv_divergence } } */
/* { dg-final { scan-tree-dump {value foreign_\d+: [^\n]* from result unseen at line 32\n} reconv_divergence } } */
/* { dg-final { scan-tree-dump {value given_\d+\(D\): divergent \(lane\) from passed given at line 35, position} reconv_divergence } } */
/* { dg-final { scan-tree-dump-not {(value|branch) [^\n]*: divergent \([a-z ]*\)(\n| from unknown)} reconv_divergence } } */
/* { dg-final { scan-compiler-output {reconv-stats function=kernel blocks=\d+ values=\d+ uniform=\d+ analysis_us=\d+\n} } } */
