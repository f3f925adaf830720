/* Compare what compiled kernels compute with the reference.
   SPDX-License-Identifier: GPL-3.0-or-later */

#include "trial.h"

#include <stdlib.h>
#include <string.h>

/* Kernels that are compiled as one program.  */
struct batch
{
  const struct trial *trial;
  const char *directory;
  struct kernel *const *kernels;
  struct verdict **verdicts;
  int count;
};

/* Return true if VERDICT is wrong under any rule.  */

bool
is_wrong (const struct verdict *verdict)
{
  return verdict->wrong[RULE_EARLY] || verdict->wrong[RULE_STACK]
	 || verdict->wrong[RULE_INDEPENDENT];
}

/* Return true if VERDICT was compared, and nothing at all was amiss.  */

bool
is_right (const struct verdict *verdict)
{
  return verdict->compared[RULE_EARLY] && !is_wrong (verdict)
	 && !verdict->strangers && !verdict->failed;
}

/* Keep MESSAGE in VERDICT, unless it has one.  */

static void
note (struct verdict *verdict, const char *message)
{
  if (!verdict->note[0])
    snprintf (verdict->note, sizeof verdict->note, "%s", message);
}

/* Return the verdict of the kernel of BATCH that the diagnostic LINE is
   about, or null if that cannot be told.  */

static struct verdict *
subject (const struct batch *batch, const char *line)
{
  static const char prefix[] = "seed-";
  if (batch->count == 1)
    return batch->verdicts[0];
  if (strncmp (line, prefix, sizeof prefix - 1) != 0)
    return NULL;
  unsigned long seed = strtoul (line + sizeof prefix - 1, NULL, 10);
  for (int i = 0; i < batch->count; i++)
    if (batch->kernels[i]->seed == seed)
      return batch->verdicts[i];
  return NULL;
}

/* Hand the errors and the verifier's messages in the log of BATCH to their
   kernels.  Return false if one has no kernel.  */

static bool
read_log (const struct batch *batch)
{
  char *path = log_path (batch->directory), *text = read_file (path);
  bool understood = true;
  char *rest = text;
  for (const char *line; (line = strsep (&rest, "\n"));)
    {
      bool reported = strstr (line, "[reconv-verify]");
      if (!reported && !strcasestr (line, "error:"))
	continue;
      struct verdict *verdict = subject (batch, line);
      understood &= verdict != NULL;
      if (verdict)
	{
	  verdict->reported |= reported;
	  note (verdict, line);
	}
    }
  free (text);
  free (path);
  return understood;
}

/* Add the PTX of BATCH to MODEL.  Return false after a fault.  */

static bool
load_program (const struct batch *batch, struct model *model)
{
  /* The ways to stop in Fortran, which no lane takes.  */
  static const char library[]
      = ".visible .func _gfortran_abort { trap; }\n"
	".visible .func _gfortran_stop_numeric (.param.u32 code, .param.u32 "
	"quiet) { trap; }\n"
	".visible .func _gfortran_error_stop_string (.param.u64 text, "
	".param.u64 length, .param.u32 quiet) { trap; }\n";
  bool success = model_load (model, "libgfortran", library);
  char *path;
  for (int i = 0;
       success && (path = ptx_path (batch->trial, batch->directory, i)); i++)
    {
      char *text = read_file (path);
      success = model_load (model, "PTX", text);
      free (text);
      free (path);
    }
  return success;
}

/* Run KERNEL on STATE under RULE, through its own region if it is INLINED.
   Return false after a fault.  */

static bool
run_kernel (struct model *model, const struct kernel *kernel, bool inlined,
	    enum rejoin_rule rule, struct warp_state *state)
{
  char name[64];
  snprintf (name, sizeof name, inlined ? "run_%u$_omp_fn$0" : "k_%u",
	    kernel->seed);
  if (!inlined)
    return model_call (model, rule, name, kernel->lanes,
		       state->memory[WORD_OF_N], state);

  /* The region has one argument, in a record that it must be able to read.  */
  struct
  {
    struct warp_state *record, state;
  } memory = { &memory.state, *state };
  bool success = model_launch (model, rule, name, &memory.record, &memory,
			       sizeof memory);
  *state = memory.state;
  return success;
}

/* Return true if some group of lanes met in MODEL that does not in the
   reference's run of KERNEL.  Which collective it was cannot be told, since an
   unused one may go and a builtin may become several.  If KERNEL is INLINED,
   the whole warp also meets in its region.  */

static bool
met_strangers (const struct model *model, const struct kernel *kernel,
	       bool inlined)
{
  const lane_mask *meetings;
  for (int i = model_meetings (model, &meetings) - 1; i >= 0; i--)
    {
      bool known = inlined && meetings[i] == ALL_LANES;
      for (int j = 0; !known && j < kernel->meetings.length; j++)
	known = kernel->meetings.items[j] == meetings[i];
      if (!known)
	return true;
    }
  return false;
}

/* Add a run under RULE to the verdict of the INDEXth kernel of BATCH.  */

static void
judge_run (const struct batch *batch, int index, struct model *model,
	   enum rejoin_rule rule)
{
  const struct kernel *kernel = batch->kernels[index];
  struct verdict *verdict = batch->verdicts[index];
  bool inlined
      = (has_own_region (kernel) && batch->trial->compiler != COMPILER_CLANG);
  struct warp_state state;
  initial_state (kernel, &state);
  verdict->compared[rule] = true;
  if (run_kernel (model, kernel, inlined, rule, &state))
    verdict->wrong[rule]
	|= memcmp (&state, &kernel->expected, sizeof state) != 0;
  else
    {
      note (verdict, model_error (model));
      *(model_parted (model) ? &verdict->wrong[rule] : &verdict->failed)
	  = true;
    }
  /* The votes for masks are meetings that the source does not have.  */
  if (batch->trial->compiler != COMPILER_RECONV)
    verdict->strangers |= met_strangers (model, kernel, inlined);
  if (rule == RULE_EARLY && kernel->input == 0)
    verdict->issued = (uint32_t) model_issued (model);
}

/* Run the INDEXth kernel of BATCH on each input and under each rule by which
   its compiler can be judged.  The first input comes last, to leave the kernel
   as it was.
 */

static void
judge_kernel (const struct batch *batch, int index, struct model *model)
{
  struct kernel *kernel = batch->kernels[index];
  for (int input = kernel->specified ? INPUT_COUNT - 1 : 0; input >= 0;
       input--)
    {
      kernel->input = input;
      bool ends = interpret_kernel (kernel);
      for (int rule = 0; ends && rule < RULE_COUNT; rule++)
	if (batch->trial->compiler == COMPILER_RECONV ? kernel->specified
						      : kernel->natural[rule])
	  judge_run (batch, index, model, rule);
    }
}

/* Compile and run BATCH.  Return false if something went wrong that cannot
   be laid at the door of one kernel.  */

static bool
judge_batch (const struct batch *batch)
{
  for (int i = 0; i < batch->count; i++)
    *batch->verdicts[i] = (struct verdict){ 0 };
  write_program (batch->directory, batch->kernels, batch->count, false);
  bool built = compile_program (batch->trial, batch->directory,
				batch->kernels[0], false);
  if (!read_log (batch) || !built)
    return false;

  struct model *model = model_new ();
  bool loaded = load_program (batch, model);
  if (!loaded)
    note (batch->verdicts[0], model_error (model));
  for (int i = 0; loaded && i < batch->count; i++)
    judge_kernel (batch, i, model);
  model_free (model);
  return loaded;
}

/* Return where to cut BATCH, which has failed: next to the first kernel that
   an error names, or else in the middle.  */

static int
cut_point (const struct batch *batch)
{
  for (int i = 0; i < batch->count; i++)
    if (batch->verdicts[i]->note[0] && !batch->verdicts[i]->reported)
      return i > 0 ? i : 1;
  return batch->count / 2;
}

/* Fill in the VERDICTS of COUNT KERNELS, all OpenACC or all OpenMP, in TRIAL.
   They are built together in DIRECTORY, and in parts if that fails.  */

void
judge_kernels (const struct trial *trial, const char *directory,
	       struct kernel *const *kernels, struct verdict **verdicts,
	       int count)
{
  const struct batch batch = { trial, directory, kernels, verdicts, count };
  if (count == 0 || judge_batch (&batch))
    return;
  if (count == 1)
    {
      verdicts[0]->failed = true;
      return;
    }
  int cut = cut_point (&batch), rest = cut;
  judge_kernels (trial, directory, kernels, verdicts, cut);
  if (verdicts[cut]->note[0])
    judge_kernels (trial, directory, kernels + cut, verdicts + rest++, 1);
  judge_kernels (trial, directory, kernels + rest, verdicts + rest,
		 count - rest);
}
