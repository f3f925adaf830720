/* On amdgcn only workers diverge.
   SPDX-License-Identifier: GPL-3.0-or-later  */

/* { dg-do link } */
/* { dg-options "-w -fplugin-arg-reconv-dump=divergence -fopenacc -foffload=amdgcn-amdhsa" } */
/* { dg-variants "-O2" } */

#include "verdict.h"

int
main (int n, char **argv)
{
  int p[99];
#pragma acc parallel num_gangs(1) num_workers(4) copy(p)
  {
    HERE (); /* { dg-verdict "partial (worker)" } */
#pragma acc loop worker
    for (int w = 0; w < 99; w++)
      {
	VALUE (w); /* { dg-verdict "divergent (worker)" } */
#pragma acc loop vector
	for (int i = 0; i < 9; i++)
	  VALUE (i + LANE); /* { dg-verdict "uniform" } */
      }
  }
  return 0;
}
