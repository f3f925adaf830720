/* A step of the plugin, and its place among GCC's passes.
   SPDX-License-Identifier: GPL-3.0-or-later  */

#ifndef RECONV_PASS_H
#define RECONV_PASS_H

namespace reconv {

enum class place
{
  before, /* Before the first instance of the named pass.  */
  after
};

struct stage
{
  opt_pass_type type;
  const char *name;
  place where;
  const char *neighbour;
  /* Whether to run on a function; null means always.  */
  bool (*gate) (const function *);
  /* Return TODO flags.  IPA passes get a null function.  */
  unsigned (*run) (function *);
};

/* Insert S into GCC's pipeline.  */
void register_stage (const char *plugin_name, const stage &s);

/* Whether PASS is a stage.  */
bool stage_p (const opt_pass *pass);

/* Have GCC call GATE with the result of each pass's gate, and BEFORE with each
   pass that is about to run, once start_watching_passes has been called.  */
void prepare_to_watch_passes (const char *plugin_name,
			      plugin_callback_func gate,
			      plugin_callback_func before);
void start_watching_passes ();

/* Turn on the dump of the stage called NAME.  */
void enable_dump (const char *name);

/* Several stages can write to the dump of one.  While this object lives,
   `file' is the dump of the stage called NAME, or null if that is off, and
   GCC's own routines write to no dump.  */
class shared_dump
{
public:
  explicit shared_dump (const char *name);
  ~shared_dump ();
  shared_dump (const shared_dump &) = delete;
  shared_dump &operator= (const shared_dump &) = delete;

  FILE *file = nullptr;
  /* Whether the pass manager does not know of the dump.  */
  bool borrowed = false;

private:
  FILE *m_saved;
};

} // namespace reconv

#endif
