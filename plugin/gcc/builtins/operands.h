/* Give the asms of nvptx operands of the right width.
   SPDX-License-Identifier: GPL-3.0-or-later  */

#ifndef RECONV_OPERANDS_H
#define RECONV_OPERANDS_H

namespace reconv {

/* After the last optimization of RTL.  */
unsigned narrow_operands (function *fun);

} // namespace reconv

#endif
