/* The plugin's arguments.
   SPDX-License-Identifier: GPL-3.0-or-later  */

#ifndef RECONV_OPTIONS_H
#define RECONV_OPTIONS_H

namespace reconv {

enum class severity
{
  off,
  warning,
  error
};

/* The arguments that affect code or verdicts.  They travel with each function
   from the compiler that first saw it.  */
struct settings
{
  bool protect = true;
  bool verify_each = false;
  severity verify = severity::error;
  severity warn = severity::warning;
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

const settings &settings_of (const function *fun);

} // namespace reconv

#endif
