/* Which variables stay alike in the frames of all lanes.
   SPDX-License-Identifier: GPL-3.0-or-later  */

#ifndef RECONV_FRAMES_H
#define RECONV_FRAMES_H

#include "optimize/races.h"
#include "optimize/zones.h"

namespace reconv {

class frames
{
public:
  /* Those of FUN, if all lanes run the spans of WHERE.  */
  frames (function *fun, const zones &where);

  /* Whether there are too many variables to follow, or an unknown number.  */
  bool unknown_p () const;

  /* Lane 0 has to send a variable before a fork or a call.  */
  struct copy
  {
    tree decl;
    gimple *place;
  };
  const vec<copy> &copies () const { return m_copies; }

  /* Whether all lanes read the same at STMT, if they have the same operands.
   */
  bool alike_p (gimple *stmt) const;

private:
  struct variable
  {
    tree decl;
    const gimple *user = nullptr; /* A statement that may access it.  */
    bool scattered = false;       /* It is not known to one loop alone.  */
    bool differs = false;
  };

  bool reads_p (gimple *stmt, tree decl) const;
  bool writes_p (gimple *stmt, tree decl) const;
  void note (gimple *stmt, variable &var) const;
  void find_copies (const vec<gimple *> &accesses, tree decl);

  function *m_fun;
  const zones &m_zones;
  const std::unique_ptr<races> m_races; /* For a long vector.  */
  auto_vec<variable> m_variables;
  auto_vec<copy> m_copies;
};

/* The type of the pieces in which the variable DECL is sent.  */
tree copy_unit (const_tree decl);

} // namespace reconv

#endif
