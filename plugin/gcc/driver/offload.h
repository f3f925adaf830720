/* Load the plugin into the device compilers too.
   SPDX-License-Identifier: GPL-3.0-or-later  */

#ifndef RECONV_OFFLOAD_H
#define RECONV_OFFLOAD_H

namespace reconv {

/* The one canonical path of the plugin's file.  */
const char *plugin_path ();

void forward_to_device_compilers ();

} // namespace reconv

#endif
