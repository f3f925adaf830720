/* The functions of names.c.  */

#include "check.h"

#define CASE(NAME, TYPE)						\
  DEVICE TYPE NAME (TYPE x) { return reconv_ballot (x); }
#include "names.def"
