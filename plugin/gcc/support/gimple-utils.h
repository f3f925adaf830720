/* Small helpers for reading and building GIMPLE.
   SPDX-License-Identifier: GPL-3.0-or-later  */

#ifndef RECONV_GIMPLE_UTILS_H
#define RECONV_GIMPLE_UTILS_H

namespace reconv {

/* For tables by DECL_UID, which unlike a tree outlives garbage collection.  */
using uid_hash = int_hash<int, -1, -2>;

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

/* The function that STMT calls directly, or null.  */

inline tree
callee_of (const gimple *stmt)
{
  return is_gimple_call (stmt) ? gimple_call_fndecl (stmt) : NULL_TREE;
}

/* The place of STMT for -fopt-info, or else that of the current function.  */

inline dump_user_location_t
user_location (const gimple *stmt)
{
  return LOCATION_LOCUS (gimple_location (stmt)) != UNKNOWN_LOCATION
	     ? dump_user_location_t (stmt)
	     : dump_user_location_t::from_function_decl (
		   current_function_decl);
}

/* The results of STMT, an asm or a call.  */

inline unsigned
n_results (const gimple *stmt)
{
  const gasm *asm_stmt = dyn_cast<const gasm *> (stmt);
  return asm_stmt ? gimple_asm_noutputs (asm_stmt) : !!gimple_call_lhs (stmt);
}

inline tree
result (const gimple *stmt, unsigned i)
{
  const gasm *asm_stmt = dyn_cast<const gasm *> (stmt);
  return asm_stmt ? TREE_VALUE (gimple_asm_output_op (asm_stmt, i))
		  : gimple_call_lhs (stmt);
}

/* The integer constant that VALUE is, or is a copy of; otherwise null.
   Unoptimized code has such copies.  */
tree copied_constant (tree value);

/* The statement that computes what VALUE is, or is a copy of; or null.  */
const gimple *copied_definition (tree value);

/* Whether a branch or another call may depend on what CALL returns.  CALL may
   be null.  */
bool result_used_p (const gcall *call);

/* Whether STMT is a call of FUN to itself.  */
bool own_call_p (const function *fun, const gimple *stmt);

/* Whether DECL is a variable that lives in the frame of a function.  */
inline bool
automatic_p (const_tree decl)
{
  return TREE_CODE (decl) == PARM_DECL || TREE_CODE (decl) == RESULT_DECL
	 || (VAR_P (decl) && !is_global_var (decl));
}

/* Call VISIT with each local variable in memory that STMT mentions.  */
template <typename Visit>
void
for_each_local (gimple *stmt, Visit visit)
{
  auto offer = [] (gimple *, tree object, tree, void *data) {
    object = get_base_address (object);
    if (object && automatic_p (object) && !is_gimple_reg (object))
      (*static_cast<Visit *> (data)) (object);
    return false;
  };
  walk_stmt_load_store_addr_ops (stmt, &visit, offer, offer, offer);
}

/* Call VISIT with the version of each SSA name that STMT has as an operand of
   KIND, which is SSA_OP_USE or SSA_OP_DEF.  */
template <typename Visit>
void
for_each_name (gimple *stmt, int kind, Visit visit)
{
  ssa_op_iter iter;
  auto offer = [&] (tree name) {
    if (TREE_CODE (name) == SSA_NAME && !virtual_operand_p (name))
      visit (int (SSA_NAME_VERSION (name)));
  };
  tree name;
  gphi *phi = dyn_cast<gphi *> (stmt);
  if (!phi)
    FOR_EACH_SSA_TREE_OPERAND (name, stmt, iter, kind)
      offer (name);
  else if (kind == SSA_OP_DEF)
    offer (gimple_phi_result (phi));
  else
    for (unsigned i = 0; i < gimple_phi_num_args (phi); i++)
      offer (gimple_phi_arg_def (phi, i));
}

/* Whether this compiler can read the body of NODE.  In a device compiler, a
   function that was not offloaded is defined, but has none.  */
inline bool
body_at_hand_p (cgraph_node *node)
{
  return node->has_gimple_body_p () && node->analyzed
	 && !node->in_other_partition;
}

/* An operand of an asm.  One without a value is left out.  */
struct asm_operand
{
  const char *constraint;
  tree value;
};

/* An asm that is not volatile, with template TEXT and at most one OUTPUT,
   which must be a variable or a new SSA name.  */
gasm *build_asm (const char *text, asm_operand output = {},
		 std::initializer_list<asm_operand> inputs = {},
		 bool clobbers_memory = false);

/* Append to SEQ a volatile asm at LOC, and return its output, which has TYPE.
   If that is null it has none.  The rest is as for build_asm.  */
tree append_asm (gimple_seq *seq, location_t loc, const char *text, tree type,
		 std::initializer_list<asm_operand> inputs = {},
		 bool clobbers_memory = false);

/* An asm to take the place of STMT, which has no labels, with the template
   TEXT and one more INPUT.  */
gasm *extend_asm (gasm *stmt, const char *text, asm_operand input);

/* Split the block of STMT just before it, and return the new edge.  */
edge split_before (gimple *stmt);

/* Delete STMT and release what it defines, none of which may be in use.  */
void delete_statement (gimple *stmt);

/* Bring the virtual operands of FUN up to date, after statements have gained
   or lost effects on memory.  */
void rename_virtual_operands (function *fun);

} // namespace reconv

#endif
