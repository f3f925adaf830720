! A variable is shared in one region, and private to each lane in another.
! { dg-do link }
! { dg-options "-fopenacc" }
! { dg-variants "-O0" "-O2" }

module m
  use reconv
contains
  subroutine inc(a, b)
    !$acc routine seq
    integer :: a, b
    call reconv_sync()
    a = a + b
  end subroutine
end module
program p
  use m
  integer :: r(0:31), s(0:31), i, x, n
  n = 2
  !$acc parallel loop vector vector_length(32) copyout(r) private(x)
  do i = 0, 31
    x = i
    call inc(x, i + 1)
    r(i) = x
  end do
  !$acc parallel num_gangs(1) vector_length(32) copyout(s)
  x = 0
  !$acc loop vector
  do i = 0, 31
    if (i == n) x = 100
  end do
  s(0) = x
  !$acc end parallel
  if (r(0) /= 1 .or. r(1) /= 3 .or. s(0) /= 100) call abort
end

! { dg-final { model-run } }
