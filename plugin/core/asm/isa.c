/* The instructions and special registers of PTX and GCN that reconv knows.
   SPDX-License-Identifier: GPL-3.0-or-later

   The lists cover PTX ISA 9.0 and AMD's GCN, CDNA and RDNA instruction sets.
   In each, the first entry that matches wins.  */

#include "core/asm/isa.h"

#include <string.h>

#define COUNT(ARRAY) (sizeof (ARRAY) / sizeof *(ARRAY))

#define WARP(NAME, EFFECT, MEMBERS)                                           \
  { NAME, RC_SCOPE_WARP, RC_EFFECT_##EFFECT, RC_MEMBERS_##MEMBERS }
#define GANG(NAME, EFFECT, MEMBERS)                                           \
  { NAME, RC_SCOPE_GANG, RC_EFFECT_##EFFECT, RC_MEMBERS_##MEMBERS }
#define PLAIN(NAME, EFFECT) { NAME, 0, RC_EFFECT_##EFFECT, RC_MEMBERS_ANY }

/* A name matches a mnemonic that has it as its first components.  */
static const rc_opcode ptx_opcodes[] = {
  WARP ("shfl", SHUFFLE, MASK),
  WARP ("vote", AGREE, MASK),
  WARP ("activemask", AGREE, ANY),
  WARP ("match.all", AGREE, MASK),
  WARP ("match", UNKNOWN, MASK),
  WARP ("redux", AGREE, MASK),
  WARP ("elect", ELECT, MASK),
  WARP ("bar.warp", NONE, MASK),
  GANG ("bar.red", AGREE, BARRIER),
  GANG ("bar.cta.red", AGREE, BARRIER),
  GANG ("bar", NONE, BARRIER),
  GANG ("barrier.red", AGREE, BARRIER),
  GANG ("barrier.cta.red", AGREE, BARRIER),
  GANG ("barrier", NONE, BARRIER),
  WARP ("mma", UNKNOWN, WARP),
  WARP ("wmma", UNKNOWN, WARP),
  WARP ("ldmatrix", UNKNOWN, WARP),
  WARP ("stmatrix", NONE, WARP),
  WARP ("movmatrix", UNKNOWN, WARP),
  GANG ("wgmma", OPAQUE, WARP),
  GANG ("setmaxnreg", NONE, WARP),
  WARP ("tcgen05.alloc", NONE, WARP),
  WARP ("tcgen05.dealloc", NONE, WARP),
  WARP ("tcgen05.relinquish_alloc_permit", NONE, WARP),
  WARP ("tcgen05.ld", OPAQUE, WARP),
  WARP ("tcgen05.st", NONE, WARP),
  WARP ("tcgen05.wait", NONE, WARP),
  WARP ("tensormap.cp_fenceproxy", NONE, WARP),
  PLAIN ("mov", MOVE),
  PLAIN ("st", NONE),
  PLAIN ("red", NONE),
  PLAIN ("membar", NONE),
  PLAIN ("fence", NONE),
  PLAIN ("nanosleep", NONE),
  PLAIN ("ld.global.nc", LOAD),
  PLAIN ("ld.const", LOAD),
  PLAIN ("ld", UNKNOWN),
  PLAIN ("ldu", UNKNOWN),
  PLAIN ("atom", UNKNOWN),
  PLAIN ("cvta", UNKNOWN),
  PLAIN ("isspacep", UNKNOWN),
};

/* The PTX instructions whose result depends on their operands alone.  */
static const char *const ptx_arithmetic[]
    = { "abs",   "add",  "and",      "bfe",  "bfi",  "bfind", "bmsk",  "brev",
	"clz",   "cnot", "copysign", "cos",  "cvt",  "div",   "dp2a",  "dp4a",
	"ex2",   "fma",  "fns",      "lg2",  "lop3", "mad",   "mad24", "max",
	"min",   "mul",  "mul24",    "neg",  "not",  "or",    "popc",  "prmt",
	"rcp",   "rem",  "rsqrt",    "sad",  "selp", "set",   "setp",  "shf",
	"shl",   "shr",  "sin",      "slct", "sqrt", "sub",   "szext", "tanh",
	"testp", "xor" };

/* The type modifiers, of which each of those has one.  Hosts whose mnemonics
   hold a period, as in "add.w", have none.  */
static const char *const ptx_types[]
    = { ".b32", ".u32", ".s32", ".pred", ".b64", ".u64", ".s64",
	".f32", ".f64", ".b16", ".u16",  ".s16", ".f16" };

/* A name matches a mnemonic that starts with it.  */
static const rc_opcode gcn_opcodes[] = {
  WARP ("v_readfirstlane", AGREE, ANY),
  WARP ("v_readlane", SELECT, ANY),
  WARP ("v_writelane", UNKNOWN, ANY),
  WARP ("v_permlane", OPAQUE, ANY),
  WARP ("v_mfma", UNKNOWN, WARP),
  WARP ("v_smfmac", UNKNOWN, WARP),
  WARP ("v_wmma", UNKNOWN, WARP),
  WARP ("v_swmmac", UNKNOWN, WARP),
  WARP ("ds_bpermute", UNKNOWN, ANY),
  WARP ("ds_permute", UNKNOWN, ANY),
  WARP ("ds_swizzle", UNKNOWN, ANY),
  WARP ("ds_append", UNKNOWN, ANY),
  WARP ("ds_consume", UNKNOWN, ANY),
  WARP ("ds_ordered_count", UNKNOWN, ANY),
  WARP ("ds_read_b64_tr", UNKNOWN, WARP),
  WARP ("ds_read_b96_tr", UNKNOWN, WARP),
  WARP ("ds_load_tr", UNKNOWN, WARP),
  WARP ("global_load_tr", UNKNOWN, WARP),
  GANG ("ds_gws", NONE, ANY),
  GANG ("s_barrier", OPAQUE, BARRIER),
  PLAIN ("s_nop", NONE),
  PLAIN ("s_waitcnt", NONE),
};

/* The modifiers that make any vector instruction read other lanes.  */
static const char *const dpp_modifiers[] = {
  "quad_perm",  "row_shl",         "row_shr",   "row_ror",   "row_bcast",
  "row_mirror", "row_half_mirror", "row_share", "row_xmask", "row_newbcast",
  "wave_shl",   "wave_shr",        "wave_rol",  "wave_ror",  "dpp8"
};

static const rc_opcode dpp = WARP ("dpp", OPAQUE, ANY);
static const rc_opcode arithmetic = PLAIN ("arithmetic", PURE);
static const rc_opcode declaration = PLAIN ("declaration", NONE);
static const rc_opcode opaque = PLAIN ("opaque", OPAQUE);

/* Whether TEXT starts with the whole components NAME.  */
static bool
components_p (rc_span text, const char *name)
{
  if (!rc_span_starts (text, name))
    return false;
  const char *next = text.start + strlen (name);
  return next == text.end || strchr (".:%/ \t", *next);
}

bool
rc_asm_modifier_p (const rc_instruction *insn, const char *modifier)
{
  for (rc_span rest = insn->mnemonic; rest.start < rest.end; rest.start++)
    if (*rest.start == '.' && components_p (rest, modifier))
      return true;
  return false;
}

/* Whether INSN has one of PTX's type modifiers.  */
static bool
typed_p (const rc_instruction *insn)
{
  for (size_t i = 0; i < COUNT (ptx_types); i++)
    if (rc_asm_modifier_p (insn, ptx_types[i]))
      return true;
  return false;
}

/* What is known of the PTX instruction INSN.  */
static const rc_opcode *
ptx_opcode (const rc_instruction *insn)
{
  for (const rc_opcode *op = ptx_opcodes;
       op < ptx_opcodes + COUNT (ptx_opcodes); op++)
    if (components_p (insn->mnemonic, op->name))
      return op->scope || op->effect == RC_EFFECT_NONE || typed_p (insn)
		 ? op
		 : &opaque;
  for (size_t i = 0; i < COUNT (ptx_arithmetic); i++)
    if (components_p (insn->mnemonic, ptx_arithmetic[i]))
      return typed_p (insn) ? &arithmetic : &opaque;
  return &opaque;
}

/* Whether the GCN instruction INSN uses data-parallel primitives.  */
static bool
dpp_p (const rc_instruction *insn)
{
  if (!rc_span_starts (insn->mnemonic, "v_"))
    return false;
  for (rc_span rest = insn->mnemonic; rest.start < rest.end; rest.start++)
    if (rc_span_starts (rest, "_dpp"))
      return true;
  for (rc_span rest = insn->operands; rest.start < rest.end;)
    {
      rc_span token = rc_asm_take_token (&rest);
      for (size_t i = 0; i < COUNT (dpp_modifiers); i++)
	if (rc_span_is (token, dpp_modifiers[i]))
	  return true;
    }
  return false;
}

/* What is known of the GCN instruction INSN.  */
static const rc_opcode *
gcn_opcode (const rc_instruction *insn)
{
  for (size_t i = 0; i < COUNT (gcn_opcodes); i++)
    if (rc_span_starts (insn->mnemonic, gcn_opcodes[i].name))
      return &gcn_opcodes[i];
  return dpp_p (insn) ? &dpp : &opaque;
}

const rc_opcode *
rc_asm_opcode (const rc_instruction *insn)
{
  if (insn->syntax == RC_SYNTAX_PTX)
    return ptx_opcode (insn);
  if (insn->syntax == RC_SYNTAX_GCN)
    return gcn_opcode (insn);
  if (components_p (insn->mnemonic, ".reg")
      || components_p (insn->mnemonic, ".pragma"))
    return &declaration;
  return &opaque;
}

bool
rc_asm_special_register (rc_span name, rc_yield *value)
{
  /* GCC launches blocks whose x dimension is a multiple of the warp size.  */
  static const struct
  {
    const char *name;
    rc_axes axes;
    enum rc_exact exact;
  } registers[] = {
    { "%laneid", RC_LANE, RC_EXACT_LANE_ID },
    { "%tid.x", RC_LANE, RC_EXACT_VECTOR_ID },
    { "%tid.y", RC_WORKER, RC_EXACT_NONE },
    { "%tid.z", RC_WORKER, RC_EXACT_NONE },
    { "%lanemask_eq", RC_LANE, RC_EXACT_NONE },
    { "%lanemask_lt", RC_LANE, RC_EXACT_NONE },
    { "%lanemask_le", RC_LANE, RC_EXACT_NONE },
    { "%lanemask_gt", RC_LANE, RC_EXACT_NONE },
    { "%lanemask_ge", RC_LANE, RC_EXACT_NONE },
    { "%warpid", RC_GANG | RC_WORKER, RC_EXACT_NONE },
    { "%smid", RC_GANG | RC_WORKER, RC_EXACT_NONE },
    { "%ctaid", RC_GANG, RC_EXACT_NONE },
    { "%clusterid", RC_GANG, RC_EXACT_NONE },
    { "%cluster_ctaid", RC_GANG, RC_EXACT_NONE },
    { "%cluster_ctarank", RC_GANG, RC_EXACT_NONE },
    { "__nvptx_uni", 0, RC_EXACT_NONE }, /* The address of GCC's array.  */
    { "%ntid", 0, RC_EXACT_NONE },
    { "%nctaid", 0, RC_EXACT_NONE },
    { "%nwarpid", 0, RC_EXACT_NONE },
    { "%nsmid", 0, RC_EXACT_NONE },
    { "%gridid", 0, RC_EXACT_NONE },
    { "%nclusterid", 0, RC_EXACT_NONE },
    { "%cluster_nctaid", 0, RC_EXACT_NONE },
    { "%cluster_nctarank", 0, RC_EXACT_NONE },
    { "%total_smem_size", 0, RC_EXACT_NONE },
    { "%dynamic_smem_size", 0, RC_EXACT_NONE },
  };

  if (rc_span_is (name, "warp_sz"))
    {
      *value
	  = (rc_yield){ .exact = RC_EXACT_CONSTANT, .constant = RC_WARP_SIZE };
      return true;
    }
  if (rc_span_starts (name, "%%"))
    name.start++;
  for (size_t i = 0; i < COUNT (registers); i++)
    if (components_p (name, registers[i].name))
      {
	*value = (rc_yield){ .axes = registers[i].axes,
			     .exact = registers[i].exact };
	return true;
      }
  return false;
}
