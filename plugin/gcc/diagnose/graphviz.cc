/* The Graphviz files of graph=DIR.
   SPDX-License-Identifier: GPL-3.0-or-later

   A node is a block, shown as the source lines that it came from.  Blocks that
   have nothing to show, such as those of a pin, are drawn as part of an edge.
 */

#include "support/gcc-api.h"
#include "diagnose/graphviz.h"
#include "support/compiler.h"
#include "analysis/divergence.h"
#include "driver/options.h"
#include "support/source.h"
#include "collectives/warp-code.h"
#include "collectives/runtime.h"

namespace reconv {

namespace {

const char partial_colour[] = "#fdebd0", collective_colour[] = "#d6e6ff",
	   branch_colour[] = "#c0392b", join_colour[] = "#1e8449",
	   protected_colour[] = "#1f4fbf";

/* The longest line of source that is shown, and the longest name that is put
   in a file's name.  */
const int max_line_length = 60, max_name_length = 100;

/* What the innermost of AXES calls its threads.  */
const char *
threads (rc_axes axes)
{
  return axes & RC_LANE ? "lanes" : "workers";
}

/* One row of a node.  */
struct row
{
  expanded_location place;
  const char *collective;
};

/* The drawing of one function.  */
class drawing
{
public:
  drawing (function *fun, FILE *file);
  void draw ();

private:
  void text (const char *string);
  void source_line (const expanded_location &place);
  void find_rows (basic_block bb, vec<row> &rows) const;
  bool shown_p (basic_block bb) const;
  void remark (const char *colour, const char *who, const char *what);
  void draw_row (const row &r);
  void draw_block (basic_block bb);
  void draw_edge (edge e);
  void draw_join (basic_block bb);
  void draw_title ();

  function *m_fun;
  FILE *m_file;
  const divergence m_verdicts;
  auto_bitmap m_shown;
};

drawing::drawing (function *fun, FILE *file)
    : m_fun (fun), m_file (file), m_verdicts (fun)
{
  basic_block bb;
  FOR_ALL_BB_FN (bb, fun)
    if (shown_p (bb))
      bitmap_set_bit (m_shown, bb->index);
}

/* Write STRING as text in an HTML label, whatever bytes it holds.  Graphviz
   reads escapes even there.  */
void
drawing::text (const char *string)
{
  pretty_printer pp;
  stream_of (&pp) = m_file;
  for (const char *p = identifier_to_locale (string); *p; p++)
    if (*p == '\\')
      pp_string (&pp, "\\\\");
    else
      pp_character (&pp, *p);
  pp_write_text_as_html_like_dot_to_stream (&pp);
}

/* Write the line of source at PLACE, if it can be read, with single blanks. */
void
drawing::source_line (const expanded_location &place)
{
  auto line = source_text (place.file, place.line);
  auto_vec<char, max_line_length + 8> words;
  for (size_t i = 0; i < line.length (); i++)
    {
      bool continuation = (line[i] & 0xc0) == 0x80;
      if (words.length () >= max_line_length && !continuation)
	break;
      if (!ISSPACE (line[i]))
	words.safe_push (line[i]);
      else if (!words.is_empty () && words.last () != ' ')
	words.safe_push (' ');
    }
  words.safe_push ('\0');
  text (words.address ());
}

/* Set ROWS to the lines of BB's statements, without repeats in a row.  */
void
drawing::find_rows (basic_block bb, vec<row> &rows) const
{
  if (bb->index < NUM_FIXED_BLOCKS)
    return;
  for (gimple_stmt_iterator gsi = gsi_start_nondebug_after_labels_bb (bb);
       !gsi_end_p (gsi); gsi_next_nondebug (&gsi))
    {
      const gimple *stmt = gsi_stmt (gsi);
      warp_builtin op = builtin_of (stmt);
      row r = { expand_location (site_location (m_fun, stmt)),
		op == warp_builtin::none || cross_lane_p (op)
		    ? collective_of (m_fun, stmt).name
		    : nullptr };
      if (!r.collective && (!r.place.line || gimple_clobber_p (stmt)))
	continue;
      if (rows.is_empty () || rows.last ().place.line != r.place.line
	  || (r.collective && rows.last ().collective))
	rows.safe_push (r);
      else if (r.collective)
	rows.last () = r;
    }
}

/* Whether BB is a node of the drawing.  */
bool
drawing::shown_p (basic_block bb) const
{
  auto_vec<row, 8> rows;
  find_rows (bb, rows);
  return !rows.is_empty () || !single_pred_p (bb) || !single_succ_p (bb)
	 || bb->index < NUM_FIXED_BLOCKS;
}

/* Write a row that says in COLOUR that WHO do WHAT.  */
void
drawing::remark (const char *colour, const char *who, const char *what)
{
  fprintf (m_file,
	   "    <tr><td align=\"left\"><font color=\"%s\"><b>%s %s</b></font>"
	   "</td></tr>\n",
	   colour, who, what);
}

/* Write R.  */
void
drawing::draw_row (const row &r)
{
  fputs ("    <tr><td align=\"left\"", m_file);
  if (r.collective)
    fprintf (m_file, " bgcolor=\"%s\"", collective_colour);
  fprintf (m_file, ">%d: ", r.place.line);
  if (r.place.line)
    source_line (r.place);
  if (r.collective)
    {
      fputs ("<br align=\"left\"/><b>collective ", m_file);
      text (r.collective);
      fputs ("</b><br align=\"left\"/>", m_file);
    }
  fputs ("</td></tr>\n", m_file);
}

/* Write the node for BB.  */
void
drawing::draw_block (basic_block bb)
{
  if (bb->index < NUM_FIXED_BLOCKS)
    {
      fprintf (m_file, "  b%d [shape=oval, label=%s];\n", bb->index,
	       bb->index == ENTRY_BLOCK ? "entry" : "exit");
      return;
    }

  rc_axes branch = m_verdicts.branch_axes (bb) & RC_SCOPE_GANG;
  rc_axes join = m_verdicts.join_axes (bb) & RC_SCOPE_GANG;
  rc_axes single = m_verdicts.single_axes (bb) & RC_SCOPE_GANG;
  bool partial = m_verdicts.control_axes (bb) & RC_SCOPE_GANG;
  fprintf (m_file,
	   "  b%d [class=\"block%s%s%s\", color=\"%s\", penwidth=%d, "
	   "fillcolor=\"%s\", label=<<table border=\"0\" cellspacing=\"0\">\n"
	   "    <tr><td align=\"left\"><font color=\"gray40\">bb %d%s</font>"
	   "</td></tr>\n",
	   bb->index, branch ? " divergent" : "", join ? " join" : "",
	   partial ? " partial" : "",
	   branch ? branch_colour
	   : join ? join_colour
		  : "black",
	   branch || join ? 2 : 1, partial ? partial_colour : "white",
	   bb->index,
	   single & RC_LANE ? ", vector-single"
	   : single         ? ", worker-single"
			    : "");
  if (join)
    remark (join_colour, threads (join), "rejoin");
  auto_vec<row, 8> rows;
  find_rows (bb, rows);
  for (const row &r : rows)
    draw_row (r);
  if (branch)
    remark (branch_colour, threads (branch), "part");
  fputs ("  </table>>];\n", m_file);
}

/* Write the edge that starts with E and goes on to the next node.  */
void
drawing::draw_edge (edge e)
{
  const int pin = EDGE_ABNORMAL | EDGE_FALLTHRU;
  edge last = e;
  bool is_protected = (last->flags & pin) == pin;
  while (!bitmap_bit_p (m_shown, last->dest->index))
    {
      last = single_succ_edge (last->dest);
      is_protected |= (last->flags & pin) == pin;
    }

  fprintf (m_file, "  b%d -> b%d [label=\"%s\"", e->src->index,
	   last->dest->index,
	   e->flags & EDGE_TRUE_VALUE    ? " true"
	   : e->flags & EDGE_FALSE_VALUE ? " false"
	   : e->flags & EDGE_EH          ? " throw"
					 : "");
  if (is_protected)
    fprintf (m_file, ", class=protected, color=\"%s\", penwidth=3",
	     protected_colour);
  fputs ("];\n", m_file);
}

/* If BB is a join, tie it to the branch that makes it one.  */
void
drawing::draw_join (basic_block bb)
{
  basic_block branch = m_verdicts.joining_branch (bb, RC_SCOPE_GANG);
  if (branch && bitmap_bit_p (m_shown, branch->index))
    fprintf (m_file,
	     "  b%d -> b%d [class=rejoin, style=dotted, color=\"%s\", "
	     "arrowhead=empty, weight=0];\n",
	     branch->index, bb->index, join_colour);
}

/* Write the function's name and the legend.  */
void
drawing::draw_title ()
{
  fputs ("  labelloc=t;\n  label=<<table border=\"0\" cellspacing=\"6\">\n"
	 "    <tr><td colspan=\"4\"><b>",
	 m_file);
  text (function_name (m_fun));
  fprintf (m_file,
	   "</b></td></tr>\n    <tr><td bgcolor=\"%s\">divergent region</td>"
	   "<td bgcolor=\"%s\">collective</td>"
	   "<td><font color=\"%s\"><b>protected edge</b></font></td>"
	   "<td><font color=\"%s\">branch to its join</font></td></tr>\n"
	   "  </table>>;\n",
	   partial_colour, collective_colour, protected_colour, join_colour);
}

/* Write the whole graph.  */
void
drawing::draw ()
{
  fputs ("digraph reconv {\n"
	 "  fontname=Helvetica; fontsize=11; ranksep=0.3;\n"
	 "  node [shape=box, style=filled, fillcolor=white, margin=0.04, "
	 "fontname=Courier, fontsize=10];\n"
	 "  edge [fontname=Helvetica, fontsize=9];\n",
	 m_file);
  draw_title ();
  basic_block bb;
  FOR_ALL_BB_FN (bb, m_fun)
    if (bitmap_bit_p (m_shown, bb->index))
      {
	draw_block (bb);
	for (edge e : bb->succs)
	  draw_edge (e);
	draw_join (bb);
      }
  fputs ("}\n", m_file);
}

/* Create the folder PATH and its parents.  A failure shows when a file is
   opened there.  */
void
make_folders (const char *path)
{
  char *prefix = xstrdup (path);
  for (char *slash = strchr (prefix, '/'); slash;
       slash = strchr (slash + 1, '/'))
    {
      *slash = '\0';
      mkdir (prefix, 0777);
      *slash = '/';
    }
  mkdir (prefix, 0777);
  free (prefix);
}

/* The file that FUN is written in.  */
const char *
source_of (const function *fun)
{
  const char *file = DECL_SOURCE_FILE (fun->decl);
  return file ? file : "unknown";
}

/* The path of FUN's graph, to be freed: DIR/SOURCE.SYMBOL.COMPILER.dot, with
   TAG after SOURCE.  */
char *
graph_path (const function *fun, const char *tag)
{
  static const char *const compilers[] = { "host", "nvptx", "amdgcn" };
  const char *symbol = lbasename (symbol_name (fun->decl));
  char hash[sizeof ".ffffffff"] = "";
  if (strlen (symbol) > max_name_length)
    snprintf (hash, sizeof hash, ".%08x", htab_hash_string (symbol));
  return xasprintf ("%s/%.*s%s.%.*s%s.%s.dot", output.graph, max_name_length,
		    lbasename (source_of (fun)), tag, max_name_length, symbol,
		    hash, compilers[int (this_compiler ())]);
}

/* Whether the file PATH is free for a graph whose first line is STAMP: it is
   new, or holds an older graph of the same source.  */
bool
claim (const char *path, const char *stamp)
{
  char line[32] = "";
  FILE *file = fopen (path, "wx");
  bool available = file || errno != EEXIST;
  if (!available && (file = fopen (path, "r")))
    available = fgets (line, sizeof line, file) && strcmp (line, stamp) == 0;
  if (file)
    fclose (file);
  return available;
}

} // namespace

/* By the late pipeline, the host has given its warps one lane.  */
bool
drawing_source_p (const function *fun)
{
  return output.graph && warp_code_p (fun);
}

bool
drawing_device_code_p (const function *fun)
{
  return this_compiler () != compiler_kind::host && drawing_source_p (fun);
}

/* Sources in different folders can have one name.  The first keeps it, and the
   others get a hash of their paths as well.  */
unsigned
draw_graph (function *fun)
{
  char *source = lrealpath (source_of (fun));
  char tag[sizeof ".ffffffff"], stamp[sizeof "// source.ffffffff\n"];
  snprintf (tag, sizeof tag, ".%08x", htab_hash_string (source));
  snprintf (stamp, sizeof stamp, "// source%s\n", tag);
  free (source);

  make_folders (output.graph);
  char *path = graph_path (fun, "");
  if (!claim (path, stamp))
    {
      free (path);
      path = graph_path (fun, tag);
    }
  FILE *file = fopen (path, "w");
  if (file)
    {
      fputs (stamp, file);
      drawing (fun, file).draw ();
    }
  if (!file || (ferror (file) | fclose (file)))
    fatal_error (UNKNOWN_LOCATION, "cannot write the graph %qs: %m", path);
  free (path);
  return 0;
}

} // namespace reconv
