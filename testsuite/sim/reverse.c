/* Call back to the host from a kernel, and copy a part of an array.
   SPDX-License-Identifier: GPL-3.0-or-later */

#include <omp.h>
#include <stddef.h>

#ifndef __clang__
#pragma omp requires reverse_offload
#endif

int
main (void)
{
  int x = 1, device = omp_get_default_device (),
      host = omp_get_initial_device ();
#pragma omp target map(x)
  {
    x *= 3;
#ifndef __clang__
#pragma omp target device(ancestor : 1) map(always, tofrom : x)
#endif
    x += 1;
    x *= 5;
  }

  char in[2][2][4] = { { "abc", "def" }, { "ghi", "jkl" } }, out[2][2] = { 0 };
  const size_t volume[] = { 2, 1, 2 }, zero[] = { 0, 0, 0 };
  const size_t corner[] = { 0, 1, 1 }, size[] = { 2, 2, 4 };
  const size_t flat[] = { 2, 2 };
  void *copy = omp_target_alloc (sizeof out, device);
  omp_target_memcpy_rect (copy, in, 1, 3, volume, zero, corner, volume, size,
			  device, host);
  omp_target_memcpy_rect (out, copy, 1, 2, flat, zero, zero, flat, flat, host,
			  device);
  return x != 20 || __builtin_memcmp (out, "efkl", sizeof out) != 0;
}
