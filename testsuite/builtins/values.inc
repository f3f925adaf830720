! The subroutine NAME of values.f90, for a TYPE whose inputs come from MAKE.
! From LEVEL 2 on it has sums, from 3 an order, and from 4 bits.

#define OUT(OP, W) out(OP, W, l, t)
#define MOVES(W) \
  OUT(shuffle, W) = reconv_shuffle(x, asks(shuffle, W, l, t), 2**W); \
  OUT(shuffle_xor, W) = reconv_shuffle_xor(x, asks(shuffle_xor, W, l, t), 2**W); \
  OUT(shuffle_up, W) = reconv_shuffle_up(x, asks(shuffle_up, W, l, t), 2_8**W); \
  OUT(shuffle_down, W) = reconv_shuffle_down(x, int(asks(shuffle_down, W, l, t), 8), 2**W); \
  OUT(broadcast, W) = reconv_broadcast(x, width=2**W)
#define SUMS(W) MOVES(W); \
  OUT(reduce_add, W) = reconv_reduce_add(x, 2**W); \
  OUT(scan_add, W) = reconv_scan_add(x, 2**W); \
  OUT(exscan_add, W) = reconv_exscan_add(x, 2**W)
#define REALS(W) SUMS(W); \
  OUT(reduce_min, W) = reconv_reduce_min(x, 2**W); \
  OUT(reduce_max, W) = reconv_reduce_max(x, 2**W); \
  OUT(scan_min, W) = reconv_scan_min(x, 2**W); \
  OUT(scan_max, W) = reconv_scan_max(x, 2**W)
#define INTEGERS(W) REALS(W); \
  OUT(reduce_and, W) = reconv_reduce_and(x, 2**W); \
  OUT(reduce_or, W) = reconv_reduce_or(x, 2**W); \
  OUT(reduce_xor, W) = reconv_reduce_xor(x, 2**W)

#if LEVEL == 1
#define BODY MOVES
#define LAST broadcast
#elif LEVEL == 2
#define BODY SUMS
#define LAST exscan_add
#elif LEVEL == 3
#define BODY REALS
#define LAST scan_max
#else
#define BODY INTEGERS
#define LAST reduce_xor
#endif

  subroutine NAME()
    TYPE :: in(0:31, trials), out(LAST, 0:5, 0:31, trials), x, expected
    integer :: t, l, w, op
    logical :: from(0:31)
    in = reshape([(MAKE, l = 1, size(in))], shape(in))

    if (whole) then
      !$acc parallel loop gang vector_length(32) copy(in, out, asks)
      !$omp target teams distribute map(in, out, asks)
      do t = 1, trials
        !$acc loop vector private(x)
        !$omp simd private(x)
        do l = 0, 31
          x = in(l, t)
          BODY(0); BODY(1); BODY(2); BODY(3); BODY(4); BODY(5)
        end do
      end do
    else
      !$acc parallel loop gang vector_length(32) copy(in, out, asks, here)
      !$omp target teams distribute map(in, out, asks, here)
      do t = 1, trials
        !$acc loop vector private(x)
        !$omp simd private(x)
        do l = 0, 31
          if (.not. here(l, t)) cycle
          x = in(l, t)
          BODY(0); BODY(1); BODY(2); BODY(3); BODY(4); BODY(5)
        end do
      end do
    end if

    do t = 1, trials
      do l = 0, 31
        do w = 0, merge(5, -1, here(l, t))
          do op = shuffle, LAST
            from = contributors(op, w, l, t)
            select case (op)
#if LEVEL >= 2
            case (reduce_add:exscan_add)
              expected = sum(in(:, t), from)
#endif
#if LEVEL >= 3
            case (reduce_min, scan_min)
              expected = minval(in(:, t), from)
            case (reduce_max, scan_max)
              expected = maxval(in(:, t), from)
#endif
#if LEVEL >= 4
            case (reduce_and)
              expected = iall(in(:, t), from)
            case (reduce_or)
              expected = iany(in(:, t), from)
            case (reduce_xor)
              expected = iparity(in(:, t), from)
#endif
            case default
              expected = in(findloc(from, .true., 1) - 1, t)
            end select
            call expect(logical(OUT(op, w) EQUAL expected), 'values', 1000 * kind(x) + 100 * w + op, l, t)
          end do
        end do
      end do
    end do
  end subroutine

#undef NAME
#undef TYPE
#undef MAKE
#undef BODY
#undef LAST
