/* Reuse the results of plain collectives where the same threads run them.
   SPDX-License-Identifier: GPL-3.0-or-later  */

#ifndef RECONV_REUSE_H
#define RECONV_REUSE_H

namespace reconv {

unsigned reuse_results (function *fun);

} // namespace reconv

#endif
