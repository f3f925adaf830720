! Threading copies a call from Fortran to a collective in C.
! { dg-do run }
! { dg-options "-O2 -fopenacc -fno-inline" }
! { dg-additional-sources other-file.c }

program caller
  implicit none
  interface
    integer(4) function ballot(value) bind(C)
      !$acc routine seq
      integer(4), value :: value
    end function
  end interface
  integer :: input(32), output(32), i, x, mask, n
  input = 2
  output = 0
  n = command_argument_count() + 21
  !$acc parallel loop vector vector_length(32) copy(input, output) private(x, mask)
  do i = 1, 32
    x = 0
    if (i <= n) x = input(i)
    mask = ballot(x)
    if (i <= n) output(i) = mask
  end do
  if (output(1) == 0 .or. output(22) /= 0) stop 1
end

! { dg-final { scan-ptx-times {call[^\n]*ballot} 1 } }
! { dg-final { without-protection { scan-ptx-times {call[^\n]*ballot} 2 } } }
