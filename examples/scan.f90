! Prefix sums of the columns of a matrix, with one warp for each column.
! SPDX-License-Identifier: MIT

program scan
  use reconv
  implicit none
  integer, parameter :: rows = 100, columns = 3
  integer :: a(rows, columns), r, c, lane, wrong

  a = reshape([((r + c - 2, r = 1, rows), c = 1, columns)], shape(a))

  !$acc parallel loop gang vector_length(32) copy(a)
  !$omp target teams distribute map(a)
  do c = 1, columns
    !$acc loop vector
    !$omp simd
    do lane = 0, 31
      if (lane < reconv_warp_size()) call scan_column(a(:, c), rows)
    end do
  end do

  wrong = count(a /= reshape([((r * (2 * c + r - 3) / 2, r = 1, rows), &
                               c = 1, columns)], shape(a)))
  print '(2(a, i0))', 'last ', a(rows, columns), ', wrong ', wrong
  if (wrong /= 0) error stop

contains

  ! Replace the elements of COLUMN by their prefix sums.  A whole warp calls
  ! this, and takes as many elements at a time as it has lanes.
  subroutine scan_column(column, n)
    !$acc routine seq
    !$omp declare target
    integer, value :: n
    integer, intent(inout) :: column(n)
    integer :: lane, width, carry, start, i, x, distance, before

    lane = reconv_lane_id()
    width = reconv_warp_size()
    carry = 0
    do start = 1, n, width
      i = start + lane
      x = 0
      if (i <= n) x = column(i)
      distance = 1
      do while (distance < width)
        before = reconv_shuffle_up(x, distance)
        if (lane >= distance) x = x + before
        distance = 2 * distance
      end do
      if (i <= n) column(i) = carry + x
      carry = carry + reconv_shuffle(x, width - 1)
    end do
  end subroutine
end program
