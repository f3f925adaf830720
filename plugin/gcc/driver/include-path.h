/* Let the source find reconv.h and the Fortran module with no flag.
   SPDX-License-Identifier: GPL-3.0-or-later  */

#ifndef RECONV_INCLUDE_PATH_H
#define RECONV_INCLUDE_PATH_H

namespace reconv {

void add_include_path ();

} // namespace reconv

#endif
