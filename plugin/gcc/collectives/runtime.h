/* The functions of the device's runtime libraries.
   SPDX-License-Identifier: GPL-3.0-or-later  */

#ifndef RECONV_RUNTIME_H
#define RECONV_RUNTIME_H

namespace reconv {

/* The name by which the linker knows FNDECL; its plain name for a C++ function
   that has not been mangled yet.  */
const char *symbol_name (tree fndecl);

/* Whether this unit has the definition of FNDECL.  */
bool defined_here_p (tree fndecl);

/* Whether FNDECL is a builtin of GCC or has the name of a function of libgomp,
   libc, libm, libgfortran or the C++ runtime.  */
bool runtime_name_p (tree fndecl);

/* Whether a call to FNDECL is sure to run such a function, and so reaches no
   collective but those in the catalogue.  */
bool runtime_function_p (tree fndecl);

} // namespace reconv

#endif
