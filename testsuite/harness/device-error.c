/* An error that only the device compiler gives, while linking.
   SPDX-License-Identifier: GPL-3.0-or-later  */
/* { dg-do link } */
/* { dg-options "-O2 -fopenacc" } */

#pragma acc routine seq
void refuse (void) __attribute__ ((error ("not on the device")));

int
main (void)
{
#pragma acc parallel
  if (!__builtin_acc_on_device (2 /* acc_device_host */))
    refuse (); /* { dg-error "not on the device" } */
  return 0;
}
