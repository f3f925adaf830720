/* Faster endings for GCC's own reductions.
   SPDX-License-Identifier: GPL-3.0-or-later  */

#ifndef RECONV_REDUCTIONS_H
#define RECONV_REDUCTIONS_H

namespace reconv {

/* Lower those .GOACC_REDUCTION (FINI) of FUN for which there is better code
   than GCC's.  Its loops have been assigned to axes.  */
unsigned lower_reductions (function *fun);

/* Replace the loops that end its OpenMP reductions, once those are lowered. */
unsigned unroll_butterflies (function *fun);

} // namespace reconv

#endif
