/* Facts about the compiler that loaded the plugin.
   SPDX-License-Identifier: GPL-3.0-or-later  */

#ifndef RECONV_COMPILER_H
#define RECONV_COMPILER_H

namespace reconv {

enum class compiler_kind
{
  host,
  nvptx,
  amdgcn
};

compiler_kind this_compiler ();

/* The value of the integer option NAME, spelled as in "-fopenacc", for the
   current function; 0 if this compiler has no such option.  */
int option_value (const char *name);

} // namespace reconv

#endif
