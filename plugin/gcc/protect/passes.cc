/* Give each pass, just before it runs, the marks that it is to see.
   SPDX-License-Identifier: GPL-3.0-or-later

   Being marked is the resting state of a function.  GCC announces each pass
   that is really about to run, and passes.def says whether that one is to have
   more freedom.  The next pass without a row finds the marks put back:

     ccp        marked
     ch         pins lifted
     a plugin's marked again, after a new analysis
     sincos     still marked

   So nothing depends on the order of passes, on their gates, or on what other
   plugins add.  */

#include "support/gcc-api.h"
#include "protect/passes.h"
#include "collectives/survey.h"
#include "protect/protect.h"
#include "protect/recursion.h"
#include "protect/skeleton.h"
#include "protect/switches.h"
#include "support/compiler.h"
#include "support/pass.h"
#include "verify/verify.h"

namespace reconv {

namespace {

enum class treatment
{
  mark,              /* All marks are in place, and up to date.  */
  ignore,            /* The function stays as it is.  */
  soften,            /* Pins lose their abnormal edges.  */
  lower,             /* Pins go, and the verifier starts afresh.  */
  unpin,             /* Pins go.  */
  allow_copies,      /* Pins go if there are collectives in loops.  */
  allow_unrolling,   /* Likewise, if some loop is short.  */
  allow_unswitching, /* Veils take the place of the pins in loops.  */
  hold_outer_loops,  /* The exits of outer loops are flagged.  */
  chain_switches,    /* Divergent switches are lowered first.  */
  anchor,            /* Anchors take the place of pins.  */
  judge_recursion,   /* It runs if recursion.cc agrees.  */

  /* The pass does not run on a function with collectives...  */
  withhold,
  withhold_if_recursive,

  /* ... or on any.  */
  withhold_if_stale,
  withhold_on_nvptx
};

/* The row of passes.def for PASS.  The plugin's stages see to themselves.  */
treatment
look_up (const opt_pass *pass)
{
  static const struct
  {
    const char *name;
    treatment how;
  } rows[] = {
#define PASS(NAME, TREATMENT) { NAME, treatment::TREATMENT },
#include "protect/passes.def"
#undef PASS
  };
  if (stage_p (pass))
    return treatment::ignore;
  for (const auto &row : rows)
    if (pass->name && strcmp (pass->name, row.name) == 0)
      return row.how;
  return treatment::mark;
}

treatment
treatment_of (const opt_pass *pass)
{
  static auto *known = new hash_map<const opt_pass *, treatment>;
  bool existed;
  treatment &how = known->get_or_insert (pass, &existed);
  if (!existed)
    how = look_up (pass);
  return how;
}

/* Whether passes are withheld from FUN for the sake of its collectives.  */
bool
withholding_p (function *fun)
{
  return protection::of (fun).has_collectives_p ()
	 && settings_of (fun).uses (mechanism::gates);
}

/* Whether a pass with treatment HOW must not run on FUN, which is null for an
   IPA pass.  */
bool
withheld_p (treatment how, function *fun)
{
  switch (how)
    {
    case treatment::withhold:
      return withholding_p (fun);
    case treatment::withhold_if_recursive:
      return withholding_p (fun) && calls_itself_p (fun);
    case treatment::judge_recursion:
      return withholding_p (fun) && calls_itself_p (fun)
	     && !may_become_loop_p (fun);
    case treatment::withhold_if_stale:
      return !fun && stale_summaries;
    case treatment::withhold_on_nvptx:
      return this_compiler () == compiler_kind::nvptx;
    default:
      return false;
    }
}

/* Prepare the function of P for a pass with treatment HOW.  */
void
prepare_for (treatment how, protection &p)
{
  switch (how)
    {
    case treatment::ignore:
      return;
    case treatment::soften:
      return p.soften ();
    case treatment::lower:
      verify_and_forget (cfun);
      return p.unpin ();
    case treatment::unpin:
      return p.unpin ();
    case treatment::allow_copies:
      return p.allow_copies ();
    case treatment::allow_unrolling:
      return p.allow_unrolling ();
    case treatment::allow_unswitching:
      return p.allow_unswitching ();
    case treatment::hold_outer_loops:
      return p.hold_outer_loops ();
    case treatment::anchor:
      return p.anchor ();
    case treatment::chain_switches:
      p.mark ();
      if (p.has_collectives_p ())
	chain_switches (cfun);
      return;
    case treatment::judge_recursion:
      p.mark ();
      if (withholding_p (cfun) && calls_itself_p (cfun))
	p.expect_rewrite ();
      return;
    default:
      return p.mark ();
    }
}

} // namespace

void
override_gate (void *data, void *)
{
  bool &gate = *static_cast<bool *> (data);
  gate = gate && !withheld_p (treatment_of (current_pass), cfun);
}

void
before_pass (void *data, void *)
{
  const opt_pass *pass = static_cast<const opt_pass *> (data);
  if (!cfun)
    return protection::leave ();

  protection &p = protection::of (cfun);
  if (const char *guilty = verify_last_pass (cfun))
    p.check_pins (guilty);
  if (p.active_p ())
    {
      p.note_changes ();
      prepare_for (treatment_of (pass), p);
    }
  blame_next (pass);
}

} // namespace reconv
