/* The PTX for the builtins of reconv.h.
   SPDX-License-Identifier: GPL-3.0-or-later

   Each builtin is one asm, which takes the mask of the arriving lanes as an
   operand.  */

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

namespace {

/* What the selected architecture and version of PTX offer.  */
struct isa
{
  bool sync, activemask, redux;
};

/* Read that from -misa=sm_NN and -mptx=N.N.  */
isa
selected_isa ()
{
  char *minor;
  long sm = strtol (option_choice ("-misa=") + strlen ("sm_"), nullptr, 10);
  long version = 10 * strtol (option_choice ("-mptx="), &minor, 10);
  version += *minor == '.' ? strtol (minor + 1, nullptr, 10) : 0;
  return { version >= 60, version >= 62, version >= 70 && sm >= 80 };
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
  writer (pretty_printer *out, const_tree type, bool whole)
      : m_out (out), m_isa (selected_isa ()), m_type (type), m_whole (whole),
	m_wide (TYPE_PRECISION (type) == 64)
  {
  }

  void write (warp_builtin op);

private:
  void line (const char *format, std::initializer_list<const char *> = {});
  const char *type_name () const;
  void vote (const char *instruction, const char *to);
  void shuffle (const char *mode, const char *to, const char *from,
		const char *lane);
  void combine (const char *guard, const char *operation);
  void butterfly (const char *operation);
  void sparse_butterfly (const char *operation);
  void reduce (const char *operation);
  void body (warp_builtin op);

  pretty_printer *m_out;
  const isa m_isa;
  const const_tree m_type;
  const bool m_whole, m_wide;
  const char *m_members = "0xffffffff";
};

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
  if (SCALAR_FLOAT_TYPE_P (m_type))
    return m_wide ? "f64" : "f32";
  if (TYPE_UNSIGNED (m_type))
    return m_wide ? "u64" : "u32";
  return m_wide ? "s64" : "s32";
}

/* Vote on operand 1 with INSTRUCTION, into the register TO.  */
void
writer::vote (const char *instruction, const char *to)
{
  line (".reg .pred p;");
  line ("setp.ne.u32 p, %1, 0;");
  if (m_isa.sync)
    line ("vote.sync.$ $, p, $;", { instruction, to, m_members });
  else
    line ("vote.$ $, p;", { instruction, to });
}

/* Set the register TO to the register FROM of the lane that LANE selects in
   MODE.  */
void
writer::shuffle (const char *mode, const char *to, const char *from,
		 const char *lane)
{
  const char *clamp = strcmp (mode, "up") == 0 ? "0" : "31";
  auto word = [&] (const char *result, const char *source) {
    if (m_isa.sync)
      line ("shfl.sync.$.b32 $, $, $, $, $;",
	    { mode, result, source, lane, clamp, m_members });
    else
      line ("shfl.$.b32 $, $, $, $;", { mode, result, source, lane, clamp });
  };

  if (!m_wide)
    return word (to, from);
  line ("mov.b64 {low, high}, $;", { from });
  word ("low", "low");
  word ("high", "high");
  line ("mov.b64 $, {low, high};", { to });
}

/* Combine X and Y with OPERATION, under GUARD.  Unless its rounding is named,
   ptxas may fuse an addition with the product that made X, and lanes would
   then round the same sum differently.  */
void
writer::combine (const char *guard, const char *operation)
{
  bool rounds = SCALAR_FLOAT_TYPE_P (m_type) && strcmp (operation, "add") == 0;
  line ("$$$.$ x, x, y;",
	{ guard, operation, rounds ? ".rn" : "", type_name () });
}

/* Reduce X with OPERATION over a whole warp.  */
void
writer::butterfly (const char *operation)
{
  for (unsigned size = 1; size < RC_WARP_SIZE; size *= 2)
    {
      shuffle ("bfly", "y", "x", number (size).text);
      combine ("", operation);
    }
}

/* Likewise over any set of lanes.  Before each step, the members of every
   aligned group of SIZE lanes all hold its total, so a lane may ask any member
   of the neighbouring group, if that has one.  Values are combined in the
   same order as for a whole warp.  */
void
writer::sparse_butterfly (const char *operation)
{
  line (".reg .b32 lane, group, peer;");
  line ("mov.u32 lane, %%laneid;");
  for (unsigned size = 1; size < RC_WARP_SIZE; size *= 2)
    {
      line ("xor.b32 group, lane, $;", { number (size).text });
      line ("and.b32 group, group, $;", { number (RC_WARP_SIZE - size).text });
      line ("shl.b32 group, $, group;", { number ((1L << size) - 1).text });
      line ("and.b32 group, group, $;", { m_members });
      line ("setp.ne.u32 p, group, 0;");
      line ("bfind.u32 peer, group;");
      line ("selp.b32 peer, peer, lane, p;");
      shuffle ("idx", "y", "x", "peer");
      combine ("@p ", operation);
    }
}

/* Reduce operand 1 with OPERATION.  */
void
writer::reduce (const char *operation)
{
  if (m_isa.redux && !m_wide && INTEGRAL_TYPE_P (m_type))
    return line ("redux.sync.$.$ %0, %1, $;",
		 { operation, type_name (), m_members });

  line (".reg .$ x, y;", { type_name () });
  line ("mov.$ x, %1;", { type_name () });
  if (m_whole)
    butterfly (operation);
  else
    {
      line (".reg .pred p;");
      line ("setp.eq.u32 p, $, 0xffffffff;", { m_members });
      line ("@p bra.uni reconv_whole%=;");
      sparse_butterfly (operation);
      line ("bra.uni reconv_done%=;");
      line ("reconv_whole%=:");
      butterfly (operation);
      line ("reconv_done%=:");
    }
  line ("mov.$ %0, x;", { type_name () });
}

/* Write the instructions for OP.  */
void
writer::body (warp_builtin op)
{
  switch (op)
    {
    case warp_builtin::lane_id:
      return line ("mov.u32 %0, %%laneid;");
    case warp_builtin::sync:
      /* Before PTX 6.0, the lanes that arrive are in lockstep.  */
      return line (m_isa.sync ? "bar.warp.sync $;" : "membar.cta;",
		   { m_members });
    case warp_builtin::ballot:
      return vote ("ballot.b32", "%0");
    case warp_builtin::any:
    case warp_builtin::all:
      vote (op == warp_builtin::any ? "any.pred" : "all.pred", "p");
      return line ("selp.u32 %0, 1, 0, p;");
    case warp_builtin::broadcast:
      if (m_whole)
	return shuffle ("idx", "%0", "%1", "0");
      line (".reg .b32 first;");
      line ("brev.b32 first, $;", { m_members });
      line ("clz.b32 first, first;");
      return shuffle ("idx", "%0", "%1", "first");
    case warp_builtin::shuffle:
    case warp_builtin::shuffle_xor:
    case warp_builtin::shuffle_up:
    case warp_builtin::shuffle_down:
      return shuffle (op == warp_builtin::shuffle       ? "idx"
		      : op == warp_builtin::shuffle_xor ? "bfly"
		      : op == warp_builtin::shuffle_up  ? "up"
							: "down",
		      "%0", "%1", "%2");
    case warp_builtin::reduce_add:
      return reduce ("add");
    case warp_builtin::reduce_min:
      return reduce ("min");
    case warp_builtin::reduce_max:
      return reduce ("max");
    default:
      gcc_unreachable ();
    }
}

/* Write the template for OP.  */
void
writer::write (warp_builtin op)
{
  if (!m_whole)
    m_members
	= op == warp_builtin::sync ? "%0"
	  : op >= warp_builtin::shuffle && op <= warp_builtin::shuffle_down
	      ? "%3"
	      : "%2";

  /* No scanner could see that a butterfly ends with one value.  */
  if (reduction_p (op))
    line (RC_ASM_UNIFORM_NOTE);
  line ("{");
  if (m_wide)
    line (".reg .b32 low, high;");
  body (op);
  pp_character (m_out, '}');
}

} // namespace

const char *
ptx_active_mask ()
{
  if (selected_isa ().activemask)
    return "activemask.b32 %0;";
  return "{\n"
	 "\t.reg .pred here;\n"
	 "\tsetp.eq.u32 here, 0, 0;\n"
	 "\tvote.ballot.b32 %0, here;\n"
	 "\t}";
}

void
print_ptx (pretty_printer *out, warp_builtin op, const_tree type, bool whole)
{
  writer (out, type, whole).write (op);
}

} // namespace reconv
