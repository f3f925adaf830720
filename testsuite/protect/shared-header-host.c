/* The same in code that is warp code only for what it calls.  */
/* { dg-do compile } */
/* { dg-options "-O2 -fplugin-arg-reconv-dump=split" } */

void collective (void) __attribute__ ((convergent));
static void helper (void);

void
k (int *p)
{
  for (;;)
    {
      while (*p)
	--*p;
      helper ();
    }
}

static void
helper (void)
{
  collective ();
}

/* { dg-final { scan-tree-dump {loop depth 2} reconv_split } } */
