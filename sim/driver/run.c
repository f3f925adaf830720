/* reconv-run: run a program with the software GPU in place of libcuda.
   SPDX-License-Identifier: GPL-3.0-or-later */

/* The program gets a private folder at the head of LD_LIBRARY_PATH.  That has
   a link to the driver, whose own path may have characters that the variable
   cannot hold, one to libgomp, and the file of the session.  */

#include "session.h"

#include <dlfcn.h>
#include <err.h>
#include <errno.h>
#include <fcntl.h>
#include <getopt.h>
#include <libgen.h>
#include <limits.h>
#include <signal.h>
#include <spawn.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/auxv.h>
#include <sys/mman.h>
#include <sys/wait.h>
#include <unistd.h>

#define DEFAULT_LIMIT 2000000000
#define TEXT_OF(X) #X
#define VALUE_OF(X) TEXT_OF (X)

/* As for env and timeout.  */
enum
{
  EXIT_TROUBLE = 125,
  EXIT_CANNOT_RUN = 126,
  EXIT_NOT_FOUND = 127,
  EXIT_SIGNAL = 128
};

static const char usage[]
    = "usage: reconv-run [OPTION]... PROGRAM [ARG]...\n"
      "Run PROGRAM with its nvptx offload regions on a software GPU.\n"
      "  --rule=RULE  when parted lanes meet again: independent (the "
      "default),\n"
      "               early or stack\n"
      "  --seed=N     choose another order of gangs, warps and lanes\n"
      "  --stats      print the instructions that each launch issues\n"
      "  --limit=N    stop a launch after N instructions, not " VALUE_OF (
	  DEFAULT_LIMIT) "\n"
			 "  --help, --version\n"
			 "The status is that of PROGRAM, and never 0 after a "
			 "fault of the device.\n"
			 "It is 125 if no kernel was launched or the "
			 "simulator cannot run one.\n";

/* The private folder and its two files, and the program's process.  */
static char *folder, *driver_link, *libgomp_link, *session_file;
static volatile pid_t child;

/* Return the argument of OPTION, a number.  */

static uint64_t
number_for (const char *option)
{
  char *end;
  errno = 0;
  uint64_t number = strtoull (optarg, &end, 10);
  if (errno || *end || *optarg < '0' || *optarg > '9')
    errx (EXIT_TROUBLE, "%s needs a number, not '%s'", option, optarg);
  return number;
}

/* Return the rule that the argument of --rule names.  */

static enum rejoin_rule
rule_for_option (void)
{
  for (int rule = 0; rule < RULE_COUNT; rule++)
    if (strcmp (optarg, rejoin_rule_names[rule]) == 0)
      return rule;
  errx (EXIT_TROUBLE, "the rules are independent, early and stack, not '%s'",
	optarg);
}

/* Set SESSION by the options among the ARGC arguments in ARGV.  */

static void
parse_options (int argc, char **argv, struct session *session)
{
  static const struct option options[]
      = { { "rule", required_argument, NULL, 'r' },
	  { "seed", required_argument, NULL, 'n' },
	  { "limit", required_argument, NULL, 'l' },
	  { "stats", no_argument, NULL, 's' },
	  { "help", no_argument, NULL, 'h' },
	  { "version", no_argument, NULL, 'v' },
	  { 0 } };
  int option;
  while ((option = getopt_long (argc, argv, "+", options, NULL)) != -1
	 && option != '?')
    if (option == 'r')
      session->rule = rule_for_option ();
    else if (option == 'n')
      session->seed = number_for ("--seed");
    else if (option == 'l')
      session->limit = number_for ("--limit");
    else if (option == 's')
      session->stats = true;
    else
      {
	fputs (option == 'h' ? usage : "reconv-run " RECONV_VERSION "\n",
	       stdout);
	exit (EXIT_SUCCESS);
      }
  if (option == '?' || optind >= argc)
    {
      fputs (usage, stderr);
      exit (EXIT_TROUBLE);
    }
}

/* Return the path of the driver, which is in a folder beside this program.  */

static char *
find_driver (void)
{
  char *self = realpath ((const char *) getauxval (AT_EXECFN), NULL);
  if (!self)
    err (EXIT_TROUBLE, "cannot find its own file");
  char *driver = text_of ("%s/sim/libcuda.so.1", dirname (self));
  if (access (driver, R_OK) != 0)
    err (EXIT_TROUBLE, "%s", driver);
  free (self);
  return driver;
}

/* Remove the private folder.  */

static void
remove_folder (void)
{
  unlink (driver_link);
  unlink (libgomp_link);
  unlink (session_file);
  rmdir (folder);
}

/* Link to the libgomp that lies beside its plugin for nvptx.  The loader may
   find another first, such as that of a GCC without offloading, which would
   use no device.  Loading libgomp has effects, so a child does the search.  */

static void
link_libgomp (void)
{
  pid_t searcher = fork ();
  if (searcher == 0)
    {
      char origin[PATH_MAX];
      clearenv ();
      void *plugin = dlopen ("libgomp-plugin-nvptx.so.1", RTLD_LAZY);
      _exit (!plugin || dlinfo (plugin, RTLD_DI_ORIGIN, origin) != 0
	     || symlink (text_of ("%s/libgomp.so.1", origin), libgomp_link));
    }
  if (searcher < 0)
    err (EXIT_TROUBLE, "cannot start a process");
  waitpid (searcher, NULL, 0);
}

/* Make the private folder, with a session that starts as SETTINGS.  Put both
   in the environment, and return the session.  */

static struct session *
open_session (const struct session *settings)
{
  const char *parent = getenv ("TMPDIR"), *path = getenv ("LD_LIBRARY_PATH");
  if (!parent || *parent != '/' || strpbrk (parent, ":;$"))
    parent = P_tmpdir;
  char *driver = find_driver ();
  folder = text_of ("%s/reconv-run.XXXXXX", parent);
  if (!mkdtemp (folder))
    err (EXIT_TROUBLE, "cannot make a folder in %s", parent);
  driver_link = text_of ("%s/libcuda.so.1", folder);
  session_file = text_of ("%s/session", folder);
  libgomp_link = text_of ("%s/libgomp.so.1", folder);
  atexit (remove_folder);
  link_libgomp ();

  char *new_path = (path && *path ? text_of ("%s:%s", folder, path)
				  : text_of ("%s", folder));
  int file = open (session_file, O_RDWR | O_CREAT | O_CLOEXEC, 0600);
  struct session *session = MAP_FAILED;
  if (file >= 0
      && write (file, settings, sizeof *settings) == sizeof *settings)
    session = mmap (NULL, sizeof *session, PROT_READ, MAP_SHARED, file, 0);
  if (session == MAP_FAILED || symlink (driver, driver_link) != 0
      || setenv (SESSION_VARIABLE, session_file, true) != 0
      || setenv ("LD_LIBRARY_PATH", new_path, true) != 0)
    err (EXIT_TROUBLE, "%s", folder);
  free (new_path);
  free (driver);
  return session;
}

/* Pass the signal NUMBER to the program, unless INFO says that it comes from
   the terminal, which has sent it to the program too.  */

static void
pass_signal (int number, siginfo_t *info, UNUSED void *context)
{
  if (info->si_code != SI_KERNEL && child > 0)
    kill (child, number);
}

/* Pass on those of the SIGNALS that are not ignored, and block them for now.
   Set OLD to those that were blocked.  */

static void
catch_signals (sigset_t *old)
{
  static const int signals[] = { SIGHUP, SIGINT, SIGQUIT, SIGTERM };
  struct sigaction action
      = { .sa_sigaction = pass_signal, .sa_flags = SA_SIGINFO | SA_RESTART },
      before;
  sigemptyset (&action.sa_mask);
  for (int i = 0; i < COUNT_OF (signals); i++)
    sigaddset (&action.sa_mask, signals[i]);
  sigprocmask (SIG_BLOCK, &action.sa_mask, old);
  for (int i = 0; i < COUNT_OF (signals); i++)
    if (sigaction (signals[i], NULL, &before) == 0
	&& before.sa_handler != SIG_IGN)
      sigaction (signals[i], &action, NULL);
  signal (SIGCHLD, SIG_DFL);
}

/* Run COMMAND, and return its status as wait does.  */

static int
run_program (char **command)
{
  sigset_t blocked;
  catch_signals (&blocked);
  posix_spawnattr_t attributes;
  posix_spawnattr_init (&attributes);
  posix_spawnattr_setflags (&attributes, POSIX_SPAWN_SETSIGMASK);
  posix_spawnattr_setsigmask (&attributes, &blocked);
  pid_t process;
  errno
      = posix_spawnp (&process, *command, NULL, &attributes, command, environ);
  if (errno)
    err (errno == ENOENT ? EXIT_NOT_FOUND : EXIT_CANNOT_RUN, "%s", *command);
  child = process;
  sigprocmask (SIG_SETMASK, &blocked, NULL);
  int status;
  if (waitpid (process, &status, 0) < 0)
    err (EXIT_TROUBLE, "%s", *command);
  child = 0;
  return status;
}

/* Return the status for PROGRAM, which the signal NUMBER has ended.  After an
   interrupt end likewise, so that a shell's loop stops too.  */

static int
status_after_signal (const char *program, int number)
{
  if (number == SIGINT)
    {
      remove_folder ();
      signal (SIGINT, SIG_DFL);
      raise (SIGINT);
    }
  if (number != SIGPIPE)
    warnx ("%s: %s", program, strsignal (number));
  return EXIT_SIGNAL + number;
}

/* Run the program that ARGV names.  */

int
main (int argc, char **argv)
{
  struct session settings
      = { .rule = RULE_INDEPENDENT, .limit = DEFAULT_LIMIT };
  parse_options (argc, argv, &settings);
  const struct session *session = open_session (&settings);
  int status = run_program (argv + optind);
  if (WIFSIGNALED (status))
    return status_after_signal (argv[optind], WTERMSIG (status));
  if (session->refused)
    return EXIT_TROUBLE;
  if (!session->launched)
    warnx ("%s launched no kernel: was it built with -fopenacc or -fopenmp, "
	   "and -foffload=nvptx-none?",
	   argv[optind]);
  if (WEXITSTATUS (status))
    return WEXITSTATUS (status);
  return !session->launched ? EXIT_TROUBLE
	 : session->faulted ? EXIT_FAILURE
			    : EXIT_SUCCESS;
}
