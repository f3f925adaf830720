! Diagnostics in Fortran, and a Fortran program with a C part.
! SPDX-License-Identifier: GPL-3.0-or-later
! { dg-do run }
! { dg-options "-Wunused-variable" }
! { dg-additional-sources "answer.c" }
program main
  interface
    integer function answer () bind (C)
    end function
  end interface
  integer :: spare ! { dg-warning "Unused variable" }
  if (answer () /= 42) stop 1
end
