! Upwind advection along the pencils of a grid: fluxes, and then the update.
! SPDX-License-Identifier: GPL-3.0-or-later

program main
  use iso_c_binding
  implicit none
  include 'harness.inc'
  real(8), allocatable, dimension(:,:,:) :: density, speed, flux, next
  real(8) :: step, left, right
  integer :: nx, ny, nz, i, j, k

  nx = 40
  ny = 8
  nz = scaled (8)
  step = 0.1d0
  allocate (density(0:nx+1,ny,nz), speed(0:nx,ny,nz), flux(0:nx,ny,nz))
  allocate (next(nx,ny,nz))
  do k = 1, nz
    do j = 1, ny
      density(:,j,k) = [(noise (), i = 0, nx + 1)]
      speed(:,j,k) = [(noise () - 0.5d0, i = 0, nx)]
    end do
  end do

  !$acc data copyin(density, speed) create(flux) copyout(next)
  do while (again ())
    !$acc parallel loop gang collapse(2)
    do k = 1, nz
      do j = 1, ny
        !$acc loop vector
        do i = 0, nx
          if (speed(i,j,k) > 0) then
            flux(i,j,k) = speed(i,j,k) * density(i,j,k)
          else
            flux(i,j,k) = speed(i,j,k) * density(i+1,j,k)
          end if
        end do
        !$acc loop vector
        do i = 1, nx
          next(i,j,k) = density(i,j,k) - step * (flux(i,j,k) - flux(i-1,j,k))
        end do
      end do
    end do
  end do
  !$acc end data

  do k = 1, nz
    do j = 1, ny
      do i = 1, nx
        left = speed(i-1,j,k) * density(merge (i-1, i, speed(i-1,j,k) > 0),j,k)
        right = speed(i,j,k) * density(merge (i, i+1, speed(i,j,k) > 0),j,k)
        call expect (next(i,j,k), density(i,j,k) - step * (right - left))
      end do
    end do
  end do
end program
