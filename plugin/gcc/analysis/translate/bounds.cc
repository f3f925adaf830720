/* From GIMPLE to the core's program: a second look at `a < b'.
   SPDX-License-Identifier: GPL-3.0-or-later

   The lattice sees one value at a time, so it cannot tell that all lanes leave

     for (q = p + lane; q < p + 256; q += 32)

   together.  Here the test is written as a sum, with K for the number of
   iterations so far.  Terms cancel, and a position is dropped if it is too
   small to tip the balance:

     p + lane + 32 K < p + 256   =>   lane + 32 K < 256   =>   32 K < 256

   This serves the hopeful outlook only, where it prevents false warnings.  */

#include "support/gcc-api.h"
#include "analysis/translate/translator.h"
#include "support/gimple-utils.h"

namespace reconv {

/* A sum of multiples of values, which is negative just if a test holds.  */
struct linear_sum
{
  /* FACTOR * VALUE, times the count of iterations of the loop that starts with
     HEADER, if there is one.  VALUE is RC_NONE for 1.  */
  struct term
  {
    rc_id value, header;
    int64_t factor;
    bool is_signed; /* How to widen VALUE.  */
  };

  /* These keep the time constant and the arithmetic from overflowing.  */
  static const int max_steps = 32;
  static const int64_t max_factor = INT32_MAX;

  auto_vec<term, 8> terms;
  int64_t constant = 0;
  int n_steps = 0;
  bool pointers = false;   /* Offsets do not wrap, whatever their type.  */
  bool simplified = false; /* It may show more than the test does.  */

  void add (const term &more);
  bool negligible_p (const term &position, unsigned size) const;
};

/* Add MORE to the term like it, if there is one.  */

void
linear_sum::add (const term &more)
{
  if (more.value == RC_NONE && more.header == RC_NONE)
    {
      constant += more.factor;
      return;
    }
  for (term &known : terms)
    if (known.value == more.value && known.header == more.header)
      {
	known.factor += more.factor;
	simplified = true;
	return;
      }
  terms.safe_push (more);
}

/* Whether the sign is the same for all SIZE values of the term POSITION.  */

bool
linear_sum::negligible_p (const term &position, unsigned size) const
{
  int64_t grain = 0;
  for (const term &other : terms)
    if (&other != &position && other.factor)
      grain = gcd (grain, other.factor);
  int64_t span = position.factor * (size - 1);
  int64_t least = constant + MIN (span, 0), most = constant + MAX (span, 0);
  if (grain == 0)
    return (least < 0) == (most < 0);
  return (least % grain + grain) % grain + (most - least) < grain;
}

/* Note that VALUE is a position below SIZE, unless that is 0.  Return it.  */

rc_id
translator::bounded (rc_id value, unsigned size)
{
  if (size && m_target.view == outlook::hopeful)
    m_sizes.put (value, size);
  return value;
}

/* Whether VALUE is a constant that can be a factor.  Then it is *RESULT.  */

static bool
small_constant_p (const rc_value &value, int64_t *result)
{
  *result = rc_sign_extend (value.detail, value.width);
  return value.op == RC_OP_CONSTANT
	 && absu_hwi (*result) <= linear_sum::max_factor;
}

/* If VALUE is a loop's counter, add to SUM FACTOR times its start and its
   steps, and return true.  */

bool
translator::expand_counter (linear_sum *sum, rc_id value, int64_t factor)
{
  gphi **phi = m_phis.get (value);
  rc_id header = m_program->values[value].block;
  rc_id cycle = m_flow->cycle_of[header];
  if (!phi || gimple_phi_num_args (*phi) != 2 || cycle == RC_NONE
      || m_flow->cycles[cycle].header != header
      || !rc_cycle_contains (m_flow, cycle, m_block))
    return false;

  auto translated_p = [&] (tree name) {
    return TREE_CODE (name) != SSA_NAME || m_target.id_of (name) != RC_NONE;
  };
  unsigned back = rc_cycle_contains (
      m_flow, cycle, gimple_phi_arg_edge (*phi, 1)->src->index);
  tree start = gimple_phi_arg_def (*phi, !back);
  const gassign *next = safe_dyn_cast<const gassign *> (
      copied_definition (gimple_phi_arg_def (*phi, back)));
  tree_code code = next ? gimple_assign_rhs_code (next) : ERROR_MARK;
  if (code != PLUS_EXPR && code != POINTER_PLUS_EXPR && code != MINUS_EXPR)
    return false;
  tree old = gimple_assign_rhs1 (next), step = gimple_assign_rhs2 (next);
  if (code == PLUS_EXPR && copied_definition (step) == *phi)
    std::swap (old, step);
  step = copied_constant (step) ? copied_constant (step) : step;
  if (copied_definition (old) != *phi || !translated_p (start)
      || !translated_p (step)
      || (TYPE_UNSIGNED (TREE_TYPE (old)) && !sum->pointers))
    return false;

  expand (sum, operand (start), factor, RC_NONE);
  expand (sum, operand (step), code == MINUS_EXPR ? -factor : factor, header);
  return true;
}

/* Add to SUM the term FACTOR * ID for HEADER, taken apart as far as no
   operation wraps.  IS_SIGNED says how to widen ID.  */

void
translator::expand (linear_sum *sum, rc_id id, int64_t factor, rc_id header,
		    bool is_signed)
{
  const rc_value value = m_program->values[id];
  auto part = [&] (unsigned i) { return *rc_operand (m_program, id, i); };
  auto scales_p = [&] (rc_id by, int64_t *product) {
    return small_constant_p (m_program->values[by], product)
	   && absu_hwi (*product *= factor) <= linear_sum::max_factor;
  };
  bool open = is_signed && !m_sizes.get (id)
	      && sum->n_steps++ < linear_sum::max_steps;
  bool exact = open
	       && (value.flags & RC_NO_OVERFLOW
		   || (sum->pointers && value.width == RC_MAX_WIDTH));
  int64_t product;

  if (open && scales_p (id, &product))
    sum->add ({ RC_NONE, header, product, true });
  else if (open && value.op == RC_OP_CONVERT
	   && m_program->values[part (0)].width < value.width)
    expand (sum, part (0), factor, header, value.flags & RC_SIGNED);
  else if (exact && (value.op == RC_OP_ADD || value.op == RC_OP_SUB))
    {
      expand (sum, part (0), factor, header);
      expand (sum, part (1), value.op == RC_OP_SUB ? -factor : factor, header);
    }
  else if (exact && value.op == RC_OP_MUL && scales_p (part (1), &product))
    expand (sum, part (0), product, header);
  else if (exact && value.op == RC_OP_MUL && scales_p (part (0), &product))
    expand (sum, part (1), product, header);
  else if (!open || header != RC_NONE || !expand_counter (sum, id, factor))
    sum->add ({ id, header, factor, is_signed });
}

/* Add to SUM the side ID of a test, with SIGN.  What it subtracts will move to
   the other side.  */

void
translator::expand_side (linear_sum *sum, rc_id id, int sign)
{
  unsigned first = sum->terms.length ();
  sum->n_steps = 0;
  expand (sum, id, sign, RC_NONE);
  for (unsigned i = first; i < sum->terms.length (); i++)
    sum->simplified |= sum->terms[i].factor * sign < 0;
}

/* Drop from SUM the positions that cannot change its sign.  A lane's may hide
   that a worker's cannot, so look once for each axis.  */

void
translator::drop_positions (linear_sum *sum)
{
  for (unsigned axis = 0; axis < GOMP_DIM_MAX; axis++)
    for (linear_sum::term &term : sum->terms)
      if (const unsigned *size = term.factor && term.header == RC_NONE
				     ? m_sizes.get (term.value)
				     : nullptr)
	if (sum->negligible_p (term, *size))
	  {
	    term.factor = 0;
	    sum->simplified = true;
	  }
}

/* Add TEST, but as the test that SUM is negative.  The lattice is sharpest
   when nothing is subtracted, and the constant is with the loop's bound.  */

rc_id
translator::negative (const linear_sum &sum, rc_value test)
{
  const unsigned width = RC_MAX_WIDTH;
  rc_id sides[] = { constant (width, 0), constant (width, 0) };
  bool down = false;
  for (const linear_sum::term &term : sum.terms)
    {
      if (!term.factor)
	continue;
      rc_id id = constant (width, absu_hwi (term.factor));
      if (term.value != RC_NONE)
	id = add (RC_OP_MUL, width,
		  { id, add (RC_OP_CONVERT, width, { term.value },
			     term.is_signed ? RC_SIGNED : 0) });
      if (term.header != RC_NONE)
	{
	  id = add (RC_OP_MUL, width, { id, depend (m_uniform, {}, false) });
	  down = term.factor < 0;
	}
      rc_id &side = sides[term.factor < 0];
      side = add (RC_OP_ADD, width, { side, id });
    }
  sides[!down] = add (down ? RC_OP_ADD : RC_OP_SUB, width,
		      { sides[!down], constant (width, sum.constant) });
  test.op = RC_OP_LT;
  test.flags |= RC_SIGNED;
  return add (test, sides, 2);
}

/* A value equal to ID that may be seen to be uniform where ID is not.  ID is
   what rc_program_compare made of a test on signed integers or POINTERS.  */

rc_id
translator::reconsider (rc_id id, bool pointers)
{
  rc_value test = m_program->values[id];
  const rc_id a = *rc_operand (m_program, id, 0);
  const rc_id b = *rc_operand (m_program, id, 1);
  if (test.op == RC_OP_AND || test.op == RC_OP_OR)
    {
      const rc_id parts[]
	  = { reconsider (a, pointers), reconsider (b, pointers) };
      return parts[0] == a && parts[1] == b ? id : add (test, parts, 2);
    }
  if (test.op != RC_OP_LT && test.op != RC_OP_LE)
    return id;

  linear_sum sum;
  sum.pointers = pointers;
  sum.constant = test.op == RC_OP_LE ? -1 : 0;
  expand_side (&sum, a, 1);
  expand_side (&sum, b, -1);
  drop_positions (&sum);
  if (!sum.simplified)
    return id;

  const rc_id both[] = { id, negative (sum, test) };
  test.op = RC_OP_EQUAL;
  return add (test, both, 2);
}

} // namespace reconv
