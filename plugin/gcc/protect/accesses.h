/* What a statement does with variables, before there is SSA form.
   SPDX-License-Identifier: GPL-3.0-or-later  */

#ifndef RECONV_ACCESSES_H
#define RECONV_ACCESSES_H

namespace reconv {

enum class use
{
  read,
  write,
  address /* What is done through it is not known.  */
};

struct access
{
  gimple *stmt;
  tree variable;
  tree reference; /* The part of it.  */
  use kind;
  bool argument; /* A call gets its address.  */
};

/* Whether DECL stands for what it points to, as a C++ reference and a Fortran
   dummy argument do.  Accesses to that count as accesses to DECL.  */
bool reference_p (tree decl);

/* Whether CALL promises not to write through its argument I.  */
bool only_reads_p (const gcall *call, unsigned i);

/* Append the accesses of STMT to FOUND, reads first.  */
void find_accesses (gimple *stmt, vec<access> *found);

} // namespace reconv

#endif
