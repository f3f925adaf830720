/* Raise the driver's limit on a thread's stack, which libgomp leaves at 1 kB.
   SPDX-License-Identifier: GPL-3.0-or-later */

/* The driver cannot size the stack of a kernel that recurses or calls through
   a pointer, as every OpenMP kernel does.  libgomp adopts the context that is
   current when it starts, so make one before main.  */

#include <dlfcn.h>
#include <stdio.h>
#include <stdlib.h>

enum
{
  LIMIT_STACK_SIZE = 0,
  STACK_SIZE = 16 * 1024
};

/* The context, for a test to compare with that of libgomp.  */
void *roomy_context;

/* Make a context with a larger stack current, if there is a driver.  */

__attribute__ ((constructor)) static void
raise_stack_limit (void)
{
  void *driver = dlopen ("libcuda.so.1", RTLD_LAZY);
  if (!driver)
    return;
  int (*init) (unsigned) = dlsym (driver, "cuInit");
  int (*create) (void **, unsigned, int) = dlsym (driver, "cuCtxCreate_v2");
  int (*set_limit) (int, size_t) = dlsym (driver, "cuCtxSetLimit");
  if (init (0) != 0 || create (&roomy_context, 0, 0) != 0
      || set_limit (LIMIT_STACK_SIZE, STACK_SIZE) != 0)
    {
      fputs ("cannot raise the GPU's stack limit\n", stderr);
      exit (EXIT_FAILURE);
    }
}
