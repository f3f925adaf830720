! Warp collectives for OpenACC and OpenMP.  Compile with -fplugin=reconv.
! SPDX-License-Identifier: MIT
!
! The procedures are those of reconv.h, which describes them.  Lanes count
! from 0.  Predicates are logical, and so are reconv_any and reconv_all.
!
! The module holds no code.  The plugin replaces each call, and the names are
! chosen for the linker's message about one that is left.

module reconv
  use, intrinsic :: iso_c_binding, only: i4 => c_int32_t, i8 => c_int64_t, &
                                         r4 => c_float, r8 => c_double
  implicit none
  private

  public :: reconv_lane_id, reconv_warp_size, reconv_active_mask, reconv_sync
  public :: reconv_ballot, reconv_any, reconv_all
  public :: reconv_broadcast, reconv_shuffle
  public :: reconv_shuffle_xor, reconv_shuffle_up, reconv_shuffle_down
  public :: reconv_reduce_add, reconv_reduce_min, reconv_reduce_max
  public :: reconv_assert_uniform, reconv_assert_converged
  public :: reconv_assume_uniform, reconv_allow_partial

  character(*), parameter :: p = '__reconv_', s = '__needs_fplugin_reconv'

  abstract interface
    subroutine action() bind(c)
    end subroutine
    integer(i4) function query() bind(c)
      import
    end function

    subroutine claim_i4(x) bind(c)
      import
      integer(i4), value :: x
    end subroutine
    integer(i4) function unary_i4(x) bind(c)
      import
      integer(i4), value :: x
    end function
    integer(i4) function binary_i4(x, lane) bind(c)
      import
      integer(i4), value :: x
      integer(i4), value :: lane
    end function
    integer(i4) function binary_i4_i8(x, lane) bind(c)
      import
      integer(i4), value :: x
      integer(i8), value :: lane
    end function

    subroutine claim_i8(x) bind(c)
      import
      integer(i8), value :: x
    end subroutine
    integer(i8) function unary_i8(x) bind(c)
      import
      integer(i8), value :: x
    end function
    integer(i8) function binary_i8(x, lane) bind(c)
      import
      integer(i8), value :: x
      integer(i4), value :: lane
    end function
    integer(i8) function binary_i8_i8(x, lane) bind(c)
      import
      integer(i8), value :: x
      integer(i8), value :: lane
    end function

    subroutine claim_r4(x) bind(c)
      import
      real(r4), value :: x
    end subroutine
    real(r4) function unary_r4(x) bind(c)
      import
      real(r4), value :: x
    end function
    real(r4) function binary_r4(x, lane) bind(c)
      import
      real(r4), value :: x
      integer(i4), value :: lane
    end function
    real(r4) function binary_r4_i8(x, lane) bind(c)
      import
      real(r4), value :: x
      integer(i8), value :: lane
    end function

    subroutine claim_r8(x) bind(c)
      import
      real(r8), value :: x
    end subroutine
    real(r8) function unary_r8(x) bind(c)
      import
      real(r8), value :: x
    end function
    real(r8) function binary_r8(x, lane) bind(c)
      import
      real(r8), value :: x
      integer(i4), value :: lane
    end function
    real(r8) function binary_r8_i8(x, lane) bind(c)
      import
      real(r8), value :: x
      integer(i8), value :: lane
    end function
  end interface

  ! The standard does not let C take these logicals, so they go to procedures
  ! of the module that are never defined.
  interface
    integer(i4) module function ballot__l4_needs_fplugin_reconv(x)
      logical(4), value :: x
    end function
    logical module function any__l4_needs_fplugin_reconv(x)
      logical(4), value :: x
    end function
    logical module function all__l4_needs_fplugin_reconv(x)
      logical(4), value :: x
    end function
    module subroutine assert_uniform__l4(x)
      logical(4), value :: x
    end subroutine
    logical(4) module function assume_uniform__l4(x)
      logical(4), value :: x
    end function

    integer(i4) module function ballot__l8_needs_fplugin_reconv(x)
      logical(8), value :: x
    end function
    logical module function any__l8_needs_fplugin_reconv(x)
      logical(8), value :: x
    end function
    logical module function all__l8_needs_fplugin_reconv(x)
      logical(8), value :: x
    end function
    module subroutine assert_uniform__l8(x)
      logical(8), value :: x
    end subroutine
    logical(8) module function assume_uniform__l8(x)
      logical(8), value :: x
    end function
  end interface

  interface reconv_ballot
    procedure ballot__l4_needs_fplugin_reconv, ballot__l8_needs_fplugin_reconv
  end interface
  interface reconv_any
    procedure any__l4_needs_fplugin_reconv, any__l8_needs_fplugin_reconv
  end interface
  interface reconv_all
    procedure all__l4_needs_fplugin_reconv, all__l8_needs_fplugin_reconv
  end interface

  procedure(query), bind(c, name=p//'lane_id'//s) :: reconv_lane_id
  procedure(query), bind(c, name=p//'warp_size'//s) :: reconv_warp_size
  procedure(query), bind(c, name=p//'active_mask'//s) :: reconv_active_mask
  procedure(action), bind(c, name=p//'sync'//s) :: reconv_sync
  procedure(action), bind(c, name=p//'assert_converged'//s) :: &
    reconv_assert_converged
  procedure(action), bind(c, name=p//'allow_partial'//s) :: &
    reconv_allow_partial

  procedure(claim_i4), bind(c, name=p//'assert_uniform__i4'//s) :: assert_i4
  procedure(claim_i8), bind(c, name=p//'assert_uniform__i8'//s) :: assert_i8
  procedure(claim_r4), bind(c, name=p//'assert_uniform__r4'//s) :: assert_r4
  procedure(claim_r8), bind(c, name=p//'assert_uniform__r8'//s) :: assert_r8
  interface reconv_assert_uniform
    procedure assert_i4, assert_i8, assert_r4, assert_r8
    procedure assert_uniform__l4, assert_uniform__l8
  end interface

  procedure(unary_i4), bind(c, name=p//'assume_uniform__i4'//s) :: assume_i4
  procedure(unary_i8), bind(c, name=p//'assume_uniform__i8'//s) :: assume_i8
  procedure(unary_r4), bind(c, name=p//'assume_uniform__r4'//s) :: assume_r4
  procedure(unary_r8), bind(c, name=p//'assume_uniform__r8'//s) :: assume_r8
  interface reconv_assume_uniform
    procedure assume_i4, assume_i8, assume_r4, assume_r8
    procedure assume_uniform__l4, assume_uniform__l8
  end interface

  procedure(unary_i4), bind(c, name=p//'broadcast__i4'//s) :: first_i4
  procedure(unary_i8), bind(c, name=p//'broadcast__i8'//s) :: first_i8
  procedure(unary_r4), bind(c, name=p//'broadcast__r4'//s) :: first_r4
  procedure(unary_r8), bind(c, name=p//'broadcast__r8'//s) :: first_r8
  interface reconv_broadcast
    procedure first_i4, first_i8, first_r4, first_r8
  end interface

  procedure(binary_i4), bind(c, name=p//'shuffle__i4'//s) :: idx_i4
  procedure(binary_i8), bind(c, name=p//'shuffle__i8'//s) :: idx_i8
  procedure(binary_r4), bind(c, name=p//'shuffle__r4'//s) :: idx_r4
  procedure(binary_r8), bind(c, name=p//'shuffle__r8'//s) :: idx_r8
  procedure(binary_i4_i8), bind(c, name=p//'shuffle__i4_i8'//s) :: &
    idx_i4_i8
  procedure(binary_i8_i8), bind(c, name=p//'shuffle__i8_i8'//s) :: &
    idx_i8_i8
  procedure(binary_r4_i8), bind(c, name=p//'shuffle__r4_i8'//s) :: &
    idx_r4_i8
  procedure(binary_r8_i8), bind(c, name=p//'shuffle__r8_i8'//s) :: &
    idx_r8_i8
  interface reconv_shuffle
    procedure idx_i4, idx_i8, idx_r4, idx_r8
    procedure idx_i4_i8, idx_i8_i8, idx_r4_i8, idx_r8_i8
  end interface

  procedure(binary_i4), bind(c, name=p//'shuffle_xor__i4'//s) :: xor_i4
  procedure(binary_i8), bind(c, name=p//'shuffle_xor__i8'//s) :: xor_i8
  procedure(binary_r4), bind(c, name=p//'shuffle_xor__r4'//s) :: xor_r4
  procedure(binary_r8), bind(c, name=p//'shuffle_xor__r8'//s) :: xor_r8
  procedure(binary_i4_i8), bind(c, name=p//'shuffle_xor__i4_i8'//s) :: &
    xor_i4_i8
  procedure(binary_i8_i8), bind(c, name=p//'shuffle_xor__i8_i8'//s) :: &
    xor_i8_i8
  procedure(binary_r4_i8), bind(c, name=p//'shuffle_xor__r4_i8'//s) :: &
    xor_r4_i8
  procedure(binary_r8_i8), bind(c, name=p//'shuffle_xor__r8_i8'//s) :: &
    xor_r8_i8
  interface reconv_shuffle_xor
    procedure xor_i4, xor_i8, xor_r4, xor_r8
    procedure xor_i4_i8, xor_i8_i8, xor_r4_i8, xor_r8_i8
  end interface

  procedure(binary_i4), bind(c, name=p//'shuffle_up__i4'//s) :: up_i4
  procedure(binary_i8), bind(c, name=p//'shuffle_up__i8'//s) :: up_i8
  procedure(binary_r4), bind(c, name=p//'shuffle_up__r4'//s) :: up_r4
  procedure(binary_r8), bind(c, name=p//'shuffle_up__r8'//s) :: up_r8
  procedure(binary_i4_i8), bind(c, name=p//'shuffle_up__i4_i8'//s) :: &
    up_i4_i8
  procedure(binary_i8_i8), bind(c, name=p//'shuffle_up__i8_i8'//s) :: &
    up_i8_i8
  procedure(binary_r4_i8), bind(c, name=p//'shuffle_up__r4_i8'//s) :: &
    up_r4_i8
  procedure(binary_r8_i8), bind(c, name=p//'shuffle_up__r8_i8'//s) :: &
    up_r8_i8
  interface reconv_shuffle_up
    procedure up_i4, up_i8, up_r4, up_r8
    procedure up_i4_i8, up_i8_i8, up_r4_i8, up_r8_i8
  end interface

  procedure(binary_i4), bind(c, name=p//'shuffle_down__i4'//s) :: down_i4
  procedure(binary_i8), bind(c, name=p//'shuffle_down__i8'//s) :: down_i8
  procedure(binary_r4), bind(c, name=p//'shuffle_down__r4'//s) :: down_r4
  procedure(binary_r8), bind(c, name=p//'shuffle_down__r8'//s) :: down_r8
  procedure(binary_i4_i8), bind(c, name=p//'shuffle_down__i4_i8'//s) :: &
    down_i4_i8
  procedure(binary_i8_i8), bind(c, name=p//'shuffle_down__i8_i8'//s) :: &
    down_i8_i8
  procedure(binary_r4_i8), bind(c, name=p//'shuffle_down__r4_i8'//s) :: &
    down_r4_i8
  procedure(binary_r8_i8), bind(c, name=p//'shuffle_down__r8_i8'//s) :: &
    down_r8_i8
  interface reconv_shuffle_down
    procedure down_i4, down_i8, down_r4, down_r8
    procedure down_i4_i8, down_i8_i8, down_r4_i8, down_r8_i8
  end interface

  procedure(unary_i4), bind(c, name=p//'reduce_add__i4'//s) :: add_i4
  procedure(unary_i8), bind(c, name=p//'reduce_add__i8'//s) :: add_i8
  procedure(unary_r4), bind(c, name=p//'reduce_add__r4'//s) :: add_r4
  procedure(unary_r8), bind(c, name=p//'reduce_add__r8'//s) :: add_r8
  interface reconv_reduce_add
    procedure add_i4, add_i8, add_r4, add_r8
  end interface

  procedure(unary_i4), bind(c, name=p//'reduce_min__i4'//s) :: min_i4
  procedure(unary_i8), bind(c, name=p//'reduce_min__i8'//s) :: min_i8
  procedure(unary_r4), bind(c, name=p//'reduce_min__r4'//s) :: min_r4
  procedure(unary_r8), bind(c, name=p//'reduce_min__r8'//s) :: min_r8
  interface reconv_reduce_min
    procedure min_i4, min_i8, min_r4, min_r8
  end interface

  procedure(unary_i4), bind(c, name=p//'reduce_max__i4'//s) :: max_i4
  procedure(unary_i8), bind(c, name=p//'reduce_max__i8'//s) :: max_i8
  procedure(unary_r4), bind(c, name=p//'reduce_max__r4'//s) :: max_r4
  procedure(unary_r8), bind(c, name=p//'reduce_max__r8'//s) :: max_r8
  interface reconv_reduce_max
    procedure max_i4, max_i8, max_r4, max_r8
  end interface
end module
