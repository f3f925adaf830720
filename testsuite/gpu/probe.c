/* Succeed only if a region runs on a device, in the context of stack.c.
   SPDX-License-Identifier: GPL-3.0-or-later  */

#ifdef _OPENACC
#include <openacc.h>
#else
#include <omp.h>
#endif

extern void *roomy_context;

int
main (void)
{
  int on_host = 1;
#ifdef _OPENACC
#pragma acc parallel copy(on_host)
  on_host = !acc_on_device (acc_device_nvidia);
  if (acc_get_current_cuda_context () != roomy_context)
    return 1;
#else
#pragma omp target map(on_host)
  on_host = omp_is_initial_device ();
#endif
  return on_host;
}
