/* Threading copies the barriers of GCC's own worker broadcast.  */
/* { dg-do run } */
/* { dg-options "-O2 -fopenacc -foffload=amdgcn-amdhsa -foffload-options=-fdump-tree-optimized" } */

int table[4096];

int
main (int argc, char **argv)
{
#pragma acc parallel num_gangs (4) num_workers (4) copy (table)
#pragma acc loop gang
  for (int row = 0; row < argc; row++)
    {
      int step = table[row];
#pragma acc loop worker
      for (int column = 0; column < argc; column++)
	table[64 * row + column + 64] += step;
    }
  return table[64];
}

/* { dg-final { scan-offload-tree-dump-times __builtin_gcn_acc_barrier 5 optimized } } */
/* { dg-final { scan-amdgcn-times s_barrier 6 } } */
/* { dg-final { blames threadfull cloned } } */
