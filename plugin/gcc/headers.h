/* Keep nested loops from sharing a header when the CFG is built.
   SPDX-License-Identifier: GPL-3.0-or-later  */

#ifndef RECONV_HEADERS_H
#define RECONV_HEADERS_H

namespace reconv {

unsigned keep_headers (function *fun);

} // namespace reconv

#endif
