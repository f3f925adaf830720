/* From GIMPLE to the core's program: operands and arithmetic.
   SPDX-License-Identifier: GPL-3.0-or-later  */

#include "support/gcc-api.h"
#include "analysis/translate/translator.h"

namespace reconv {

/* The constant BITS of WIDTH.  */

rc_id
translator::constant (unsigned width, uint64_t bits)
{
  bits &= rc_low_bits (width);
  rc_id &recent = m_recent[(bits + width) % n_recent];
  if (recent == RC_NONE || m_program->values[recent].detail != bits
      || m_program->values[recent].width != width)
    {
      recent = rc_program_constant (m_program, width, bits);
      note_origins ();
    }
  return recent;
}

/* The leaf for VALUE, a constant that is no small integer, or an address that
   is the same throughout the function.  */

rc_id
translator::invariant (tree value)
{
  if (rc_id *known = m_invariants.get (value))
    return *known;
  rc_id id = m_uniform;
  if (TREE_CODE (value) == ADDR_EXPR)
    {
      tree object = get_base_address (TREE_OPERAND (value, 0));
      if (TREE_CODE (object) == FUNCTION_DECL
	  && m_target.view == outlook::hopeful)
	return constant (RC_MAX_WIDTH,
			 function_address_base + DECL_UID (object));
      id = address_of_object (object);
      expose (cell_of (object));
    }

  /* Different invariants must not look like the same value.  */
  rc_fact fact = m_program->given[m_program->values[id].detail];
  id = given (fact, reason_kind::memory);
  m_invariants.put (value, id);
  return id;
}

/* The leaf for NAME, which no statement has defined.  */

rc_id
translator::undefined (tree name)
{
  unsigned width = width_of (TREE_TYPE (name));
  tree decl = SSA_NAME_VAR (name);
  bool garbage = SSA_NAME_IS_DEFAULT_DEF (name) && (!decl || VAR_P (decl));
  rc_id id = garbage ? given (rc_fact_unknown (width, 0))
		     : guess (width, reason_kind::parameter, decl);
  m_target.names[SSA_NAME_VERSION (name)] = id;
  return id;
}

/* The value of the operand VALUE, which is no SSA name.  */

rc_id
translator::other_operand (tree value)
{
  tree_code code = TREE_CODE (value);
  unsigned width = width_of (TREE_TYPE (value));
  if (code == INTEGER_CST && integer_p (TREE_TYPE (value)))
    return constant (width, TREE_INT_CST_LOW (value));
  if (CONSTANT_CLASS_P (value)
      || (code == ADDR_EXPR && is_gimple_min_invariant (value)))
    return invariant (value);
  if (code == ADDR_EXPR)
    return address (TREE_OPERAND (value, 0));
  if (code == WITH_SIZE_EXPR)
    return add (RC_OP_DEPEND, width,
		{ operand (TREE_OPERAND (value, 0)),
		  operand (TREE_OPERAND (value, 1)) });
  if (COMPARISON_CLASS_P (value))
    return comparison (code, TREE_OPERAND (value, 0), TREE_OPERAND (value, 1),
		       width);
  if (code == CONSTRUCTOR)
    {
      ids elements;
      for (unsigned i = 0; i < CONSTRUCTOR_NELTS (value); i++)
	elements.safe_push (operand (CONSTRUCTOR_ELT (value, i)->value));
      return depend (m_uniform, elements, true);
    }
  if (DECL_P (value) || REFERENCE_CLASS_P (value))
    return load (value);
  return guess (width, reason_kind::unknown);
}

/* VALUE, an integer of type FROM, in WIDTH bits.  */

rc_id
translator::convert (rc_id value, const_tree from, unsigned width)
{
  if (m_program->values[value].width == width)
    return value;
  return add (RC_OP_CONVERT, width, { value },
	      TYPE_UNSIGNED (from) ? 0 : RC_SIGNED);
}

/* The value that STMT computes, as some function of its operands.  */

rc_id
translator::opaque (const gassign *stmt)
{
  const unsigned code_bits = 16;
  tree type = TREE_TYPE (gimple_assign_lhs (stmt));
  ids operands;
  for (unsigned i = 1; i < gimple_num_ops (stmt); i++)
    operands.safe_push (operand (gimple_op (stmt, i)));

  /* Conversions that keep the bits make no value, so the name must say how the
     operands are read.  */
  uint64_t name = uint64_t (TYPE_UID (TYPE_MAIN_VARIANT (type))) << code_bits;
  rc_value value = blank (RC_OP_OPAQUE, width_of (type));
  value.detail = name | gimple_assign_rhs_code (stmt);
  if (!TYPE_UNSIGNED (TREE_TYPE (gimple_assign_rhs1 (stmt))))
    value.flags = RC_SIGNED;
  return add (value, operands);
}

/* VALUE, converted to TYPE; or RC_NONE unless both are integers.  Too few bits
   cannot say whose memory an address is in.  */

rc_id
translator::cast (tree value, tree type)
{
  tree from = TREE_TYPE (value);
  if (POINTER_TYPE_P (type) && width_of (from) < RC_MAX_WIDTH)
    return add (RC_OP_DEPEND, RC_MAX_WIDTH, { m_own, operand (value) });
  if (!integer_p (type) || !integer_p (from))
    return RC_NONE;
  return convert (operand (value), from, width_of (type));
}

/* The flags that say when the comparison CODE is true, NaNs aside.  */

static unsigned
outcomes_of (tree_code code)
{
  switch (code)
    {
    case LT_EXPR:
    case UNLT_EXPR:
      return RC_IF_LESS;
    case LE_EXPR:
    case UNLE_EXPR:
      return RC_IF_LESS | RC_IF_EQUAL;
    case EQ_EXPR:
    case UNEQ_EXPR:
      return RC_IF_EQUAL;
    case UNGE_EXPR:
      return RC_IF_GREATER | RC_IF_EQUAL;
    case UNGT_EXPR:
      return RC_IF_GREATER;
    case NE_EXPR:
    case LTGT_EXPR:
      return RC_IF_LESS | RC_IF_GREATER;
    default:
      return 0;
    }
}

/* The comparison CODE of A and B, in WIDTH bits and with FLAGS.  */

rc_id
translator::comparison (tree_code code, tree a, tree b, unsigned width,
			unsigned flags)
{
  if (code == GT_EXPR || code == GE_EXPR)
    {
      code = swap_tree_comparison (code);
      std::swap (a, b);
    }
  const rc_id operands[] = { operand (a), operand (b) };
  rc_value test = blank (RC_OP_OPAQUE, width);
  test.flags = flags | (TYPE_UNSIGNED (TREE_TYPE (a)) ? 0 : RC_SIGNED);
  if (!integer_p (TREE_TYPE (a)) || width == RC_MAX_WIDTH)
    {
      test.detail = code;
      test.flags |= outcomes_of (code);
      return add (test, operands, 2);
    }

  test.op = code == EQ_EXPR   ? RC_OP_EQ
	    : code == NE_EXPR ? RC_OP_NE
	    : code == LT_EXPR ? RC_OP_LT
			      : RC_OP_LE;
  rc_id id = rc_program_compare (m_program, &test, operands[0], operands[1]);
  note_origins ();
  bool pointers = POINTER_TYPE_P (TREE_TYPE (a));
  if (m_target.view == outlook::hopeful
      && (pointers || (test.flags & RC_SIGNED && !m_wraps)))
    return reconsider (id, pointers);
  return id;
}

rc_op
binary_operation (tree_code code)
{
  switch (code)
    {
    case PLUS_EXPR:
    case POINTER_PLUS_EXPR:
      return RC_OP_ADD;
    case MINUS_EXPR:
    case POINTER_DIFF_EXPR:
      return RC_OP_SUB;
    case MULT_EXPR:
      return RC_OP_MUL;
    case TRUNC_DIV_EXPR:
    case EXACT_DIV_EXPR:
      return RC_OP_DIV;
    case TRUNC_MOD_EXPR:
      return RC_OP_MOD;
    case BIT_AND_EXPR:
      return RC_OP_AND;
    case BIT_IOR_EXPR:
      return RC_OP_OR;
    case BIT_XOR_EXPR:
      return RC_OP_XOR;
    case LSHIFT_EXPR:
      return RC_OP_SHL;
    case RSHIFT_EXPR:
      return RC_OP_SHR;
    case MIN_EXPR:
      return RC_OP_MIN;
    case MAX_EXPR:
      return RC_OP_MAX;
    default:
      return RC_OP_OPAQUE;
    }
}

/* The flags of the operation CODE, whose result has the integer TYPE.  WRAPS
   says that signed overflow is defined.  */

static unsigned
flags_of (tree_code code, tree type, bool wraps)
{
  if (code == POINTER_PLUS_EXPR)
    return RC_POINTER;
  if (TYPE_UNSIGNED (type) || code == POINTER_DIFF_EXPR)
    return 0;
  return wraps ? RC_SIGNED : RC_SIGNED | RC_NO_OVERFLOW;
}

/* The value that STMT computes, or RC_NONE if it is opaque.  */

rc_id
translator::arithmetic (const gassign *stmt)
{
  tree_code code = gimple_assign_rhs_code (stmt);
  tree type = TREE_TYPE (gimple_assign_lhs (stmt));
  tree a = gimple_assign_rhs1 (stmt), b = gimple_assign_rhs2 (stmt);
  unsigned width = width_of (type);
  if (CONVERT_EXPR_CODE_P (code))
    return cast (a, type);
  if (code == PAREN_EXPR)
    return operand (a);
  if (code == COND_EXPR)
    return add (
	RC_OP_SELECT, width,
	{ operand (a), operand (b), operand (gimple_assign_rhs3 (stmt)) });
  if (!integer_p (type))
    return RC_NONE;

  if (TREE_CODE_CLASS (code) == tcc_comparison)
    return comparison (code, a, b, width);
  if (code == NEGATE_EXPR)
    return add (RC_OP_SUB, width, { constant (width, 0), operand (a) },
		flags_of (code, type, m_wraps));
  if (code == BIT_NOT_EXPR)
    return width == 1 ? add (RC_OP_XOR, 1, { operand (a), constant (1, 1) })
		      : add (RC_OP_SUB, width,
			     { constant (width, UINT64_MAX), operand (a) },
			     RC_SIGNED | RC_NO_OVERFLOW);
  rc_op op = binary_operation (code);
  if (op == RC_OP_OPAQUE || !integer_p (TREE_TYPE (a))
      || !integer_p (TREE_TYPE (b)))
    return RC_NONE;
  bool hoped = op == RC_OP_DIV && m_target.view == outlook::hopeful;
  return add (op, width, { operand (a), operand (b) },
	      flags_of (code, type, m_wraps) | (hoped ? RC_OF_INDEX : 0));
}

/* Translate STMT.  */

void
translator::assignment (const gassign *stmt)
{
  if (gimple_clobber_p (stmt))
    return;
  rc_id value = gimple_assign_single_p (stmt)
		    ? operand (gimple_assign_rhs1 (stmt))
		    : arithmetic (stmt);
  value = value == RC_NONE ? opaque (stmt) : value;
  if (m_seen_butterfly && ends_reduction_p (stmt))
    value = total (value);
  define (gimple_assign_lhs (stmt), value);
}

} // namespace reconv
