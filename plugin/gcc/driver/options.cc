/* The plugin's arguments.
   SPDX-License-Identifier: GPL-3.0-or-later  */

#include "support/gcc-api.h"
#include "driver/options.h"
#include "support/compiler.h"

namespace reconv {

output_options output;
settings unit_settings;
vec<const char *> collective_names;

namespace {

struct argument
{
  const char *key;
  /* The valid values, separated by `|', or a placeholder in capitals, or
     null for an argument that takes no value.  */
  const char *values;
  bool list; /* Whether it takes several values, separated by commas.  */
  const char *help;
  /* Record VALUE, which is number CHOICE of the valid ones.  */
  void (*record) (const char *value, int choice);
};

void print_help (const char *, int);

const argument arguments[] = {
  { "protect", "on|off", false, "keep optimization from breaking collectives",
    [] (const char *, int choice) { unit_settings.protect = choice == 0; } },
  { "optimize", "on|off", false,
    "remove needless broadcasts from OpenACC; off below -O2",
    [] (const char *, int index) {
      unit_settings.optimization = choice (index);
    } },
  { "verify", "error|warn|off", false, "what a broken collective is",
    [] (const char *, int choice) {
      const severity by_choice[]
	  = { severity::error, severity::warning, severity::off };
      unit_settings.verify = by_choice[choice];
    } },
  { "verify-each", nullptr, false,
    "check after every pass and name the guilty one",
    [] (const char *, int) { unit_settings.verify_each = true; } },
  { "warn", "on|off|error", false,
    "report a collective that only part of the warp can reach",
    [] (const char *, int choice) {
      const severity by_choice[]
	  = { severity::warning, severity::off, severity::error };
      unit_settings.warn = by_choice[choice];
    } },
  { "audit", nullptr, false,
    "check the analysis and your assumptions at run time",
    [] (const char *, int) { unit_settings.audit = true; } },
  { "collective", "NAME", true,
    "treat these functions as convergent; * names all",
    [] (const char *name, int) { collective_names.safe_push (name); } },
  { "dump", "split|divergence|verify", true, "write these passes' dumps",
    [] (const char *, int choice) {
      bool *const by_choice[] = { &output.dump_split, &output.dump_divergence,
				  &output.dump_verify };
      *by_choice[choice] = true;
    } },
  { "graph", "DIR", false, "draw each function of warp code for Graphviz",
    [] (const char *dir, int) { output.graph = dir; } },
  { "stats", nullptr, false, "print the size and time of each analysis",
    [] (const char *, int) { output.stats = true; } },
  { "disable", "pins|veils|effects|gates|switches|anchors|ties|masks", true,
    "leave out mechanisms of the protection, to test the verifier",
    [] (const char *, int choice) {
      unit_settings.disabled |= 1U << choice;
    } },
  { "help", nullptr, false, "print this text", print_help },
  { "version", nullptr, false, "print the version",
    [] (const char *, int) { puts ("reconv " RECONV_VERSION); } },
};

void
print_help (const char *, int)
{
  puts ("Arguments of reconv, each after -fplugin-arg-reconv-.\n"
	"Where one value is to be chosen, the first is the default.");
  for (const argument &arg : arguments)
    printf ("  %s%s%s%s\n      %s\n", arg.key, arg.values ? "=" : "",
	    arg.values ? arg.values : "", arg.list ? ",..." : "", arg.help);
}

/* The position of VALUE among the `|'-separated VALUES, or -1.  */

int
choice_of (const char *values, const char *value)
{
  for (int choice = 0; *values; choice++)
    {
      size_t length = strcspn (values, "|");
      if (strlen (value) == length && strncmp (values, value, length) == 0)
	return choice;
      values += length + (values[length] == '|');
    }
  return -1;
}

/* Record each value in TEXT for ARG.  */

bool
parse_values (const argument &arg, char *text)
{
  while (char *value = strsep (&text, arg.list ? "," : ""))
    {
      int choice = ISUPPER (*arg.values) ? 0 : choice_of (arg.values, value);
      if (choice < 0 || !*value)
	{
	  error ("invalid value %qs for %<-fplugin-arg-reconv-%s%>; "
		 "valid values: %s",
		 value, arg.key, arg.values);
	  return false;
	}
      arg.record (value, choice);
    }
  return true;
}

void
report_unknown (const char *key)
{
  char *valid = xstrdup (arguments[0].key);
  for (size_t i = 1; i < ARRAY_SIZE (arguments); i++)
    valid = reconcat (valid, valid, ", ", arguments[i].key, nullptr);
  error ("unknown argument %<-fplugin-arg-reconv-%s%>; valid arguments: %s",
	 key, valid);
  free (valid);
}

/* Parse TEXT, which is KEY or KEY=VALUE, and keep it.  */

bool
parse_argument (char *text)
{
  const char *key = strsep (&text, "=");
  for (const argument &arg : arguments)
    if (strcmp (arg.key, key) == 0)
      {
	if (arg.values && text)
	  return parse_values (arg, text);
	if (arg.values)
	  error ("%<-fplugin-arg-reconv-%s%> needs a value: %s", key,
		 arg.values);
	else if (text)
	  error ("%<-fplugin-arg-reconv-%s%> takes no value", key);
	else
	  arg.record (nullptr, 0);
	return !arg.values && !text;
      }
  report_unknown (key);
  return false;
}

/* Apply -w and -Werror to LEVEL.  The device compiler sees neither, and each
   object may have its own.  */

severity
adjusted (severity level)
{
  if (level != severity::warning)
    return level;
  if (option_value ("-w"))
    return severity::off;
  return option_value ("-Werror") ? severity::error : level;
}

} // namespace

/* GCC cuts a value in PLUGIN->argv at a second `=', so read the options.  */

bool
parse_arguments (const plugin_name_args *plugin)
{
  char *prefix = concat ("-fplugin-arg-", plugin->base_name, "-", nullptr);
  bool valid = true;
  for (unsigned i = 1; i < save_decoded_options_count; i++)
    {
      const char *text = save_decoded_options[i].orig_option_with_args_text;
      if (startswith (text, prefix))
	valid &= parse_argument (xstrdup (text + strlen (prefix)));
    }
  free (prefix);

  unit_settings.verify = adjusted (unit_settings.verify);
  unit_settings.warn = adjusted (unit_settings.warn);
  return valid;
}

} // namespace reconv
