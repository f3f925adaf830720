/* Withhold the passes that no mark can make safe.
   SPDX-License-Identifier: GPL-3.0-or-later  */

#ifndef RECONV_GATES_H
#define RECONV_GATES_H

namespace reconv {

/* A callback for PLUGIN_OVERRIDE_GATE.  */
void override_gate (void *gate, void *);

} // namespace reconv

#endif
