/* The driver's entries that link and load PTX.
   SPDX-License-Identifier: GPL-3.0-or-later */

#include "driver.h"

#include <stdlib.h>
#include <string.h>
#include <unistd.h>

enum
{
  INPUT_PTX = 1,
  OPTION_INFO_LOG = 3,
  OPTION_ERROR_LOG = 5,
  ATTRIBUTE_MAX_THREADS = 0,
  ATTRIBUTE_REGISTERS = 4,
  /* libgomp fits OpenMP's teams to this.  */
  REGISTERS_PER_THREAD = 64
};

/* What starts the image that a link makes, and no text.  */
static const char image_mark[] = "\177reconv";

/* A link, the image that it makes, and the module that is loaded from it.  */
struct image
{
  char mark[sizeof image_mark];
  struct program *program;
  VECTOR (struct kernel *) kernels;
  int users;
};

/* Report that the simulator cannot read PROGRAM.  */

enum status
refuse (const struct program *program)
{
  fprintf (stderr, "reconv-run: error: %s\n", program->error);
  session->refused = true;
  return INVALID_PTX;
}

/* The logs stay empty: errors go straight to the user.  */

ENTRY (cuLinkCreate, unsigned count, const int *options, void *const *values,
       struct image **link)
{
  for (unsigned i = 0; i < count; i++)
    if (options[i] == OPTION_INFO_LOG || options[i] == OPTION_ERROR_LOG)
      *(char *) values[i] = '\0';
  *link = NEW (struct image, 1);
  memcpy ((*link)->mark, image_mark, sizeof image_mark);
  (*link)->users = 1;
  lock_device ();
  (*link)->program = program_new (&device_memory);
  return unlock_device (SUCCESS);
}
ALSO_V2 (cuLinkCreate)

ENTRY (cuLinkAddData, struct image *link, int kind, const char *text,
       size_t size, UNUSED const char *name, UNUSED unsigned count,
       UNUSED const int *options, UNUSED void *const *values)
{
  if (kind != INPUT_PTX)
    return NOT_SUPPORTED;
  char label[32];
  snprintf (label, sizeof label, "<PTX %d>", link->program->modules.length);
  lock_device ();
  return unlock_device (program_add (link->program, label, text, size)
			    ? SUCCESS
			    : refuse (link->program));
}
ALSO_V2 (cuLinkAddData)

ENTRY (cuLinkComplete, struct image *link, void **image, size_t *size)
{
  *image = link;
  *size = sizeof *link;
  lock_device ();
  return unlock_device (program_link (link->program) ? SUCCESS
						     : refuse (link->program));
}

ENTRY (cuModuleUnload, struct image *module)
{
  lock_device ();
  wait_for (NULL);
  if (--module->users == 0)
    {
      program_free (module->program);
      for (int i = 0; i < module->kernels.length; i++)
	free (module->kernels.items[i]);
      free (module->kernels.items);
      free (module);
    }
  return unlock_device (SUCCESS);
}

ENTRY (cuLinkDestroy, struct image *link) { return cuModuleUnload (link); }

/* Load IMAGE, which a link has made or is PTX.  */

ENTRY (cuModuleLoadData, struct image **module, void *image)
{
  if (strcmp (image, image_mark) == 0)
    {
      *module = image;
      (*module)->users++;
      return SUCCESS;
    }
  size_t size;
  cuLinkCreate (0, NULL, NULL, module);
  enum status status = cuLinkAddData (*module, INPUT_PTX, image, SIZE_MAX,
				      NULL, 0, NULL, NULL);
  if (status == SUCCESS)
    status = cuLinkComplete (*module, &image, &size);
  if (status != SUCCESS)
    cuLinkDestroy (*module);
  return status;
}

ENTRY (cuModuleLoad, struct image **module, const char *path)
{
  if (access (path, R_OK) != 0)
    return FILE_NOT_FOUND;
  char *text = read_file (path);
  enum status status = cuModuleLoadData (module, text);
  free (text);
  return status;
}

ENTRY (cuModuleGetFunction, struct kernel **kernel, struct image *module,
       const char *name)
{
  lock_device ();
  /* libgomp would deadlock if it found the destructors after a fault.  */
  if (device_fault () != SUCCESS)
    return unlock_device (device_fault ());
  const struct symbol *symbol = program_symbol (module->program, name);
  if (!symbol || !symbol->function)
    return unlock_device (NOT_FOUND);
  *kernel = NEW (struct kernel, 1);
  **kernel = (struct kernel){ module->program, symbol->function };
  PUSH (module->kernels, *kernel);
  return unlock_device (SUCCESS);
}

ENTRY (cuModuleGetGlobal, uint64_t *address, size_t *size,
       struct image *module, const char *name)
{
  lock_device ();
  const struct symbol *symbol = program_symbol (module->program, name);
  if (!symbol || symbol->address < FIRST_SLOT)
    return unlock_device (NOT_FOUND);
  if (address)
    *address = symbol->address;
  if (size)
    *size = symbol->size;
  return unlock_device (SUCCESS);
}
ALSO_V2 (cuModuleGetGlobal)

ENTRY (cuFuncGetAttribute, int *value, int attribute,
       UNUSED struct kernel *kernel)
{
  *value = (attribute == ATTRIBUTE_MAX_THREADS ? MAX_GANG_SIZE
	    : attribute == ATTRIBUTE_REGISTERS ? REGISTERS_PER_THREAD
					       : 0);
  return SUCCESS;
}
