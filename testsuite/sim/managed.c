/* Use the entries of the driver that GCC 16's libgomp has added.
   SPDX-License-Identifier: GPL-3.0-or-later */

#include <assert.h>
#include <omp.h>

int
main (void)
{
  int *managed = omp_alloc (2 * sizeof (int), ompx_gnu_managed_mem_alloc);
  int *device = omp_target_alloc (sizeof (int), 0);
  int on_host = 0;
  managed[0] = 3;
  omp_target_memset (device, 1, sizeof (int), 0);
#pragma omp target is_device_ptr(managed, device)
  managed[1] = managed[0] + *device;
  assert (managed[1] == 0x01010104);
  assert (omp_target_is_accessible (managed, 2 * sizeof (int), 0));
  assert (omp_target_is_accessible (device, sizeof (int), 0));
  assert (!omp_target_is_accessible (&on_host, sizeof on_host, 0));
  assert (omp_get_device_from_uid (omp_get_uid_from_device (0)) == 0);
  omp_free (managed, ompx_gnu_managed_mem_alloc);
  omp_target_free (device, 0);
}
