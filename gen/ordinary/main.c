/* Print the kernels of an ordinary program, to follow runtime.h.
   SPDX-License-Identifier: GPL-3.0-or-later

   Usage: ordinary-kernels FIRST-SEED COUNT  */

#include "generator.h"

#include <stdio.h>

int
main (int argc, char **argv)
{
  if (argc != 3)
    fatal ("usage: ordinary-kernels FIRST-SEED COUNT");
  uint32_t first = parse_number (argv[1]), count = parse_number (argv[2]);
  for (uint32_t i = 0; i < count; i++)
    put_kernel (first + i);
  puts ("const struct kernel kernels[] = {");
  for (uint32_t i = 0; i < count; i++)
    printf ("  { %u, kernel_%u },\n", first + i, first + i);
  puts ("  { 0, NULL }\n};");
  return 0;
}
