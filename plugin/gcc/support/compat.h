/* Every difference between the supported versions of GCC.
   SPDX-License-Identifier: GPL-3.0-or-later  */

#ifndef RECONV_COMPAT_H
#define RECONV_COMPAT_H

#include "bversion.h"

#if BUILDING_GCC_MAJOR < 12 || BUILDING_GCC_MAJOR > 16
#error "reconv needs GCC 12 to 16"
#endif

#if BUILDING_GCC_MAJOR >= 16
#include "diagnostics/file-cache.h"

/* The kinds of diagnostic, by their older names.  */
using diagnostic_t = diagnostics::kind;
constexpr diagnostic_t DK_ERROR = diagnostic_t::error;
constexpr diagnostic_t DK_WARNING = diagnostic_t::warning;
#endif

/* The switch behind -w.  */

inline bool &
warnings_inhibited ()
{
#if BUILDING_GCC_MAJOR < 14
  return global_dc->dc_inhibit_warnings;
#else
  return global_dc->m_inhibit_warnings;
#endif
}

/* The switch behind -Wsystem-headers.  */

inline bool &
system_headers_warned ()
{
#if BUILDING_GCC_MAJOR < 14
  return global_dc->dc_warn_system_headers;
#else
  return global_dc->m_warn_system_headers;
#endif
}

/* The text of LINE of FILE; empty if it cannot be read.  */

inline auto
source_text (const char *file, int line)
{
#if BUILDING_GCC_MAJOR < 14
  return location_get_source_line (file, line);
#else
  return global_dc->get_file_cache ().get_source_line (file, line);
#endif
}

/* The stream that PP writes to.  */

inline FILE *&
stream_of (pretty_printer *pp)
{
#if BUILDING_GCC_MAJOR < 15
  return pp_buffer (pp)->stream;
#else
  return pp_buffer (pp)->m_stream;
#endif
}

/* Whether NODE, which may be null, stands for the `declare variant's that it
   refers to, until the device compiler has chosen one.  From GCC 15 the choice
   is a switch among plain calls.  */
inline bool
chooses_variant_p (const cgraph_node *node ATTRIBUTE_UNUSED)
{
#if BUILDING_GCC_MAJOR < 15
  return node && node->declare_variant_alt;
#else
  return false;
#endif
}

/* Whether gfortran makes a COND_EXPR of `merge' and its unevaluated sources.
 */
constexpr bool merge_is_conditional = BUILDING_GCC_MAJOR < 13;

/* The location LOCUS with RANGE, and with the lexical block of MODEL.  */

inline location_t
relocate (location_t locus, source_range range, location_t model)
{
  tree block = LOCATION_BLOCK (model);
#if BUILDING_GCC_MAJOR == 12
  return get_combined_adhoc_loc (line_table, locus, range, block);
#elif BUILDING_GCC_MAJOR == 13
  return get_combined_adhoc_loc (line_table, locus, range, block,
				 get_discriminator_from_loc (model));
#else
  return line_table->get_or_create_combined_loc (
      locus, range, block, get_discriminator_from_loc (model));
#endif
}

#endif
