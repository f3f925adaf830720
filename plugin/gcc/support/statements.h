/* Walks over GIMPLE statements.
   SPDX-License-Identifier: GPL-3.0-or-later  */

#ifndef RECONV_STATEMENTS_H
#define RECONV_STATEMENTS_H

namespace reconv {

/* The statements of a function, for a range-based `for' that neither adds nor
   removes any.  */
class statements_of
{
public:
  explicit statements_of (const function *fun) : m_fun (fun) {}

  class iterator
  {
  public:
    explicit iterator (basic_block bb) : m_bb (bb) { enter_next_block (); }
    gimple *operator* () const { return m_stmt; }
    bool operator!= (const iterator &other) const
    {
      return m_stmt != other.m_stmt;
    }

    void operator++ ()
    {
      m_stmt = m_stmt->next;
      enter_next_block ();
    }

  private:
    void enter_next_block ()
    {
      while (!m_stmt && m_bb->next_bb)
	{
	  m_bb = m_bb->next_bb;
	  m_stmt = gimple_seq_first_stmt (bb_seq (m_bb));
	}
    }

    basic_block m_bb;
    gimple *m_stmt = nullptr;
  };

  iterator begin () const { return iterator (ENTRY_BLOCK_PTR_FOR_FN (m_fun)); }
  iterator end () const { return iterator (EXIT_BLOCK_PTR_FOR_FN (m_fun)); }

private:
  const function *m_fun;
};

/* The last statement of BB that is not for debugging, or null.  */

inline gimple *
final_statement (basic_block bb)
{
  return gsi_stmt (gsi_last_nondebug_bb (bb));
}

} // namespace reconv

#endif
