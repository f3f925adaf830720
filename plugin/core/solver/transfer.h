/* What integer operations make of the facts on their operands.
   SPDX-License-Identifier: GPL-3.0-or-later  */

#ifndef RECONV_CORE_SOLVER_TRANSFER_H
#define RECONV_CORE_SOLVER_TRANSFER_H

#include "core/solver/program.h"

/* Set RESULT to the fact on VALUE, an operation from RC_OP_ADD to RC_OP_LE on
   A and B.  */
void rc_transfer_binary (const struct rc_value *value, const struct rc_fact *a,
			 const struct rc_fact *b, struct rc_fact *result);

/* A, converted to WIDTH bits; IS_SIGNED says how to extend it.  */
struct rc_fact rc_transfer_convert (const struct rc_fact *a, unsigned width,
				    bool is_signed);

/* A if CONDITION is not zero, and otherwise B.  */
struct rc_fact rc_transfer_select (const struct rc_fact *condition,
				   const struct rc_fact *a,
				   const struct rc_fact *b);

#endif
