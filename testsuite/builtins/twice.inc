! The body of a function of L that tests every builtin twice on the type of X.
x = l
call reconv_assert_uniform(reconv_assume_uniform(x - x))
call reconv_assert_uniform(reconv_assume_uniform(x - x))
call reconv_sync()
call reconv_sync()
ok = reconv_lane_id() == l .and. reconv_lane_id() == l
ok = ok .and. reconv_warp_size() + reconv_warp_size() == 64
ok = ok .and. reconv_active_mask() + reconv_active_mask() == -2
ok = ok .and. reconv_ballot(x < 2) + reconv_ballot(logical(x < 1, 8)) == 4
ok = ok .and. reconv_any(x > 30) .and. reconv_any(logical(x > 30, 8))
ok = ok .and. reconv_all(x < 32) .and. reconv_all(logical(x < 32, 8))
ok = ok .and. reconv_broadcast(x) + reconv_broadcast(x + 1) == 1
ok = ok .and. reconv_shuffle(x, 9) + reconv_shuffle(x, 1) == 10
ok = ok .and. reconv_shuffle(x, 9_8) + reconv_shuffle(x, 1_8) == 10
ok = ok .and. reconv_shuffle_xor(x, 31) + reconv_shuffle_xor(x, 0) == 31
ok = ok .and. reconv_shuffle_up(x, 1) + reconv_shuffle_up(x, 1) == 2 * max(l - 1, 0)
ok = ok .and. reconv_shuffle_down(x, 1) + reconv_shuffle_down(x, 1) == 2 * min(l + 1, 31)
ok = ok .and. reconv_reduce_add(x) + reconv_reduce_add(x + 1) == 1024
ok = ok .and. reconv_reduce_min(x) + reconv_reduce_min(x + 1) == 1
ok = ok .and. reconv_reduce_max(x) + reconv_reduce_max(x + 1) == 63
