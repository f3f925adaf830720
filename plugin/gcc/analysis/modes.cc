/* Which threads run a statement, by the rules of OpenACC and OpenMP.
   SPDX-License-Identifier: GPL-3.0-or-later

   OpenACC runs code on the first worker and lane alone until it forks that
   axis, and then copies their state to the others.  OpenMP runs code outside
   simd loops on all lanes of a warp, with the same values in each.  On amdgcn
   scalar code has no lanes, and once it is lowered, worker-single mode is an
   ordinary branch.  */

#include "support/gcc-api.h"
#include "analysis/modes.h"
#include "collectives/attributes.h"
#include "support/compiler.h"
#include "core/solver/fact.h"
#include "collectives/function-info.h"

namespace reconv {

bool loops_assigned;

void
mode::merge (const mode &other)
{
  alike &= other.alike;
  single &= other.single;
  wide |= other.wide;
  if (simd != other.simd)
    simd = simd_mode::either;
}

bool
nesting::step (const gcall *call)
{
  if (!gimple_call_internal_p (call))
    return false;
  internal_fn code = gimple_call_internal_fn (call);
  if (code == IFN_GOMP_SIMT_ENTER_ALLOC || code == IFN_GOMP_SIMT_EXIT)
    {
      in_simd += code == IFN_GOMP_SIMT_ENTER_ALLOC ? 1 : -(in_simd > 0);
      return true;
    }
  if (code != IFN_UNIQUE)
    return false;

  HOST_WIDE_INT kind = tree_to_shwi (gimple_call_arg (call, 0));
  if (kind != IFN_UNIQUE_OACC_FORK && kind != IFN_UNIQUE_OACC_JOIN)
    return false;
  HOST_WIDE_INT axis = (int) TREE_INT_CST_LOW (gimple_call_arg (call, 2));
  bool fork = kind == IFN_UNIQUE_OACC_FORK;
  if (axis < 0 || axis >= GOMP_DIM_MAX)
    {
      /* A loop that was given no axis is sequential.  */
      if (!loops_assigned)
	unassigned += fork ? 1 : -(unassigned > 0);
    }
  else if (fork)
    forked |= GOMP_DIM_MASK (axis);
  else
    forked &= ~GOMP_DIM_MASK (axis);
  return true;
}

void
nesting::merge (const nesting &other)
{
  forked |= other.forked;
  unassigned = MAX (unassigned, other.unassigned);
  in_simd = MAX (in_simd, other.in_simd);
}

/* Whether FNDECL is being compiled for a device, or will be.  */

static bool
offloaded_p (tree fndecl)
{
  function_info info;
  return read_info (fndecl, &info) && info.offloaded;
}

role
role_of (tree fndecl)
{
  if (kernel_p (fndecl))
    return role::kernel;
  tree attribute = oacc_get_fn_attrib (fndecl);
  if (attribute && TREE_VALUE (attribute))
    {
      int level = oacc_fn_attrib_level (attribute);
      return level < 0              ? role::acc_region
	     : level < GOMP_DIM_MAX ? role::acc_routine
				    : role::callee;
    }
  if (lookup_attribute ("omp target entrypoint", DECL_ATTRIBUTES (fndecl)))
    return role::omp_region;
  if (DECL_ARTIFICIAL (fndecl) && DECL_NAME (fndecl)
      && strstr (IDENTIFIER_POINTER (DECL_NAME (fndecl)), "._omp_fn.")
      && offloaded_p (fndecl))
    return role::omp_outlined;
  return role::callee;
}

mode
unknown_caller_mode (tree fndecl)
{
  mode result;
  if (option_value ("-fopenmp") && offloaded_p (fndecl))
    result.simd = simd_mode::either;
  return result;
}

function_modes::function_modes (function *fun, const mode &caller,
				bool lockstep)
{
  role kind = role_of (fun->decl);
  if (kind == role::callee)
    m_base = caller;
  else if (kind == role::kernel)
    {
      m_base.simd = caller.simd;
      m_whole = RC_ALL_AXES;
    }
  else if (kind == role::acc_region || kind == role::acc_routine)
    {
      read_dimensions (oacc_get_fn_attrib (fun->decl),
		       kind == role::acc_region);
      m_base.alike = caller.alike & ~m_whole;
      m_base.single = caller.single & ~m_whole;
    }
  else
    {
      m_base.simd = simd_mode::outside;
      m_base.wide = false;
      m_whole = kind == role::omp_region ? RC_ALL_AXES : RC_LANE;
      m_absent = kind == role::omp_region ? RC_WORKER : 0;
    }

  if (m_base.simd == simd_mode::outside && lockstep)
    m_base.alike |= RC_LANE;
  if (this_compiler () == compiler_kind::amdgcn)
    {
      m_absent |= RC_LANE;
      m_base.wide = false;
      if (symtab->state == EXPANSION)
	m_neutered = 0;
    }
}

/* Read the OpenACC ATTRIBUTE of a REGION or routine.  An axis whose purpose is
   zero lies outside a routine.  */

void
function_modes::read_dimensions (tree attribute, bool region)
{
  tree dimension = TREE_VALUE (attribute);
  for (unsigned axis = 0; axis < GOMP_DIM_MAX && dimension;
       axis++, dimension = TREE_CHAIN (dimension))
    {
      tree purpose = TREE_PURPOSE (dimension), size = TREE_VALUE (dimension);
      if (purpose && integer_zerop (purpose))
	continue;
      m_whole |= GOMP_DIM_MASK (axis);
      if (size && tree_fits_uhwi_p (size))
	m_size[axis] = tree_to_uhwi (size);
      if (region && m_size[axis] == 1 && axis != GOMP_DIM_VECTOR)
	m_absent |= GOMP_DIM_MASK (axis);
    }
  m_neutered = m_whole & RC_SCOPE_GANG;
  m_base.wide = region && m_size[GOMP_DIM_VECTOR] != RC_WARP_SIZE;
}

mode
function_modes::at (const nesting &where) const
{
  mode result = m_base;
  if (where.in_simd)
    {
      result.simd = simd_mode::inside;
      result.alike &= ~RC_LANE;
    }
  if (!where.unassigned)
    result.single |= m_neutered & ~where.forked;
  result.alike |= result.single | m_absent;
  result.single &= ~m_absent;
  if (result.wide && (where.unassigned || where.forked & RC_LANE))
    result.alike &= ~RC_WORKER;
  return result;
}

} // namespace reconv
