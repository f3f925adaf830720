/* From GIMPLE to the core's program: addresses, loads and stores.
   SPDX-License-Identifier: GPL-3.0-or-later

   Threads that read one address of shared memory together get one value.  A
   thread's own variables have the same address in all threads and different
   contents, so a cell gathers what is ever stored in them.  A variable whose
   address is not taken has a cell to itself.  All other memory has one cell,
   which also tells whether the address of such a variable has been let out,
   so that a pointer read from memory may be one.

   Threads that take a lock in turn do not read together, and from sm_70 on the
   lanes of one warp can do that too.  So a load also depends on the `turn', a
   value that diverges from the first place where a lock may have been taken.
 */

#include "support/gcc-api.h"
#include "analysis/translate/translator.h"
#include "support/gimple-utils.h"
#include "support/variables.h"

namespace reconv {

/* Whether OBJECT, though a local variable, is in memory that lanes share.  The
   hope is that one which should be will be.  */

bool
translator::shared_local_p (tree object) const
{
  if (!VAR_P (object) || !automatic_p (object))
    return false;
  sharing how = sharing_of (object);
  return gang_private_p (object) || how == sharing::in_warp_frame
	 || (m_target.view == outlook::hopeful && how >= sharing::written);
}

/* The cell that stands for OBJECT, a declaration or a constant.  */

rc_id
translator::cell_of (tree object)
{
  if (!automatic_p (object) || shared_local_p (object))
    return m_target.memory;
  if (rc_id *known = m_cells.get (object))
    return *known;
  rc_id cell = VAR_P (object) && DECL_HARD_REGISTER (object)
		   ? guess (RC_MAX_WIDTH, reason_kind::memory, object)
		   : given (rc_fact_unknown (RC_MAX_WIDTH, 0),
			    reason_kind::memory, object);
  m_cells.put (object, cell);
  return cell;
}

/* The address of a variable with CELL has been taken.  */

void
translator::expose (rc_id cell)
{
  if (cell != m_target.memory && cell != m_launch_data)
    bitmap_set_bit (m_exposed, cell);
}

/* Let the cell for all memory stand for those that have been exposed.  */

void
translator::merge_exposed_cells ()
{
  if (bitmap_empty_p (m_exposed))
    return;
  bitmap_tree_view (m_exposed);
  for (rc_id id = 0; id < m_program->n_values; id++)
    if (m_program->values[id].op == RC_OP_LOAD
	|| m_program->values[id].op == RC_OP_STORE)
      {
	rc_id *cell = rc_operand (m_program, id, 0);
	if (bitmap_bit_p (m_exposed, *cell))
	  {
	    *cell = m_target.memory;
	    m_program->values[id].flags &= ~RC_IN_VARIABLE;
	  }
      }
}

/* A given value that is like the address of OBJECT.  */

rc_id
translator::address_of_object (tree object)
{
  if (VAR_P (object) && DECL_THREAD_LOCAL_P (object))
    return guess (RC_MAX_WIDTH, reason_kind::memory, object);
  if (shared_local_p (object))
    return source (RC_MAX_WIDTH,
		   gang_private_p (object) ? RC_GANG : RC_GANG | RC_WORKER,
		   reason_kind::memory, object);
  if (automatic_p (object))
    return m_own;
  /* amdgcn keeps gang-private variables in an address space of their own.  */
  if (VAR_P (object) && TYPE_ADDR_SPACE (TREE_TYPE (object)))
    return given (rc_fact_unknown (RC_MAX_WIDTH, RC_GANG), reason_kind::memory,
		  object);
  return m_uniform;
}

/* Push on OPERANDS the cell, the address and the indices of REFERENCE.  */

void
translator::locate (tree reference, vec<rc_id> *operands)
{
  operands->safe_push (m_target.memory);
  operands->safe_push (RC_NONE);
  for (; handled_component_p (reference);
       reference = TREE_OPERAND (reference, 0))
    for (int i = 1; i < TREE_OPERAND_LENGTH (reference); i++)
      if (tree index = TREE_OPERAND (reference, i))
	if (TREE_CODE (index) == SSA_NAME)
	  operands->safe_push (operand (index));

  tree object = get_base_address (reference);
  rc_id pointer;
  if (TREE_CODE (object) == MEM_REF || TREE_CODE (object) == TARGET_MEM_REF
      || TREE_CODE (object) == OBJ_TYPE_REF)
    pointer = operand (TREE_OPERAND (object, 0));
  else if (TREE_CODE (object) == SSA_NAME || TREE_CODE (object) == ADDR_EXPR)
    pointer = operand (object);
  else
    {
      (*operands)[0] = cell_of (object);
      pointer = address_of_object (object);
    }
  if (pointer == m_data)
    (*operands)[0] = m_launch_data;

  /* Any part of such a reference can hold the address.  */
  if (TREE_CODE (reference) == TARGET_MEM_REF)
    for (tree index : { TMR_INDEX (reference), TMR_INDEX2 (reference) })
      if (index)
	pointer = add (RC_OP_DEPEND, RC_MAX_WIDTH,
		       { m_uniform, pointer, operand (index) });
  (*operands)[1] = pointer;
}

/* The offset of REFERENCE in its variable, in bytes; or RC_NONE unless it is
   made of members and elements whose sizes are known.  */

rc_id
translator::offset_of (tree reference)
{
  const unsigned width = RC_MAX_WIDTH;
  if (DECL_P (reference))
    return constant (width, 0);
  if (TREE_CODE (reference) == MEM_REF)
    return constant (width, TREE_INT_CST_LOW (TREE_OPERAND (reference, 1)));

  rc_id offset;
  if (TREE_CODE (reference) == COMPONENT_REF)
    {
      tree position = byte_position (TREE_OPERAND (reference, 1));
      if (!tree_fits_uhwi_p (position))
	return RC_NONE;
      offset = constant (width, tree_to_uhwi (position));
    }
  else if (TREE_CODE (reference) == ARRAY_REF)
    {
      tree index = TREE_OPERAND (reference, 1);
      tree low = array_ref_low_bound (reference);
      tree size = TYPE_SIZE_UNIT (TREE_TYPE (reference));
      if (!integer_p (TREE_TYPE (index)) || !tree_fits_shwi_p (low)
	  || !tree_fits_uhwi_p (size))
	return RC_NONE;
      offset = add (RC_OP_SUB, width,
		    { convert (operand (index), TREE_TYPE (index), width),
		      constant (width, tree_to_shwi (low)) });
      offset = add (RC_OP_MUL, width,
		    { offset, constant (width, tree_to_uhwi (size)) });
    }
  else
    return RC_NONE;

  rc_id outer = offset_of (TREE_OPERAND (reference, 0));
  return outer == RC_NONE ? outer : add (RC_OP_ADD, width, { outer, offset });
}

/* Like `locate', but also tell sample warps which bytes of a local variable
   REFERENCE is, and return the flags that say so.  If that is not plain, it
   may be any of them.  */

unsigned
translator::locate_bytes (tree reference, vec<rc_id> *operands)
{
  locate (reference, operands);
  rc_id cell = (*operands)[0];
  if (m_target.view != outlook::hopeful || cell == m_target.memory
      || cell == m_launch_data)
    return 0;

  HOST_WIDE_INT size = int_size_in_bytes (TREE_TYPE (reference));
  bool plain = size > 0 && !contains_bitfld_component_ref_p (reference);
  rc_id offset = plain ? offset_of (reference) : RC_NONE;
  plain = offset != RC_NONE;
  operands->safe_insert (2, plain ? offset : constant (RC_MAX_WIDTH, 0));
  operands->safe_insert (3, constant (RC_MAX_WIDTH, plain ? size : INT_MAX));
  return RC_IN_VARIABLE;
}

/* The address of REFERENCE, which is not invariant.  */

rc_id
translator::address (tree reference)
{
  const unsigned width = RC_MAX_WIDTH;
  tree index = NULL_TREE, size = NULL_TREE;
  if (TREE_CODE (reference) == ARRAY_REF && !TREE_OPERAND (reference, 2)
      && integer_p (TREE_TYPE (TREE_OPERAND (reference, 1))))
    size = TYPE_SIZE_UNIT (TREE_TYPE (reference));
  if (size && tree_fits_uhwi_p (size))
    {
      index = TREE_OPERAND (reference, 1);
      reference = TREE_OPERAND (reference, 0);
    }

  ids place;
  locate (reference, &place);
  expose (place[0]);
  rc_id base = place[1];
  place.block_remove (0, 2);
  if (m_program->values[base].width != width)
    base = add (RC_OP_DEPEND, width, { m_uniform, base });
  rc_id offset = depend (m_uniform, place, true);
  if (index)
    {
      rc_id count = convert (operand (index), TREE_TYPE (index), width);
      rc_id scaled = add (RC_OP_MUL, width,
			  { count, constant (width, tree_to_uhwi (size)) });
      offset = add (RC_OP_ADD, width, { offset, scaled });
    }
  return add (RC_OP_ADD, width, { base, offset }, RC_POINTER);
}

/* WIDTH bits from PLACE, as `locate' gives it.  They stay the same until
   memory is next written, unless IS_VOLATILE.  PART tells apart the things
   that are read with one PLACE, and FLAGS are those of the load.  */

rc_id
translator::load (vec<rc_id> &place, unsigned width, bool is_volatile,
		  hashval_t part, unsigned flags)
{
  m_target.has_loads = true;
  /* A region's data is constant, but a parallel construct keeps its shared
     variables there.  */
  if (is_volatile || place[0] == m_target.memory
      || (place[0] == m_launch_data && m_shares_data))
    place.safe_push (m_turn);
  rc_value value = blank (RC_OP_LOAD, width);
  value.detail = part;
  value.flags = flags;
  if (is_volatile)
    value.home = m_block;

  rc_id id
      = rc_program_add (m_program, &value, place.address (), place.length ());
  note_origins (reason_kind::memory);
  return id;
}

/* A hash of what `locate' leaves out of REFERENCE: the object, the members and
   the constant indices.  */

static hashval_t
hash_constant_parts (tree reference)
{
  inchash::hash parts;
  auto add = [&] (tree part) {
    if (TREE_CODE (part) == INTEGER_CST)
      parts.add_hwi (TREE_INT_CST_LOW (part));
    else if (TREE_CODE (part) == FIELD_DECL)
      {
	inchash::add_expr (DECL_FIELD_OFFSET (part), parts);
	inchash::add_expr (DECL_FIELD_BIT_OFFSET (part), parts);
      }
    else if (DECL_P (part) && DECL_NAME (part))
      parts.add_int (IDENTIFIER_HASH_VALUE (DECL_NAME (part)));
  };
  for (; handled_component_p (reference) || TREE_CODE (reference) == MEM_REF;
       reference = TREE_OPERAND (reference, 0))
    if (TREE_OPERAND_LENGTH (reference) > 1)
      add (TREE_OPERAND (reference, 1));
  add (reference);
  return parts.end ();
}

/* The contents of REFERENCE, which may be part of a register.  */

rc_id
translator::load (tree reference)
{
  unsigned width = width_of (TREE_TYPE (reference));
  tree object = get_base_address (reference);
  ids place;
  unsigned flags = locate_bytes (reference, &place);
  if (TREE_CODE (object) != SSA_NAME && TREE_CODE (object) != ADDR_EXPR)
    return load (place, width, TREE_THIS_VOLATILE (reference),
		 sampled_p () ? hash_constant_parts (reference) : 0, flags);
  place.ordered_remove (0);
  return depend (given (rc_fact_unknown (width, 0)), place, true);
}

/* WIDTH bits from where POINTER points.  */

rc_id
translator::load_through (rc_id pointer, unsigned width)
{
  ids place;
  place.quick_push (m_target.memory);
  place.quick_push (pointer);
  return load (place, width, false);
}

/* Store VALUE in REFERENCE.  */

void
translator::store (tree reference, rc_id value)
{
  ids place;
  rc_value write = blank (RC_OP_STORE, RC_MAX_WIDTH);
  write.flags = locate_bytes (reference, &place);
  place.safe_push (value);
  add (write, place);
}

/* Start a new turn, which is like the last, at the current block.  */
void
translator::start_turn ()
{
  rc_fact fact = m_program->given[m_program->values[m_turn].detail];
  m_turn = given (fact, reason_kind::lock);
  m_turns.safe_push (m_turn);
}

/* Note that threads may take a lock here.  That reaches back to the start of
   the outermost cycle, where enter_block has begun a turn.  */
void
translator::acquire ()
{
  rc_axes axes = RC_ALL_AXES & ~m_mode.alike;

  rc_id cycle = rc_cycle_left (m_flow, m_block, ENTRY_BLOCK);
  if (cycle == RC_NONE)
    start_turn ();
  rc_id first = cycle == RC_NONE ? m_turn : *m_first_turns.get (cycle);
  for (unsigned i = m_turns.length (); i-- > 0 && m_turns[i] >= first;)
    rc_fact_taint (&m_program->given[m_program->values[m_turns[i]].detail],
		   axes);
}

/* Let code that cannot be seen keep its INPUTS, and write to all memory whose
   address it can learn.  */
void
translator::clobber (const vec<rc_id> &inputs)
{

  ids operands;
  operands.quick_push (m_target.memory);
  operands.quick_push (m_target.view == outlook::safe ? m_escaped : m_uniform);
  operands.quick_push (guess (1, reason_kind::memory));
  operands.reserve (inputs.length ());
  operands.splice (inputs);
  add (blank (RC_OP_STORE, RC_MAX_WIDTH), operands);
}

} // namespace reconv
