/* Make the statement nodes of a kernel's syntax tree.
   SPDX-License-Identifier: GPL-3.0-or-later */

#include "generator.h"

#include <string.h>

/* Return a new statement with CODE and VALUE.  */

struct statement *
statement (struct generator *gen, enum statement_code code,
	   struct expression *value)
{
  struct statement *node = kernel_allocate (gen->kernel, sizeof *node);
  node->code = code;
  node->value = value;
  return node;
}

/* Return a new statement with CODE and NUMBER.  */

struct statement *
numbered_statement (struct generator *gen, enum statement_code code,
		    int number)
{
  struct statement *node = statement (gen, code, NULL);
  node->number = number;
  return node;
}

/* Return an empty block.  */

struct statement *
block (struct generator *gen)
{
  return statement (gen, STMT_BLOCK, NULL);
}

/* Add CHILD at the end of the block PARENT, and return PARENT.  */

struct statement *
append (struct generator *gen, struct statement *parent,
	struct statement *child)
{
  size_t size = (size_t) parent->child_count * sizeof child;
  struct statement **children
      = kernel_allocate (gen->kernel, size + sizeof child);
  if (size)
    memcpy (children, parent->children, size);
  children[parent->child_count++] = child;
  parent->children = children;
  return parent;
}

/* Return a block of FIRST and SECOND.  */

struct statement *
sequence (struct generator *gen, struct statement *first,
	  struct statement *second)
{
  return append (gen, append (gen, block (gen), first), second);
}

/* Return a copy of ORIGINAL, which may be null, and of all within it.  */

struct statement *
copy_statement (struct generator *gen, const struct statement *original)
{
  if (!original)
    return NULL;
  struct statement *copy = block (gen);
  *copy = *original;
  copy->body = copy_statement (gen, original->body);
  copy->other = copy_statement (gen, original->other);
  copy->start = copy_statement (gen, original->start);
  copy->step = copy_statement (gen, original->step);
  copy->child_count = 0;
  for (int i = 0; i < original->child_count; i++)
    append (gen, copy, copy_statement (gen, original->children[i]));
  return copy;
}

/* Return NAME = VALUE.  */

struct statement *
assign (struct generator *gen, enum variable name, struct expression *value)
{
  struct statement *node = statement (gen, STMT_ASSIGN, value);
  node->variable = name;
  return node;
}

/* Return if (CONDITION) BODY else OTHER.  */

struct statement *
branch (struct generator *gen, struct expression *condition,
	struct statement *body, struct statement *other)
{
  struct statement *node = statement (gen, STMT_IF, condition);
  node->body = body;
  node->other = other;
  return node;
}
