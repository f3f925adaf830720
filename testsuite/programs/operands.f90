! Every lane evaluates an operand that runs a collective, at every level.
! { dg-do link }
! { dg-options "-Wno-function-elimination" }
! { dg-variants "-O0 -fopenacc" "-O2 -fopenacc" "-O2 -fopenmp" }

program operands
  use reconv
  implicit none
  logical :: r(7, 0:31)
  integer :: i

  !$acc parallel loop vector vector_length(32) copyout(r)
  !$omp target simd map(r)
  do i = 0, 31
    r(1, i) = i == 0 .and. reconv_reduce_add(i) == 496
    r(2, i) = .not. (i /= 0 .or. reconv_reduce_add(i) /= 496)
    r(3, i) = i < 4 .and. (i == 0 .and. total(i) == 496)
    r(4, i) = all([i == 0, total(i) == 496])
    r(5, i) = .not. any([i /= 0, reconv_reduce_add(i) /= 496])
    r(6, i) = merge(total(i), 0, i == 0) == 496
    r(7, i) = inside(i)
  end do
  if (.not. all(r(:, 0)) .or. any(r(:, 1:))) stop 1

contains

  integer function total(x)
    !$acc routine seq
    !$omp declare target
    integer, value :: x
    total = reconv_reduce_add(x)
  end function

  logical function inside(x)
    !$acc routine seq
    !$omp declare target
    integer, value :: x
    inside = x == 0 .and. total(x) == 496
  end function
end program

! { dg-final { model-run } }
! { dg-final { with-options -O2 { without-protection { model-run-fails -rules early } } } }
