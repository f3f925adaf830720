/* The plugin's arguments.
   SPDX-License-Identifier: GPL-3.0-or-later  */

#ifndef RECONV_OPTIONS_H
#define RECONV_OPTIONS_H

namespace reconv {

enum class severity : uint8_t
{
  off,
  warning,
  error
};

/* The mechanisms of the protection; see docs/internals/protection.md.  */
enum class mechanism : uint8_t
{
  pins,
  veils,
  effects,
  gates,
  switches,
  anchors,
  ties,
  masks
};

/* A switch that follows the -O level unless it is given.  */
enum class choice : uint8_t
{
  on,
  off,
  by_level
};

/* The arguments that affect code or verdicts.  They travel with each function
   from the compiler that first saw it.  */
struct settings
{
  bool protect = true;
  bool audit = false;
  choice optimization = choice::by_level;
  bool verify_each = false;
  severity verify = severity::error;
  severity warn = severity::warning;
  uint8_t disabled = 0; /* A bit for each mechanism.  */

  bool uses (mechanism m) const
  {
    return protect && !(disabled & (1U << (unsigned) m));
  }

  /* Whether OTHER gives the same code.  */
  bool protects_like (const settings &other) const
  {
    return protect == other.protect && disabled == other.disabled
	   && audit == other.audit && optimization == other.optimization;
  }
};

/* The arguments that ask this run of the compiler for output.  */
struct output_options
{
  bool dump_split = false;
  bool dump_divergence = false;
  bool dump_verify = false;
  bool stats = false;
  const char *graph = nullptr;
};

extern output_options output;

/* The settings for functions that this compiler is the first to see.  */
extern settings unit_settings;

/* The names given to collective=.  */
extern vec<const char *> collective_names;

/* Read the arguments of PLUGIN.  Return false after an error.  */
bool parse_arguments (const plugin_name_args *plugin);

} // namespace reconv

#endif
