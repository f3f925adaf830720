! Sum an array with one atomic addition for each warp.
! SPDX-License-Identifier: MIT

program reduce
  use reconv
  implicit none
  integer, parameter :: n = 1000
  integer :: a(n), i, lane
  integer(8) :: total, part

  a = [(i, i = 1, n)]
  total = 0

  !$acc parallel loop gang vector copyin(a) copy(total) private(part, lane)
  !$omp target teams distribute simd map(a, total) private(part, lane)
  do i = 1, n
    part = reconv_reduce_add(int(a(i), 8))
    lane = reconv_lane_id()
    if (lane == reconv_broadcast(lane)) call add(total, part)
  end do

  print '(a, i0)', 'sum ', total
  if (total /= sum(a)) error stop

contains

  ! GCC 12 miscompiles an OpenMP atomic that stands in the simd loop itself.
  subroutine add(total, part)
    !$acc routine seq
    !$omp declare target
    integer(8), intent(inout) :: total
    integer(8), value :: part

    !$acc atomic
    !$omp atomic
    total = total + part
  end subroutine
end program
