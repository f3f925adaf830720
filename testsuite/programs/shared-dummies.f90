! Lanes share a dummy argument and the result of a function.
! { dg-do link }
! { dg-variants "-O0 -fopenacc" "-O2 -fopenacc" "-O2 -fopenmp" }

module m
  use reconv
  implicit none
contains
  integer function find(a, key)
    !$acc routine vector
    !$omp declare target
    integer :: a(0:31), i
    integer, value :: key
    find = -1
    !$acc loop vector
    !$omp simd
    do i = 0, 31
      if (a(i) == key) find = i
    end do
  end function

  subroutine bump(n)
    !$acc routine vector
    !$omp declare target
    integer :: n, i
    !$acc loop vector
    !$omp simd
    do i = 0, 31
      if (i == 3) n = n + 40
    end do
  end subroutine

  subroutine run(r, x, y, b)
    integer :: r(0:31), x, y, b(2), i, at
    !$acc parallel num_gangs(1) vector_length(32) private(x, y, b) copy(r)
    !$omp target private(x, y, b) map(r)
    !$acc loop vector
    !$omp simd
    do i = 0, 31
      x = 3 * i
      call reconv_sync()
      r(i) = x
    end do
    at = find(r, 27)
    x = 1
    y = 2
    call bump(y)
    !$acc loop vector
    !$omp simd
    do i = 0, 31
      if (i == 5) x = x + 1
      if (i == 6 .or. i == 7) b(i - 5) = 100 * i
    end do
    !$acc loop vector
    !$omp simd
    do i = 0, 31
      r(i) = at + x + y + b(1) + b(2)
    end do
    !$omp end target
    !$acc end parallel
  end subroutine
end module

program dummies
  use m
  integer :: r(0:31), x, y, b(2)
  call run(r, x, y, b)
  if (any(r /= 9 + 2 + 42 + 1300)) stop 1
end program

! { dg-final { model-run } }
! { dg-final { without-protection { model-run-fails -rules early } } }
