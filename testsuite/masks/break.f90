! A path to an exit or a return belongs to its iteration.
! { dg-do link }
! { dg-variants "-O0 -fopenacc" "-O2 -fopenacc" "-O2 -fopenmp" }
! { dg-additional-options "-foffload-options=-lgfortran" }

module search
  use reconv
contains
  integer function find(key, n)
    !$acc routine seq
    !$omp declare target
    integer, value :: key, n
    integer :: i
    find = 0
    do i = 0, n - 1
      if (i == key) then
        find = reconv_reduce_add(1)
        return
      end if
    end do
  end function
end module

program main
  use search
  integer :: sums(0:31), counts(0:31), lane, i, n
  n = command_argument_count() + 4
  !$acc parallel loop vector vector_length(32) private(i) copyout(sums, counts)
  !$omp target simd private(i) map(sums, counts)
  do lane = 0, 31
    do i = 0, n - 1
      if (i == lane / 8) then
        sums(lane) = reconv_reduce_min(lane)
        exit
      end if
    end do
    counts(lane) = find(mod(lane, 3), n)
  end do
  do lane = 0, 31
    if (sums(lane) /= lane / 8 * 8) stop 1
    if (counts(lane) /= merge(10, 11, mod(lane, 3) == 2)) stop 2
  end do
end program

! { dg-final { model-run } }
! { dg-final { with-options -fplugin-arg-reconv-disable=ties { model-run-fails } } }
