// Lanes that make a virtual call meet those that run the same function.
// { dg-do link }
// { dg-options "-O2 -fopenmp -fno-rtti -fno-strict-aliasing -foffload-options=-fchecking" }

#include "../programs/check.h"

struct base { virtual unsigned f (); };

NOINLINE static unsigned call (base *object) { return object->f (); }
static unsigned odd (base *) { return reconv_active_mask (); }
static unsigned even (base *) { return ~reconv_active_mask (); }

// GCC 12 cannot put a virtual table on the device, so this makes one.
NOINLINE static unsigned
choose (int lane)
{
  unsigned (*volatile table[1]) (base *) = { lane & 1 ? odd : even };
  void *volatile object = (void *) table;
  return call ((base *) &object);
}

int
main ()
{
  unsigned masks[32];
  WARP (masks)
  for (int i = 0; i < 32; i++)
    masks[i] = choose (i);
  EXPECT (masks, 0xaaaaaaaa);
  return wrong;
}

// { dg-final { model-run } }
