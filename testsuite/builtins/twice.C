/* The same as twice.c, in C++.  */
/* { dg-do link } */
/* { dg-options "-O2 -fopenacc" } */
/* { dg-additional-sources twice-other.c } */

#include "twice.c"

/* { dg-final { model-run } } */
