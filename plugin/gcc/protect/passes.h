/* Give each pass, just before it runs, the marks that it is to see.
   SPDX-License-Identifier: GPL-3.0-or-later  */

#ifndef RECONV_PASSES_H
#define RECONV_PASSES_H

namespace reconv {

/* Callbacks for PLUGIN_OVERRIDE_GATE and PLUGIN_PASS_EXECUTION.  */
void override_gate (void *data, void *);
void before_pass (void *data, void *);

} // namespace reconv

#endif
