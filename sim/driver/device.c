/* The driver's entries for the device and its contexts.
   SPDX-License-Identifier: GPL-3.0-or-later */

#include "driver.h"

#include <fcntl.h>
#include <pthread.h>
#include <stdlib.h>
#include <string.h>
#include <sys/mman.h>
#include <unistd.h>

enum
{
  DRIVER_VERSION = 12000,
  /* libgomp chooses its default numbers of gangs and workers from these.  They
     are small, since an idle warp costs here as much as a busy one.  */
  PROCESSORS = 2,
  BEST_GANG_SIZE = 128,
  MAX_CONTEXT_DEPTH = 64
};

struct session *session;
struct memory device_memory;
static pthread_mutex_t device_lock = PTHREAD_ERRORCHECK_MUTEX_INITIALIZER_NP;

/* A thread's stack of contexts.  All contexts share the device's memory.  */
static _Thread_local void *contexts[MAX_CONTEXT_DEPTH];
static _Thread_local int context_depth;

/* Lock the device.  If this thread has it locked already, the simulator has
   run out of memory, and exit is letting libgomp tidy up.  */

void
lock_device (void)
{
  if (pthread_mutex_lock (&device_lock) == 0)
    return;
  session->refused = true;
  _exit (EXIT_FAILURE);
}

/* Unlock the device, and return STATUS.  */

enum status
unlock_device (enum status status)
{
  pthread_mutex_unlock (&device_lock);
  return status;
}

/* Join the session of reconv-run.  Without one there is no device.  */

ENTRY (cuInit, UNUSED unsigned flags)
{
  lock_device ();
  const char *path = getenv (SESSION_VARIABLE);
  int file = path && !session ? open (path, O_RDWR | O_CLOEXEC) : -1;
  if (file >= 0)
    {
      void *shared = mmap (NULL, sizeof *session, PROT_READ | PROT_WRITE,
			   MAP_SHARED, file, 0);
      session = shared == MAP_FAILED ? NULL : shared;
      close (file);
    }
  return unlock_device (session ? SUCCESS : NO_DEVICE);
}

ENTRY (cuDriverGetVersion, int *version)
{
  *version = DRIVER_VERSION;
  return SUCCESS;
}

ENTRY (cuGetErrorString, enum status status, const char **text)
{
  static const char *const texts[]
      = { [SUCCESS] = "no error",
	  [INVALID_VALUE] = "invalid argument",
	  [OUT_OF_MEMORY] = "out of memory",
	  [NO_DEVICE] = "no CUDA-capable device is detected",
	  [INVALID_DEVICE] = "invalid device ordinal",
	  [INVALID_CONTEXT] = "invalid device context",
	  [INVALID_PTX] = "a PTX JIT compilation failed",
	  [FILE_NOT_FOUND] = "file not found",
	  [NOT_FOUND] = "named symbol not found",
	  [NOT_READY] = "device not ready",
	  [ILLEGAL_ADDRESS] = "an illegal memory access was encountered",
	  [LAUNCH_FAILED] = "unspecified launch failure",
	  [NOT_SUPPORTED] = "operation not supported" };
  *text = (unsigned) status < COUNT_OF (texts) ? texts[status] : NULL;
  return *text ? SUCCESS : INVALID_VALUE;
}

ENTRY (cuDeviceGetCount, int *count)
{
  *count = 1;
  return SUCCESS;
}

ENTRY (cuDeviceGet, int *device, int ordinal)
{
  *device = 0;
  return ordinal == 0 ? SUCCESS : INVALID_DEVICE;
}

ENTRY (cuDeviceGetName, char *name, int size, UNUSED int device)
{
  snprintf (name, (size_t) size, "reconv software GPU");
  return SUCCESS;
}

ENTRY (cuDeviceGetUuid, char (*uuid)[16], UNUSED int device)
{
  memcpy (uuid, "reconv simulator", sizeof *uuid);
  return SUCCESS;
}
ALSO_V2 (cuDeviceGetUuid)

ENTRY (cuDeviceTotalMem, size_t *size, UNUSED int device)
{
  *size = MEMORY_SIZE;
  return SUCCESS;
}
ALSO_V2 (cuDeviceTotalMem)

ENTRY (cuDeviceGetAttribute, int *value, unsigned attribute, UNUSED int device)
{
  static const int values[] = {
    [1] = MAX_GANG_SIZE,      /* MAX_THREADS_PER_BLOCK */
    [8] = MAX_DYNAMIC_SHARED, /* MAX_SHARED_MEMORY_PER_BLOCK */
    [10] = WARP_SIZE,         /* WARP_SIZE */
    [12] = 65536,             /* MAX_REGISTERS_PER_BLOCK */
    [13] = 1000000,           /* CLOCK_RATE, in kHz */
    [15] = 1,                 /* GPU_OVERLAP */
    [16] = PROCESSORS,        /* MULTIPROCESSOR_COUNT */
    [19] = 1,                 /* CAN_MAP_HOST_MEMORY */
    [39] = 2 * MAX_GANG_SIZE, /* MAX_THREADS_PER_MULTIPROCESSOR */
    [40] = 1,                 /* ASYNC_ENGINE_COUNT */
    [41] = 1,                 /* UNIFIED_ADDRESSING */
    [82] = 65536,             /* MAX_REGISTERS_PER_MULTIPROCESSOR */
  };
  *value = attribute < COUNT_OF (values) ? values[attribute] : 0;
  return SUCCESS;
}

ENTRY (cuOccupancyMaxPotentialBlockSize, int *gangs, int *size,
       UNUSED struct kernel *kernel, UNUSED void *shared_for_size,
       UNUSED size_t shared, int limit)
{
  *gangs = PROCESSORS;
  *size = limit > 0 && limit < BEST_GANG_SIZE ? limit : BEST_GANG_SIZE;
  return SUCCESS;
}

ENTRY (cuCtxPushCurrent, void *context)
{
  if (!context || context_depth == MAX_CONTEXT_DEPTH)
    return INVALID_CONTEXT;
  contexts[context_depth++] = context;
  return SUCCESS;
}
ALSO_V2 (cuCtxPushCurrent)

ENTRY (cuCtxPopCurrent, void **context)
{
  if (context_depth == 0)
    return INVALID_CONTEXT;
  context_depth--;
  if (context)
    *context = contexts[context_depth];
  return SUCCESS;
}
ALSO_V2 (cuCtxPopCurrent)

ENTRY (cuCtxGetCurrent, void **context)
{
  *context = context_depth > 0 ? contexts[context_depth - 1] : NULL;
  return SUCCESS;
}

ENTRY (cuCtxGetDevice, int *device)
{
  *device = 0;
  return context_depth > 0 ? SUCCESS : INVALID_CONTEXT;
}

ENTRY (cuCtxCreate, void **context, UNUSED unsigned flags, UNUSED int device)
{
  *context = new_handle ();
  return cuCtxPushCurrent (*context);
}
ALSO_V2 (cuCtxCreate)

ENTRY (cuCtxDestroy, void *context)
{
  if (context_depth > 0 && contexts[context_depth - 1] == context)
    context_depth--;
  forget_fault ();
  return SUCCESS;
}
ALSO_V2 (cuCtxDestroy)

/* The stack and the heap grow as they are needed.  */

ENTRY (cuCtxSetLimit, UNUSED int limit, UNUSED size_t value)
{
  return SUCCESS;
}

/* See driver.h.  */

void *
new_handle (void)
{
  static atomic_uintptr_t last = 1024;
  return (void *) ++last;
}
