/* The driver's entries that launch kernels and wait for them.
   SPDX-License-Identifier: GPL-3.0-or-later */

/* A launch runs on the thread that asks for it, and has ended when the call
   returns.  The exception is one that can talk to the host through memory that
   it has been lent, as for OpenMP's reverse offload: that goes on whenever the
   host asks whether it has ended.  */

#include "driver.h"

#include <inttypes.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>

/* The keys of a launch's extra arguments.  */
#define EXTRA_END ((void *) 0)
#define EXTRA_BUFFER ((void *) 1)
#define EXTRA_SIZE ((void *) 2)

/* The launch in progress, if its KERNEL is not null; and how many there were.
 */
static struct launch current;
static void *current_stream;
static uint64_t launch_count;

/* As on a GPU, a fault is the answer to every wait until its context ends.  */
static enum status last_fault;

/* The signals on which a launch says where it is, and the one that came.  */
static const int interrupts[] = { SIGINT, SIGTERM };
static volatile sig_atomic_t interrupt;

/* Note the signal NUMBER.  */

static void
note_interrupt (int number)
{
  interrupt = number;
}

/* Let HANDLER take the interrupts that the handler OLD has.  */

static void
replace_handler (void (*old) (int), void (*handler) (int))
{
  struct sigaction action;
  for (int i = 0; i < COUNT_OF (interrupts); i++)
    if (sigaction (interrupts[i], NULL, &action) == 0
	&& action.sa_handler == old)
      {
	action.sa_handler = handler;
	sigaction (interrupts[i], &action, NULL);
      }
}

/* Say how the current launch has ended, and forget it.  */

static void
conclude (void)
{
  struct token name = current.kernel->name;
  fflush (current.output);
  if (session->stats)
    fprintf (stderr,
	     "reconv-run: kernel=%.*s issued=%" PRIu64 " cross_lane=%" PRIu64
	     "\n",
	     name.length, name.start, launch_issued (&current),
	     current.tallies[TALLY_CROSS_LANE]);
  if (current.outcome != OUTCOME_DONE)
    {
      fprintf (stderr,
	       "reconv-run: %s%s  in the kernel %.*s, with --rule=%s "
	       "--seed=%" PRIu64 "\n",
	       current.outcome == OUTCOME_INTERRUPTED ? "" : "error: ",
	       current.report, name.length, name.start,
	       rejoin_rule_names[session->rule], session->seed);
      last_fault = (current.outcome == OUTCOME_BAD_ADDRESS ? ILLEGAL_ADDRESS
							   : LAUNCH_FAILED);
      session->faulted = true;
      if (current.outcome == OUTCOME_REFUSED)
	session->refused = true;
    }
  free (current.report);
  free (current.arguments);
  current.kernel = NULL;
}

/* Go on with the current launch, if there is one: to its end, or BRIEFLY.  */

static enum status
advance_launch (bool briefly)
{
  if (!current.kernel)
    return last_fault;
  replace_handler (SIG_DFL, note_interrupt);
  if (briefly)
    launch_continue (&current);
  else
    launch_run (&current);
  replace_handler (note_interrupt, SIG_DFL);
  if (interrupt && current.outcome == OUTCOME_RUNNING)
    launch_run (&current);
  if (current.outcome == OUTCOME_RUNNING)
    return NOT_READY;
  conclude ();
  if (interrupt)
    raise (interrupt);
  return last_fault;
}

/* Run the current launch to its end if it is on STREAM, or that is the default
   one.  Any other may be the stream by which the host serves it.  */

enum status
wait_for (const void *stream)
{
  return !stream || stream == current_stream ? advance_launch (false)
					     : last_fault;
}

/* Return the fault that has stopped the device, or SUCCESS.  */

enum status
device_fault (void)
{
  return last_fault;
}

/* Let the device run again after a fault.  */

void
forget_fault (void)
{
  lock_device ();
  last_fault = SUCCESS;
  unlock_device (SUCCESS);
}

/* Return the value that follows KEY in EXTRA, or null.  */

static void *
extra_argument (void *const *extra, const void *key)
{
  while (extra && *extra != EXTRA_END && *extra != key)
    extra += 2;
  return extra && *extra == key ? extra[1] : NULL;
}

/* Return the arguments of KERNEL, or null if they are not all there.  They are
   where PARAMETERS point, or else packed in a buffer that EXTRA describes.  */

static row *
collect_arguments (const struct function *kernel, void *const *parameters,
		   void *const *extra)
{
  const char *buffer = extra_argument (extra, EXTRA_BUFFER);
  const size_t *buffer_size = extra_argument (extra, EXTRA_SIZE);
  row *arguments = NEW (row, kernel->parameter_rows), *next = arguments;
  size_t offset = 0;
  for (int i = 0; i < kernel->parameter_sizes.length; i++)
    {
      size_t size = (size_t) kernel->parameter_sizes.items[i];
      offset = round_up (offset, size % 8 ? size & -size : 8);
      if (!parameters
	  && (!buffer || !buffer_size || offset + size > *buffer_size))
	{
	  free (arguments);
	  return NULL;
	}
      const char *bytes = parameters ? parameters[i] : buffer + offset;
      for (size_t done = 0; done < size; done += 8, next++)
	for (int lane = 0; lane < WARP_SIZE; lane++)
	  memcpy (&(*next)[lane], bytes + done,
		  size - done < 8 ? size - done : 8);
      offset += size;
    }
  return arguments;
}

/* Return true if the device can hold a launch of the size of LAUNCH.  */

static bool
valid_size (const struct launch *launch)
{
  uint64_t threads = 1;
  for (int axis = 0; axis < AXES; axis++)
    {
      threads *= launch->gang[axis];
      if (threads == 0 || threads > MAX_GANG_SIZE || launch->grid[axis] == 0
	  || launch->grid[axis] > INT32_MAX)
	return false;
    }
  return launch->dynamic_shared <= MAX_DYNAMIC_SHARED;
}

ENTRY (cuLaunchKernel, const struct kernel *kernel, unsigned grid_x,
       unsigned grid_y, unsigned grid_z, unsigned gang_x, unsigned gang_y,
       unsigned gang_z, unsigned shared, void *stream, void *const *parameters,
       void *const *extra)
{
  lock_device ();
  if (wait_for (NULL) != SUCCESS)
    return unlock_device (last_fault);
  if (!decode_function (kernel->program, kernel->function))
    return unlock_device (refuse (kernel->program));
  struct launch launch
      = { .program = kernel->program,
	  .kernel = kernel->function,
	  .grid = { grid_x, grid_y, grid_z },
	  .gang = { gang_x, gang_y, gang_z },
	  .dynamic_shared = shared,
	  .rule = session->rule,
	  .seed = mix_hash (session->seed, launch_count++ << 32),
	  .limit = session->limit,
	  .strict = true,
	  .talks_to_host = device_memory.lent.length > 0,
	  .output = stdout,
	  .interrupt = &interrupt };
  if (launch.kernel->is_kernel && valid_size (&launch))
    launch.arguments = collect_arguments (launch.kernel, parameters, extra);
  if (!launch.arguments)
    return unlock_device (INVALID_VALUE);
  session->launched = true;
  current = launch;
  current_stream = stream;
  advance_launch (launch.talks_to_host);
  return unlock_device (SUCCESS);
}

ENTRY (cuStreamSynchronize, const void *stream)
{
  lock_device ();
  return unlock_device (wait_for (stream));
}

ENTRY (cuCtxSynchronize, void) { return cuStreamSynchronize (NULL); }

ENTRY (cuStreamQuery, UNUSED void *stream)
{
  lock_device ();
  return unlock_device (advance_launch (true));
}

ENTRY (cuStreamCreate, void **stream, UNUSED unsigned flags)
{
  *stream = new_handle ();
  return SUCCESS;
}

ENTRY (cuStreamDestroy, UNUSED void *stream) { return SUCCESS; }
ALSO_V2 (cuStreamDestroy)

ENTRY (cuStreamWaitEvent, UNUSED void *stream, UNUSED void *event,
       UNUSED unsigned flags)
{
  return SUCCESS;
}

ENTRY (cuStreamAddCallback, void *stream,
       void (*callback) (void *, enum status, void *), void *data,
       UNUSED unsigned flags)
{
  callback (stream, cuStreamSynchronize (stream), data);
  return SUCCESS;
}

/* An event is the time at which it was recorded.  */

ENTRY (cuEventCreate, struct timespec **event, UNUSED unsigned flags)
{
  *event = NEW (struct timespec, 1);
  return SUCCESS;
}

ENTRY (cuEventDestroy, struct timespec *event)
{
  free (event);
  return SUCCESS;
}
ALSO_V2 (cuEventDestroy)

ENTRY (cuEventRecord, struct timespec *event, void *stream)
{
  enum status status = cuStreamSynchronize (stream);
  clock_gettime (CLOCK_MONOTONIC, event);
  return status;
}

ENTRY (cuEventQuery, UNUSED struct timespec *event) { return SUCCESS; }

ENTRY (cuEventSynchronize, UNUSED struct timespec *event) { return SUCCESS; }

ENTRY (cuEventElapsedTime, float *milliseconds, const struct timespec *start,
       const struct timespec *end)
{
  *milliseconds = (float) (1e3 * (double) (end->tv_sec - start->tv_sec)
			   + 1e-6 * (double) (end->tv_nsec - start->tv_nsec));
  return SUCCESS;
}
