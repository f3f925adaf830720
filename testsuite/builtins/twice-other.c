/* The second unit of twice.c and twice.C.  */

#include "twice.h"

EACH_TYPE (CHECK, there)
