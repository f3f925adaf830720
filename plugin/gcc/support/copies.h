/* Looking through the copies that unoptimized code has.
   SPDX-License-Identifier: GPL-3.0-or-later  */

#ifndef RECONV_COPIES_H
#define RECONV_COPIES_H

namespace reconv {

/* The integer constant that VALUE is, or is a copy of; otherwise null.  */
tree copied_constant (tree value);

/* The statement that computes what VALUE is, or is a copy of; or null.  */
const gimple *copied_definition (tree value);

} // namespace reconv

#endif
