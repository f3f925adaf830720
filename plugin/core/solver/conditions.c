/* Comparisons, and what a branch's condition says of the code below it.
   SPDX-License-Identifier: GPL-3.0-or-later  */

#include "core/solver/program.h"

enum
{
  /* How many parts of one condition are looked at.  */
  MAX_CLAIMS = 16
};

/* That VALUE is not zero, or that it is.  */
struct claim
{
  rc_id value;
  bool holds;
};

struct claims
{
  struct claim claim[MAX_CLAIMS];
  uint32_t count;
};

/* Add LIKE, but with OP, on A and B.  */

static rc_id
add_binary (struct rc_program *program, struct rc_value like, enum rc_op op,
	    rc_id a, rc_id b)
{
  const rc_id operands[] = { a, b };
  like.op = (uint8_t) op;
  return rc_program_add (program, &like, operands, 2);
}

/* Whether VALUE is a minimum or maximum in the order that TEST uses.  */

static bool
extremum_p (const struct rc_value *value, const struct rc_value *test)
{
  return (value->op == RC_OP_MIN || value->op == RC_OP_MAX)
	 && !((value->flags ^ test->flags) & RC_SIGNED);
}

/* `a < min (x, y)' becomes `a < x && a < y'.  In a loop that OpenACC spreads
   over gangs and lanes, X has the form of A and Y is a multiple of 32.  */

rc_id
rc_program_compare (struct rc_program *program, const struct rc_value *test,
		    rc_id a, rc_id b)
{
  enum rc_op op = (enum rc_op) test->op;
  bool on_right = extremum_p (&program->values[b], test);
  if (op < RC_OP_LT || (!on_right && !extremum_p (&program->values[a], test)))
    return add_binary (program, *test, op, a, b);

  rc_id bound = on_right ? b : a;
  bool both = on_right == (program->values[bound].op == RC_OP_MIN);
  rc_id parts[2];
  for (uint32_t i = 0; i < 2; i++)
    {
      rc_id part = *rc_operand (program, bound, i);
      parts[i] = add_binary (program, *test, op, on_right ? a : part,
			     on_right ? part : b);
    }
  return add_binary (program, *test, both ? RC_OP_AND : RC_OP_OR, parts[0],
		     parts[1]);
}

void
rc_program_equate (struct rc_program *program, rc_id block, rc_id a, rc_id b)
{
  const struct rc_value equality = { .width = program->values[a].width,
				     .block = block,
				     .home = program->flow->entry };
  if (program->values[b].width != equality.width)
    return;
  add_binary (program, equality, RC_OP_EQUAL, a, b);
  program->n_equalities++;
}

/* Add to CLAIMS, if there is room, that VALUE is as HOLDS says.  */

static void
add_claim (struct claims *claims, rc_id value, bool holds)
{
  if (claims->count < MAX_CLAIMS)
    claims->claim[claims->count++] = (struct claim){ value, holds };
}

/* Whether VALUE is the constant BITS.  */

static bool
constant_p (const struct rc_value *value, uint64_t bits)
{
  return value->op == RC_OP_CONSTANT && value->detail == bits;
}

/* Follow up in BLOCK that A and B are EQUAL, or that they are not.  */

static void
claim_equality (struct rc_program *program, rc_id block, struct claims *claims,
		rc_id a, rc_id b, bool equal)
{
  const struct rc_value *other = &program->values[b];
  if (constant_p (other, 0))
    add_claim (claims, a, !equal);
  else if (constant_p (other, 1) && other->width == 1)
    add_claim (claims, a, equal);
  else if (equal)
    rc_program_equate (program, block, a, b);
}

/* Add in BLOCK that the BITS of A are zero.  */

static void
claim_zero_bits (struct rc_program *program, rc_id block, rc_id a,
		 uint64_t bits)
{
  const struct rc_value masked = { .width = program->values[a].width,
				   .block = block,
				   .home = program->flow->entry };
  rc_id mask = rc_program_constant (program, masked.width, ~bits);
  rc_program_equate (program, block, a,
		     add_binary (program, masked, RC_OP_AND, a, mask));
}

/* The bits of its first operand that are zero if OP with DIVISOR gives zero,
   when that is a test for a multiple of a power of two.  */

static uint64_t
bits_tested (enum rc_op op, const struct rc_value *divisor)
{
  uint64_t bits = divisor->detail - (op == RC_OP_MOD);
  bool low = divisor->op == RC_OP_CONSTANT && divisor->detail
	     && !(bits & (bits + 1));
  return low && (op == RC_OP_AND || op == RC_OP_MOD) ? bits : 0;
}

/* Add in BLOCK the equalities that CLAIM implies of its operands, and to
   CLAIMS the claims.  */

static void
take_apart (struct rc_program *program, rc_id block, struct claims *claims,
	    struct claim claim)
{
  enum rc_op op = (enum rc_op) program->values[claim.value].op;
  if (op <= RC_OP_GIVEN || op > RC_OP_CONVERT || op == RC_OP_LT
      || op == RC_OP_LE)
    return;
  rc_id a = *rc_operand (program, claim.value, 0);
  if (op == RC_OP_CONVERT)
    {
      if (claim.holds
	  || program->values[a].width < program->values[claim.value].width)
	add_claim (claims, a, claim.holds);
      return;
    }

  rc_id b = *rc_operand (program, claim.value, 1);
  uint64_t zeros = claim.holds ? 0 : bits_tested (op, &program->values[b]);
  if (zeros)
    claim_zero_bits (program, block, a, zeros);
  else if (op == (claim.holds ? RC_OP_AND : RC_OP_OR))
    {
      add_claim (claims, a, claim.holds);
      add_claim (claims, b, claim.holds);
    }
  else if (op == RC_OP_EQ)
    claim_equality (program, block, claims, a, b, claim.holds);
  else if (op == RC_OP_NE || op == RC_OP_XOR || op == RC_OP_SUB)
    claim_equality (program, block, claims, a, b, !claim.holds);
}

void
rc_program_assume (struct rc_program *program, rc_id block, rc_id value,
		   bool holds)
{
  struct claims claims;
  claims.count = 0;
  add_claim (&claims, value, holds);
  for (uint32_t i = 0; i < claims.count; i++)
    {
      struct claim claim = claims.claim[i];
      const struct rc_value *known = &program->values[claim.value];
      bool fixed = !claim.holds || known->width == 1;
      if (fixed && known->op != RC_OP_CONSTANT
	  && !(known->flags & RC_USED_ONCE))
	rc_program_equate (
	    program, block, claim.value,
	    rc_program_constant (program, known->width, claim.holds));
      take_apart (program, block, &claims, claim);
    }
}
