! The warp builtins of the Fortran module, on every type and width, in whole
! warps and among random sets of lanes, against a serial reference.
! SPDX-License-Identifier: GPL-3.0-or-later

! { dg-do run }
! { dg-options "-cpp -ffree-line-length-none -Wall -Wno-compare-reals" }
! { dg-variants "-O0 -fopenacc" "-O2 -fopenacc -foffload-options=-misa=sm_80" "-O2 -fopenmp -std=f2008 -pedantic" }

module reference
  implicit none
  integer, parameter :: trials = 12
  enum, bind(c)
    enumerator :: shuffle = 1, shuffle_xor, shuffle_up, shuffle_down, broadcast
    enumerator :: reduce_add, scan_add, exscan_add
    enumerator :: reduce_min, reduce_max, scan_min, scan_max
    enumerator :: reduce_and, reduce_or, reduce_xor
  end enum

  ! A trial is a warp.  These say who arrives, and what each asks a shuffle.
  logical :: here(0:31, trials), whole
  integer :: asks(shuffle_down, 0:5, 0:31, trials)
  integer :: lanes, wrong = 0

contains

  ! A number from 0 to N - 1.
  integer function below(n)
    integer, intent(in) :: n
    integer(8), save :: state = 1
    state = modulo(state * 48271, 2147483647_8)
    below = int(modulo(state / 16, int(n, 8)))
  end function

  ! The lane that the shuffle OP of lane L reads for N, in tiles of WIDTH.
  integer function source(op, l, n, width)
    integer, intent(in) :: op, l, n, width
    integer :: start, choices(shuffle_down)
    start = l - mod(l, width)
    choices = [start + modulo(n, width), ieor(l, modulo(n, width)), &
               l - modulo(n, 32), l + modulo(n, 32)]
    source = choices(op)
    if (source < start .or. source >= start + width) source = l
  end function

  ! Choose sparse and dense sets, and shuffles that stay within them.
  subroutine choose_trials()
    integer :: t, l, w, op, n
    do t = 1, trials
      do l = 0, 31
        here(l, t) = below(trials) < t .or. whole
      end do
      do l = 0, 31
        do w = 0, merge(5, -1, here(l, t))
          do op = shuffle, shuffle_down
            do
              n = below(128) - 64
              if (below(2) == 0) n = below(2**w)
              if (here(source(op, l, n, 2**w), t)) exit
            end do
            asks(op, w, l, t) = n
          end do
        end do
      end do
    end do
  end subroutine

  ! The lanes whose operands make the result of OP in lane L of trial T, in
  ! tiles of 2 ** W.
  function contributors(op, w, l, t) result(from)
    integer, intent(in) :: op, w, l, t
    logical :: from(0:31)
    integer :: width, i, id(0:31)
    width = min(2**w, lanes)
    id = [(i, i = 0, 31)]
    from = here(:, t) .and. id / width == l / width
    select case (op)
    case (shuffle:shuffle_down)
      from = id == source(op, l, asks(op, w, l, t), width)
    case (broadcast)
      from = id == minval(id, from)
    case (scan_add, scan_min, scan_max)
      from = from .and. id <= l
    case (exscan_add)
      from = from .and. id < l
    end select
  end function

  subroutine expect(right, name, what, l, t)
    logical, intent(in) :: right
    character(*), intent(in) :: name
    integer, intent(in) :: what, l, t
    if (right) return
    if (wrong < 10) print *, name, ': case', what, 'lane', l, 'trial', t
    wrong = wrong + 1
  end subroutine
end module

program values
  use reconv
  use reference
  implicit none
  integer :: pass

  do pass = 1, 2
    whole = pass == 2
    call choose_trials()
    call check_votes()
    call check_i4()
    call check_i8()
    call check_r4()
    call check_r8()
    call check_c4()
    call check_c8()
    call check_i2()
    call check_l1()
    call check_l8()
  end do
  print '(2(a, i0))', 'warp size ', lanes, ', wrong ', wrong
  if (wrong /= 0) error stop

contains

  subroutine check_votes()
    integer :: in(0:31, trials), out(10, 0:31, trials), t, l, i, x, bits(0:31)
    integer :: expected(10)
    logical :: met(0:31)
    in = reshape([((below(t), l = 0, 31), t = 1, trials)], shape(in))

    !$acc parallel loop gang vector_length(32) copy(in, out, here)
    !$omp target teams distribute map(in, out, here)
    do t = 1, trials
      !$acc loop vector private(x)
      !$omp simd private(x)
      do l = 0, 31
        out(1, l, t) = reconv_assume_uniform(reconv_warp_size())
        if (here(l, t)) then
          x = in(l, t)
          out(2, l, t) = reconv_lane_id()
          out(3, l, t) = reconv_rank()
          out(4, l, t) = reconv_active_mask()
          out(5, l, t) = reconv_ballot(x /= 0)
          call reconv_sync()
          out(6, l, t) = merge(1, 0, reconv_any(x == 2))
          out(7, l, t) = merge(1, 0, reconv_all(x /= 0))
          out(8, l, t) = reconv_match(x)
          out(9, l, t) = reconv_match(real(x, 8))
          out(10, l, t) = reconv_match(x > 1)
          call reconv_assert_uniform(reconv_any(l == 3))
        end if
      end do
    end do

    lanes = out(1, 0, 1)
    bits = [(ishft(1, mod(i, lanes)), i = 0, 31)]
    do t = 1, trials
      do l = 0, 31
        if (.not. here(l, t)) cycle
        met = contributors(reduce_add, 5, l, t)
        x = in(l, t)
        expected = [lanes, mod(l, lanes), count(met(:l - 1)), iany(bits, met), &
                    iany(bits, met .and. in(:, t) /= 0), &
                    merge(1, 0, any(met .and. in(:, t) == 2)), &
                    merge(0, 1, any(met .and. in(:, t) == 0)), &
                    (iany(bits, met .and. in(:, t) == x), i = 1, 2), &
                    iany(bits, met .and. (in(:, t) > 1 .eqv. x > 1))]
        do i = 1, size(expected)
          call expect(out(i, l, t) == expected(i), 'votes', i, l, t)
        end do
      end do
    end do
  end subroutine

! Inputs have both signs and fill all words, and no sum overflows or rounds.
#define SMALL (below(2**19) - 2**18)
#define LARGE (SMALL * 268435457_8)
#define EQUAL ==

#define LEVEL 4
#define NAME check_i4
#define TYPE integer(4)
#define MAKE SMALL
#include "values.inc"
#define NAME check_i8
#define TYPE integer(8)
#define MAKE LARGE
#include "values.inc"

#undef LEVEL
#define LEVEL 3
#define NAME check_r4
#define TYPE real(4)
#define MAKE real(SMALL, 4) / 4
#include "values.inc"
#define NAME check_r8
#define TYPE real(8)
#define MAKE real(LARGE, 8) / 4
#include "values.inc"

#undef LEVEL
#define LEVEL 2
#define NAME check_c4
#define TYPE complex(4)
#define MAKE cmplx(SMALL, SMALL, 4)
#include "values.inc"
#define NAME check_c8
#define TYPE complex(8)
#define MAKE cmplx(LARGE, LARGE, 8)
#include "values.inc"

#undef LEVEL
#define LEVEL 1
#define NAME check_i2
#define TYPE integer(2)
#define MAKE int(SMALL / 16, 2)
#include "values.inc"

#undef EQUAL
#define EQUAL .eqv.
#define NAME check_l1
#define TYPE logical(1)
#define MAKE logical(SMALL > 0, 1)
#include "values.inc"
#define NAME check_l8
#define TYPE logical(8)
#define MAKE logical(SMALL > 0, 8)
#include "values.inc"
end program

! { dg-final { model-run -output "warp size 32, wrong 0" } }
