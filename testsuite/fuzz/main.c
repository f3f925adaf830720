/* The fuzz command: random kernels through real compilers.
   SPDX-License-Identifier: GPL-3.0-or-later */

#include "campaign.h"

#include <err.h>
#include <getopt.h>
#include <stdlib.h>
#include <string.h>
#include <sys/random.h>

static const char usage[]
    = "usage: fuzz COMMAND [OPTION]...\n"
      "  results   count the kernels that come out wrong\n"
      "  verifier  compare the verifier's messages with the model's verdicts\n"
      "  issued    count instructions, beside those of the first compiler\n"
      "  show      print and judge one seed\n"
      "  reduce    shrink one seed that shows a fault\n"
      "  emit      only write a program that checks the kernels\n"
      "  --seed=N           the first seed; a fresh one by default\n"
      "  --seeds=N          how many\n"
      "  --language=NAME    c, c++ or fortran\n"
      "  --compilers=A,B    of reconv, unprotected, baseline, stock, flags, "
      "clang\n"
      "  --flags='A B;C D'  sets of compiler options\n"
      "  --kernels=A,no-B   features to have or lack, such as regions\n"
      "  --arguments='A B'  for the plugin, such as verify-each\n"
      "  --gcc=PROGRAM --clang=PROGRAM --plugin=FILE --include=DIR\n"
      "  --baseline=FILE    another build of the plugin\n"
      "  --directory=DIR --jobs=N\n";

enum
{
  MAX_SEEDS = 10 * 1000 * 1000,
  MAX_JOBS = 1024
};

/* Return the index of NAME among the COUNT NAMES, which are of KIND.  */

static int
index_of (const char *name, const char *const *names, int count,
	  const char *kind)
{
  for (int i = 0; i < count; i++)
    if (strcmp (name, names[i]) == 0)
      return i;
  fatal ("there is no %s '%s'\n%s", kind, name, usage);
}

/* Return the number in TEXT, which must be from 1 to LIMIT.  */

static int
parse_count (const char *text, uint32_t limit)
{
  uint32_t count = parse_number (text);
  if (count < 1 || count > limit)
    fatal ("%s is not between 1 and %u", text, limit);
  return (int) count;
}

/* Set the compilers of CAMPAIGN from LIST.  */

static void
parse_compilers (struct campaign *campaign, char *list)
{
  campaign->compilers.length = 0;
  for (char *name = strtok (list, ", "); name; name = strtok (NULL, ", "))
    PUSH (campaign->compilers,
	  index_of (name, compiler_names, COMPILER_COUNT, "compiler"));
}

/* Set the sets of flags of CAMPAIGN from LIST.  */

static void
parse_flag_sets (struct campaign *campaign, char *list)
{
  campaign->flag_sets.length = 0;
  for (char *flags = strtok (list, ";"); flags; flags = strtok (NULL, ";"))
    PUSH (campaign->flag_sets, flags + strspn (flags, " "));
}

/* Return PATH as seen from any folder.  */

static const char *
absolute (const char *path)
{
  const char *full = realpath (path, NULL);
  if (!full)
    err (2, "%s", path);
  return full;
}

/* Return the command PROGRAM as seen from any folder.  */

static const char *
program (const char *program)
{
  return (*program != '/' && strchr (program, '/')
	      ? text_of ("%s/%s", absolute ("."), program)
	      : program);
}

/* Add the make variable NAME to the hint of CAMPAIGN, if it has a VALUE.  */

static void
hint (struct campaign *campaign, const char *name, const char *value)
{
  if (*value)
    campaign->hint = text_of ("%s %s='%s'", campaign->hint, name, value);
}

/* Apply OPTION, with its VALUE, to CAMPAIGN.  */

static void
apply_option (struct campaign *campaign, int option, char *value)
{
  switch (option)
    {
    case 's':
      campaign->first_seed = parse_number (value);
      break;
    case 'n':
      campaign->seed_count = parse_count (value, MAX_SEEDS);
      break;
    case 'j':
      campaign->jobs = parse_count (value, MAX_JOBS);
      break;
    case 'c':
      parse_compilers (campaign, value);
      break;
    case 'f':
      parse_flag_sets (campaign, value);
      break;
    case 'k':
      hint (campaign, "KERNELS", value);
      parse_features (&campaign->options, value);
      break;
    case 'l':
      hint (campaign, "LANGUAGE", value);
      campaign->options.language = language_named (value);
      break;
    case 'B':
      hint (campaign, "BASELINE", value);
      campaign->tools.baseline = absolute (value);
      break;
    case 'a':
      hint (campaign, "ARGS", value);
      campaign->tools.plugin_arguments = value;
      break;
    case 'G':
      campaign->tools.gcc = program (value);
      break;
    case 'C':
      campaign->tools.clang = program (value);
      break;
    case 'P':
      campaign->tools.plugin = absolute (value);
      break;
    case 'I':
      campaign->tools.include = absolute (value);
      break;
    case 'd':
      campaign->directory = value;
      break;
    default:
      fatal ("%s", usage);
    }
}

/* Fill in CAMPAIGN from the ARGC arguments in ARGV.  */

static void
parse_arguments (struct campaign *campaign, int argc, char **argv)
{
#define OPTION(NAME, CODE)                                                    \
  {                                                                           \
    NAME, required_argument, NULL, CODE                                       \
  }
  static const struct option options[] = { OPTION ("seed", 's'),
					   OPTION ("seeds", 'n'),
					   OPTION ("jobs", 'j'),
					   OPTION ("compilers", 'c'),
					   OPTION ("flags", 'f'),
					   OPTION ("kernels", 'k'),
					   OPTION ("arguments", 'a'),
					   OPTION ("language", 'l'),
					   OPTION ("baseline", 'B'),
					   OPTION ("gcc", 'G'),
					   OPTION ("clang", 'C'),
					   OPTION ("plugin", 'P'),
					   OPTION ("include", 'I'),
					   OPTION ("directory", 'd'),
					   { 0 } };
#undef OPTION
  if (getentropy (&campaign->first_seed, sizeof campaign->first_seed) != 0)
    err (2, "cannot draw a seed");
  campaign->first_seed %= 1000 * 1000 * 1000;
  PUSH (campaign->compilers, COMPILER_RECONV);
  PUSH (campaign->flag_sets, "-O2");
  for (int option;
       (option = getopt_long (argc, argv, "", options, NULL)) != -1;)
    apply_option (campaign, option, optarg);
  if (optind + 1 != argc || !campaign->compilers.length
      || !campaign->flag_sets.length)
    fatal ("%s", usage);
  for (int i = 0; i < campaign->compilers.length; i++)
    if (campaign->compilers.items[i] == COMPILER_BASELINE
	&& !campaign->tools.baseline)
      fatal ("the compiler 'baseline' needs --baseline, or BASELINE in make");
}

/* Run the command in ARGV.  The status is 1 if the plugin is at fault.  */

int
main (int argc, char **argv)
{
  static const char *const names[]
      = { "results", "verifier", "issued", "show", "reduce", "emit" };
  static bool (*const commands[]) (struct campaign *)
      = { report_results, report_verifier, report_issued,
	  show_seed,      reduce_seed,     emit_program };
  static struct campaign campaign
      = { .tools = { "gcc", "clang-22", "reconv", NULL, ".", "" },
	  .directory = ".",
	  .seed_count = 1,
	  .jobs = 1,
	  .hint = "" };
  parse_arguments (&campaign, argc, argv);
  int command = index_of (argv[optind], names, COUNT_OF (names), "command");
  make_directory (campaign.directory);
  return !commands[command](&campaign);
}
