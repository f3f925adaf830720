! Call libgfortran on the device.
! SPDX-License-Identifier: GPL-3.0-or-later
program library
  implicit none
  integer :: a(6), b(6), i
  character(8) :: word
  a = [(i, i = 1, 6)]
  word = '  left'
  !$omp target map(a, b, word)
  b = cshift(a, a(2))
  word = trim(adjustl(word)) // '!'
  !$omp end target
  print '(6i2, 1x, a)', b, trim(word)
  !$omp target
  stop 3
  !$omp end target
end program
