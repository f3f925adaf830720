! Every procedure of the Fortran module.
! SPDX-License-Identifier: GPL-3.0-or-later

! { dg-do run }
! { dg-options "-Wall" }
! { dg-variants "-O0 -fopenacc" "-O2 -fopenacc" "-O2 -fopenmp -std=f2008 -pedantic" }

program values
  use reconv
  implicit none
  integer :: l, lanes, votes(6, 0:31)
  real(8) :: moved(8, 4, 0:31), expected(8)

  !$acc parallel loop vector vector_length(32) copyout(votes, moved)
  !$omp target simd map(votes, moved)
  do l = 0, 31
    call look(l, votes(:, l), moved(:, :, l))
  end do

  lanes = votes(2, 5)
  if (lanes == 32) then
    if (any(votes(:, 5) /= [5, 32, -1, 63, 1, 0])) error stop 1
    expected = [0, 9, 4, 3, 8, 496, 0, 31]
  else
    if (any(votes(:, 5) /= [0, 1, 1, 1, 0, 1])) error stop 2
    expected = 5
  end if
  if (any(abs(moved(:, :, 5) - spread(expected, 2, 4)) > 0)) error stop 3
  print '(a, i0)', 'warp size ', lanes

contains

  subroutine look(l, votes, moved)
    !$acc routine seq
    !$omp declare target
    integer, value :: l
    integer, intent(out) :: votes(6)
    real(8), intent(out) :: moved(8, 4)

    votes(1) = reconv_lane_id()
    votes(2) = reconv_assume_uniform(reconv_warp_size())
    votes(3) = reconv_active_mask()
    votes(4) = reconv_ballot(l < 6)
    votes(5) = merge(1, 0, reconv_any(l == 9))
    votes(6) = merge(1, 0, reconv_all(l /= 9))
    call reconv_sync()
    call reconv_assert_uniform(reconv_any(l == 3))

    moved(1, 1) = reconv_broadcast(l)
    moved(2, 1) = reconv_shuffle(l, 9)
    moved(3, 1) = reconv_shuffle_xor(l, 1)
    moved(4, 1) = reconv_shuffle_up(l, 2)
    moved(5, 1) = reconv_shuffle_down(l, 3)
    moved(6, 1) = reconv_reduce_add(l)
    moved(7, 1) = reconv_reduce_min(l)
    moved(8, 1) = reconv_reduce_max(l)

    moved(1, 2) = reconv_broadcast(int(l, 8))
    moved(2, 2) = reconv_shuffle(int(l, 8), 9)
    moved(3, 2) = reconv_shuffle_xor(int(l, 8), 1)
    moved(4, 2) = reconv_shuffle_up(int(l, 8), 2)
    moved(5, 2) = reconv_shuffle_down(int(l, 8), 3)
    moved(6, 2) = reconv_reduce_add(int(l, 8))
    moved(7, 2) = reconv_reduce_min(int(l, 8))
    moved(8, 2) = reconv_reduce_max(int(l, 8))

    moved(1, 3) = reconv_broadcast(real(l))
    moved(2, 3) = reconv_shuffle(real(l), 9)
    moved(3, 3) = reconv_shuffle_xor(real(l), 1)
    moved(4, 3) = reconv_shuffle_up(real(l), 2)
    moved(5, 3) = reconv_shuffle_down(real(l), 3)
    moved(6, 3) = reconv_reduce_add(real(l))
    moved(7, 3) = reconv_reduce_min(real(l))
    moved(8, 3) = reconv_reduce_max(real(l))

    moved(1, 4) = reconv_broadcast(real(l, 8))
    moved(2, 4) = reconv_shuffle(real(l, 8), 9)
    moved(3, 4) = reconv_shuffle_xor(real(l, 8), 1)
    moved(4, 4) = reconv_shuffle_up(real(l, 8), 2)
    moved(5, 4) = reconv_shuffle_down(real(l, 8), 3)
    moved(6, 4) = reconv_reduce_add(real(l, 8))
    moved(7, 4) = reconv_reduce_min(real(l, 8))
    moved(8, 4) = reconv_reduce_max(real(l, 8))
  end subroutine
end program

! { dg-final { model-run -output "warp size 32" } }
