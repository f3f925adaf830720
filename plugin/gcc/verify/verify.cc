/* Check that passes keep the contract.
   SPDX-License-Identifier: GPL-3.0-or-later

   The verifier keeps a record of each function with collectives, and has
   core/contract.c compare the function with it.  The record is renewed along
   the way, so that the copies made by inlining and unrolling become
   collectives in their own right.

   A snapshot cannot show why a collective is gone: `if (d) f (); else f ();'
   leaves one call whether D was folded or the arms were merged.  So the
   verifier watches blocks being deleted and edges being redirected.  */

#include "support/gcc-api.h"
#include "verify/verify.h"
#include "support/compiler.h"
#include "verify/report.h"
#include "driver/options.h"
#include "verify/snapshot.h"
#include "support/pass.h"
#include "support/hooks.h"
#include "support/gimple-utils.h"

namespace reconv {

namespace {

struct record
{
  std::unique_ptr<snapshot> earlier;
  auto_vec<reason> reasons;
  unsigned kinds; /* The faults that the passes since could be blamed for.  */
  bool each;      /* The function is checked after each pass.  */
};

/* By the function's DECL_UID.  The early passes take turns on functions.  */
hash_map<uid_hash, record *> *records;

/* The last of GCC's passes that ran.  */
const opt_pass *last_pass;

record *
record_of (const function *fun)
{
  record **found
      = records && fun ? records->get (DECL_UID (fun->decl)) : nullptr;
  return found ? *found : nullptr;
}

/* Note that the sites in BB, which is being deleted, were unreachable.  */

void
watch_deletion (basic_block bb)
{
  if (record *r = record_of (cfun))
    r->earlier->for_sites_in (bb, [&] (rc_id site) {
      if (r->earlier->sites[site].fate == RC_FATE_NONE)
	r->earlier->sites[site].fate = RC_FATE_UNREACHABLE;
    });
}

/* If the block TO can stand for the block FROM, note that their sites are
   being merged.  */

void
watch_redirection (basic_block from, basic_block to)
{
  record *r = record_of (cfun);
  if (!r || from->index < NUM_FIXED_BLOCKS || to->index < NUM_FIXED_BLOCKS
      || (from->flags & BB_RTL) != (to->flags & BB_RTL))
    return;
  vec<rc_site> &sites = r->earlier->sites;
  auto_vec<rc_id, 8> losers;
  r->earlier->for_sites_in (from, [&] (rc_id s) { losers.safe_push (s); });
  unsigned i = 0;
  if (!losers.is_empty ())
    r->earlier->for_sites_in (to, [&] (rc_id heir) {
      rc_id loser = i < losers.length () ? losers[i++] : heir;
      if (loser != heir && sites[loser].operation == sites[heir].operation)
	{
	  sites[loser].fate = RC_FATE_MERGED;
	  sites[loser].heir = heir;
	}
    });
}

/* The name of PASS as in its dump, with the number of its instance.  */

const char *
instance_name (const opt_pass *pass)
{
  const dump_file_info *info
      = g->get_dumps ()->get_dump_file_info (pass->static_pass_number);
  return pass->static_pass_number > 0 && info ? info->suffix + 1 : pass->name;
}

/* Compare NOW, a snapshot of FUN, with R.  The analysis, unless it is given as
   VERDICTS, is only run to confirm a suspicion.  */

void
check (function *fun, record &r, snapshot &now, const divergence *verdicts)
{
  const rc_snapshot before = r.earlier->view (), after = now.view ();
  auto_vec<rc_fault> faults;
  faults.safe_grow (before.n_sites + 1);
  auto compare = [&] {
    return rc_check_contract (&before, &after, r.kinds, faults.address ());
  };

  std::unique_ptr<divergence> own;
  if (!verdicts && !(fun->curr_properties & PROP_rtl))
    {
      if (compare () == 0)
	return;
      own.reset (new divergence (fun));
      verdicts = own.get ();
    }
  if (verdicts)
    now.refine (*verdicts);
  faults.truncate (compare ());

  const char *guilty
      = r.each && last_pass ? instance_name (last_pass) : nullptr;
  for (const rc_fault &fault : faults)
    report_fault (fun, fault, *r.earlier, r.reasons, verdicts, guilty);
  for (unsigned i = 0; i < after.n_sites; i++)
    if (now.sites[i].origin != RC_NONE)
      now.site_notes[i].reported
	  = r.earlier->site_notes[now.sites[i].origin].reported;
}

record *
check (function *fun)
{
  record *r = record_of (fun);
  if (r)
    {
      snapshot now (fun, r->earlier.get ());
      check (fun, *r, now, nullptr);
    }
  return r;
}

record *
new_record (const function *fun)
{
  if (!records)
    {
      records = new hash_map<uid_hash, record *>;
      watch_cfg (watch_deletion, watch_redirection);
    }
  record *r = new record;
  r->each = settings_of (fun).verify_each;
  records->put (DECL_UID (fun->decl), r);
  return r;
}

} // namespace

bool
verifying_p (const function *fun)
{
  return record_of (fun);
}

/* Without optimization there is nothing to check, and locations count.  */

void
verify_and_record (function *fun, const divergence *verdicts)
{
  if (settings_of (fun).verify == severity::off || !optimizing_p (fun))
    return;
  record *r = record_of (fun);
  std::unique_ptr<snapshot> now (
      new snapshot (fun, r ? r->earlier.get () : nullptr));
  if (r)
    check (fun, *r, *now, verdicts);
  else
    r = new_record (fun);

  if (verdicts)
    {
      now->judge (*verdicts);
      save_reasons (fun, *verdicts, *now, &r->reasons);
    }
  now->number ();
  r->earlier = std::move (now);
  r->kinds = RC_ALL_FAULTS;

  shared_dump dump ("reconv_verify");
  if (dump.file)
    r->earlier->dump (dump.file);
}

void
verify_and_allow_copies (function *fun)
{
  if (record *r = check (fun))
    r->kinds = RC_VANISHING_FAULTS;
}

unsigned
verify_and_forget (function *fun)
{
  if (record *r = check (fun))
    {
      records->remove (DECL_UID (fun->decl));
      delete r;
    }
  return 0;
}

/* One statement can become several insns or none, and unrelated jumps can get
   its location, so only the ways to each collective can be compared.  Other
   targets than nvptx make two jumps of some conditions, but have no lanes to
   lose by it.  */

static unsigned
expansion_faults ()
{
  return this_compiler () == compiler_kind::nvptx ? RC_FAULT_CUT_OFF : 0;
}

unsigned
verify_expansion (function *fun)
{
  record_of (fun)->kinds = expansion_faults ();
  verify_and_record (fun, nullptr);
  return 0;
}

const char *
verify_last_pass (function *fun)
{
  const record *r = record_of (fun);
  if (!r || !r->each)
    {
      last_pass = nullptr;
      return nullptr;
    }

  /* Expansion is checked by a stage of its own.  */
  const char *checked = nullptr;
  if (last_pass && strcmp (last_pass->name, "expand") != 0)
    {
      check (fun);
      checked = instance_name (last_pass);
    }
  return checked;
}

void
blame_next (const opt_pass *pass)
{
  if (!stage_p (pass) && !pass->sub)
    last_pass = pass;
}

} // namespace reconv
