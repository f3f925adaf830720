! Every builtin and type, twice in a scope, in several procedures and two units.
! { dg-do link }
! { dg-variants "-O0 -fopenacc" "-O2 -fopenacc" }
! { dg-additional-sources twice-other.f90 }

logical function here_i4(l) result(ok)
  use reconv
  !$acc routine seq
  integer :: l
  integer(4) :: x
  include 'twice.inc'
end function

logical function here_i8(l) result(ok)
  use reconv
  !$acc routine seq
  integer :: l
  integer(8) :: x
  include 'twice.inc'
end function

logical function here_r4(l) result(ok)
  use reconv
  !$acc routine seq
  integer :: l
  real(4) :: x
  include 'twice.inc'
end function

logical function here_r8(l) result(ok)
  use reconv
  !$acc routine seq
  integer :: l
  real(8) :: x
  include 'twice.inc'
end function

program twice
  implicit none
  logical :: ok(8, 0:31)
  logical, external :: here_i4, here_i8, here_r4, here_r8, there_i4, there_i8, there_r4, there_r8
  !$acc routine(here_i4) seq
  !$acc routine(here_i8) seq
  !$acc routine(here_r4) seq
  !$acc routine(here_r8) seq
  !$acc routine(there_i4) seq
  !$acc routine(there_i8) seq
  !$acc routine(there_r4) seq
  !$acc routine(there_r8) seq
  integer :: l

  !$acc parallel loop vector vector_length(32) copyout(ok)
  do l = 0, 31
    ok(1, l) = here_i4(l)
    ok(2, l) = here_i8(l)
    ok(3, l) = here_r4(l)
    ok(4, l) = here_r8(l)
    ok(5, l) = there_i4(l)
    ok(6, l) = there_i8(l)
    ok(7, l) = there_r4(l)
    ok(8, l) = there_r8(l)
  end do
  if (.not. all(ok)) stop 1
end program

! { dg-final { model-run } }
