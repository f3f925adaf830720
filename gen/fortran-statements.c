/* Print statements as Fortran.
   SPDX-License-Identifier: GPL-3.0-or-later */

/* A jump may lead into a construct, as gfortran's -std=legacy allows.  */

#include "printer.h"

/* Print the call of the builtin of the collective STATEMENT, as an integer or
   a real.  The least and the greatest word are found with the top bit flipped.
 */

static void
print_builtin (struct printer *printer, const struct statement *statement)
{
  enum collective collective = statement->collective;
  const struct expression *value = statement->value;
  if (collective == COLLECTIVE_FULL_SHUFFLE)
    collective = COLLECTIVE_SHUFFLE_XOR;
  const char *format = "%s(%e)";
  if (!value)
    format = "%s()";
  else if (collective <= COLLECTIVE_ALL)
    format = collective == COLLECTIVE_BALLOT ? "%s(%o /= 0)"
					     : "merge(1, 0, %s(%o /= 0))";
  else if (type_forms[value->type].bytes < 4)
    format = statement->index ? "%s(int(%e), %e)" : "%s(int(%e))";
  else if (statement->index)
    format = "%s(%e, %e)";
  else if (collective >= COLLECTIVE_REDUCE_MIN && value->type == TYPE_WORD
	   && !is_small (value))
    format = "ieor(%s(ieor(%e, ibset(0, 31))), ibset(0, 31))";
  put (printer, format, collective_forms[collective].builtin, value,
       statement->index);
}

/* Print the collective STATEMENT.  */

static void
print_collective (struct printer *printer, const struct statement *statement)
{
  if (statement->whole_record)
    {
      put (printer, "call shuffle_record(r, %e)", statement->index);
      return;
    }
  put (printer, "%v = ", statement->variable);
  put (printer, statement->guard ? "merge(1, 0, %o .and. btest(" : "",
       statement->guard);
  print_builtin (printer, statement);
  put (printer, statement->guard ? ", %d))" : "", statement->number);
}

/* Print the exchange STATEMENT.  */

static void
print_exchange (struct printer *printer, const struct statement *statement)
{
  const char *place
      = statement->exchange == EXCHANGE_SCALAR ? "to_cell" : "shared(0)";
  if (statement->exchange == EXCHANGE_ALL)
    put (printer,
	 "shared(lane) = %e\ncall reconv_sync()\nm = shared(iand(%e, 31))",
	 statement->value, statement->index);
  else
    put (printer, "if (lane == %d) %s = %e\ncall reconv_sync()\nm = %s",
	 statement->number, place, statement->value, place);
  put (printer, "\ncall reconv_sync()");
}

/* Print a call by STATEMENT of CALLEE, or if that is null of the pointer.  */

static void
print_one_call (struct printer *printer, const struct statement *statement,
		const struct kernel_function *callee)
{
  bool base = callee && has_base (printer, callee) && statement->through_base;
  put (printer,
       !callee ? "%v = chosen"
       : base  ? "%v = base_%f"
	       : "%v = %f",
       statement->variable, callee);
  if (statement->argument)
    put (printer, "(%e", statement->argument);
  else
    put (printer,
	 printer->kernel->signature == SIGNATURE_RECORD ? "(r" : "(lane");
  if (statement->value)
    put (printer, ", iand(%e, 7)", statement->value);
  else
    put (printer, ", n%s",
	 statement->callees[0] == printer->function ? " - 1" : "");
  put (printer, printer->kernel->passes_memory ? ", p(0))" : ")");
}

/* Print the call STATEMENT.  gfortran moves a procedure pointer out of the
   region that declares it, so there the calls are direct.  */

static void
print_call (struct printer *printer, const struct statement *statement)
{
  bool direct = statement->direct || ends_at_label (printer);
  bool same
      = !statement->direct && statement->callees[0] == statement->callees[1];
  if (!statement->index || (direct && same))
    print_one_call (printer, statement, statement->callees[0]);
  else if (direct)
    {
      put (printer, "word = merge(1, 0, %e)\nif (word /= 0) then\n  ",
	   statement->index);
      print_one_call (printer, statement, statement->callees[0]);
      put (printer, "\nelse\n  ");
      print_one_call (printer, statement, statement->callees[1]);
      put (printer, "\nend if");
    }
  else
    {
      put (printer, "chosen => %f\nif (%e) chosen => %f\n",
	   statement->callees[1], statement->index, statement->callees[0]);
      print_one_call (printer, statement, NULL);
    }
}

/* Print an atomic addition of the variable `word' to PLACE.  */

void
print_fortran_atomic (struct printer *printer, const char *place)
{
  put (printer, "\n!$%s atomic update\n%s = %s + word",
       printer->kernel->has[FEATURE_OPENMP] ? "omp" : "acc", place, place);
}

/* Print the simple STATEMENT.  */

static void
print_simple (struct printer *printer, const struct statement *statement)
{
  static const char *const reductions[]
      = { NULL, "t = t + %o", "t = min(t, %e)", "t = max(t, %e)" };
  const struct expression *value = statement->value;
  int number = statement->number;
  if (statement->code == STMT_ASSIGN)
    put (printer, "%v = %e", statement->variable, value);
  else if (statement->code == STMT_COLLECTIVE)
    print_collective (printer, statement);
  else if (statement->code == STMT_EXCHANGE)
    print_exchange (printer, statement);
  else if (statement->code == STMT_CALL)
    print_call (printer, statement);
  else if (statement->code == STMT_SLOT)
    put (printer, "p(%d + lane) = %e", SLOTS_START + WARP_SIZE * number,
	 value);
  else if (statement->code == STMT_LOCAL)
    put (printer, "local(iand(%e, 3)) = %e", statement->index, value);
  else if (statement->code == STMT_LEADER)
    put (printer, "if (lane == 0) p(%d) = %e", LEADER_START + number, value);
  else if (statement->code == STMT_ATOMIC)
    {
      char place[16];
      snprintf (place, sizeof place, "p(%d)", COUNTERS_START + number);
      put (printer, "word = %e", value);
      print_fortran_atomic (printer, place);
    }
  else if (statement->code == STMT_COPY)
    put (printer, statement->variable == VAR_RX ? "r = q" : "q = r");
  else if (statement->code == STMT_ACCUMULATE)
    put (printer, reductions[printer->function->loop.reduction], value);
  else
    print_fortran_parallel (printer, statement);
}

/* Return true if EXPRESSION, which may be null, reads a slot.  */

static bool
reads_slot (const struct expression *expression)
{
  return (expression
	  && (expression->code == EXPR_SLOT || reads_slot (expression->left)
	      || reads_slot (expression->right)));
}

/* Return true if LOOP can be a DO with a counter.  That reads its bound only
   once.  */

static bool
is_counted (const struct printer *printer, const struct statement *loop)
{
  const struct expression *test = loop->value;
  return (loop->form == LOOP_FOR && !printer->kernel->gotos && test
	  && test->code == EXPR_LESS
	  && variables_in (test->left) == 1u << loop->step->variable
	  && test->left->code == EXPR_VARIABLE
	  && !(variables_in (test->right) & ~(1u << VAR_N | 1u << VAR_LANE))
	  && !reads_slot (test->right) && is_small (test->right));
}

/* Print the body of LOOP, and its cleanup.  A break goes to the label AFTER.
 */

static void
print_loop_body (struct printer *printer, struct statement *loop, int after)
{
  struct jump_target on_break = printer->on_break,
		     on_continue = printer->on_continue;
  int latch = new_label (printer), cleanup = new_label (printer);
  if (loop->form != LOOP_GOTO)
    {
      printer->on_break = (struct jump_target){ after, OUT_AT_END };
      printer->on_continue = (struct jump_target){ latch, OUT_AT_END };
    }
  if (loop->other)
    {
      printer->on_break = (struct jump_target){ cleanup, OUT_BY_BREAK };
      printer->on_continue = (struct jump_target){ cleanup, OUT_BY_CONTINUE };
    }
  print_indented (printer, loop->body);
  if (loop->other)
    {
      put (printer, "\n  e = %d\n  %d continue", OUT_AT_END, cleanup);
      print_indented (printer, loop->other);
      put (printer, "\n  if (e == %d) goto %d", OUT_BY_BREAK, after);
    }
  put (printer, "\n  %d continue", latch);
  printer->on_break = on_break;
  printer->on_continue = on_continue;
}

/* Print LOOP.  */

static void
print_loop (struct printer *printer, struct statement *loop)
{
  enum variable counter = loop->step->variable;
  bool counted = is_counted (printer, loop);
  int again = new_label (printer), after = new_label (printer);
  if (loop->start)
    put (printer, counted ? "do %v = %e" : "%v = %e\n", counter,
	 loop->start->value);
  if (counted)
    put (printer, ", %o - 1", loop->value->right);
  else if (loop->form == LOOP_FOR)
    put (printer, loop->value ? "do while (%e)" : "do", loop->value);
  else if (loop->form == LOOP_WHILE)
    put (printer, "do\n  %v = %v + 1\n  if (.not. %o) exit", counter, counter,
	 loop->value);
  else
    put (printer, loop->form == LOOP_DO ? "do" : "%d continue", again);
  print_loop_body (printer, loop, after);
  if (!counted && loop->form != LOOP_WHILE)
    put (printer, "\n  %v = %v + 1", counter, counter);
  if (loop->form == LOOP_DO)
    put (printer, "\n  if (.not. %o) exit", loop->value);
  put (printer, loop->form == LOOP_GOTO ? "\nif (%e) goto %d" : "\nend do",
       loop->value, again);
  put (printer, "\n%d continue", after);
}

/* Give each case of BODY, but not of a switch within it, a new label, and
   print the arm of a SELECT CASE that goes there.  Return the label of the
   default, or else OTHERWISE.  */

static int
print_dispatch (struct printer *printer, struct statement *body, int otherwise)
{
  if (!body || body->code == STMT_SWITCH)
    return otherwise;
  if (body->code == STMT_CASE || body->code == STMT_DEFAULT)
    body->label = new_label (printer);
  if (body->code == STMT_CASE)
    put (printer, "\ncase (%d); goto %d", body->number, body->label);
  otherwise = print_dispatch (printer, body->body, otherwise);
  otherwise = print_dispatch (printer, body->other, otherwise);
  for (int i = 0; i < body->child_count; i++)
    otherwise = print_dispatch (printer, body->children[i], otherwise);
  return body->code == STMT_DEFAULT ? body->label : otherwise;
}

/* Print the switch STATEMENT.  Its arms stand after the SELECT CASE, so that
   one can fall into the next.  */

static void
print_switch (struct printer *printer, struct statement *statement)
{
  struct jump_target on_break = printer->on_break;
  int after = new_label (printer);
  printer->on_break = (struct jump_target){ after, OUT_AT_END };
  put (printer, "select case (%e)", statement->value);
  int otherwise = print_dispatch (printer, statement->body, after);
  put (printer, "\ncase default; goto %d\nend select", otherwise);
  print_indented (printer, statement->body);
  put (printer, "\n%d continue", after);
  printer->on_break = on_break;
}

/* Print the if STATEMENT.  */

static void
print_if (struct printer *printer, struct statement *statement)
{
  put (printer, "if (%e) then", statement->value);
  print_indented (printer, statement->body);
  if (statement->other)
    {
      put (printer, "\nelse");
      print_indented (printer, statement->other);
    }
  put (printer, "\nend if");
}

/* Print a jump to TARGET.  */

static void
print_jump (struct printer *printer, struct jump_target target)
{
  put (printer, target.way == OUT_AT_END ? "" : "e = %d; ", target.way);
  put (printer, "goto %d", target.label);
}

/* Print STATEMENT, which is no block.  */

void
print_fortran_statement (struct printer *printer, struct statement *statement)
{
  static const char *const stops[STOP_KINDS]
      = { "stop 1", "call abort()", "error stop" };
  switch (statement->code)
    {
    case STMT_IF:
      print_if (printer, statement);
      break;
    case STMT_SWITCH:
      print_switch (printer, statement);
      break;
    case STMT_LOOP:
      print_loop (printer, statement);
      break;
    case STMT_CASE:
    case STMT_DEFAULT:
      put (printer, "%d continue", statement->label);
      break;
    case STMT_LABEL:
      put (printer, "%d continue", source_label (printer, statement->number));
      break;
    case STMT_GOTO:
      put (printer, "goto %d", source_label (printer, statement->number));
      break;
    case STMT_BREAK:
      print_jump (printer, printer->on_break);
      break;
    case STMT_CONTINUE:
      print_jump (printer, printer->on_continue);
      break;
    case STMT_STOP:
      put (printer, "%s", stops[statement->number]);
      break;
    case STMT_RETURN:
      put (printer,
	   ends_at_label (printer) ? "result = %e; goto %d"
				   : "result = %e; return",
	   statement->value, end_label (printer));
      break;
    default:
      print_simple (printer, statement);
    }
}

/* Print the assertions after STATEMENT.  */

void
print_fortran_assertions (struct printer *printer,
			  const struct statement *statement)
{
  bool narrow
      = type_forms[printer->kernel->types[statement->variable]].bytes < 4;
  put (printer, "; call reconv_assert_converged()");
  if (statement->code <= STMT_CALL)
    put (printer,
	 narrow ? "; call reconv_assert_uniform(int(%v))"
		: "; call reconv_assert_uniform(%v)",
	 statement->variable);
}
