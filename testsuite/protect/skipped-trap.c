/* The threads that skip a trap do not run on into the next block.  */
/* { dg-do link } */
/* { dg-options "-O2 -fopenacc -fplugin-arg-reconv-optimize=off" } */

int
main (int argc, char **argv)
{
  int p[32] = { argc };
#pragma acc parallel copy (p)
  {
#pragma acc loop vector
    for (int i = 1; i < 32; i++)
      p[i] = i;
    if (p[0] > 90)
      __builtin_trap ();
  }
  return p[31] != 31;
}

/* { dg-final { model-run } } */
/* { dg-final { scan-ptx {trap; exit;\s+\$L\d+:\s+bar\.warp\.sync[^;]*;[^;]*exit;} } } */
/* { dg-final { without-protection { scan-ptx-not {trap; exit;\s+\$L\d+:\s+bar\.warp\.sync[^;]*;[^;]*exit;} } } } */
