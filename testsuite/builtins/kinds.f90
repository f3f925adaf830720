! The module under options that change the default kinds, or the standard.
! SPDX-License-Identifier: GPL-3.0-or-later

! { dg-do run }
! { dg-options "-O2 -fopenacc -Wall" }
! { dg-variants "-fdefault-integer-8 -fdefault-real-8" "-std=f2003 -pedantic" "-ff2c" }

program kinds
  use reconv
  implicit none
  integer :: l, mask(0:31), lanes(0:31)
  logical :: some(0:31)
  real :: next(0:31)

  !$acc parallel loop vector vector_length(32) copyout(mask, lanes, some, next)
  do l = 0, 31
    lanes(l) = reconv_warp_size()
    mask(l) = reconv_ballot(l < 6)
    some(l) = reconv_any(l == 9)
    next(l) = reconv_shuffle_down(real(l), 1)
    call reconv_assert_uniform(reconv_assume_uniform(l < 32))
  end do

  if (lanes(5) == 32) then
    if (mask(5) /= 63 .or. .not. some(5) .or. nint(next(5)) /= 6) stop 1
  else
    if (mask(5) /= 1 .or. some(5) .or. nint(next(5)) /= 5) stop 2
  end if
  print '(a, i0)', 'warp size ', lanes(5)
end program

! { dg-final { model-run -output "warp size 32" } }
