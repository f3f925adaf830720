/* What becomes of each statement of vector-single code.
   SPDX-License-Identifier: GPL-3.0-or-later  */

#ifndef RECONV_ACTIONS_H
#define RECONV_ACTIONS_H

namespace reconv {

enum class action
{
  none,    /* It only computes, and does no harm with wrong operands.  */
  all,     /* All lanes can run it, if they have the right operands.  */
  routine, /* It calls a vector routine, so they all must.  */
  first,   /* Lane 0 alone must run it.  */
  unknown
};

action action_of (gimple *stmt);

/* Whether STMT stores to a variable of which each lane has a copy.  */
bool frame_store_p (const gimple *stmt);

/* Whether STMT may read memory that another lane can write, or write memory
   that another can read.  */
bool reads_shared_p (gimple *stmt);
bool writes_shared_p (gimple *stmt);

/* The statement that defines the pointer behind REFERENCE, or null.  */
gimple *pointer_behind (tree reference);

/* Whether STMT loads from the data that a region is launched with.  */
bool loads_launch_data_p (const gimple *stmt);

/* Whether STMT finds the place where a long vector adds up a reduction.  */
bool finds_total_p (const gimple *stmt);

} // namespace reconv

#endif
