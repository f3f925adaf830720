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

/* The argument that the option NAME, spelled as in "-misa=", has chosen from
   a fixed list.  This compiler must have the option.  */
const char *option_choice (const char *name);

/* What the nvptx compiler makes code for: 80 for sm_80, 63 for PTX 6.3.  */
long nvptx_architecture ();
long nvptx_version ();

/* Give the integer option NAME that VALUE, for the current function.  */
void set_option_value (const char *name, int value);

/* Whether OpenACC or OpenMP is on.  */
bool offloading_p ();

/* Whether this is lto1, as the device compilers are.  */
bool linking_p ();

/* Whether the optimizing pipeline runs on FUN: neither -O0 nor -Og.  */
bool optimizing_p (function *fun);

/* Whether FUN is compiled with -O0.  */
bool unoptimized_p (function *fun);

/* Whether VERSION is the GCC that the plugin was built for.  If it is not,
   give an error.  */
bool check_version (const plugin_gcc_version *version);

} // namespace reconv

#endif
