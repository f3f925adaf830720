/* Describe faults in terms of source lines, gangs, warps and lanes.
   SPDX-License-Identifier: GPL-3.0-or-later */

#include "machine.h"

#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

enum
{
  MAX_CALLERS_SHOWN = 8,
  MAX_PLACES_SHOWN = 12
};

/* Return "NOUN 3" or "NOUNs 0-2,7" for the members of SET.  */

static struct lane_text
name_set (const char *noun, uint32_t set)
{
  struct lane_text name;
  char *end
      = name.text + sprintf (name.text, set & (set - 1) ? "%ss" : "%s", noun);
  for (char separator = ' '; set; separator = ',')
    {
      int first = first_lane (set), last = first;
      while (last < WARP_SIZE - 1 && set & LANE_BIT (last + 1))
	last++;
      end += sprintf (end, first < last ? "%c%d-%d" : "%c%d", separator, first,
		      last);
      set &= ~(LANE_BIT (last) | (LANE_BIT (last) - 1));
    }
  return name;
}

/* Return "lane 3" or "lanes 0-2,7" for LANES.  */

struct lane_text
name_lanes (lane_mask lanes)
{
  return name_set ("lane", lanes);
}

/* Return, as a new string, the place of INSN of FUNCTION in the source if that
   is known, or else in the PTX.  GCC gives no line to the start of a function,
   so add the first that follows.  */

char *
name_place (const struct function *function, const struct instruction *insn)
{
  const struct module *module = function->start.module;
  const struct instruction *known = insn;
  while (!known->line
	 && known + 1 < function->code.items + function->code.length)
    known++;
  for (int i = 0; known->line && i < module->files.length; i++)
    if (module->files.items[i].number == known->file)
      return text_of ("%.*s:%d%s", module->files.items[i].name.length,
		      module->files.items[i].name.start, known->line,
		      known == insn ? "" : " or near it");
  return text_of ("%s:%d", module->name, insn->ptx_line);
}

/* Write to OUT the place of INSN in FRAME, and the calls that lead there.  */

static void
print_calls (FILE *out, const struct frame *frame,
	     const struct instruction *insn)
{
  for (int i = 0; frame; i++, insn = frame->call, frame = frame->parent)
    if (i <= MAX_CALLERS_SHOWN)
      {
	char *place = name_place (frame->function, insn);
	fprintf (out, "    %s %s in %.*s\n", i ? "called from" : "at", place,
		 SPELL (frame->function->name));
	free (place);
      }
}

/* A report that is being written.  */
struct report
{
  FILE *out;
  size_t size;
};

/* Start REPORT, which is about MACHINE.  */

static void
begin_report (struct report *report, const struct machine *machine)
{
  report->out = open_memstream (&machine->launch->report, &report->size);
  if (!report->out)
    fatal ("out of memory");
}

/* Finish REPORT, and end the launch of MACHINE with OUTCOME.  */

static _Noreturn void
end_report (struct report *report, struct machine *machine,
	    enum outcome outcome)
{
  fclose (report->out);
  machine->launch->outcome = outcome;
  longjmp (machine->on_fault, 1);
}

/* End the launch with OUTCOME, for a fault at the instruction that FRAME
   runs.  */

void
fault (struct frame *frame, enum outcome outcome, const char *format, ...)
{
  const struct warp *warp = frame->warp;
  struct report report;
  begin_report (&report, warp->machine);
  va_list arguments;
  va_start (arguments, format);
  vfprintf (report.out, format, arguments);
  va_end (arguments);
  fprintf (report.out, "\n  in gang %" PRIu64 ", warp %d\n",
	   warp->gang->number, warp->index);
  print_calls (report.out, frame, frame->at);
  end_report (&report, warp->machine, outcome);
}

/* The same LANES of some WARPS of a gang, which do the same at INSN.  */
struct whereabouts
{
  uint32_t warps;
  lane_mask lanes;
  const struct frame *frame;
  const struct instruction *insn;
  char doing[160];
};

typedef VECTOR (struct whereabouts) survey;

/* Return true if the frames A and B were reached by the same calls.  */

static bool
same_calls (const struct frame *a, const struct frame *b)
{
  for (; a && b && a->call == b->call; a = a->parent)
    b = b->parent;
  return !a && !b;
}

/* Add PLACE to PLACES, or to an entry that differs only in its warp.  */

static void
add_place (survey *places, const struct whereabouts *place)
{
  for (int i = 0; i < places->length; i++)
    {
      struct whereabouts *known = &places->items[i];
      if (known->insn == place->insn && same_calls (known->frame, place->frame)
	  && strcmp (known->doing, place->doing) == 0
	  && (known->lanes == place->lanes || known->warps == place->warps))
	{
	  known->warps |= place->warps;
	  known->lanes |= place->lanes;
	  return;
	}
    }
  PUSH (*places, *place);
}

/* Return where LANE of WARP is, and what it does; or no lanes if it is gone or
   waits for a walk.  */

static struct whereabouts
locate (const struct warp *warp, int lane)
{
  const struct seat *seat = &warp->seats[lane];
  lane_mask own = LANE_BIT (lane);
  struct whereabouts place
      = { LANE_BIT (warp->index), own & (warp->seated | warp->barred),
	  seat->frame, seat->insn, "running" };
  if (warp->barred & own)
    {
      const struct barrier *barrier = &warp->gang->barriers[warp->barrier];
      snprintf (
	  place.doing, sizeof place.doing,
	  "waiting at barrier %d, which only %u of %u threads have reached",
	  warp->barrier, barrier->arrived,
	  (barrier->expected ? barrier->expected
			     : (uint32_t) warp->gang->live_warps * WARP_SIZE));
    }
  else if (warp->seated & own && seat->insn->form->role == ROLE_BARRIER)
    strcpy (place.doing, "waiting at a barrier for the rest of the warp");
  else if (warp->seated & own)
    snprintf (place.doing, sizeof place.doing,
	      "waiting at %s with the member mask %#010x",
	      seat->insn->form->name, seat->wanted);
  for (int i = 0; i < warp->group_count; i++)
    if (warp->groups[i].lanes & own)
      {
	place.lanes = own;
	place.frame = warp->groups[i].frame;
	place.insn = warp->groups[i].next;
      }
  return place;
}

/* Add the lanes of WARP to PLACES.  */

static void
survey_warp (survey *places, const struct warp *warp)
{
  survey own = { 0 };
  for (int lane = 0; lane < WARP_SIZE; lane++)
    {
      struct whereabouts place = locate (warp, lane);
      if (place.lanes)
	add_place (&own, &place);
    }
  for (int i = 0; i < own.length; i++)
    add_place (places, &own.items[i]);
  free (own.items);
}

/* Write to OUT where the lanes of GANG are.  */

static void
print_gang (FILE *out, const struct gang *gang)
{
  survey places = { 0 };
  for (int i = 0; i < gang->warp_count; i++)
    survey_warp (&places, &gang->warps[i]);
  for (int i = 0; i < places.length && i < MAX_PLACES_SHOWN; i++)
    {
      const struct whereabouts *place = &places.items[i];
      fprintf (out, "  gang %" PRIu64 ", %s, %s: %s\n", gang->number,
	       name_set ("warp", place->warps).text, LANES (place->lanes),
	       place->doing);
      print_calls (out, place->frame, place->insn);
    }
  if (places.length > MAX_PLACES_SHOWN)
    fprintf (out, "  gang %" PRIu64 ": and at %d more places\n", gang->number,
	     places.length - MAX_PLACES_SHOWN);
  free (places.items);
}

/* End the launch of MACHINE with OUTCOME.  Say WHAT has happened, and where
   the lanes of GANG are, or of all gangs if that is null.  */

void
stop_machine (struct machine *machine, const struct gang *gang,
	      enum outcome outcome, const char *what)
{
  struct report report;
  begin_report (&report, machine);
  fprintf (report.out, "%s\n", what);
  for (int i = 0; i < machine->resident; i++)
    if (machine->gangs[i] && (!gang || machine->gangs[i] == gang))
      print_gang (report.out, machine->gangs[i]);
  end_report (&report, machine, outcome);
}
