/* Stop a kernel that does not end.
   SPDX-License-Identifier: GPL-3.0-or-later */

#include "machine.h"

#include <inttypes.h>

/* Stop MACHINE if it has been interrupted, or has run for too long.  */

void
watch (struct machine *machine)
{
  const struct launch *launch = machine->launch;
  if (launch->interrupt && *launch->interrupt)
    stop_machine (machine, NULL, OUTCOME_INTERRUPTED, "interrupted");
  if (launch_issued (launch) > launch->limit)
    {
      char what[100];
      snprintf (what, sizeof what, "no end after %" PRIu64 " instructions",
		launch->limit);
      stop_machine (machine, NULL, OUTCOME_FAULT, what);
    }
}
