! The same in Fortran.
! { dg-do link }
! { dg-variants "-O0 -fopenacc" "-O2 -fopenacc" "-O2 -fopenmp" }

program shared
  use reconv
  implicit none
  integer :: r(0:31), buf(2), at, i, k

  !$acc parallel loop gang num_gangs(1) vector_length(32) private(buf) copyout(r)
  !$omp target teams distribute private(buf, at) map(r)
  do k = 1, 1
    buf(1) = 7
    at = -1
    !$acc loop vector
    !$omp simd
    do i = 0, 31
      if (i == 3) buf(1) = 40
      if (i == 5) at = 2
      call reconv_sync()
      r(i) = buf(1) + at
    end do
  end do
  if (any(r /= 42)) stop 1
end program

! { dg-final { model-run } }
! { dg-final { without-protection { model-run-fails -rules early } } }
