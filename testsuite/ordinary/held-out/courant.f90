! The fastest wave in each plane of a grid, reduced over workers and lanes.
! SPDX-License-Identifier: GPL-3.0-or-later

program main
  use iso_c_binding
  implicit none
  include 'harness.inc'
  real(8), allocatable :: u(:,:,:), depth(:,:,:), step(:)
  real(8) :: fastest, in_row, gravity
  integer :: nx, ny, nz, i, j, k

  nx = 42
  ny = 8
  nz = scaled (16)
  gravity = 9.81d0
  allocate (u(nx,ny,nz), depth(nx,ny,nz), step(nz))
  do k = 1, nz
    u(:,:,k) = reshape ([(noise () - 0.5d0, i = 1, nx * ny)], [nx, ny])
    depth(:,:,k) = reshape ([(noise (), i = 1, nx * ny)], [nx, ny])
  end do

  !$acc data copyin(u, depth) copyout(step)
  do while (again ())
    !$acc parallel loop gang private(fastest)
    do k = 1, nz
      fastest = 0
      !$acc loop worker reduction(max:fastest) private(in_row)
      do j = 1, ny
        in_row = 0
        !$acc loop vector reduction(max:in_row)
        do i = 1, nx
          in_row = max (in_row, abs (u(i,j,k)) + sqrt (gravity * depth(i,j,k)))
        end do
        fastest = max (fastest, in_row)
      end do
      step(k) = 0.9d0 / fastest
    end do
  end do
  !$acc end data

  do k = 1, nz
    fastest = maxval (abs (u(:,:,k)) + sqrt (gravity * depth(:,:,k)))
    call expect (step(k), 0.9d0 / fastest)
  end do
end program
