! The builtins of a gang in Fortran.
! SPDX-License-Identifier: GPL-3.0-or-later

! { dg-do run }
! { dg-options "-Wall -Wno-compare-reals" }
! { dg-variants "-O0 -fopenacc" "-O2 -fopenacc" "-O2 -fopenmp" }

program gang
  use reconv
  implicit none
  integer :: w, lane, id, n, size(0:127), board(0:127), next(0:127)
  integer(8) :: scan(0:127)
  real :: least(0:127), most(0:127)
  complex(8) :: total(0:127)
  logical :: odd(0:127)

  !$acc parallel loop worker num_workers(4) vector_length(32) &
  !$acc& create(board) copyout(size, next, scan, least, most, total, odd)
  !$omp target parallel num_threads(4) &
  !$omp& map(board, size, next, scan, least, most, total, odd)
  do w = 1, 4
    !$acc loop vector private(id, n)
    !$omp simd private(id, n)
    do lane = 0, 31
      if (lane >= reconv_warp_size()) cycle
      id = reconv_thread_id()
      n = reconv_gang_size()
      size(id) = n
      scan(id) = reconv_gang_scan_add(id * 2_8**32)
      least(id) = reconv_gang_reduce_min(real(-id))
      most(id) = reconv_gang_reduce_max(real(-id))
      total(id) = reconv_gang_reduce_add(cmplx(1, id, 8))
      odd(id) = reconv_gang_broadcast(mod(id, 2) == 1, thread=n - 1)
      board(id) = id
      call reconv_gang_sync()
      next(id) = board(mod(id + 1, n))
      call reconv_gang_sync()
    end do
  end do
  !$omp end target parallel

  n = size(0)
  do id = 0, n - 1
    if (size(id) /= n .or. scan(id) /= id * (id + 1) * 2_8**31) error stop 1
    if (least(id) /= 1 - n .or. most(id) /= 0) error stop 2
    if (total(id) /= cmplx(n, n * (n - 1) / 2, 8)) error stop 3
    if ((odd(id) .neqv. n > 1) .or. next(id) /= mod(id + 1, n)) error stop 4
  end do
  print '(a, i0)', 'gang size ', n
end program

! { dg-final { model-run -output "gang size 128" } }
