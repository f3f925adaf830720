! Tridiagonal systems along the columns of a grid, solved level by level.
! SPDX-License-Identifier: GPL-3.0-or-later

module columns
  implicit none
contains
  subroutine solve (lower, diagonal, upper, b, work, x)
    real(8), intent(in) :: lower, diagonal, upper, b(:,:,:)
    real(8), intent(out) :: work(:,:,:), x(:,:,:)
    real(8) :: pivot
    integer :: nx, ny, nz, i, j, k

    nx = size (b, 1)
    nz = size (b, 2)
    ny = size (b, 3)
    !$acc parallel loop gang present(b, work, x)
    do j = 1, ny
      !$acc loop vector
      do i = 1, nx
        work(i,1,j) = upper / diagonal
        x(i,1,j) = b(i,1,j) / diagonal
      end do
      !$acc loop seq
      do k = 2, nz
        !$acc loop vector private(pivot)
        do i = 1, nx
          pivot = 1 / (diagonal - lower * work(i,k-1,j))
          work(i,k,j) = upper * pivot
          x(i,k,j) = (b(i,k,j) - lower * x(i,k-1,j)) * pivot
        end do
      end do
      !$acc loop seq
      do k = nz - 1, 1, -1
        !$acc loop vector
        do i = 1, nx
          x(i,k,j) = x(i,k,j) - work(i,k,j) * x(i,k+1,j)
        end do
      end do
    end do
  end subroutine
end module

program main
  use iso_c_binding
  use columns
  implicit none
  include 'harness.inc'
  integer, parameter :: nx = 45, nz = 8
  real(8), allocatable, dimension(:,:,:) :: b, work, x
  real(8) :: column(0:nz+1) = 0
  integer :: ny, i, j, k

  ny = scaled (16)
  allocate (b(nx,nz,ny), work(nx,nz,ny), x(nx,nz,ny))
  do j = 1, ny
    b(:,:,j) = reshape ([(noise (), i = 1, nx * nz)], [nx, nz])
  end do

  !$acc data copyin(b) create(work) copyout(x)
  do while (again ())
    call solve (-1d0, 4d0, -2d0, b, work, x)
  end do
  !$acc end data

  do j = 1, ny
    do i = 1, nx
      column(1:nz) = x(i,:,j)
      do k = 1, nz
        call expect (4 * column(k) - column(k-1) - 2 * column(k+1), b(i,k,j))
      end do
    end do
  end do
end program
