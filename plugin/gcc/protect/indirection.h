/* Reach chosen variables through pointers.
   SPDX-License-Identifier: GPL-3.0-or-later  */

#ifndef RECONV_INDIRECTION_H
#define RECONV_INDIRECTION_H

namespace reconv {

class indirection
{
public:
  /* Replace each mention of a chosen variable in STMT, which may be a phi.  */
  void rewrite (gimple *stmt);

protected:
  /* Whether the declaration DECL is one of the variables.  */
  virtual bool chosen_p (tree decl) = 0;

  /* An SSA name for the address of VAR.  Append to SEQ what computes it.  */
  virtual tree point_to (tree var, gimple_seq *seq) = 0;

private:
  bool chosen_address_p (tree value);
  tree name_address (tree address);
  static tree rewrite_operand (tree *node, int *walk_subtrees, void *data);

  gimple_seq m_seq = nullptr;
};

} // namespace reconv

#endif
