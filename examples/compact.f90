! Stream compaction with one atomic addition for each warp.
! SPDX-License-Identifier: MIT

program compact
  use reconv
  implicit none
  integer, parameter :: n = 1000
  integer :: a(n), kept(n), total, i, keepers, before, start, wrong

  a = [(mod(7 * i, n), i = 1, n)]
  total = 0

  !$acc parallel loop gang vector copyin(a) copyout(kept) copy(total) &
  !$acc   private(keepers, before, start)
  !$omp target teams distribute simd map(a, kept, total) &
  !$omp   private(keepers, before, start)
  do i = 1, n
    if (mod(a(i), 3) == 0) then
      keepers = reconv_active_mask()
      before = iand(keepers, maskr(reconv_lane_id()))
      start = 0
      if (before == 0) start = reserve(total, popcnt(keepers))
      start = reconv_broadcast(start)
      kept(start + popcnt(before) + 1) = a(i)
    end if
  end do

  wrong = count([(count(kept(:total) == i) /= merge(1, 0, mod(i, 3) == 0), &
                  i = 0, n - 1)])
  print '(2(a, i0))', 'kept ', total, ', wrong ', wrong
  if (wrong /= 0) error stop

contains

  ! GCC 12 miscompiles an OpenMP atomic that stands in the simd loop itself.
  integer function reserve(total, more)
    !$acc routine seq
    !$omp declare target
    integer, intent(inout) :: total
    integer, value :: more

    !$acc atomic capture
    !$omp atomic capture
    reserve = total
    total = total + more
    !$omp end atomic
    !$acc end atomic
  end function
end program
