/* What is known of an asm statement.
   SPDX-License-Identifier: GPL-3.0-or-later  */

#include "support/gcc-api.h"
#include "collectives/inline-asm.h"
#include "core/asm/members.h"
#include "support/gimple-utils.h"
#include "support/hooks.h"

namespace reconv {

namespace {

/* All that a scan depends on.  */
struct question
{
  const char *text;
  const rc_asm_operands &operands;

  size_t operand_bytes () const
  {
    return offsetof (rc_asm_operands, inputs)
	   + operands.n_inputs * sizeof (rc_asm_input);
  }
};

/* A scan that has been made.  */
struct answer
{
  char *text;
  hashval_t hash;
  rc_asm_operands operands;
  rc_asm result;
  int members; /* See members_of; -1 until that is asked.  */

  ~answer () { free (text); }
};

struct answer_hasher : delete_ptr_hash<answer>
{
  typedef question compare_type;

  static hashval_t hash (const answer *known) { return known->hash; }
  static bool equal (const answer *known, const question &asked)
  {
    return strcmp (known->text, asked.text) == 0
	   && memcmp (&known->operands, &asked.operands,
		      asked.operand_bytes ())
		  == 0;
  }
};

/* HASH, continued over the SIZE bytes at DATA.  It is several times as fast as
   iterative_hash.  */
hashval_t
quick_hash (const void *data, size_t size, uint64_t hash)
{
  const char *bytes = static_cast<const char *> (data);
  for (uint64_t word; size >= sizeof word;
       bytes += sizeof word, size -= sizeof word)
    {
      memcpy (&word, bytes, sizeof word);
      hash = (hash ^ word ^ hash >> 32) * UINT64_C (0x9e3779b97f4a7c15);
    }
  while (size > 0)
    hash = hash * 257 + bytes[--size];
  return hash ^ hash >> 32;
}

/* rc_asm_scan, with a bounded memory of its results: each pass asks about the
   same few asms.  */
answer &
scan_once (const char *text, const rc_asm_operands &operands)
{
  const size_t max_answers = 8192;
  static auto *answers = new hash_table<answer_hasher> (1);
  if (answers->elements () > max_answers)
    answers->empty ();

  const question asked = { text, operands };
  hashval_t hash = quick_hash (
      text, strlen (text), quick_hash (&operands, asked.operand_bytes (), 0));
  answer *&known = *answers->find_slot_with_hash (asked, hash, INSERT);
  if (!known)
    {
      known = new answer{ xstrdup (text), hash, {}, {}, -1 };
      memcpy (&known->operands, &operands, asked.operand_bytes ());
      rc_asm_scan (text, &operands, &known->result);
    }
  return *known;
}

/* The constraint of the asm operand OPERAND.  */
const char *
constraint_of (tree operand)
{
  return TREE_STRING_POINTER (TREE_VALUE (TREE_PURPOSE (operand)));
}

/* What the scanner needs to know of OPERAND, an input of STMT.  */
rc_asm_input
describe_input (const gasm *stmt, tree operand)
{
  rc_asm_input input = {};
  const char *constraint = constraint_of (operand);
  char *end;
  unsigned long output = strtoul (constraint, &end, 10);
  if (end != constraint && output < gimple_asm_noutputs (stmt))
    {
      input.tied = true;
      input.output = output;
    }
  if (tree value = copied_constant (TREE_VALUE (operand)))
    {
      input.known = true;
      input.value = TREE_INT_CST_LOW (value);
    }
  return input;
}

const rc_asm_operands no_operands = {};

} // namespace

const rc_asm &
scan_template (const char *text)
{
  return scan_once (text, no_operands).result;
}

unsigned
members_of (const gasm *stmt)
{
  answer &known = scan_once (gimple_asm_string (stmt), no_operands);
  if (known.members < 0)
    known.members = rc_asm_members (known.text);
  return known.members;
}

void
describe_asm (const gasm *stmt, rc_asm *result)
{
  rc_asm_operands operands = {};
  operands.n_outputs
      = MIN (gimple_asm_noutputs (stmt), unsigned (RC_ASM_MAX_OPERANDS));
  operands.n_inputs = MIN (gimple_asm_ninputs (stmt),
			   RC_ASM_MAX_OPERANDS - operands.n_outputs);
  for (unsigned i = 0; i < operands.n_inputs; i++)
    operands.inputs[i] = describe_input (stmt, gimple_asm_input_op (stmt, i));
  *result = scan_once (gimple_asm_string (stmt), operands).result;
}

void
make_volatile (gasm *stmt)
{
  if (!gimple_asm_volatile_p (stmt))
    set_role (stmt, asm_role::made_volatile);
  gimple_asm_set_volatile (stmt, true);
}

bool
written_volatile_p (const gasm *stmt)
{
  return gimple_asm_volatile_p (stmt)
	 && role_of (stmt) != asm_role::made_volatile;
}

} // namespace reconv
