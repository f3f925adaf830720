/* Run a compiler on a generated program, for its PTX.
   SPDX-License-Identifier: GPL-3.0-or-later */

#include "trial.h"

#include <dirent.h>
#include <err.h>
#include <fcntl.h>
#include <fnmatch.h>
#include <stdlib.h>
#include <string.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

enum
{
  /* A compiler that runs for longer than this many seconds has failed.  */
  CPU_LIMIT = 300
};

const char *const compiler_names[COMPILER_COUNT]
    = { "reconv", "unprotected", "baseline", "stock", "flags", "clang" };

/* What a user without reconv can turn off to get right code.  */
static const char ten_flags[]
    = "-fno-thread-jumps -fno-gcse -fno-unswitch-loops -fno-tracer "
      "-fno-split-paths -fno-unroll-loops -fno-split-loops "
      "-fno-version-loops-for-strides -fno-optimize-sibling-calls "
      "-fno-tree-tail-merge";

typedef VECTOR (char *) command_line;

/* Add each of WORDS to COMMAND, after PREFIX.  */

static void
add_words (command_line *command, const char *prefix, const char *words)
{
  while (*(words += strspn (words, " ")))
    {
      int length = (int) strcspn (words, " ");
      PUSH (*command, text_of ("%s%.*s", prefix, length, words));
      words += length;
    }
}

/* Return true if TRIAL can compile KERNEL.  Without the plugin there are only
   the builtins of warp.h, which take words and know no regions.  */

bool
can_compile (const struct trial *trial, const struct kernel *kernel)
{
  if (trial->compiler == COMPILER_CLANG && kernel->language != LANGUAGE_C)
    return false;
  return (
      trial->compiler < COMPILER_STOCK
      || !(kernel->language == LANGUAGE_FORTRAN || kernel->has[FEATURE_REGIONS]
	   || (kernel->has[FEATURE_BUILTINS] && kernel->has[FEATURE_TYPES])));
}

/* Add to COMMAND what makes GCC do TRIAL on kernels like SAMPLE.  The verifier
   only warns, so that one kernel does not stop the rest.  The driver for C
   compiles all three languages, and the host's program is never run.  */

static void
add_gcc (command_line *command, const struct trial *trial,
	 const struct kernel *sample)
{
  static const char prefix[] = "-fplugin-arg-reconv-";
  const struct tools *tools = trial->tools;
  PUSH (*command, text_of ("%s", tools->gcc));
  add_words (command, "", trial->flags);
  add_words (command, "",
	     sample->has[FEATURE_OPENMP] ? "-fopenmp" : "-fopenacc");
  add_words (command, "", program_flags (sample));
  add_words (
      command, "",
      "-foffload=nvptx-none -foffload-options=-Wa,--no-verify -no-pie "
      "-fdiagnostics-plain-output -Wno-attributes -save-temps -o program");
  add_words (command, "", "-DNO_HOST -Wl,--unresolved-symbols=ignore-all");
  if (trial->compiler == COMPILER_FLAGS)
    add_words (command, "", ten_flags);
  if (trial->compiler >= COMPILER_STOCK)
    return;
  PUSH (*command, text_of ("-fplugin=%s", trial->compiler == COMPILER_BASELINE
					      ? tools->baseline
					      : tools->plugin));
  add_words (command, "", "-DWITH_RECONV");
  add_words (command, prefix, "verify=warn");
  if (trial->compiler == COMPILER_UNPROTECTED)
    add_words (command, prefix, "protect=off");
  add_words (command, prefix, tools->plugin_arguments);
}

/* Add to COMMAND what makes Clang do TRIAL.  It takes only the -O level.  */

static void
add_clang (command_line *command, const struct trial *trial)
{
  const char *level = strstr (trial->flags, "-O");
  PUSH (*command, text_of ("%s", trial->tools->clang));
  if (level)
    PUSH (*command, text_of ("%.*s", (int) strcspn (level, " "), level));
  add_words (
      command, "",
      "--target=nvptx64-nvidia-cuda -march=sm_80 -fconvergent-functions "
      "-w -S");
}

/* Return the file in DIRECTORY that gets what the compiler prints.  */

char *
log_path (const char *directory)
{
  return text_of ("%s/log", directory);
}

/* Become the command ARGV, in DIRECTORY.  */

static _Noreturn void
execute (char *const *argv, const char *directory)
{
  const struct rlimit limit = { CPU_LIMIT, CPU_LIMIT };
  int log = open (log_path (directory), O_WRONLY | O_CREAT | O_TRUNC, 0666);
  if (log >= 0 && chdir (directory) == 0 && setrlimit (RLIMIT_CPU, &limit) == 0
      && dup2 (log, STDOUT_FILENO) >= 0 && dup2 (log, STDERR_FILENO) >= 0)
    execvp (argv[0], argv);
  _exit (127);
}

/* Run ARGV in DIRECTORY, and return true if it succeeds.  */

static bool
run (char *const *argv, const char *directory)
{
  int status;
  pid_t child = fork ();
  if (child == 0)
    execute (argv, directory);
  if (child < 0 || waitpid (child, &status, 0) < 0)
    err (2, "%s", argv[0]);
  if (WIFEXITED (status) && WEXITSTATUS (status) == 127)
    fatal ("cannot run %s", argv[0]);
  return status == 0;
}

/* Remove the PTX that an earlier TRIAL left in DIRECTORY.  GCC names the file
   by how many objects have offloaded code, so the next may not replace it.  */

static void
remove_ptx (const struct trial *trial, const char *directory)
{
  for (char *path; (path = ptx_path (trial, directory, 0)); free (path))
    if (remove (path) != 0)
      err (2, "%s", path);
}

/* Compile the program in DIRECTORY, of kernels like SAMPLE, as TRIAL says, and
   SHOW the command if asked.  Return true on success.  */

bool
compile_program (const struct trial *trial, const char *directory,
		 const struct kernel *sample, bool show)
{
  command_line command = { 0 };
  if (trial->compiler == COMPILER_CLANG)
    add_clang (&command, trial);
  else
    add_gcc (&command, trial, sample);
  PUSH (command, text_of ("-I%s", trial->tools->include));
  add_words (&command, "", program_sources (sample->language));
  for (int i = 0; show && i < command.length; i++)
    printf ("%s%c", command.items[i], i + 1 < command.length ? ' ' : '\n');
  PUSH (command, NULL);

  remove_ptx (trial, directory);
  bool success = run (command.items, directory);
  for (int i = 0; i < command.length; i++)
    free (command.items[i]);
  free (command.items);
  return success;
}

/* Return the INDEXth PTX file that TRIAL leaves in DIRECTORY, or null.  */

char *
ptx_path (const struct trial *trial, const char *directory, int index)
{
  const char *pattern
      = (trial->compiler == COMPILER_CLANG ? "[hk]*.s"
					   : "*nvptx-none.mkoffload*.s");
  struct dirent **entries;
  int count = scandir (directory, &entries, NULL, alphasort);
  if (count < 0)
    err (2, "%s", directory);
  char *path = NULL;
  for (int i = 0; i < count; i++)
    {
      if (fnmatch (pattern, entries[i]->d_name, 0) == 0 && index-- == 0)
	path = text_of ("%s/%s", directory, entries[i]->d_name);
      free (entries[i]);
    }
  free (entries);
  return path;
}
