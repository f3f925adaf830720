/* Numbers that follow a statement through GIMPLE and RTL.
   SPDX-License-Identifier: GPL-3.0-or-later  */

#ifndef RECONV_IDENTITY_H
#define RECONV_IDENTITY_H

namespace reconv {

/* An identity is positive.  */
typedef int identity;

/* The identity that LOC carries, or 0.  */
identity identity_of (location_t loc);

/* A location that reads as LOC does and carries a new identity.  An unknown
   one, which insns do not keep, becomes that of the current function.  */
location_t with_new_identity (location_t loc);

} // namespace reconv

#endif
