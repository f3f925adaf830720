! The residual of a Poisson equation, in one combined OpenMP loop.
! SPDX-License-Identifier: GPL-3.0-or-later

program main
  use iso_c_binding
  implicit none
  include 'harness.inc'
  real(8), allocatable :: u(:), f(:)
  real(8) :: total
  integer :: n, i

  n = scaled (4096)
  allocate (u(0:n+1), f(n))
  do i = 0, n + 1
    u(i) = noise ()
  end do
  do i = 1, n
    f(i) = noise ()
  end do

  !$omp target data map(to: u, f)
  do while (again ())
    total = 0
    !$omp target teams distribute parallel do simd reduction(+:total) &
    !$omp map(total)
    do i = 1, n
      total = total + (u(i-1) - 2 * u(i) + u(i+1) - f(i))**2
    end do
  end do
  !$omp end target data

  call expect (total, sum ((u(0:n-1) - 2 * u(1:n) + u(2:n+1) - f)**2))
end program
