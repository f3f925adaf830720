/* The functions of the device's runtime libraries.
   SPDX-License-Identifier: GPL-3.0-or-later

   No compiler ever sees their bodies, so they are known by name.  But a user
   may give a function any name that the language does not reserve, and only a
   device compiler sees all that the user has defined.  So the host trusts
   fewer names.  One that is not trusted costs only speed, for a call to it is
   then protected.  */

#include "support/gcc-api.h"
#include "collectives/runtime.h"
#include "support/compiler.h"

namespace reconv {

namespace {

/* clang-format off */
/* What a device has of libc, libm and libgomp besides GCC's builtins, but
   for those that call back.  */
const char *const library_names[] = {
  "__assert", "__assert_fail", "__assert_func", "__ctype_b_loc",
  "__ctype_tolower_loc", "__ctype_toupper_loc", "__errno", "__errno_location",
  "__fpclassify", "__fpclassifyd", "__fpclassifyf", "__getreent", "__isinf",
  "__isinff", "__isnan", "__isnanf", "__stack_chk_fail", "asprintf", "atexit",
  "atof", "atoi", "atol", "atoll", "clock", "clock_gettime",
  "close", "div", "drand48", "erand48", "fclose", "fflush", "fgetc", "fgets",
  "fopen", "fread", "getenv", "gettimeofday", "ldiv", "lldiv", "lrand48",
  "memalign", "memccpy", "memmem", "memrchr", "nanosleep", "open", "perror",
  "rand", "rand_r", "random", "read", "sleep", "srand", "srand48",
  "srandom", "strcoll", "strerror", "strsep", "strtod", "strtof", "strtok",
  "strtok_r", "strtol", "strtoll", "strtoul", "strtoull", "time", "usleep",
  "write", "omp_aligned_alloc", "omp_aligned_calloc", "omp_alloc",
  "omp_calloc", "omp_free", "omp_realloc",
};

/* The prefixes that libgomp, libgfortran, libatomic and the C++ runtime keep
   for themselves...  */
const char *const reserved_prefixes[] = {
  "GOMP_", "GOACC_", "_gfortran_", "__ieee_arithmetic_MOD_",
  "__ieee_exceptions_MOD_", "__atomic_", "__sync_", "__cxa_", "__gxx_",
  "__dynamic_cast", "_Unwind_", "_ZSt", "_ZNSt", "_ZNKSt", "_ZNSa", "_ZNSo",
  "_ZNSi", "_ZNSs", "_ZNKSs",
};

/* ... and those that a user's function may have too.  */
const char *const open_prefixes[] = {
  "omp_get_", "omp_set_", "omp_unset_", "omp_in_", "omp_is_", "omp_init_",
  "omp_destroy_", "omp_test_", "omp_target_", "omp_display_", "omp_capture_",
  "omp_fulfill_", "acc_on_device", "acc_get_device_", "acc_get_num_devices",
  "acc_get_property", "acc_async_test", "_Znw", "_Zna", "_Zdl", "_Zda",
};

/* clang-format on */

typedef hash_set<const char *, false, nofree_string_hash> name_set;

/* A new set of all the whole names.  */
name_set *
collect_names ()
{
  /* What GCC has a builtin for, whether or not this compilation uses it.  */
  static const char *const builtin_names[] = {
#define DEF_BUILTIN(ENUM, NAME, ...) NAME,
#include "builtins.def"
  };

  name_set *names = new name_set;
  for (const char *name : builtin_names)
    if (name && startswith (name, "__builtin_"))
      names->add (name + strlen ("__builtin_"));
  for (const char *name : library_names)
    names->add (name);
  return names;
}

/* The assembler NAME, without the star that marks one given by an asm.  */
const char *
spelling (const_tree name)
{
  const char *text = IDENTIFIER_POINTER (name);
  return text + (*text == '*');
}

template <size_t N>
bool
has_prefix_p (const char *name, const char *const (&prefixes)[N])
{
  return std::any_of (prefixes, prefixes + N, [name] (const char *prefix) {
    return startswith (name, prefix);
  });
}

/* Whether no other unit may define FNDECL, which has a runtime's name.  A
   builtin that the user declares may be the user's, like a `gamma' or an
   `index'.  */
bool
reserved_p (tree fndecl)
{
  if (fndecl_built_in_p (fndecl))
    return DECL_IS_UNDECLARED_BUILTIN (fndecl)
	   || DECL_IN_SYSTEM_HEADER (fndecl);
  const char *name = spelling (DECL_ASSEMBLER_NAME (fndecl));
  return startswith (name, "__") || has_prefix_p (name, reserved_prefixes);
}

} // namespace

const char *
symbol_name (tree fndecl)
{
  tree name = DECL_ASSEMBLER_NAME_SET_P (fndecl)
		  ? DECL_ASSEMBLER_NAME_RAW (fndecl)
		  : DECL_NAME (fndecl);
  return name ? spelling (name) : "";
}

bool
defined_here_p (tree fndecl)
{
  const cgraph_node *node = cgraph_node::get (fndecl);
  return node && node->definition && !DECL_EXTERNAL (fndecl);
}

bool
runtime_name_p (tree fndecl)
{
  if (fndecl_built_in_p (fndecl))
    return true;

  static name_set *const names = collect_names ();
  const char *name = spelling (DECL_ASSEMBLER_NAME (fndecl));
  return names->contains (name) || has_prefix_p (name, reserved_prefixes)
	 || has_prefix_p (name, open_prefixes);
}

bool
runtime_function_p (tree fndecl)
{
  return runtime_name_p (fndecl) && !defined_here_p (fndecl)
	 && !chooses_variant_p (cgraph_node::get (fndecl))
	 && (this_compiler () != compiler_kind::host || reserved_p (fndecl));
}

} // namespace reconv
