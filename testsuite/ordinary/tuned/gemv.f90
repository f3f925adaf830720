! The transpose of a dense matrix times a vector, in a subroutine.
! SPDX-License-Identifier: GPL-3.0-or-later

program main
  use iso_c_binding
  implicit none
  include 'harness.inc'
  real(8), allocatable :: a(:,:), x(:), b(:), y(:)
  integer :: m, n, i, j

  m = 64
  n = scaled (128)
  allocate (a(m,n), y(n))
  x = [(noise (), i = 1, m)]
  b = [(noise (), j = 1, n)]
  do j = 1, n
    a(:,j) = [(noise (), i = 1, m)]
  end do

  !$acc data copyin(a, x, b) copyout(y)
  do while (again ())
    call gemv (m, n, 2d0, a, x, 0.5d0, b, y)
  end do
  !$acc end data

  do j = 1, n
    call expect (y(j), 2 * dot_product (a(:,j), x) + b(j) / 2)
  end do
end program

subroutine gemv (m, n, alpha, a, x, beta, b, y)
  implicit none
  integer, intent(in) :: m, n
  real(8), intent(in) :: alpha, a(m,n), x(m), beta, b(n)
  real(8), intent(out) :: y(n)
  real(8) :: total
  integer :: i, j

  !$acc parallel loop gang private(total) present(a, x, b, y)
  do j = 1, n
    total = 0
    !$acc loop vector reduction(+:total)
    do i = 1, m
      total = total + a(i,j) * x(i)
    end do
    y(j) = alpha * total + beta * b(j)
  end do
end subroutine
