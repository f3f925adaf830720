/* What reconv-run shares with the driver in the programs that it starts.
   SPDX-License-Identifier: GPL-3.0-or-later */

#ifndef SIM_SESSION_H
#define SIM_SESSION_H

#include "sim/rejoin.h"

#include <stdatomic.h>

/* The variable of the environment that names the file with the session.  */
#define SESSION_VARIABLE "RECONV_RUN_SESSION"

struct session
{
  enum rejoin_rule rule;
  uint64_t seed, limit;
  bool stats;

  /* Whether a kernel was launched, one had a fault, or the simulator could
     not run one.  */
  atomic_bool launched, faulted, refused;
};

#endif
