/* The warp-model command: run a kernel's PTX and print what it computes.
   SPDX-License-Identifier: GPL-3.0-or-later */

#include "sim/model.h"

#include <getopt.h>
#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static const char usage[]
    = "usage: warp-model [OPTION]... FILE.s...\n"
      "Call k (lane, n, p) on 32 lanes, and print the lanes' results, the "
      "words\n"
      "of p that changed, and the number of instructions issued.\n"
      "  --function=NAME     call NAME instead of k\n"
      "  --rule=early|stack  use one rejoin rule instead of both\n"
      "  --n=N               pass N instead of 7\n"
      "  --memory=A,B,...    start p with these words, repeated, instead of "
      "0\n"
      "The status is 1 if a member mask is broken, and 2 after any other "
      "fault.\n";

/* What the command line asks for.  */
struct request
{
  const char *function, *rule;
  uint32_t n;
  struct warp_state start;
  char **files;
};

/* Fill MEMORY with the comma-separated words of LIST, over and over.  */

static void
parse_memory (char *list, uint32_t *memory)
{
  int count = 0;
  for (const char *word; (word = strsep (&list, ","));)
    {
      if (count == KERNEL_WORDS)
	fatal ("p has only %d words", KERNEL_WORDS);
      memory[count++] = parse_number (word);
    }
  for (int i = count; i < KERNEL_WORDS; i++)
    memory[i] = memory[i - count];
}

/* Return the request that the ARGC arguments in ARGV make.  */

static struct request
parse_arguments (int argc, char **argv)
{
  static const struct option options[]
      = { { "function", required_argument, NULL, 'f' },
	  { "rule", required_argument, NULL, 'r' },
	  { "n", required_argument, NULL, 'n' },
	  { "memory", required_argument, NULL, 'm' },
	  { 0 } };
  struct request request = { .function = "k", .n = KERNEL_N };
  int option;
  while ((option = getopt_long (argc, argv, "", options, NULL)) != -1
	 && option != '?')
    if (option == 'f')
      request.function = optarg;
    else if (option == 'r')
      request.rule = optarg;
    else if (option == 'n')
      request.n = parse_number (optarg);
    else
      parse_memory (optarg, request.start.memory);
  if (option == '?' || optind == argc)
    {
      fputs (usage, stderr);
      exit (2);
    }
  request.files = argv + optind;
  return request;
}

/* Print STATE, which a run under RULE made of START.  */

static void
print_state (const char *rule, const struct warp_state *state,
	     const struct warp_state *start)
{
  printf ("%s results", rule);
  for (int lane = 0; lane < WARP_SIZE; lane++)
    printf (" 0x%x", state->results[lane]);
  printf ("\n%s memory", rule);
  for (int i = 0; i < KERNEL_WORDS; i++)
    if (state->memory[i] != start->memory[i])
      printf (" %d=0x%x", i, state->memory[i]);
  printf ("\n");
}

/* Carry out REQUEST under RULE.  Return false if the kernel faults.  */

static bool
run (const struct request *request, enum rejoin_rule rule)
{
  struct model *model = model_new ();
  for (char **file = request->files; *file; file++)
    model_load_file (model, *file);

  const char *name = rejoin_rule_names[rule];
  struct warp_state state = request->start;
  bool success = model_call (model, rule, request->function, ALL_LANES,
			     request->n, &state);
  if (success)
    {
      print_state (name, &state, &request->start);
      printf ("%s issued %" PRIu64 "\n", name, model_issued (model));
    }
  else if (model_parted (model))
    printf ("%s fault %s\n", name, model_error (model));
  else
    fatal ("%s", model_error (model));
  model_free (model);
  return success;
}

/* Run the kernel that ARGV names under each rule that it asks for.  */

int
main (int argc, char **argv)
{
  struct request request = parse_arguments (argc, argv);
  if (request.rule)
    return !run (&request, rejoin_rule_named (request.rule));
  bool early = run (&request, RULE_EARLY), stack = run (&request, RULE_STACK);
  return !(early && stack);
}
