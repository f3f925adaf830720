/* The static analyzer does not follow a tie round the loop.  */
/* { dg-do compile } */
/* { dg-options "-fopenmp -fanalyzer" } */
/* { dg-variants "-O0" "-O2" } */

#pragma omp declare target
void report (int);

int
sum (int *p, int n)
{
  int total = 0;
  for (int i = 0; i < n; i++)
    if ((total += p[i]) > 9)
      {
	report (total);
	__builtin_free (p); /* { dg-bogus "double" } */
	return total;
      }
  __builtin_free (p); /* { dg-bogus "double" } */
  return total;
}
#pragma omp end declare target
