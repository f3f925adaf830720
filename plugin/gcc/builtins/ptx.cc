/* The PTX for the builtins of reconv.h.
   SPDX-License-Identifier: GPL-3.0-or-later

   Each builtin is one asm, which takes the mask of the arriving lanes as an
   operand.

   Reductions and scans are one algorithm.  Step by step, each aligned group of
   1, 2, 4, 8 and 16 lanes is combined with its neighbour.  In a reduction both
   take the other's total, and in a scan only the upper one does:

     lane	 0    1    2	3
     size 1	 a    ab   c	cd
     size 2	 a    ab   abc	abcd

   Either way the highest member of a group holds its total, and a group
   without members is passed over.  So the tree depends on nothing but who
   arrives, and a tile is a matter of stopping early.  */

#include "support/gcc-api.h"
#include "builtins/ptx.h"
#include "support/compiler.h"

namespace reconv {

/* GCC keeps this state in an array with one word for each warp.  */
const char ptx_in_simd[] = "{\n"
			   "\t.reg .b32 warp;\n"
			   "\t.reg .b64 base, offset;\n"
			   "\tmov.u32 warp, %%tid.y;\n"
			   "\tmul.wide.u32 offset, warp, 4;\n"
			   "\tmov.u64 base, __nvptx_uni;\n"
			   "\tadd.u64 base, base, offset;\n"
			   "\tld.shared.u32 %0, [base];\n"
			   "\t}";

const char ptx_warp_index[] = "{\n"
			      "\t.reg .b32 x, y, length;\n"
			      "\tmov.u32 x, %%tid.x;\n"
			      "\tmov.u32 y, %%tid.y;\n"
			      "\tmov.u32 length, %%ntid.x;\n"
			      "\tmad.lo.u32 x, y, length, x;\n"
			      "\tshr.u32 %0, x, 5;\n"
			      "\t}";

const char ptx_warp_count[] = "{\n"
			      "\t.reg .b32 x, y;\n"
			      "\tmov.u32 x, %%ntid.x;\n"
			      "\tmov.u32 y, %%ntid.y;\n"
			      "\tmul.lo.u32 x, x, y;\n"
			      "\tshr.u32 %0, x, 5;\n"
			      "\t}";

namespace {

/* What the selected architecture and version of PTX offer.  */
struct isa
{
  bool sync, activemask, match, redux;
};

/* Read that from -misa=sm_NN and -mptx=N.N.  */
isa
selected_isa ()
{
  long sm = nvptx_architecture (), version = nvptx_version ();
  return { version >= 60, version >= 62, version >= 60 && sm >= 70,
	   version >= 70 && sm >= 80 };
}

/* A number as text.  */
struct number
{
  explicit number (long value) { snprintf (text, sizeof text, "%ld", value); }
  char text[24];
};

/* Writes the template for one builtin.  */
class writer
{
public:
  writer (pretty_printer *out, warp_builtin op, const_tree type, unsigned tile,
	  const_tree members);
  void write (bool halving);
  void atomic ();

private:
  void line (const char *format, std::initializer_list<const char *> = {});
  const char *type_name () const;
  const char *operation () const;
  template <typename Step>
  void each_word (const char *to, const char *from, Step step);
  void vote (const char *instruction, const char *to);
  void vote_on_operand (const char *instruction, const char *to);
  void shuffle (const char *mode, const char *to, const char *from,
		const char *lane, unsigned tile);
  void find_tile_members ();
  void broadcast ();
  void match ();
  void combine (const char *guard);
  void whole_steps ();
  void sparse_steps ();
  bool redux ();
  bool keeps_payloads_p () const;
  void reduce_or_scan ();
  void body ();

  pretty_printer *m_out;
  const isa m_isa;
  const warp_builtin m_op;
  const const_tree m_type;
  const unsigned m_tile;
  const bool m_wide;         /* A value has two words.  */
  const bool m_whole;        /* All lanes arrive...  */
  const bool m_may_be_whole; /* ... or may do.  */
  const char *m_members = "0xffffffff";
  bool m_halving = false;
};

writer::writer (pretty_printer *out, warp_builtin op, const_tree type,
		unsigned tile, const_tree members)
    : m_out (out), m_isa (selected_isa ()), m_op (op), m_type (type),
      m_tile (tile), m_wide (TYPE_PRECISION (type) == 64),
      m_whole (integer_all_onesp (members)),
      m_may_be_whole (m_whole || TREE_CODE (members) != INTEGER_CST)
{
  if (!m_whole)
    m_members = op == warp_builtin::sync   ? "%0"
		: op == warp_builtin::rank ? "%1"
		: shuffle_p (op)           ? "%3"
					   : "%2";
}

/* Write FORMAT as a line, with PIECES in the places of its dollar signs.  */
void
writer::line (const char *format, std::initializer_list<const char *> pieces)
{
  const char *const *piece = pieces.begin ();
  for (; *format; format++)
    if (*format == '$')
      pp_string (m_out, *piece++);
    else
      pp_character (m_out, *format);
  pp_string (m_out, "\n\t");
}

/* PTX's name for the type of the values.  */
const char *
writer::type_name () const
{
  if (bitwise_p (m_op) || m_op == warp_builtin::match)
    return m_wide ? "b64" : "b32";
  if (SCALAR_FLOAT_TYPE_P (m_type))
    return m_wide ? "f64" : "f32";
  if (TYPE_UNSIGNED (m_type))
    return m_wide ? "u64" : "u32";
  return m_wide ? "s64" : "s32";
}

/* PTX's name for the operation that combines them.  Unless its rounding is
   named, ptxas may fuse an addition with the product that made an operand, and
   lanes would then round the same sum differently.  */
const char *
writer::operation () const
{
  switch (combiner_of (m_op))
    {
    case PLUS_EXPR:
      return SCALAR_FLOAT_TYPE_P (m_type) ? "add.rn" : "add";
    case MIN_EXPR:
      return "min";
    case MAX_EXPR:
      return "max";
    case BIT_AND_EXPR:
      return "and";
    case BIT_IOR_EXPR:
      return "or";
    default:
      return "xor";
    }
}

/* Make the register TO from the register FROM, by calling STEP with the names
   of each word of the two.  */
template <typename Step>
void
writer::each_word (const char *to, const char *from, Step step)
{
  if (!m_wide)
    return step (to, from);
  line ("mov.b64 {low, high}, $;", { from });
  step ("low", "low");
  step ("high", "high");
  line ("mov.b64 $, {low, high};", { to });
}

/* Vote on the predicate P with INSTRUCTION, into the register TO.  */
void
writer::vote (const char *instruction, const char *to)
{
  if (m_isa.sync)
    line ("vote.sync.$ $, p, $;", { instruction, to, m_members });
  else
    line ("vote.$ $, p;", { instruction, to });
}

/* Likewise on operand 1.  */
void
writer::vote_on_operand (const char *instruction, const char *to)
{
  line (".reg .pred p;");
  line ("setp.ne.u32 p, %1, 0;");
  vote (instruction, to);
}

/* Set the register TO to the register FROM of the lane that LANE selects in
   MODE, within tiles of TILE lanes.  */
void
writer::shuffle (const char *mode, const char *to, const char *from,
		 const char *lane, unsigned tile)
{
  number control ((RC_WARP_SIZE - tile) << 8
		  | (strcmp (mode, "up") == 0 ? 0 : RC_WARP_SIZE - 1));
  each_word (to, from, [&] (const char *result, const char *source) {
    if (m_isa.sync)
      line ("shfl.sync.$.b32 $, $, $, $, $;",
	    { mode, result, source, lane, control.text, m_members });
    else
      line ("shfl.$.b32 $, $, $, $;",
	    { mode, result, source, lane, control.text });
  });
}

/* Set the new register TILE to the members in this lane's tile.  */
void
writer::find_tile_members ()
{
  line (".reg .b32 tile;");
  if (m_tile == RC_WARP_SIZE)
    return line ("mov.b32 tile, $;", { m_members });
  line ("mov.u32 tile, %%laneid;");
  line ("and.b32 tile, tile, $;", { number (RC_WARP_SIZE - m_tile).text });
  line ("shl.b32 tile, $, tile;", { number ((1L << m_tile) - 1).text });
  if (!m_whole)
    line ("and.b32 tile, tile, $;", { m_members });
}

/* Read operand 1 of the lowest member of each tile.  */
void
writer::broadcast ()
{
  if (m_whole)
    return shuffle ("idx", "%0", "%1", "0", m_tile);
  find_tile_members ();
  line ("brev.b32 tile, tile;");
  line ("clz.b32 tile, tile;");
  shuffle ("idx", "%0", "%1", "tile", m_tile);
}

/* Find the members that have the same bits in operand 1.  Without the
   instruction, they vote once on each value that there is.  */
void
writer::match ()
{
  if (m_isa.match)
    return line ("match.any.sync.$ %0, %1, $;", { type_name (), m_members });
  line (".reg .pred p;");
  line (".reg .b32 left, peer, same, found;");
  line (".reg .$ y;", { type_name () });
  line ("mov.b32 left, $;", { m_members });
  line ("mov.b32 found, 0;");
  line ("reconv_next%=:");
  line ("bfind.u32 peer, left;");
  shuffle ("idx", "y", "%1", "peer", RC_WARP_SIZE);
  line ("setp.eq.$ p, y, %1;", { type_name () });
  vote ("ballot.b32", "same");
  line ("selp.b32 found, same, found, p;");
  line ("xor.b32 left, left, same;");
  line ("setp.ne.u32 p, left, 0;");
  line ("@p bra.uni reconv_next%=;");
  line ("mov.b32 %0, found;");
}

/* Combine X with the neighbour's total Y, under GUARD.  */
void
writer::combine (const char *guard)
{
  line ("$$.$ x, x, y;", { guard, operation (), type_name () });
  if (m_op == warp_builtin::exscan_add)
    line ("$$.$ below, below, y;", { guard, operation (), type_name () });
}

/* The steps for a whole warp.  */
void
writer::whole_steps ()
{
  for (unsigned size = 1; size < m_tile; size *= 2)
    if (reduction_p (m_op))
      {
	shuffle ("bfly", "y", "x",
		 number (m_halving ? m_tile / 2 / size : size).text,
		 RC_WARP_SIZE);
	combine ("");
      }
    else
      {
	shuffle ("idx", "y", "x", number (size - 1).text, 2 * size);
	line ("and.b32 group, lane, $;", { number (size).text });
	line ("setp.ne.u32 p, group, 0;");
	combine ("@p ");
      }
}

/* The steps for any set of lanes.  A lane with nobody to ask reads itself.  */
void
writer::sparse_steps ()
{
  line (".reg .b32 others, peer;");
  if (reduction_p (m_op))
    line ("mov.b32 others, $;", { m_members });
  else
    {
      line ("mov.u32 others, %%lanemask_lt;");
      line ("and.b32 others, others, $;", { m_members });
    }
  for (unsigned size = 1; size < m_tile; size *= 2)
    {
      line ("xor.b32 group, lane, $;", { number (size).text });
      line ("and.b32 group, group, $;", { number (RC_WARP_SIZE - size).text });
      line ("shl.b32 group, $, group;", { number ((1L << size) - 1).text });
      line ("and.b32 group, group, others;");
      line ("setp.ne.u32 p, group, 0;");
      line ("bfind.u32 peer, group;");
      line ("selp.b32 peer, peer, lane, p;");
      shuffle ("idx", "y", "x", "peer", RC_WARP_SIZE);
      combine ("@p ");
    }
}

/* Reduce operand 1 with the instruction for that, if there is one and it saves
   shuffles.  Return whether it does.  */
bool
writer::redux ()
{
  if (!m_isa.redux || !reduction_p (m_op) || !INTEGRAL_TYPE_P (m_type)
      || (m_wide && !bitwise_p (m_op)) || m_tile <= 2)
    return false;
  if (m_tile < RC_WARP_SIZE)
    find_tile_members ();
  each_word ("%0", "%1", [&] (const char *to, const char *from) {
    line ("redux.sync.$.$ $, $, $;",
	  { operation (), m_wide ? "b32" : type_name (), to, from,
	    m_tile < RC_WARP_SIZE ? "tile" : m_members });
  });
  return true;
}

/* Whether this is a reduction that can leave each lane another NaN: of two,
   an operation on doubles passes on one.  The builtins replace it.  OpenACC
   takes that of lane 0.  */
bool
writer::keeps_payloads_p () const
{
  return reduction_p (m_op) && m_wide && SCALAR_FLOAT_TYPE_P (m_type);
}

/* Reduce or scan operand 1.  */
void
writer::reduce_or_scan ()
{
  if (redux ())
    return;
  bool exclusive = m_op == warp_builtin::exscan_add;
  line (".reg .$ x, y;", { type_name () });
  line ("mov.$ x, %1;", { type_name () });
  if (exclusive)
    {
      line (".reg .$ below;", { type_name () });
      line ("mov.b$ below, 0;", { m_wide ? "64" : "32" });
    }
  if (!m_whole || scan_p (m_op))
    {
      line (".reg .pred p;");
      line (".reg .b32 lane, group;");
      line ("mov.u32 lane, %%laneid;");
    }

  if (m_whole)
    whole_steps ();
  else if (!m_may_be_whole)
    sparse_steps ();
  else
    {
      line ("setp.eq.u32 p, $, 0xffffffff;", { m_members });
      line ("@p bra.uni reconv_whole%=;");
      sparse_steps ();
      line ("bra.uni reconv_done%=;");
      line ("reconv_whole%=:");
      whole_steps ();
      line ("reconv_done%=:");
    }
  if (keeps_payloads_p () && !m_halving)
    {
      line (".reg .pred nan;");
      line ("setp.nan.f64 nan, x, x;");
      line ("@nan mov.b64 x, 0x7ff8000000000000;");
    }
  line ("mov.$ %0, $;", { type_name (), exclusive ? "below" : "x" });
}

/* Write the instructions.  */
void
writer::body ()
{
  switch (m_op)
    {
    case warp_builtin::lane_id:
      return line ("mov.u32 %0, %%laneid;");
    case warp_builtin::rank:
      line (".reg .b32 lower;");
      line ("mov.u32 lower, %%lanemask_lt;");
      line ("and.b32 lower, lower, $;", { m_members });
      return line ("popc.b32 %0, lower;");
    case warp_builtin::sync:
      /* Before PTX 6.0, the lanes that arrive are in lockstep.  */
      return line (m_isa.sync ? "bar.warp.sync $;" : "membar.cta;",
		   { m_members });
    case warp_builtin::ballot:
      return vote_on_operand ("ballot.b32", "%0");
    case warp_builtin::any:
    case warp_builtin::all:
      vote_on_operand (m_op == warp_builtin::any ? "any.pred" : "all.pred",
		       "p");
      return line ("selp.u32 %0, 1, 0, p;");
    case warp_builtin::match:
      return match ();
    case warp_builtin::broadcast:
      return broadcast ();
    case warp_builtin::shuffle:
      return shuffle ("idx", "%0", "%1", "%2", m_tile);
    case warp_builtin::shuffle_xor:
      return shuffle ("bfly", "%0", "%1", "%2", m_tile);
    case warp_builtin::shuffle_up:
      return shuffle ("up", "%0", "%1", "%2", m_tile);
    case warp_builtin::shuffle_down:
      return shuffle ("down", "%0", "%1", "%2", m_tile);
    default:
      gcc_assert (reduction_p (m_op) || scan_p (m_op));
      return reduce_or_scan ();
    }
}

/* Write the template of print_atomic.  Additions of integers have no sign, and
   those of other numbers no choice of rounding.  */
void
writer::atomic ()
{
  bool add = m_op == warp_builtin::reduce_add;
  line ("atom.$.$ %0, [%1], %2;",
	{ add ? "add" : operation (),
	  add && m_wide && INTEGRAL_TYPE_P (m_type) ? "u64" : type_name () });
}

/* Write the template of print_ptx.  */
void
writer::write (bool halving)
{
  m_halving = halving;
  /* No scanner could see that a butterfly ends with one value.  */
  if (reduction_p (m_op) && m_tile == RC_WARP_SIZE
      && !(halving && keeps_payloads_p ()))
    line (RC_ASM_UNIFORM_NOTE);
  line ("{");
  if (m_wide)
    line (".reg .b32 low, high;");
  body ();
  pp_character (m_out, '}');
}

} // namespace

const char *
ptx_active_mask ()
{
  if (selected_isa ().activemask)
    return "activemask.b32 %0;";
  return ACTIVE_MASK_NOTE "{\n"
			  "\t.reg .pred here;\n"
			  "\tsetp.eq.u32 here, 0, 0;\n"
			  "\tvote.ballot.b32 %0, here;\n"
			  "\t}";
}

const char *
ptx_barrier (bool counted)
{
#define BARRIER(NAME)                                                         \
  (!counted ? NAME " 0;"                                                      \
	    : "{\n"                                                           \
	      "\t.reg .pred alone;\n"                                         \
	      "\t.reg .b32 threads;\n"                                        \
	      "\tsetp.eq.u32 alone, %0, 1;\n"                                 \
	      "\tshl.b32 threads, %0, 5;\n"                                   \
	      "\t@!alone " NAME " 2, threads;\n"                              \
	      "\t@alone " NAME " 3, 32;\n"                                    \
	      "\t}")
  return selected_isa ().sync ? BARRIER ("barrier.sync")
			      : BARRIER ("bar.sync");
#undef BARRIER
}

void
print_ptx (pretty_printer *out, warp_builtin op, const_tree type,
	   unsigned tile, const_tree members, bool halving)
{
  writer (out, op, type, tile, members).write (halving);
}

void
print_atomic (pretty_printer *out, warp_builtin op, const_tree type)
{
  writer (out, op, type, 1, integer_minus_one_node).atomic ();
}

} // namespace reconv
