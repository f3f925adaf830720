/* The functions that the driver gives to device code.
   SPDX-License-Identifier: GPL-3.0-or-later */

#include "machine.h"

#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

/* clang-format off */
const char driver_ptx[] =
  ".weak .func (.reg.u64 r) malloc (.reg.u64 size) { $malloc r, size; }\n"
  ".weak .func free (.reg.u64 block) { $free block; }\n"
  ".weak .func (.reg.u32 r) vprintf (.reg.u64 format, .reg.u64 list)\n"
  "{ $vprintf r, format, list; }\n";
/* clang-format on */

enum
{
  /* The widest field of a conversion.  */
  MAX_FIELD = 1 << 16
};

/* Run malloc.  */

static void
run_malloc (struct frame *frame, const struct instruction *insn,
	    lane_mask lanes)
{
  frame->warp->changed = true;
  FOR_EACH_LANE (lane, lanes)
    frame->registers[insn->results[0]][lane] = memory_allocate (
	launch_of (frame)->program->memory,
	values_of (frame, insn->sources[0])[lane], AREA_HEAP);
}

/* Run free.  */

static void
run_free (struct frame *frame, const struct instruction *insn, lane_mask lanes)
{
  frame->warp->changed = true;
  FOR_EACH_LANE (lane, lanes)
    {
      uint64_t block = values_of (frame, insn->sources[0])[lane];
      if (block
	  && !memory_release (launch_of (frame)->program->memory, block,
			      AREA_HEAP))
	fault (frame, OUTCOME_BAD_ADDRESS,
	       "lane %d frees %#" PRIx64 ", which is not a block from malloc",
	       lane, block);
    }
}

/* One lane's call of vprintf.  */
struct printing
{
  struct frame *frame;
  int lane;
  FILE *output;
  /* The addresses of the next character and the next argument.  */
  uint64_t format, list;
  int arguments;
};

/* A conversion, less its length.  */
struct conversion
{
  char flags[8], letter;
  int width, precision;
  /* The bits of an integer argument.  */
  int bits;
};

/* Return the character at ADDRESS for PRINTING.  */

static char
character_at (const struct printing *printing, uint64_t address)
{
  return (char) *reach (printing->frame, printing->lane, address, 1);
}

/* Consume the next character of the format if it is in SET, and return it; or
   else return 0.  */

static char
take_any (struct printing *printing, const char *set)
{
  char next = character_at (printing, printing->format);
  if (!next || !strchr (set, next))
    return 0;
  printing->format++;
  return next;
}

/* Consume the next argument, which has SIZE bytes.  */

static uint64_t
take_argument (struct printing *printing, size_t size)
{
  uint64_t value = 0, address = round_up (printing->list, size);
  memcpy (&value, reach (printing->frame, printing->lane, address, size),
	  size);
  printing->list = address + size;
  printing->arguments++;
  return value;
}

/* Consume a width or a precision.  */

static int
take_field (struct printing *printing)
{
  int size = take_any (printing, "*") ? (int) take_argument (printing, 4) : 0;
  size = size < -MAX_FIELD ? -MAX_FIELD : size > MAX_FIELD ? MAX_FIELD : size;
  for (char digit; (digit = take_any (printing, "0123456789"));)
    size = abs (size) < MAX_FIELD / 10 ? 10 * size + digit - '0' : MAX_FIELD;
  return size;
}

/* Consume what follows a percent sign.  */

static struct conversion
take_conversion (struct printing *printing)
{
  struct conversion conversion = { .precision = -1, .bits = 32 };
  for (char flag; (flag = take_any (printing, "-+ #0"));)
    if (!strchr (conversion.flags, flag))
      conversion.flags[strlen (conversion.flags)] = flag;
  conversion.width = take_field (printing);
  if (take_any (printing, "."))
    conversion.precision = take_field (printing);
  if (take_any (printing, "h"))
    conversion.bits = take_any (printing, "h") ? 8 : 16;
  while (take_any (printing, "lLzjt"))
    conversion.bits = 64;
  conversion.letter = take_any (printing, "diouxXeEfFgGaAcps");
  return conversion;
}

/* Print the string at ADDRESS as CONVERSION says.  */

static void
print_string (const struct printing *printing, struct conversion conversion,
	      uint64_t address)
{
  const char *text = "(null)";
  int length = address ? 0 : (int) strlen (text);
  while (address && length != conversion.precision
	 && character_at (printing, address + (uint64_t) length))
    length++;
  if (address && length > 0)
    text = (char *) reach (printing->frame, printing->lane, address, 1);
  fprintf (printing->output,
	   strchr (conversion.flags, '-') ? "%-*.*s" : "%*.*s",
	   conversion.width, length, text);
}

/* Print the next argument as CONVERSION says.  */

static void
print_argument (struct printing *printing, struct conversion conversion)
{
  char letter = conversion.letter, format[20];
  bool integer = strchr ("diouxX", letter);
  uint64_t value = take_argument (
      printing, letter == 'c' || (integer && conversion.bits < 64) ? 4 : 8);
  snprintf (format, sizeof format, "%%%s*.*%s%c", conversion.flags,
	    integer ? "j" : "", letter);
  int width = conversion.width, precision = conversion.precision;
  if (integer)
    fprintf (printing->output, format, width, precision,
	     (uintmax_t) extend (value,
				 make_type (strchr ("di", letter) ? 's' : 'u',
					    conversion.bits)));
  else if (letter == 's')
    print_string (printing, conversion, value);
  else if (letter == 'c')
    fprintf (printing->output, format, width, -1, (int) value);
  else if (letter == 'p')
    fprintf (printing->output, format, width, -1, (void *) value);
  else
    fprintf (printing->output, format, width, precision, to_real (value, 64));
}

/* Carry out PRINTING.  Return the number of arguments, as the driver does.  */

static int
print (struct printing printing)
{
  if (!printing.format)
    return -1;
  for (char next; (next = character_at (&printing, printing.format++));)
    if (next != '%' || take_any (&printing, "%"))
      putc (next, printing.output);
    else
      {
	struct conversion conversion = take_conversion (&printing);
	if (conversion.letter)
	  print_argument (&printing, conversion);
      }
  return printing.arguments;
}

/* Run vprintf.  */

static void
run_vprintf (struct frame *frame, const struct instruction *insn,
	     lane_mask lanes)
{
  frame->warp->changed = true;
  FOR_EACH_LANE (lane, lanes)
    frame->registers[insn->results[0]][lane] = (uint64_t) print ((
	struct printing){ .frame = frame,
			  .lane = lane,
			  .output = launch_of (frame)->output,
			  .format = values_of (frame, insn->sources[0])[lane],
			  .list = values_of (frame, insn->sources[1])[lane] });
}

/* Run nanosleep: the warp gives way.  */

static void
run_sleep (struct frame *frame, UNUSED const struct instruction *insn,
	   UNUSED lane_mask lanes)
{
  frame->warp->turn = 0;
}

const struct form service_forms[]
    = { { "$malloc", "", "", "ds", ROLE_EFFECT, run_malloc },
	{ "$free", "", "", "s", ROLE_EFFECT, run_free },
	{ "$vprintf", "", "", "dss", ROLE_EFFECT, run_vprintf },
	{ "nanosleep", "", "u", "s", ROLE_COMPUTE, run_sleep },
	{ 0 } };
