/* Run the offload regions of a whole program on the warp model.
   SPDX-License-Identifier: GPL-3.0-or-later */

/* As a preloaded library, this takes over libgomp's two calls that launch a
   region:

     WARP_MODEL_PTX=app.xnvptx-none.mkoffload.s WARP_MODEL_RULE=stack \
       LD_PRELOAD=warp-model.so ./app

   The regions work on the host's memory, as libgomp's own fallback does, so
   there is nothing to map.  A fault ends the program, with the statuses of
   the warp-model command.  */

#include "model.h"

#include <err.h>
#include <stdlib.h>

#define EXPORTED __attribute__ ((visibility ("default")))

typedef void region_function (void *);

EXPORTED void GOMP_offload_register_ver (unsigned version, const void *table,
					 int target, const void *image);
EXPORTED void GOMP_offload_unregister_ver (unsigned version, const void *table,
					   int target, const void *image);
EXPORTED void GOACC_parallel_keyed (int flags, region_function *function,
				    size_t count, void **addresses, ...);
EXPORTED void GOMP_target_ext (int device, region_function *function,
			       size_t count, void **addresses, ...);

/* The start and end of the host's copies of the regions, which are in the
   order in which the PTX lists them.  */
static region_function *const *const *host_table;

/* Return the value of the environment variable NAME.  */

static const char *
setting (const char *name)
{
  const char *value = getenv (name);
  if (!value)
    fatal ("the warp model needs %s", name);
  return value;
}

/* Run the device's copy of FUNCTION on ADDRESSES.  */

static void
launch (region_function *function, void **addresses)
{
  static struct model *model;
  if (!model)
    {
      model = model_new ();
      model_load_file (model, setting ("WARP_MODEL_PTX"));
    }
  const char *entry = NULL;
  for (int i = 0; host_table && host_table[0] + i < host_table[1]; i++)
    if (host_table[0][i] == function)
      entry = model_entry (model, i);
  if (!entry)
    fatal ("the PTX lacks a region of the program");

  enum rejoin_rule rule = rejoin_rule_named (setting ("WARP_MODEL_RULE"));
  if (!model_launch (model, rule, entry, addresses, NULL, SIZE_MAX))
    errx (model_parted (model) ? 1 : 2, "%s", model_error (model));
}

/* Remember the host's TABLE of regions.  */

void
GOMP_offload_register_ver (UNUSED unsigned version, const void *table,
			   UNUSED int target, UNUSED const void *image)
{
  host_table = table;
}

/* Forget the host's table of regions.  */

void
GOMP_offload_unregister_ver (UNUSED unsigned version, UNUSED const void *table,
			     UNUSED int target, UNUSED const void *image)
{
  host_table = NULL;
}

/* Launch the OpenACC region FUNCTION.  */

void
GOACC_parallel_keyed (UNUSED int flags, region_function *function,
		      UNUSED size_t count, void **addresses, ...)
{
  launch (function, addresses);
}

/* Launch the OpenMP region FUNCTION.  */

void
GOMP_target_ext (UNUSED int device, region_function *function,
		 UNUSED size_t count, void **addresses, ...)
{
  launch (function, addresses);
}
