/* From GIMPLE to the core's program.
   SPDX-License-Identifier: GPL-3.0-or-later

   A copy, or a conversion that keeps the bits, makes no value: its name stands
   for its operand.  Everything that is not understood becomes a guess, a value
   that diverges in the safe outlook.

     blocks.cc      blocks, phis and branches
     flow-graph.cc  the CFG
     operands.cc    operands and arithmetic
     bounds.cc      a second look at comparisons
     memory.cc      addresses, loads, stores and locks
     calls.cc       calls and asms
     exchanges.cc   what collectives do, for sample warps
     library.cc     what GCC's builtins do
     openacc.cc     positions, and loops that have not been lowered  */

#ifndef RECONV_TRANSLATOR_H
#define RECONV_TRANSLATOR_H

#include "analysis/analysis.h"
#include "collectives/catalogue.h"
#include "analysis/translate/library.h"

namespace reconv {

struct linear_sum;
struct summary;

/* Whether values of TYPE are integers that the core can compute with.  */

inline bool
integer_p (const_tree type)
{
  if (POINTER_TYPE_P (type))
    return TYPE_PRECISION (type) == RC_MAX_WIDTH;
  return INTEGRAL_TYPE_P (type) && TYPE_PRECISION (type) <= RC_MAX_WIDTH;
}

/* The width of the values that stand for those of TYPE.  */

inline unsigned
width_of (const_tree type)
{
  return integer_p (type) ? TYPE_PRECISION (type) : unsigned (RC_MAX_WIDTH);
}

/* The core's operation for CODE on two integers, or RC_OP_OPAQUE.  */
rc_op binary_operation (tree_code code);

/* The flow graph of FUN in outlook VIEW.  Store the dest_idx of each of its
   edges in DEST_INDICES.  */
rc_flow *build_flow (function *fun, outlook view, vec<unsigned> *dest_indices);

/* Whether STMT may be the last step of an OpenMP reduction.  */
bool ends_reduction_p (const gimple *stmt);

/* Whether sample warps could find fault with STMT, or with one in a function
   that it calls.  They take far longer than the analysis.  */
bool needs_samples_p (const gimple *stmt);

class translator
{
public:
  explicit translator (analysis &target);
  void run ();

private:
  typedef auto_vec<rc_id, 8> ids;

  /* blocks.cc  */
  rc_value blank (rc_op op, unsigned width) const;
  void note_origins (reason_kind kind = reason_kind::unknown,
		     tree name = NULL_TREE, const story *elsewhere = nullptr);
  rc_id add (const rc_value &value, const rc_id *operands, unsigned count);
  rc_id add (const rc_value &value, const vec<rc_id> &operands);
  rc_id add (rc_op op, unsigned width, std::initializer_list<rc_id> operands,
	     unsigned flags = 0);
  rc_id given (const rc_fact &fact, reason_kind kind = reason_kind::unknown,
	       tree name = NULL_TREE, const story *elsewhere = nullptr);
  rc_id guess (unsigned width, reason_kind kind, tree name = NULL_TREE);
  void define (tree target, rc_id value);
  rc_id parameter (tree decl, unsigned index);
  void enter_function ();
  void inherit_nesting ();
  void add_phis (basic_block bb);
  void enter_block (basic_block bb);
  void assume_edge (basic_block bb);
  void statement (gimple *stmt);
  void note_cases (const gswitch *stmt);
  rc_id destination (const gswitch *stmt, rc_id index);
  rc_id condition (const gcond *stmt);
  void leave_block (basic_block bb);
  void complete_phis (basic_block bb);

  /* operands.cc  */
  rc_id constant (unsigned width, uint64_t bits);
  rc_id invariant (tree value);
  rc_id undefined (tree name);
  rc_id other_operand (tree value);
  rc_id operand (tree value);
  rc_id convert (rc_id value, const_tree from, unsigned width);
  rc_id cast (tree value, tree type);
  rc_id comparison (tree_code code, tree a, tree b, unsigned width,
		    unsigned flags = 0);
  rc_id opaque (const gassign *stmt);
  rc_id arithmetic (const gassign *stmt);
  void assignment (const gassign *stmt);

  /* bounds.cc  */
  rc_id bounded (rc_id value, unsigned size);
  bool expand_counter (linear_sum *sum, rc_id value, int64_t factor);
  void expand (linear_sum *sum, rc_id id, int64_t factor, rc_id header,
	       bool is_signed = true);
  void expand_side (linear_sum *sum, rc_id id, int sign);
  void drop_positions (linear_sum *sum);
  rc_id negative (const linear_sum &sum, rc_value test);
  rc_id reconsider (rc_id id, bool pointers);

  /* memory.cc  */
  bool shared_local_p (tree object) const;
  rc_id cell_of (tree object);
  void expose (rc_id cell);
  void merge_exposed_cells ();
  rc_id address_of_object (tree object);
  rc_id address (tree reference);
  void locate (tree reference, vec<rc_id> *operands);
  rc_id offset_of (tree reference);
  unsigned locate_bytes (tree reference, vec<rc_id> *operands);
  rc_id load (vec<rc_id> &place, unsigned width, bool is_volatile,
	      hashval_t part = 0, unsigned flags = 0);
  rc_id load (tree reference);
  rc_id load_through (rc_id pointer, unsigned width);
  void store (tree reference, rc_id value);
  void start_turn ();
  void acquire ();
  void clobber (const vec<rc_id> &inputs);

  /* calls.cc  */
  rc_id source (unsigned width, rc_axes axes, reason_kind kind,
		tree name = NULL_TREE);
  rc_id depend (rc_id like, const vec<rc_id> &inputs, bool invariant);
  rc_id addresses_among (const vec<rc_id> &inputs, rc_id other);
  rc_id yielded (const rc_yield &yield, const vec<rc_id> &inputs,
		 unsigned width, reason_kind kind, tree name);
  rc_id summarized (const summary &callee, const vec<rc_id> &inputs,
		    unsigned width, tree name);
  rc_id hoped_constant (warp_builtin op, unsigned width);
  rc_id known_constant (const gcall *stmt, unsigned width);
  rc_id library_result (const gcall *stmt, const vec<rc_id> &inputs,
			unsigned width, bool reads);
  rc_id call_result (const gcall *stmt, library_call kind,
		     const vec<rc_id> &inputs, unsigned width);
  void block_copy (const gcall *stmt, const vec<rc_id> &inputs, bool fills);
  void call (gcall *stmt);
  void assembly (const gasm *stmt);

  /* exchanges.cc  */
  bool sampled_p () const;
  void add_exchange (rc_exchange exchange, const vec<rc_id> &operands,
		     tree result);
  void follow_call (const gcall *stmt, const vec<rc_id> &inputs);
  void call_exchange (const gcall *stmt, const vec<rc_id> &inputs);
  void asm_exchange (const gasm *stmt, const rc_asm &scan,
		     const vec<rc_id> &inputs);

  /* reductions.cc  */
  rc_id total (rc_id value);
  bool after_reduction_p (tree name) const;

  /* openacc.cc  */
  rc_id lane_id (unsigned width);
  rc_id warps (rc_axes axes, unsigned width);
  rc_id position (unsigned axis, unsigned width);
  rc_id extent (unsigned axis, unsigned width);
  rc_id thread_number (rc_axes axes, unsigned width);
  rc_id thread_count (rc_axes axes, unsigned width);
  rc_id loop_parameter (const gcall *stmt, unsigned width);

  analysis &m_target;
  rc_program *const m_program;
  const rc_flow *const m_flow;
  const bool m_wraps; /* Signed overflow is defined.  */

  /* What is being translated.  */
  rc_id m_block;
  gimple *m_stmt = nullptr;
  nesting m_nesting;
  mode m_mode;

  /* Rare things that the function has had so far, and that must be looked for
     from then on: a fork or a SIMT region, a butterfly, a tie.  */
  bool m_seen_nesting = false, m_seen_butterfly = false, m_seen_tie = false;

  /* Values that many statements use.  */
  rc_id m_uniform;        /* An unknown uniform value; a shared address.  */
  rc_id m_own;            /* An address in a thread's own memory.  */
  rc_id m_escaped;        /* Any address that memory may hold.  */
  rc_id m_turn;           /* When a thread comes to read shared memory.  */
  rc_id m_launch_data;    /* The cell for what a region is handed...  */
  rc_id m_data = RC_NONE; /* ... through this pointer.  */

  bool m_shares_data = false; /* Other threads may write that.  */
  static const unsigned n_recent = 64;
  rc_id m_recent[n_recent]; /* Constants, by a hash.  */
  hash_map<tree_operand_hash, rc_id> m_invariants;
  hash_map<tree, rc_id> m_cells;
  auto_bitmap m_exposed;

  /* By value, in the hopeful outlook: the phi that it is, if in a cycle, and
     the number of threads among which it is a position.  */
  typedef int_hash<rc_id, RC_NONE, RC_NONE - 1> id_hash;
  hash_map<id_hash, gphi *> m_phis;
  hash_map<id_hash, unsigned> m_sizes;

  /* The turns so far, and by outermost cycle the one that it began with.  */
  auto_vec<rc_id, 8> m_turns;
  hash_map<id_hash, rc_id> m_first_turns;

  /* By block: what its branch tests or it returns, and the one value of the
     switch that leads to it.  */
  auto_vec<rc_id> m_outcomes;
  auto_vec<tree> m_cases;
};

/* A value of the current block that its operands determine.  */

inline rc_value
translator::blank (rc_op op, unsigned width) const
{
  rc_value value = {};
  value.op = op;
  value.width = width;
  value.block = m_block;
  value.home = ENTRY_BLOCK;
  value.alike = m_mode.alike;
  return value;
}

/* Say where the values that have no origin yet come from.  */

inline void
translator::note_origins (reason_kind kind, tree name, const story *elsewhere)
{
  if (m_target.explain)
    m_target.add_origins ({ kind, m_stmt, name, elsewhere });
}

/* Add VALUE with its OPERANDS.  */

inline rc_id
translator::add (const rc_value &value, const rc_id *operands, unsigned count)
{
  rc_id id = rc_program_add (m_program, &value, operands, count);
  note_origins ();
  return id;
}

inline rc_id
translator::add (const rc_value &value, const vec<rc_id> &operands)
{
  return add (value, operands.address (), operands.length ());
}

inline rc_id
translator::add (rc_op op, unsigned width,
		 std::initializer_list<rc_id> operands, unsigned flags)
{
  rc_value value = blank (op, width);
  value.flags = flags;
  return add (value, operands.begin (), operands.size ());
}

/* The value of the operand VALUE, which may be a reference to memory.  */

inline rc_id
translator::operand (tree value)
{
  if (TREE_CODE (value) != SSA_NAME)
    return other_operand (value);
  rc_id id = m_target.names[SSA_NAME_VERSION (value)];
  if (id == RC_NONE)
    return undefined (value);
  return m_seen_butterfly && after_reduction_p (value) ? total (id) : id;
}

} // namespace reconv

#endif
