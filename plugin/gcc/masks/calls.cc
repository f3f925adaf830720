/* How a function gets the mask of the lanes that call it.
   SPDX-License-Identifier: GPL-3.0-or-later

   Each thread of a gang has a word of shared memory for this:

     caller:  __reconv_masks[thread] = mask;  f (x);
     f:       mask = __reconv_masks[thread];

   So no function changes its type, and a call through a pointer or of the
   function itself is like any other.  The device compiler sees all code that
   is offloaded, and most callees before their callers: it leaves the store out
   if the callee turned out not to need the mask.  In the same way a callee may
   rely on its lanes to be together, and then its callers see to that.

   The device's libraries were built without the plugin.  A function that one
   of them may call back has only `activemask' to go by.  */

#include "support/gcc-api.h"
#include "masks/calls.h"
#include "analysis/reach.h"
#include "analysis/summary.h"
#include "builtins/builder.h"
#include "collectives/warp-code.h"
#include "support/hooks.h"

namespace reconv {

#define MASKS "__reconv_masks"

/* The template of an asm that yields the address of this thread's word.  */
static const char find_word[] = "{\n"
				"\t.reg .b32 word, row, width, base;\n"
				"\tmov.u32 word, %%tid.x;\n"
				"\tmov.u32 row, %%tid.y;\n"
				"\tmov.u32 width, %%ntid.x;\n"
				"\tmov.u32 base, " MASKS ";\n"
				"\tmad.lo.u32 word, row, width, word;\n"
				"\tmad.lo.u32 %0, word, 4, base;\n"
				"\t}";

const unsigned max_threads = 1024;

/* By DECL_UID: what a function expects, once that is known.  */
static hash_map<uid_hash, expectation> *settled;

/* What some function whose address is taken may expect.  */
static expectation of_pointers;

/* Whether any function may expect a mask.  */
static bool any_mask;

/* What FNDECL may expect.  */
static expectation
expectation_of (tree fndecl)
{
  function_info info;
  if (!read_info (fndecl, &info) || !info.user
      || !info.settings.uses (mechanism::masks)
      || role_of (fndecl) != role::callee)
    return {};
  if (const expectation *known = settled->get (DECL_UID (fndecl)))
    return *known;
  const record *facts = record_of (fndecl);
  const context *entry
      = facts ? &facts->in[int (outlook::safe)].entry : nullptr;
  return { !entry || !entry->known || entry->partial & RC_LANE, true };
}

/* The function that argument I of CALL is sure to be, or null.  CALL may be
   null.  */
static cgraph_node *
given_function (const gcall *call, unsigned i)
{
  tree value = call && i < gimple_call_num_args (call)
		   ? gimple_call_arg (call, i)
		   : NULL_TREE;
  if (!value || TREE_CODE (value) != ADDR_EXPR
      || TREE_CODE (TREE_OPERAND (value, 0)) != FUNCTION_DECL)
    return nullptr;
  cgraph_node *node = cgraph_node::get (TREE_OPERAND (value, 0));
  return node ? node->ultimate_alias_target () : nullptr;
}

/* Note the functions that are given to NODE, if that is in a library.  Add to
   TYPES those of the ones that are not known.  libgomp is given only what GCC
   has outlined.  */
static void
find_callbacks (cgraph_node *node, vec<tree> &types)
{
  if (node->definition || startswith (node->asm_name (), "GOMP_"))
    return;
  unsigned i = 0;
  for (tree list = TYPE_ARG_TYPES (TREE_TYPE (node->decl)); list;
       list = TREE_CHAIN (list), i++)
    if (FUNCTION_POINTER_TYPE_P (TREE_VALUE (list)))
      {
	bool unknown = node->address_taken;
	for (cgraph_edge *e = node->callers; e; e = e->next_caller)
	  {
	    cgraph_node *given = given_function (e->call_stmt, i);
	    unknown |= !given;
	    if (given)
	      settled->put (DECL_UID (given->decl), {});
	  }
	if (unknown)
	  types.safe_push (TREE_TYPE (TREE_VALUE (list)));
      }
}

/* Whether a library that takes functions of TYPES may call NODE.  */
static bool
callback_p (cgraph_node *node, const vec<tree> &types)
{
  tree fndecl = node->decl;
  if (DECL_STATIC_CONSTRUCTOR (fndecl) || DECL_STATIC_DESTRUCTOR (fndecl))
    return true;
  if (!node->address_taken)
    return false;
  for (tree type : types)
    if (types_compatible_p (type, TREE_TYPE (fndecl)))
      return true;
  return strstr (node->asm_name (), "._omp_cpyfn.");
}

unsigned
survey_callees (function *)
{
  settled = new hash_map<uid_hash, expectation>;
  auto_vec<tree> types;
  cgraph_node *node;
  FOR_EACH_FUNCTION (node)
    find_callbacks (node, types);

  FOR_EACH_DEFINED_FUNCTION (node)
    if (callback_p (node, types))
      settled->put (DECL_UID (node->decl), {});
  for (cgraph_node *compiled : warp_functions ())
    any_mask |= compiled->callers && expectation_of (compiled->decl).mask;
  FOR_EACH_DEFINED_FUNCTION (node)
    if (pointed_to_p (node))
      {
	expectation own
	    = expectation_of (node->ultimate_alias_target ()->decl);
	of_pointers.mask |= own.mask;
	of_pointers.together |= own.together;
      }
  return 0;
}

expectation
expectation_of (const gcall *call)
{
  tree callee = gimple_call_fndecl (call);
  if (!callee)
    return of_pointers;
  cgraph_node *node = cgraph_node::get (callee);
  return expectation_of (node ? node->ultimate_alias_target ()->decl : callee);
}

unsigned
bytes_for_masks ()
{
  return any_mask || of_pointers.mask ? max_threads * sizeof (uint32_t) : 0;
}

/* Define the words, unless that has been done.  */
static void
define_words ()
{
  static bool defined;
  if (std::exchange (defined, true))
    return;
  tree decl
      = build_decl (UNKNOWN_LOCATION, VAR_DECL, get_identifier (MASKS),
		    build_array_type_nelts (unsigned_type_node, max_threads));
  SET_DECL_ASSEMBLER_NAME (decl, DECL_NAME (decl));
  DECL_ATTRIBUTES (decl)
      = tree_cons (get_identifier ("shared"), NULL_TREE, NULL_TREE);
  TREE_STATIC (decl) = DECL_ARTIFICIAL (decl) = DECL_IGNORED_P (decl) = true;
  DECL_PRESERVE_P (decl) = true;
  varpool_node::add (decl);
}

/* Append to SEQ a volatile asm with the template TEXT and the INPUTS.  Return
   its output, if it HAS_OUTPUT.  */
static tree
add_asm (gimple_seq *seq, location_t loc, const char *text, bool has_output,
	 std::initializer_list<asm_operand> inputs = {})
{
  define_words ();
  return append_asm (seq, loc, text, has_output ? unsigned_type_node : nullptr,
		     inputs);
}

tree
call_masks::receive (gimple_seq *seq)
{
  location_t loc = DECL_SOURCE_LOCATION (m_fun->decl);
  if (role_of (m_fun->decl) != role::callee)
    return all_lanes ();
  if (!expectation_of (m_fun->decl).mask)
    return build_active_mask (seq, loc);

  m_taken.mask = true;
  m_word = add_asm (seq, loc, find_word, true);
  return add_asm (seq, loc, RC_ASM_UNIFORM_NOTE "\n\tld.shared.u32 %0, [%1];",
		  true, { { "r", m_word } });
}

bool
call_masks::enter_together ()
{
  m_taken.together = expectation_of (m_fun->decl).together;
  return m_taken.together || role_of (m_fun->decl) != role::callee;
}

void
call_masks::pass (gimple_seq *seq, location_t loc, tree mask)
{
  tree word = m_word ? m_word : add_asm (seq, loc, find_word, true);
  add_asm (seq, loc, "st.shared.u32 [%0], %1;", false,
	   { { "r", word }, { "nr", mask } });
}

void
call_masks::publish () const
{
  settled->put (DECL_UID (m_fun->decl), m_taken);
}

} // namespace reconv
