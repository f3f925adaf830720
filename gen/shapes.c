/* Large control-flow graphs of given shapes, as C, GIMPLE or LLVM's IR.
   SPDX-License-Identifier: GPL-3.0-or-later

   Usage: shapes                                       list the shapes
	  shapes SHAPE BLOCKS c|gimple|llvm [SEED]     print one

   The kernel has about BLOCKS blocks, each of which changes a variable X.  Of
   its branches, a seeded three in four test a value that differs by lane.
   GCC gives each `goto' of C a block of its own; with -fgimple it does not. */

#include <err.h>
#include <stdbool.h>
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum
{
  MIN_BLOCKS = 16,
  MAX_BLOCKS = 1000000,
  SMALL_MESH = 8
};

static bool as_llvm, as_gimple;
static uint64_t random_state;

/* A seeded number below LIMIT.  */

static int
random_below (int limit)
{
  random_state = random_state * UINT64_C (6364136223846793005) + 1;
  return (int) ((random_state >> 32) % (uint64_t) limit);
}

/* Print the start of block ID.  */

static void
start (int id)
{
  if (as_llvm)
    printf ("b%d:\n  %%x%d = load i32, ptr %%x\n"
	    "  %%y%d = add i32 %%x%d, %d\n  store i32 %%y%d, ptr %%x\n",
	    id, id, id, id, id + 1, id);
  else
    printf ("b%d: x = x + %du;", id, id + 1);
}

/* Print block ID, which goes to TARGET.  */

static void
jump (int id, int target)
{
  start (id);
  printf (as_llvm ? "  br label %%b%d\n" : " goto b%d;\n", target);
}

/* Print block ID, which goes to A or to B.  */

static void
branch (int id, int a, int b)
{
  if (a == b)
    {
      jump (id, a);
      return;
    }
  const char *tested = random_below (4) ? "d" : "u";
  start (id);
  if (as_llvm)
    printf ("  %%c%d = icmp sgt i32 %%%s, %d\n"
	    "  br i1 %%c%d, label %%b%d, label %%b%d\n",
	    id, tested, id, id, a, b);
  else
    printf (" if (%s > %d) goto b%d; else goto b%d;\n", tested, id, a, b);
}

/* Each shape prints blocks 0 to N - 1, or a few less, and returns the number
   of the block that follows them.  This one is a row of diamonds.  */

static int
diamonds (int n)
{
  n -= n % 3;
  for (int i = 0; i < n; i += 3)
    {
      branch (i, i + 1, i + 2);
      jump (i + 1, i + 3);
      jump (i + 2, i + 3);
    }
  return n;
}

/* Each `if' holds the next.  */

static int
nested_ifs (int n)
{
  n -= n % 2;
  for (int i = 0; i < n; i++)
    if (i < n / 2)
      branch (i, i + 1, n - i);
    else
      jump (i, i + 1);
  return n;
}

/* Each rung may return early.  */

static int
ladder (int n)
{
  for (int i = 0; i < n; i++)
    branch (i, n, i + 1);
  return n;
}

/* One loop, each of whose breaks has a block of its own.  */

static int
breaks (int n)
{
  n -= n % 2;
  for (int i = 0; i < n; i += 2)
    {
      branch (i, i + 1, (i + 2) % n);
      jump (i + 1, n);
    }
  return n;
}

/* Each `do' loop holds the next.  */

static int
loop_nest (int n)
{
  n -= n % 2;
  for (int i = 0; i < n; i++)
    if (i < n / 2)
      jump (i, i + 1);
    else
      branch (i, n - 1 - i, i + 1);
  return n;
}

/* The same, but each header may also leave a seeded number of loops.  */

static int
leaky_nest (int n)
{
  n -= n % 2;
  for (int i = 0; i < n; i++)
    if (i < n / 2)
      branch (i, i + 1, n - random_below (i + 1));
    else
      branch (i, n - 1 - i, i + 1);
  return n;
}

/* Print block 0, a switch among blocks 1 to N.  */

static void
dispatch (int n)
{
  start (0);
  const char *go = as_gimple ? "" : "goto ";
  if (as_llvm)
    printf ("  switch i32 %%d, label %%b%d [\n", n);
  else
    printf (" switch (d) { default: %sb%d;\n", go, n);
  for (int i = 1; i < n; i++)
    if (as_llvm)
      printf ("    i32 %d, label %%b%d\n", i, i);
    else
      printf ("case %d: %sb%d;\n", i, go, i);
  puts (as_llvm ? "  ]" : "}");
}

/* A switch whose cases break.  */

static int
big_switch (int n)
{
  dispatch (n);
  for (int i = 1; i < n; i++)
    jump (i, n);
  return n;
}

/* A switch whose cases fall through.  */

static int
fallthrough (int n)
{
  dispatch (n);
  for (int i = 1; i < n; i++)
    jump (i, i + 1);
  return n;
}

/* Each block may jump a short way forward.  */

static int
dag (int n)
{
  for (int i = 0; i < n; i++)
    {
      int target = i + 2 + random_below (SMALL_MESH);
      branch (i, i + 1, target < n ? target : n);
    }
  return n;
}

/* A row of meshes of SIZE blocks, which may jump anywhere in their own.  */

static int
meshes (int n, int size)
{
  n -= n % size;
  for (int i = 0; i < n; i++)
    branch (i, i + 1, i - i % size + random_below (size));
  return n;
}

/* Many small irreducible cycles.  */

static int
small_meshes (int n)
{
  return meshes (n, SMALL_MESH);
}

/* One deep nest of irreducible cycles.  */

static int
large_mesh (int n)
{
  return meshes (n, n);
}

static const struct shape
{
  const char *name;
  int (*print) (int n);
} shapes[] = { { "diamonds", diamonds },
	       { "nested-ifs", nested_ifs },
	       { "ladder", ladder },
	       { "breaks", breaks },
	       { "loop-nest", loop_nest },
	       { "leaky-nest", leaky_nest },
	       { "switch", big_switch },
	       { "fallthrough", fallthrough },
	       { "dag", dag },
	       { "small-meshes", small_meshes },
	       { "large-mesh", large_mesh },
	       { NULL, NULL } };

/* Print a kernel of SHAPE with about N blocks.  */

static void
print_kernel (const struct shape *shape, int n)
{
  if (as_llvm)
    puts ("target triple = \"nvptx64-nvidia-cuda\"\n"
	  "declare i32 @llvm.nvvm.read.ptx.sreg.laneid ()\n"
	  "define ptx_kernel void @kernel (i32 %u, ptr %p) {\n"
	  "  %x = alloca i32\n  store i32 %u, ptr %x\n"
	  "  %lane = call i32 @llvm.nvvm.read.ptx.sreg.laneid ()\n"
	  "  %at = getelementptr i32, ptr %p, i32 %lane\n"
	  "  %d = load i32, ptr %at\n  br label %b0");
  else
    printf ("#include <reconv.h>\n__attribute__ ((reconv_kernel)) void%s\n"
	    "kernel (int u, int *p)\n{\n"
	    "unsigned x; int d; int *at; __SIZE_TYPE__ offset;\n"
	    "x = (unsigned) u; d = reconv_lane_id ();\n"
	    "offset = (__SIZE_TYPE__) d; offset = offset * 4ul;\n"
	    "at = p + offset; d = *at;\n",
	    as_gimple ? " __GIMPLE" : "");
  int last = shape->print (n);
  start (last);
  if (as_llvm)
    printf ("  store i32 %%y%d, ptr %%p\n  ret void\n}\n", last);
  else
    puts (" d = (int) x; *p = d; return;\n}");
}

/* TEXT as a number from LEAST to MOST.  */

static long
number (const char *text, long least, long most)
{
  char *end;
  long value = strtol (text, &end, 0);
  if (end == text || *end || value < least || value > most)
    errx (2, "%s is not a number from %ld to %ld", text, least, most);
  return value;
}

int
main (int argc, char **argv)
{
  const struct shape *shape = shapes;
  for (; shape->name && (argc == 1 || strcmp (shape->name, argv[1]) != 0);
       shape++)
    if (argc == 1)
      puts (shape->name);
  if (argc == 1)
    return 0;

  as_llvm = argc > 3 && strcmp (argv[3], "llvm") == 0;
  as_gimple = argc > 3 && strcmp (argv[3], "gimple") == 0;
  if (argc < 4 || argc > 5 || !shape->name
      || (!as_llvm && !as_gimple && strcmp (argv[3], "c") != 0))
    errx (2, "usage: shapes [SHAPE BLOCKS c|gimple|llvm [SEED]]");
  random_state = argc > 4 ? (uint64_t) number (argv[4], 0, INT32_MAX) : 1;
  print_kernel (shape, (int) number (argv[2], MIN_BLOCKS, MAX_BLOCKS));
  if (fflush (stdout) != 0)
    err (2, "cannot write");
  return 0;
}
