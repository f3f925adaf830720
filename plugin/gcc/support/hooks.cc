/* Every place where the plugin changes GCC's own tables.
   SPDX-License-Identifier: GPL-3.0-or-later  */

#include "support/gcc-api.h"
#include "support/hooks.h"

namespace reconv {

gasm *
build_mark (asm_role role, asm_operand output, asm_operand input,
	    const char *text)
{
  gasm *stmt = build_asm (text, output, { input });
  gimple_asm_set_volatile (stmt, true);
  set_role (stmt, role);
  /* Without a location it would get that of the statement before it.  */
  gimple_set_location (stmt, BUILTINS_LOCATION);
  return stmt;
}

gasm *
build_early_mark (asm_role role, asm_operand input, const char *text)
{
  gasm *stmt = build_mark (role, {}, input, text);
  gimple_asm_set_volatile (stmt, false);
  return stmt;
}

edge
tie_edge (basic_block bb)
{
  gcond *cond = safe_dyn_cast<gcond *> (final_statement (bb));
  const gimple *def
      = cond ? copied_definition (gimple_cond_lhs (cond)) : nullptr;
  if (def && role_of (def) == asm_role::veil)
    def = copied_definition (
	TREE_VALUE (gimple_asm_input_op (as_a<const gasm *> (def), 0)));
  if (!def || role_of (def) != asm_role::tie
      || !integer_zerop (gimple_cond_rhs (cond))
      || (gimple_cond_code (cond) != NE_EXPR
	  && gimple_cond_code (cond) != EQ_EXPR))
    return nullptr;
  edge yes, no;
  extract_true_false_edges_from_block (bb, &yes, &no);
  return gimple_cond_code (cond) == NE_EXPR ? yes : no;
}

void
after_parsing (void (*action) ())
{
  static const auto original = lang_hooks.parse_file;
  static const auto added = action;
  gcc_checking_assert (added == action);
  lang_hooks.parse_file = [] {
    original ();
    if (!seen_error ())
      added ();
  };
}

void
filter_attributes (void (*filter) (tree, tree *))
{
  static const auto original = targetm.insert_attributes;
  static const auto added = filter;
  gcc_checking_assert (added == filter);
  targetm.insert_attributes = [] (tree decl, tree *attributes) {
    original (decl, attributes);
    added (decl, attributes);
  };
}

void
forbid_copying (bool (*test) (const rtx_insn *))
{
  static const auto original = targetm.cannot_copy_insn_p;
  static const auto added = test;
  gcc_checking_assert (added == test);
  targetm.cannot_copy_insn_p = [] (rtx_insn *insn) {
    return added (insn) || (original && original (insn));
  };
}

/* Do watch_cfg for the form of the CFG that HOOKS is for.  */
template <cfg_hooks &hooks>
static void
watch (void (*deletion) (basic_block),
       void (*redirection) (basic_block, basic_block))
{
  static const cfg_hooks original = hooks;
  static const auto on_deletion = deletion;
  static const auto on_redirection = redirection;
  hooks.delete_basic_block = [] (basic_block bb) {
    on_deletion (bb);
    original.delete_basic_block (bb);
  };
  hooks.redirect_edge_and_branch = [] (edge e, basic_block to) {
    on_redirection (e->dest, to);
    return original.redirect_edge_and_branch (e, to);
  };
}

void
watch_cfg (void (*deletion) (basic_block),
	   void (*redirection) (basic_block, basic_block))
{
  watch<gimple_cfg_hooks> (deletion, redirection);
  watch<rtl_cfg_hooks> (deletion, redirection);
  watch<cfg_layout_rtl_cfg_hooks> (deletion, redirection);
}

void
watch_gang_memory (void (*action) (tree, rtx))
{
  static const auto original = targetm.goacc.expand_var_decl;
  static const auto added = action;
  targetm.goacc.expand_var_decl = [] (tree var) {
    rtx memory = original (var);
    if (memory)
      added (var, memory);
    return memory;
  };
}

void
replace_saved_options (const vec<cl_decoded_option> &options)
{
  save_decoded_options_count = options.length ();
  save_decoded_options = XRESIZEVEC (cl_decoded_option, save_decoded_options,
				     save_decoded_options_count);
  std::copy (options.begin (), options.end (), save_decoded_options);
}

} // namespace reconv
