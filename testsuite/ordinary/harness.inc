! The functions of harness.h, for Fortran.
! SPDX-License-Identifier: GPL-3.0-or-later

interface
  integer(c_int) function scaled (size) bind(c)
    import
    integer(c_int), value :: size
  end function

  logical(c_bool) function again () bind(c)
    import
  end function

  real(c_double) function noise () bind(c)
    import
  end function

  subroutine expect (got, wanted) bind(c)
    import
    real(c_double), value :: got, wanted
  end subroutine
end interface
