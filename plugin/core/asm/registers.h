/* Keep the registers of a template apart from the program's names.
   SPDX-License-Identifier: GPL-3.0-or-later  */

#ifndef RECONV_CORE_ASM_REGISTERS_H
#define RECONV_CORE_ASM_REGISTERS_H

#ifdef __cplusplus
extern "C" {
#endif

/* The PTX template TEXT, with a percent sign before the name of each register
   that it declares.  The caller frees the result.  */
char *rc_asm_reserve_names (const char *text);

#ifdef __cplusplus
}
#endif

#endif
