! A private array of a simd loop, and a local array of a helper.
! { dg-do link }
! { dg-options "-O2 -fopenmp" }

program private_arrays
  use reconv
  implicit none
  integer :: r(0:31), w(0:3), i, k, n

  n = command_argument_count() + 2
  !$omp target simd private(w, k) map(r)
  do i = 0, 31
    w = 0
    w(iand(i, 3)) = 1
    r(i) = w(n)
    do k = 1, n
      r(i) = r(i) + pick(i, k)
    end do
  end do
  if (any(r /= [(merge(1, 0, iand(i, 3) == 2) + 2 * ieor(i, 1), i = 0, 31)])) stop 1

contains

  integer function pick(x, k)
    !$omp declare target
    integer, value :: x, k
    integer :: v(4)
    v = 0
    v(k) = x
    pick = reconv_shuffle_xor(v(1) + v(2), 1)
  end function
end program

! { dg-final { model-run } }
! { dg-final { if { $::env(GCC_MAJOR) == 12 } { without-protection { model-run-fails } } } }
