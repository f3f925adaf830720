/* The driver's entries that allocate and copy memory.
   SPDX-License-Identifier: GPL-3.0-or-later */

#include "driver.h"

#include <stdlib.h>
#include <string.h>

ENTRY (cuMemAlloc, uint64_t *address, size_t size)
{
  if (size == 0)
    return INVALID_VALUE;
  lock_device ();
  *address = memory_allocate (&device_memory, size, AREA_DRIVER);
  return unlock_device (*address ? SUCCESS : OUT_OF_MEMORY);
}
ALSO_V2 (cuMemAlloc)

/* Give up the area of KIND at ADDRESS, if that is not null.  */

static enum status
release (uint64_t address, enum area_kind kind)
{
  lock_device ();
  bool valid = !address || memory_release (&device_memory, address, kind);
  if (valid && address < CODE_WINDOW)
    free ((void *) address);
  return unlock_device (valid ? SUCCESS : INVALID_VALUE);
}

ENTRY (cuMemFree, uint64_t address)
{
  return release (address, address < CODE_WINDOW ? AREA_MANAGED : AREA_DRIVER);
}
ALSO_V2 (cuMemFree)

/* Set *BYTES to SIZE new bytes of KIND, which host and device both find at
   that address.  */

static enum status
allocate_on_host (void **bytes, size_t size, enum area_kind kind)
{
  *bytes = size <= MEMORY_SIZE ? calloc (size, 1) : NULL;
  if (!*bytes)
    return OUT_OF_MEMORY;
  lock_device ();
  memory_lend (&device_memory, *bytes, size, kind);
  return unlock_device (SUCCESS);
}

ENTRY (cuMemAllocManaged, void **bytes, size_t size, UNUSED unsigned flags)
{
  return size ? allocate_on_host (bytes, size, AREA_MANAGED) : INVALID_VALUE;
}

ENTRY (cuMemHostAlloc, void **bytes, size_t size, UNUSED unsigned flags)
{
  return allocate_on_host (bytes, size, AREA_HOST);
}

ENTRY (cuMemAllocHost, void **bytes, size_t size)
{
  return cuMemHostAlloc (bytes, size, 0);
}
ALSO_V2 (cuMemAllocHost)

ENTRY (cuMemFreeHost, void *bytes)
{
  return release ((uintptr_t) bytes, AREA_HOST);
}

ENTRY (cuMemHostGetDevicePointer, uint64_t *address, void *bytes,
       UNUSED unsigned flags)
{
  lock_device ();
  *address = (uintptr_t) bytes;
  return unlock_device (memory_bytes (&device_memory, *address, 1) == bytes
			    ? SUCCESS
			    : INVALID_VALUE);
}
ALSO_V2 (cuMemHostGetDevicePointer)

ENTRY (cuMemGetAddressRange, uint64_t *start, size_t *size, uint64_t address)
{
  lock_device ();
  const struct area *area = memory_area (&device_memory, address);
  if (!area || !area_holds (area, address, 1))
    return unlock_device (NOT_FOUND);
  if (start)
    *start = area->start;
  if (size)
    *size = area->size;
  return unlock_device (SUCCESS);
}
ALSO_V2 (cuMemGetAddressRange)

/* Where some memory is, as in CUmemorytype.  */
enum side
{
  ON_HOST = 1,
  ON_DEVICE = 2
};

ENTRY (cuPointerGetAttribute, void *value, int attribute, uint64_t address)
{
  enum
  {
    MEMORY_TYPE = 2
  };
  if (attribute != MEMORY_TYPE)
    return NOT_SUPPORTED;
  lock_device ();
  const struct area *area = memory_area (&device_memory, address);
  if (!area || !area_holds (area, address, 1))
    return unlock_device (INVALID_VALUE);
  *(enum side *) value = area->kind == AREA_HOST ? ON_HOST : ON_DEVICE;
  return unlock_device (SUCCESS);
}

ENTRY (cuMemGetInfo, size_t *available, size_t *total)
{
  lock_device ();
  *available = MEMORY_SIZE - device_memory.used;
  *total = MEMORY_SIZE;
  return unlock_device (SUCCESS);
}
ALSO_V2 (cuMemGetInfo)

/* Return where the SIZE bytes at ADDRESS are, on the device or on the host;
   or null.  */

static void *
bytes_at (uint64_t address, size_t size)
{
  return (address < CODE_WINDOW
	      ? (void *) address
	      : memory_bytes (&device_memory, address, size));
}

/* Return true if the device can use the memory at ADDRESS.  */

static bool
on_device (uint64_t address)
{
  if (address >= CODE_WINDOW)
    return true;
  lock_device ();
  bool lent = memory_area (&device_memory, address);
  unlock_device (SUCCESS);
  return lent;
}

ENTRY (cuMemsetD8, uint64_t address, unsigned char value, size_t size)
{
  lock_device ();
  enum status status = wait_for (NULL);
  if (status != SUCCESS || size == 0)
    return unlock_device (status);
  void *bytes = memory_bytes (&device_memory, address, size);
  if (!bytes)
    return unlock_device (INVALID_VALUE);
  memset (bytes, value, size);
  return unlock_device (SUCCESS);
}
ALSO_V2 (cuMemsetD8)

/* Copy SIZE bytes, after the work of STREAM.  As with unified addressing, an
   address tells on which side it is.  */

static enum status
copy (uint64_t to, uint64_t from, size_t size, const void *stream)
{
  lock_device ();
  enum status status = wait_for (stream);
  if (status != SUCCESS || size == 0)
    return unlock_device (status);
  void *target = bytes_at (to, size), *source = bytes_at (from, size);
  if (!target || !source)
    return unlock_device (INVALID_VALUE);
  memmove (target, source, size);
  return unlock_device (SUCCESS);
}

ENTRY (cuMemcpy, uint64_t to, uint64_t from, size_t size)
{
  return copy (to, from, size, NULL);
}

/* Define the entries that copy in a DIRECTION.  TO and FROM say whether each
   end must be on the device.  */
#define COPY_ENTRIES(DIRECTION, TO, FROM)                                     \
  ENTRY (cuMemcpy##DIRECTION##Async, uint64_t to, uint64_t from, size_t size, \
	 const void *stream)                                                  \
  {                                                                           \
    bool valid = ((TO) ? on_device (to) : to < CODE_WINDOW)                   \
		 && ((FROM) ? on_device (from) : from < CODE_WINDOW);         \
    return valid || size == 0 ? copy (to, from, size, stream)                 \
			      : INVALID_VALUE;                                \
  }                                                                           \
  ALSO_V2 (cuMemcpy##DIRECTION##Async)                                        \
  ENTRY (cuMemcpy##DIRECTION, uint64_t to, uint64_t from, size_t size)        \
  {                                                                           \
    return cuMemcpy##DIRECTION##Async (to, from, size, NULL);                 \
  }                                                                           \
  ALSO_V2 (cuMemcpy##DIRECTION)

COPY_ENTRIES (HtoD, true, false)
COPY_ENTRIES (DtoH, false, true)
COPY_ENTRIES (DtoD, true, true)

/* The array at one end of a copy.  */
struct array
{
  enum side side;
  uint64_t host, device, texture;
};

/* The layouts of CUDA_MEMCPY2D and CUDA_MEMCPY3D.  X is in bytes.  */
struct rectangle_copy
{
  struct corner_2d
  {
    size_t x, y;
    struct array array;
    size_t pitch;
  } from, to;
  size_t width, height;
};

struct box_copy
{
  struct corner
  {
    size_t x, y, z, detail;
    struct array array;
    size_t reserved, pitch, height;
  } from, to;
  size_t width, height, depth;
};

/* Return the address of the line that is Y and Z away from CORNER.  */

static uint64_t
line_at (const struct corner *corner, size_t y, size_t z)
{
  const struct array *array = &corner->array;
  return ((array->side == ON_HOST ? array->host : array->device) + corner->x
	  + corner->pitch
		* (corner->y + y + corner->height * (corner->z + z)));
}

ENTRY (cuMemcpy3D, const struct box_copy *box)
{
  enum status status = SUCCESS;
  for (size_t z = 0; z < box->depth; z++)
    for (size_t y = 0; status == SUCCESS && y < box->height; y++)
      status = cuMemcpy (line_at (&box->to, y, z), line_at (&box->from, y, z),
			 box->width);
  return status;
}
ALSO_V2 (cuMemcpy3D)

/* Return CORNER as that of a box.  */

static struct corner
in_three_dimensions (struct corner_2d corner)
{
  return (struct corner){
    .x = corner.x, .y = corner.y, .array = corner.array, .pitch = corner.pitch
  };
}

ENTRY (cuMemcpy2D, const struct rectangle_copy *rectangle)
{
  return cuMemcpy3D (&(struct box_copy){ in_three_dimensions (rectangle->from),
					 in_three_dimensions (rectangle->to),
					 rectangle->width, rectangle->height,
					 1 });
}
ALSO_V2 (cuMemcpy2D)

ENTRY (cuMemcpy2DUnaligned, const struct rectangle_copy *rectangle)
{
  return cuMemcpy2D (rectangle);
}
ALSO_V2 (cuMemcpy2DUnaligned)
