/* The parts of the stand-in for NVIDIA's libcuda.so.1.
   SPDX-License-Identifier: GPL-3.0-or-later */

/* It has the entries that libgomp's nvptx plugin uses, with the numbers of the
   CUDA driver API.  There is one device.  Work is done in the order in which
   it is asked for, whatever its stream, which is one of the orders that CUDA
   allows.  */

#ifndef SIM_DRIVER_H
#define SIM_DRIVER_H

#include "session.h"
#include "sim/machine/launch.h"

enum status
{
  SUCCESS = 0,
  INVALID_VALUE = 1,
  OUT_OF_MEMORY = 2,
  NO_DEVICE = 100,
  INVALID_DEVICE = 101,
  INVALID_CONTEXT = 201,
  INVALID_PTX = 218,
  FILE_NOT_FOUND = 301,
  NOT_FOUND = 500,
  NOT_READY = 600,
  ILLEGAL_ADDRESS = 700,
  LAUNCH_FAILED = 719,
  NOT_SUPPORTED = 801
};

/* Define the entry NAME, which has these parameters.  */
#define ENTRY(NAME, ...)                                                      \
  __attribute__ ((visibility ("default"))) enum status NAME (__VA_ARGS__);    \
  enum status NAME (__VA_ARGS__)

/* Give the entry NAME the name of its second version too.  */
#define ALSO_V2(NAME)                                                         \
  extern __typeof__ (NAME) NAME##_v2                                          \
      __attribute__ ((alias (#NAME), visibility ("default")));

/* A handle of CUDA's for a function.  */
struct kernel
{
  struct program *program;
  struct function *function;
};

/* In device.c.  Whatever changes the device does so between lock_device and
   unlock_device, which returns its STATUS.  */
extern struct session *session;
extern struct memory device_memory;
void lock_device (void);
enum status unlock_device (enum status status);

/* Return a handle for an object that has no state.  */
void *new_handle (void);

/* In module.c.  */
enum status refuse (const struct program *program);

/* In stream.c.  The device is locked for the first two.  */
enum status wait_for (const void *stream);
enum status device_fault (void);
void forget_fault (void);

#endif
