! Warnings and assertions from Fortran.
! SPDX-License-Identifier: GPL-3.0-or-later

! { dg-do link }
! { dg-options "-O2 -fopenacc" }

program warnings
  use reconv
  implicit none
  integer :: a(64), i, j, n

  a = 1
  n = command_argument_count()
  !$acc parallel loop vector vector_length(32) copy(a)
  do i = 1, 64
    call reconv_assert_converged()
    call reconv_assert_uniform(n)
    call reconv_assert_uniform(i > n) ! { dg-warning "same in all lanes" }
    do j = 1, n
      if (a(j) == i) then
        a(i) = reconv_active_mask()
        exit
      end if
    end do
  end do
end program
