/* Read the variables of a PTX module, and find its functions.
   SPDX-License-Identifier: GPL-3.0-or-later */

#include "reader.h"

#include <limits.h>

enum linkage
{
  LINKAGE_STATIC,
  LINKAGE_VISIBLE,
  LINKAGE_WEAK,
  LINKAGE_EXTERN
};

/* Consume the linkage of a declaration, and return it.  */

static enum linkage
read_linkage (struct reader *reader)
{
  enum linkage linkage = LINKAGE_STATIC;
  for (;;)
    if (accept (reader, ".visible"))
      linkage = linkage ? linkage : LINKAGE_VISIBLE;
    else if (accept (reader, ".weak") || accept (reader, ".common"))
      linkage = LINKAGE_WEAK;
    else if (accept (reader, ".extern"))
      linkage = LINKAGE_EXTERN;
    else
      return linkage;
}

/* Define NAME as SYMBOL with LINKAGE in MODULE, and return its index.  A weak
   symbol gives way to an earlier one, unless that is weak and smaller.  */

static int
define (struct program *program, struct module *module, struct token name,
	enum linkage linkage, struct symbol symbol)
{
  struct names *names = (linkage == LINKAGE_STATIC   ? &module->statics
			 : linkage == LINKAGE_EXTERN ? &program->declared
						     : &program->globals);
  int old = find_name (names, name), index = program->symbols.length;
  symbol.weak = linkage == LINKAGE_WEAK;
  PUSH (program->symbols, symbol);
  if (old == NO_NAME || !symbol.weak
      || (program->symbols.items[old].weak
	  && program->symbols.items[old].size < symbol.size))
    set_name (names, name, index);
  return index;
}

/* Consume a variable of MODULE that has LINKAGE.  An external shared array of
   no size is the memory that a launch asks for.  */

static void
read_variable (struct reader *reader, struct module *module,
	       enum linkage linkage)
{
  struct declaration declaration = read_declaration (reader);
  struct symbol symbol = { .address = DYNAMIC_SHARED_WINDOW };
  if (linkage != LINKAGE_EXTERN)
    {
      symbol.address = place_variable (reader, &declaration);
      symbol.size = declaration.size;
      define (reader->program, module, declaration.name, linkage, symbol);
    }
  else if (declaration.space == SPACE_SHARED && declaration.size == 0)
    define (reader->program, module, declaration.name, LINKAGE_WEAK, symbol);
  expect (reader, ";");
}

/* Consume what follows .file in MODULE.  */

static void
read_file_name (struct reader *reader, struct module *module)
{
  int number = read_count (reader, INT_MAX);
  struct token name = reader->token;
  if (*name.start != '"' || name.length < 2)
    reject (reader, ".file needs a name");
  PUSH (module->files,
	(struct source_file){ number, { name.start + 1, name.length - 2 } });
  for (advance (reader); accept (reader, ",");)
    take_word (reader);
}

/* Consume the rest of something in braces, noting the files that it names in
   MODULE.  */

static void
skip_braces (struct reader *reader, struct module *module)
{
  for (int depth = 1; depth > 0;)
    if (accept (reader, ".file"))
      read_file_name (reader, module);
    else
      {
	if (reader->token.length == 0)
	  expect (reader, "}");
	depth += (*reader->token.start == '{') - (*reader->token.start == '}');
	advance (reader);
      }
}

/* Consume what follows .func, or .entry if IS_KERNEL, in MODULE.  */

static void
skim_function (struct reader *reader, struct module *module,
	       enum linkage linkage, bool is_kernel)
{
  struct program *program = reader->program;
  struct position start = position_of (reader);
  if (accept (reader, "("))
    skip_past (reader, ")");
  struct token name = take_word (reader);
  while (reader->token.length && !token_is (reader->token, ";")
	 && !token_is (reader->token, "{"))
    advance (reader);
  if (accept (reader, ";"))
    {
      if (find_name (&program->declared, name) != NO_NAME)
	return;
      linkage = LINKAGE_EXTERN;
    }
  else
    {
      expect (reader, "{");
      skip_braces (reader, module);
    }

  struct function *function = NEW (struct function, 1);
  *function = (struct function){ .name = name,
				 .is_kernel = is_kernel,
				 .has_body = linkage != LINKAGE_EXTERN,
				 .start = start };
  uint64_t address
      = CODE_WINDOW + (uint64_t) program->functions.length * CODE_SPACING;
  PUSH (program->functions, function);
  define (program, module, name, linkage,
	  (struct symbol){ .address = address, .function = function });
}

/* Consume what follows .alias in MODULE.  */

static void
read_alias (struct reader *reader, struct module *module)
{
  struct relocation relocation = { .position = position_of (reader) };
  relocation.alias = define (reader->program, module, take_word (reader),
			     LINKAGE_WEAK, (struct symbol){ 0 });
  expect (reader, ",");
  relocation.name = take_word (reader);
  expect (reader, ";");
  PUSH (reader->program->relocations, relocation);
}

/* Consume the first COUNT dotted parts of a word.  mkoffload writes some
   directives with no space between them.  */

static void
skip_parts (struct reader *reader, int count)
{
  struct token rest = reader->token, part;
  while (count-- > 0)
    next_suffix (&rest, &part);
  reader->token.length -= rest.length;
  take_word (reader);
}

/* Consume a directive of MODULE that declares nothing, if one is next.  */

static bool
read_directive (struct reader *reader, struct module *module)
{
  if (accept (reader, ".version"))
    skip_parts (reader, 2);
  else if (accept (reader, ".target"))
    do
      skip_parts (reader, 1);
    while (accept (reader, ","));
  else if (accept (reader, ".address_size"))
    expect (reader, "64");
  else if (accept (reader, ".file"))
    read_file_name (reader, module);
  else if (accept (reader, ".alias"))
    read_alias (reader, module);
  else if (accept (reader, ".section"))
    skip_past (reader, "}");
  else if (accept (reader, ".pragma"))
    skip_past (reader, ";");
  else if (token_is (reader->token, ".loc"))
    skip_line (reader);
  else
    return false;
  return true;
}

/* Consume all of MODULE.  */

void
read_module (struct reader *reader, void *module)
{
  while (reader->token.length)
    if (!read_directive (reader, module))
      {
	enum linkage linkage = read_linkage (reader);
	bool is_kernel = accept (reader, ".entry");
	if (is_kernel || accept (reader, ".func"))
	  skim_function (reader, module, linkage, is_kernel);
	else
	  read_variable (reader, module, linkage);
      }
}
