/* Run two builds of vote.c.
   SPDX-License-Identifier: GPL-3.0-or-later  */

int first (int *data);
int second (int *data);

int
main (void)
{
  int data[2] = { 1, 0 };
  return !(first (data) && second (data) && data[1] != 0);
}
