/* The steps of the protection that have a fixed place among the passes.
   SPDX-License-Identifier: GPL-3.0-or-later  */

#ifndef RECONV_STAGES_H
#define RECONV_STAGES_H

namespace reconv {

/* Once FUN is in SSA form, and after early inlining.  */
unsigned prepare (function *fun);
unsigned split_early (function *fun);

/* At the end of the early passes.  */
unsigned summarize (function *fun);

/* Before the IPA passes of the host.  */
unsigned untie_fallbacks (function *);

/* At the start of the late passes, and once FUN has been lowered.  */
unsigned drop_early_marks (function *fun);
unsigned split_late (function *fun);

/* Before the last round of passes that copy blocks.  */
unsigned reuse (function *fun);

/* Place the masks, and remove the ties.  */
unsigned enforce (function *fun);

} // namespace reconv

#endif
