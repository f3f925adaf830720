/* The Graphviz files of graph=DIR.
   SPDX-License-Identifier: GPL-3.0-or-later  */

#ifndef RECONV_GRAPHVIZ_H
#define RECONV_GRAPHVIZ_H

namespace reconv {

/* The pass, and its gates in the host compiler and in a device compiler.  */
bool drawing_source_p (const function *fun);
bool drawing_device_code_p (const function *fun);
unsigned draw_graph (function *fun);

} // namespace reconv

#endif
