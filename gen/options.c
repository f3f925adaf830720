/* Read the names of languages and features.
   SPDX-License-Identifier: GPL-3.0-or-later */

#include "kernel.h"

#include <string.h>

const char *const language_names[LANGUAGE_COUNT] = { "c", "c++", "fortran" };

static const char *const feature_names[FEATURE_COUNT] = {
#define FEATURE(CODE, NAME, PERCENT) NAME,
#include "features.def"
#undef FEATURE
};

/* Return the index among the COUNT NAMES, which are of KIND, of the LENGTH
   characters at NAME.  */

static int
look_up (const char *name, size_t length, const char *const *names, int count,
	 const char *kind)
{
  const char *known = "";
  for (int i = 0; i < count; i++)
    if (strlen (names[i]) == length && strncmp (name, names[i], length) == 0)
      return i;
  for (int i = 0; i < count; i++)
    known = text_of ("%s %s", known, names[i]);
  fatal ("there is no %s '%.*s'; there are%s", kind, (int) length, name,
	 known);
}

/* See kernel.h.  */

enum language
language_named (const char *name)
{
  return look_up (name, strlen (name), language_names, LANGUAGE_COUNT,
		  "language");
}

/* See kernel.h.  */

void
parse_features (struct kernel_options *options, const char *list)
{
  while (*(list += strspn (list, ", ")))
    {
      bool without = strncmp (list, "no-", 3) == 0;
      list += without ? 3 : 0;
      size_t length = strcspn (list, ", ");
      int feature
	  = look_up (list, length, feature_names, FEATURE_COUNT, "feature");
      options->features[feature] = without ? NEVER : ALWAYS;
      list += length;
    }
}
