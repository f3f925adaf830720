! OpenMP's reductions across lanes take no loop.
! { dg-do link }
! { dg-options "-O2 -fopenmp -foffload-options=-misa=sm_80" }

program simd
  implicit none
  real(8) :: sums(4), s
  integer :: tops(4), top, i, j

  !$omp target teams distribute num_teams(2) private(s, top) map(from: sums, tops)
  do i = 1, 4
    s = i
    top = -100
    !$omp simd reduction(+:s) reduction(max:top)
    do j = 1, 50
      s = s + 0.25d0 * j
      top = max (top, -i - abs (j - 40))
    end do
    sums(i) = s
    tops(i) = top
  end do
  if (any (sums /= [(i + 318.75d0, i = 1, 4)])) stop 1
  if (any (tops /= [(-i, i = 1, 4)])) stop 2
end program

! { dg-final { model-run } }
! { dg-final { scan-ptx-times {redux\.sync\.max\.s32} 1 } }
! { dg-final { scan-ptx-times {shfl\.sync\.bfly} 10 } }
