/* Collectives that order.c and const.c cannot see.  */

#include "check.h"

DEVICE unsigned vote (int x) { return reconv_ballot (x); }
DEVICE int count_elsewhere (int x) { return reconv_reduce_add (x); }
