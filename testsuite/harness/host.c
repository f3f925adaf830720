/* The directives and scans of the host compiler.
   SPDX-License-Identifier: GPL-3.0-or-later  */
/* { dg-do run } */
/* { dg-variants "-O1" "-O2" } */
/* { dg-options "-Wunused -fdump-tree-optimized" } */
/* { dg-additional-options "-fdump-rtl-expand" { target { c && gcc_12_up } } } */
/* { dg-additional-sources "answer.c" } */

int answer (void);

int
main (void)
{
  int unused; /* { dg-warning "7:unused variable .*unused" } */
  int spare;
  /* { dg-warning "spare" "" { target *-*-* } .-1 } */
#ifdef EXTRA
  answer ();
#endif
  return answer () != 42; /* { dg-bogus "answer" } */
}

/* { dg-final { scan-tree-dump-times {= answer \(\)} 1 "optimized" } } */
/* { dg-final { scan-tree-dump-not "spare" "optimized" } } */
/* { dg-final { scan-rtl-dump "call_insn" "expand" } } */
/* { dg-final { with-options -DEXTRA { scan-assembler-times {call\tanswer} 2 } } } */
