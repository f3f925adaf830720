/* Cross-jumping would merge a loop's last test with its copy before the loop.  */
/* { dg-do compile } */
/* { dg-options "-O2" } */

int collective (int) __attribute__ ((convergent));

void
k (int *p, int n)
{
  for (int i = 0; i < n; i++)
    for (;;)
      {
	while (p[i]--)
	  collective (1);
	if (collective (2))
	  break;
      }
}

/* { dg-final { scan-assembler-times {call\tcollective} 2 } } */
