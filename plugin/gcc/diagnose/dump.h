/* The stage reconv_divergence: the dump and the statistics.
   SPDX-License-Identifier: GPL-3.0-or-later  */

#ifndef RECONV_DUMP_H
#define RECONV_DUMP_H

namespace reconv {

unsigned report_divergence (function *fun);

} // namespace reconv

#endif
