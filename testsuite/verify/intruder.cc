/* A plugin that adds passes among GCC's, as another plugin or a later GCC may.
   SPDX-License-Identifier: GPL-3.0-or-later

   Its argument is one of

     list      print whether reconv started first, and the number and name of
	       each of GCC's passes on GIMPLE in SSA form;
     thread=N  run GCC's jump threader once more, after the pass number N;
     idle      put a pass that never runs before every pass.  */

#include "support/gcc-api.h"

int plugin_is_GPL_compatible;

namespace {

/* Call VISIT with the link to each pass of the LIST, and of those within.  */
template <typename Visit>
void
for_each_pass (opt_pass **list, Visit visit)
{
  while (opt_pass *pass = *list)
    {
      visit (list);
      for_each_pass (&pass->sub, visit);
      list = &pass->next;
    }
}

/* Put PASS, which gets no dump, at LINK.  */
void
insert (opt_pass *pass, opt_pass **link)
{
  pass->static_pass_number = -1;
  pass->next = *link;
  *link = pass;
}

/* A pass of class BASE that never runs.  */
template <typename Base> class idle_pass : public Base
{
public:
  explicit idle_pass (opt_pass_type type)
      : Base ({ type, "*idle", OPTGROUP_NONE, TV_NONE, 0, 0, 0, 0, 0 }, g)
  {
  }

  bool gate (function *) final { return false; }
};

void
add_idle_pass (opt_pass **link)
{
  opt_pass_type type = (*link)->type;
  if (type == GIMPLE_PASS)
    insert (new idle_pass<gimple_opt_pass> (type), link);
  else if (type == RTL_PASS)
    insert (new idle_pass<rtl_opt_pass> (type), link);
  else if (type == SIMPLE_IPA_PASS)
    insert (new idle_pass<simple_ipa_opt_pass> (type), link);
}

/* Run the threader after the one of PLACES with NUMBER.  It destroys the form
   that the loop passes rely on, so among those, leave that form and return.
   It can also delete a call whose edge has just been built.  */
void
add_threader (const vec<opt_pass *> &places, size_t number)
{
  bool in_loops = false;
  for (size_t i = 0; i <= number; i++)
    if (strcmp (places[i]->name, in_loops ? "loopdone" : "loopinit") == 0)
      in_loops = !in_loops;

  auto add = [&] (opt_pass *pass) {
    pass->name = "*intruder";
    insert (pass, &places[number]->next);
  };
  if (strcmp (places[number]->name, "*rebuild_cgraph_edges") == 0)
    add (make_pass_rebuild_cgraph_edges (g));
  if (in_loops)
    add (make_pass_tree_loop_init (g));
  add (make_pass_thread_jumps_full (g));
  if (in_loops)
    add (make_pass_tree_loop_done (g));
}

} // namespace

int
plugin_init (plugin_name_args *plugin, plugin_gcc_version *)
{
  const char *deed = plugin->argv[0].key;
  gcc::pass_manager *passes = g->get_passes ();
  if (strcmp (deed, "idle") == 0)
    for (opt_pass **list :
	 { &passes->all_lowering_passes, &passes->all_small_ipa_passes,
	   &passes->all_late_ipa_passes, &passes->all_passes })
      for_each_pass (list, add_idle_pass);

  auto_vec<opt_pass *> places;
  bool second = false;
  for (opt_pass **list :
       { &passes->all_small_ipa_passes, &passes->all_passes })
    for_each_pass (list, [&] (opt_pass **link) {
      const char *name = (*link)->name;
      if (strstr (name, "reconv"))
	second = true;
      else if ((*link)->type == GIMPLE_PASS
	       && (!places.is_empty () || strcmp (name, "ssa") == 0))
	places.safe_push (*link);
    });

  if (strcmp (deed, "list") == 0)
    for (unsigned i = 0; i < places.length (); i++)
      printf ("%s %u %s\n", second ? "second" : "first", i, places[i]->name);
  if (strcmp (deed, "thread") == 0)
    add_threader (places, strtoul (plugin->argv[0].value, nullptr, 10));
  return 0;
}
