! The second unit of twice.f90.

logical function there_i4(l) result(ok)
  use reconv
  !$acc routine seq
  integer :: l
  integer(4) :: x
  include 'twice.inc'
end function

logical function there_i8(l) result(ok)
  use reconv
  !$acc routine seq
  integer :: l
  integer(8) :: x
  include 'twice.inc'
end function

logical function there_r4(l) result(ok)
  use reconv
  !$acc routine seq
  integer :: l
  real(4) :: x
  include 'twice.inc'
end function

logical function there_r8(l) result(ok)
  use reconv
  !$acc routine seq
  integer :: l
  real(8) :: x
  include 'twice.inc'
end function
