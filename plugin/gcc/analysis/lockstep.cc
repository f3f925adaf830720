/* Whether the lanes of an OpenMP thread agree outside its simd loops.
   SPDX-License-Identifier: GPL-3.0-or-later

   Outside simd loops, nvptx runs a thread on all 32 lanes of a warp, and
   relies on their having the same values.  The analysis does so too, if
   nothing can make them differ.  An asm or an unknown call can, and so can a
   value that outlives a simd loop:

     sum = 0;
     #pragma omp simd
     for (i = 0; i < 32; i++)
       sum += a[i];        Without a clause, each lane has its own part.

   What GCC makes of a reduction or a lastprivate variable is the same in all
   lanes.  It is known by coming from an exchange, which nothing of the user's
   follows within the loop's region.  */

#include "support/gcc-api.h"
#include "analysis/lockstep.h"
#include "analysis/summary.h"
#include "collectives/catalogue.h"
#include "collectives/runtime.h"
#include "support/gimple-utils.h"

namespace reconv {

/* Whether STMT, outside simd loops, may give lanes different values.  nvptx
   runs atomics and the allocator on one lane there, for all.  */

static bool
tells_lanes_apart_p (const gimple *stmt)
{
  if (const gasm *assembly = dyn_cast<const gasm *> (stmt))
    {
      rc_asm scan;
      describe_asm (assembly, &scan);
      for (unsigned i = 0; i < gimple_asm_noutputs (assembly); i++)
	if (i >= RC_ASM_MAX_OPERANDS || scan.outputs[i].axes & RC_LANE)
	  return true;
      return gimple_asm_nlabels (assembly) > 0;
    }
  const gcall *call = dyn_cast<const gcall *> (stmt);
  if (!call || builtin_of (call) != warp_builtin::none)
    return false;
  if (gimple_call_internal_p (call))
    return gimple_call_internal_fn (call) == IFN_GOMP_SIMT_LANE;
  tree callee = gimple_call_fndecl (call);
  if (const summary *body = summary_of (callee, outlook::safe))
    return !body->lockstep;
  return !callee || !runtime_function_p (callee);
}

/* Whether STMT is one of the exchanges with which GCC ends a simd loop that
   has a reduction or a lastprivate variable.  */
static bool
exchange_p (const gimple *stmt)
{
  return gimple_call_internal_p (stmt, IFN_GOMP_SIMT_XCHG_BFLY)
	 || gimple_call_internal_p (stmt, IFN_GOMP_SIMT_XCHG_IDX)
	 || gimple_call_internal_p (stmt, IFN_GOMP_SIMT_VOTE_ANY)
	 || gimple_call_internal_p (stmt, IFN_GOMP_SIMT_LAST_LANE);
}

/* Whether STMT reads a constant that a parameter points to, as a region's data
   is.  */
static bool
reads_constant_p (const gimple *stmt)
{
  tree object = gimple_assign_load_p (stmt)
		    ? get_base_address (gimple_assign_rhs1 (stmt))
		    : NULL_TREE;
  if (!object || TREE_CODE (object) != MEM_REF
      || gimple_has_volatile_ops (stmt))
    return false;
  tree pointer = TREE_OPERAND (object, 0);
  return TREE_CODE (pointer) == SSA_NAME && SSA_NAME_IS_DEFAULT_DEF (pointer)
	 && TYPE_RESTRICT (TREE_TYPE (pointer))
	 && TYPE_READONLY (TREE_TYPE (TREE_TYPE (pointer)));
}

/* Whether STMT, in a simd loop, only computes from names outside VARYING.  GCC
   may reuse such a result after the loop.  */
static bool
invariant_p (gimple *stmt, const_bitmap varying)
{
  bool invariant = (is_gimple_assign (stmt) && !gimple_vuse (stmt))
		   || reads_constant_p (stmt)
		   || gimple_call_internal_p (stmt, IFN_GOMP_SIMD_VF);
  for_each_name (stmt, SSA_OP_USE, [&] (int version) {
    invariant &= !bitmap_bit_p (varying, version);
  });
  return invariant;
}

namespace {

/* The names of one function, as its simd loops leave them.  */
class outliving_values
{
public:
  explicit outliving_values (function *fun);

  void note (gimple *stmt, bool in_simd);
  bool any_used_p ();

private:
  template <typename Step> void follow_uses (vec<gimple *> &work, Step step);

  function *m_fun;
  auto_bitmap m_varying;  /* These may differ by lane...  */
  auto_bitmap m_carriers; /* ... and so do these if an operand does.  */
  auto_vec<gimple *> m_sources, m_exchanges, m_outside;
};

outliving_values::outliving_values (function *fun) : m_fun (fun)
{
  bitmap_tree_view (m_varying);
  bitmap_tree_view (m_carriers);
}

/* Note STMT, which comes after the definitions of its operands unless it is a
   phi.  A phi outside simd loops does no harm by itself: the analysis lets it
   diverge, and many only carry a private variable on to the next loop.  */
void
outliving_values::note (gimple *stmt, bool in_simd)
{
  if (!in_simd && gimple_code (stmt) != GIMPLE_PHI)
    {
      m_outside.safe_push (stmt);
      return;
    }
  bool carries = !in_simd || invariant_p (stmt, m_varying);
  for_each_name (stmt, SSA_OP_DEF, [&] (int version) {
    bitmap_set_bit (carries ? bitmap (m_carriers) : bitmap (m_varying),
		    version);
  });
  if (!carries)
    (exchange_p (stmt) ? m_exchanges : m_sources).safe_push (stmt);
}

/* Call STEP on each name that a statement in WORK defines.  If it returns
   true, add the users of that name.  */
template <typename Step>
void
outliving_values::follow_uses (vec<gimple *> &work, Step step)
{
  while (!work.is_empty ())
    for_each_name (work.pop (), SSA_OP_DEF, [&] (int version) {
      imm_use_iterator uses;
      gimple *user;
      if (step (version))
	FOR_EACH_IMM_USE_STMT (user, uses, (*SSANAMES (m_fun))[version])
	  work.safe_push (user);
    });
}

/* Whether code outside simd loops computes with a value that may differ.  */
bool
outliving_values::any_used_p ()
{
  follow_uses (m_exchanges, [&] (int version) {
    return bitmap_clear_bit (m_varying, version);
  });

  auto_bitmap reached;
  bitmap_tree_view (reached);
  follow_uses (m_sources, [&] (int version) {
    return (bitmap_bit_p (m_varying, version)
	    || bitmap_bit_p (m_carriers, version))
	   && bitmap_set_bit (reached, version);
  });

  bool used = false;
  for (gimple *stmt : m_outside)
    for_each_name (stmt, SSA_OP_USE, [&] (int version) {
      used |= bitmap_bit_p (reached, version);
    });
  return used;
}

} // namespace

bool
lockstep_p (function *fun)
{
  outliving_values values (fun);
  bool apart = false;
  walk_constructs (fun, [&] (gimple *stmt, const nesting &where, gcall *) {
    apart = apart || (!where.in_simd && tells_lanes_apart_p (stmt));
    values.note (stmt, where.in_simd);
  });
  return !apart && !values.any_used_p ();
}

} // namespace reconv
