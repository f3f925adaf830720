/* A step of the plugin, and its place among GCC's passes.
   SPDX-License-Identifier: GPL-3.0-or-later  */

#include "support/gcc-api.h"
#include "support/pass.h"

namespace reconv {

namespace {

pass_data
data_for (const stage &s)
{
  pass_data data = {};
  data.type = s.type;
  data.name = s.name;
  data.optinfo_flags = OPTGROUP_OMP;
  data.tv_id = TV_PLUGIN_RUN;
  return data;
}

/* A pass of class BASE that runs a stage.  */

template <typename Base> class stage_pass : public Base
{
public:
  template <typename... Rest>
  explicit stage_pass (const stage &s, Rest... rest)
      : Base (data_for (s), g, rest...), m_stage (s)
  {
  }

  bool gate (function *fun) final
  {
    return !m_stage.gate || m_stage.gate (fun);
  }

  unsigned execute (function *fun) final { return m_stage.run (fun); }

private:
  const stage &m_stage;
};

opt_pass *
make_pass (const stage &s)
{
  switch (s.type)
    {
    case GIMPLE_PASS:
      return new stage_pass<gimple_opt_pass> (s);
    case RTL_PASS:
      return new stage_pass<rtl_opt_pass> (s);
    case SIMPLE_IPA_PASS:
      return new stage_pass<simple_ipa_opt_pass> (s);
    case IPA_PASS:
      /* It has no summaries and no transforms.  */
      return new stage_pass<ipa_opt_pass_d> (s, nullptr, nullptr, nullptr,
					     nullptr, nullptr, nullptr, 0,
					     nullptr, nullptr);
    }
  gcc_unreachable ();
}

vec<opt_pass *> stage_passes;

/* The arguments of prepare_to_watch_passes.  */
struct
{
  const char *plugin_name;
  plugin_callback_func gate, before;
} watcher;

opt_pass *
pass_called (const char *name)
{
  for (opt_pass *pass : stage_passes)
    if (strcmp (pass->name, name) == 0)
      return pass;
  gcc_unreachable ();
}

} // namespace

void
register_stage (const char *plugin_name, const stage &s)
{
  register_pass_info info
      = { make_pass (s), s.neighbour, 1,
	  s.where == place::before ? PASS_POS_INSERT_BEFORE
				   : PASS_POS_INSERT_AFTER };
  register_callback (plugin_name, PLUGIN_PASS_MANAGER_SETUP, nullptr, &info);
  stage_passes.safe_push (info.pass);
}

bool
stage_p (const opt_pass *pass)
{
  return pass->tv_id == TV_PLUGIN_RUN
	 && stage_passes.contains (const_cast<opt_pass *> (pass));
}

void
prepare_to_watch_passes (const char *plugin_name, plugin_callback_func gate,
			 plugin_callback_func before)
{
  watcher = { plugin_name, gate, before };
}

void
start_watching_passes ()
{
  register_callback (watcher.plugin_name, PLUGIN_OVERRIDE_GATE, watcher.gate,
		     nullptr);
  register_callback (watcher.plugin_name, PLUGIN_PASS_EXECUTION,
		     watcher.before, nullptr);
}

void
enable_dump (const char *name)
{
  char *option = concat ("tree-", name, "-blocks-details", nullptr);
  g->get_dumps ()->dump_switch_p (option);
  free (option);
}

shared_dump::shared_dump (const char *name)
{
  opt_pass *owner = pass_called (name);
  borrowed = owner != current_pass;
  m_saved = dump_file;
  dump_file = nullptr;
  if (!borrowed)
    file = m_saved;
  else if (g->get_dumps ()
	       ->get_dump_file_info (owner->static_pass_number)
	       ->pstate)
    {
      file = dump_begin (owner->static_pass_number, nullptr);
      if (file)
	dump_function_header (file, current_function_decl, TDF_NONE);
    }
}

shared_dump::~shared_dump ()
{
  dump_file = m_saved;
  if (file && borrowed)
    fclose (file);
}

} // namespace reconv
