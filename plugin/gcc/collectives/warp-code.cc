/* Which functions are warp code, and which calls reach a collective.
   SPDX-License-Identifier: GPL-3.0-or-later

   The answers come from the infos that survey.cc writes.  */

#include "support/gcc-api.h"
#include "collectives/warp-code.h"
#include "collectives/attributes.h"
#include "support/compiler.h"
#include "collectives/function-info.h"
#include "collectives/runtime.h"
#include "collectives/callees.h"
#include "support/gimple-utils.h"
#include "support/pass.h"

namespace reconv {

bool seen_warp_code;
rc_axes indirect_scope;

void
note_warp_code ()
{
  if (!std::exchange (seen_warp_code, true))
    start_watching_passes ();
}

/* Whether the function in hand may yet be compiled for a device.  */

static bool
bound_for_device_p (const function_info &info)
{
  return info.offloaded
	 && (this_compiler () != compiler_kind::host
	     || !symtab->global_info_ready);
}

bool
warp_code_p (const_tree fndecl)
{
  function_info info;
  if (!seen_warp_code || !read_info (fndecl, &info))
    return false;
  return bound_for_device_p (info)
	 || ((info.user || kernel_p (fndecl)) && !info.fallback);
}

bool
warp_code_p (const function *fun)
{
  return warp_code_p (fun->decl);
}

/* Whether STMT of FUN was written in a convergent function.  An empty
   template does nothing, and is what the plugin's own marks have.  */

static bool
in_convergent_function_p (const function *fun, const gasm *stmt)
{
  if (!*gimple_asm_string (stmt))
    return false;
  for (tree block = gimple_block (stmt); block && TREE_CODE (block) == BLOCK;
       block = BLOCK_SUPERCONTEXT (block))
    {
      tree origin = block_ultimate_origin (block);
      if (origin && TREE_CODE (origin) == FUNCTION_DECL
	  && convergent_p (origin))
	return true;
    }
  return convergent_p (fun->decl);
}

/* The name of FNDECL.  The collector never frees an identifier's text.  */

static const char *
name_of (const_tree fndecl)
{
  return DECL_NAME (fndecl) ? IDENTIFIER_POINTER (DECL_NAME (fndecl)) : "call";
}

/* Nothing says how wide a convergent function's scope is, so take the
   widest.  */

collective
direct_collective (const function *fun, const gimple *stmt)
{
  const gasm *asm_stmt = dyn_cast<const gasm *> (stmt);
  if (!asm_stmt && !is_gimple_call (stmt))
    return no_collective;
  if (collective found = catalogued (stmt))
    return found;
  if (asm_stmt)
    return in_convergent_function_p (fun, asm_stmt)
	       ? collective{ collective_kind::assembly, RC_SCOPE_GANG, "asm" }
	       : no_collective;
  tree callee = gimple_call_fndecl (stmt);
  if (callee && convergent_p (callee))
    return { collective_kind::convergent, RC_SCOPE_GANG, name_of (callee) };
  return no_collective;
}

/* The scopes of the collectives that a call to CALLEE, or an indirect call if
   that is null, may reach from a function with the info CALLER.  */

static rc_axes
scope_of_call (const function_info &caller, tree callee)
{
  bool assume = bound_for_device_p (caller);
  if (!callee)
    return assume && this_compiler () == compiler_kind::host
	       ? (rc_axes) RC_SCOPE_GANG
	       : indirect_scope;

  if (cgraph_node *node = cgraph_node::get (callee))
    callee = node->ultimate_alias_target ()->decl;
  function_info info;
  if (read_info (callee, &info))
    {
      /* The host's fallback copy has one lane, and may turn out to be pure. */
      if (info.fallback && !warp_code_p (callee))
	return 0;
      return assume ? info.possible : info.known;
    }
  return assume && !runtime_function_p (callee) ? RC_SCOPE_GANG : 0;
}

/* Whether the result of BUILTIN is the same whoever else calls it.  */

static bool
solitary_p (warp_builtin builtin)
{
  return builtin == warp_builtin::lane_id || builtin == warp_builtin::warp_size
	 || builtin == warp_builtin::thread_id
	 || builtin == warp_builtin::gang_size
	 || builtin == warp_builtin::assume_uniform;
}

collective
collective_of (const function *fun, const gimple *stmt)
{
  collective found = direct_collective (fun, stmt);
  if (found.kind == collective_kind::builtin)
    return solitary_p (builtin_of (stmt)) ? no_collective : found;
  function_info caller;
  if (found || !is_gimple_call (stmt) || gimple_call_internal_p (stmt)
      || !read_info (fun->decl, &caller))
    return found;

  tree callee = gimple_call_fndecl (stmt);
  if (rc_axes scope = scope_of_call (caller, callee))
    return { collective_kind::call, scope,
	     callee ? name_of (callee) : "indirect call" };
  return no_collective;
}

bool
leftover_p (const function *fun)
{
  const cgraph_node *node = cgraph_node::get (fun->decl);
  return this_compiler () != compiler_kind::host
	 && DECL_POSSIBLY_INLINED (fun->decl) && !node->callers
	 && !node->address_taken && !kernel_p (fun->decl);
}

bool
holds_collective_p (function *fun)
{
  for (gimple *stmt : statements_of (fun))
    if (collective_of (fun, stmt))
      return true;
  return false;
}

/* Whether FUN has a collective other than a call to itself.  */
static bool
reaches_collective_p (function *fun)
{
  for (gimple *stmt : statements_of (fun))
    if (collective what = collective_of (fun, stmt);
	what
	&& !(what.kind == collective_kind::call && own_call_p (fun, stmt)))
      return true;
  return false;
}

void
forget_collectives (function *fun)
{
  function_info info;
  if (read_info (fun->decl, &info) && info.possible
      && !replaceable_p (cgraph_node::get (fun->decl))
      && !reaches_collective_p (fun))
    {
      info.known = info.possible = 0;
      write_info (fun->decl, info);
    }
}

} // namespace reconv
