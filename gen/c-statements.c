/* Print statements as C or C++.
   SPDX-License-Identifier: GPL-3.0-or-later */

#include "printer.h"

/* Print the collective STATEMENT as an asm.  */

static void
print_asm (struct printer *printer, const struct statement *statement)
{
  const struct kernel *kernel = printer->kernel;
  put (printer, "%sasm %s%s(%s : \"=r\" (%v)",
       kernel->guarded_asm ? "if (ON_GPU) " : "",
       kernel->has[FEATURE_VOLATILE] ? "volatile " : "",
       kernel->inline_asm ? "inline " : "",
       collective_forms[statement->collective].template, statement->variable);
  if (statement->value)
    put (printer, " : \"r\" (%e)", statement->value);
  if (statement->index)
    put (printer, ", \"r\" (%e)", statement->index);
  put (printer, ");");
}

/* Print the collective STATEMENT as a call of BUILTIN.  */

static void
print_builtin (struct printer *printer, const struct statement *statement,
	       const char *builtin)
{
  put (printer, "%v = ", statement->variable);
  if (statement->guard)
    put (printer, "(%e) & (", statement->guard);
  put (printer, "%s (", builtin);
  if (statement->value)
    put (printer, statement->value->type == TYPE_WORD ? "(unsigned) %o" : "%e",
	 statement->value);
  if (statement->index)
    put (printer, ", %e", statement->index);
  put (printer, statement->guard ? ") >> %d & 1);" : ");", statement->number);
}

/* Print the collective STATEMENT.  */

static void
print_collective (struct printer *printer, const struct statement *statement)
{
  const char *builtin = collective_forms[statement->collective].builtin;
  if (statement->whole_record)
    put (printer, "r = shuffle_%k (r, %e);", statement->index);
  else if (printer->kernel->has[FEATURE_BUILTINS] && builtin)
    print_builtin (printer, statement, builtin);
  else
    print_asm (printer, statement);
}

/* Print the exchange STATEMENT.  */

static void
print_exchange (struct printer *printer, const struct statement *statement)
{
  const char *place
      = statement->exchange == EXCHANGE_SCALAR ? "*to_cell" : "shared[0]";
  if (statement->exchange == EXCHANGE_ALL)
    put (printer, "shared[lane] = %e;\nreconv_sync ();\nm = shared[%o & 31];",
	 statement->value, statement->index);
  else
    put (printer, "if (lane == %d) %s = %e;\nreconv_sync ();\nm = %s;",
	 statement->number, place, statement->value, place);
  put (printer, "\nreconv_sync ();");
}

/* Print the arguments of the call STATEMENT.  */

static void
print_arguments (struct printer *printer, const struct statement *statement)
{
  if (statement->argument)
    put (printer, " (%e", statement->argument);
  else
    put (printer,
	 printer->kernel->signature == SIGNATURE_RECORD ? " (r" : " (lane");
  if (statement->value)
    put (printer, ", %o & 7", statement->value);
  else
    put (printer, ", n%s",
	 statement->callees[0] == printer->function ? " - 1" : "");
  put (printer, printer->kernel->passes_memory ? ", p)" : ")");
}

/* Print CALLEE, with the argument of its template if it is one.  */

static void
print_callee (struct printer *printer, const struct kernel_function *callee)
{
  print_c_name (printer, callee);
  if (callee->is_template && printer->kernel->language == LANGUAGE_CXX)
    put (printer, "<1>");
}

/* Print a direct call of CALLEE by STATEMENT.  */

static void
print_direct_call (struct printer *printer, const struct statement *statement,
		   const struct kernel_function *callee)
{
  if (has_base (printer, callee) && statement->through_base)
    put (printer, "base_%f", callee);
  else
    print_callee (printer, callee);
  print_arguments (printer, statement);
}

/* Print the call STATEMENT.  */

static void
print_call (struct printer *printer, const struct statement *statement)
{
  put (printer, "%v = ", statement->variable);
  if (!statement->index)
    print_direct_call (printer, statement, statement->callees[0]);
  else if (statement->direct)
    {
      put (printer, "%o ? ", statement->index);
      print_direct_call (printer, statement, statement->callees[0]);
      put (printer, " : ");
      print_direct_call (printer, statement, statement->callees[1]);
    }
  else
    {
      put (printer, "%s(%o ? &",
	   printer->kernel->opaque_pointers ? "OPAQUE " : "",
	   statement->index);
      print_callee (printer, statement->callees[0]);
      put (printer, " : &");
      print_callee (printer, statement->callees[1]);
      put (printer, ")");
      print_arguments (printer, statement);
    }
  put (printer, ";");
}

/* Print a statement that takes VALUE into T.  */

static void
print_accumulate (struct printer *printer, const struct expression *value)
{
  enum reduction reduction = printer->function->loop.reduction;
  if (reduction == REDUCTION_ADD)
    put (printer, "t += %e;", value);
  else
    put (printer, "if (%o %s t) t = %e;", value,
	 reduction == REDUCTION_MIN ? "<" : ">", value);
}

/* Print the simple STATEMENT.  */

static void
print_simple (struct printer *printer, const struct statement *statement)
{
  const struct expression *value = statement->value;
  int number = statement->number;
  if (statement->code == STMT_ASSIGN)
    put (printer, "%v = %e;", statement->variable, value);
  else if (statement->code == STMT_COLLECTIVE)
    print_collective (printer, statement);
  else if (statement->code == STMT_EXCHANGE)
    print_exchange (printer, statement);
  else if (statement->code == STMT_CALL)
    print_call (printer, statement);
  else if (statement->code == STMT_SLOT)
    put (printer, "p[%d + lane] = %e;", SLOTS_START + WARP_SIZE * number,
	 value);
  else if (statement->code == STMT_LOCAL)
    put (printer, "local[%o & 3] = %e;", statement->index, value);
  else if (statement->code == STMT_LEADER)
    put (printer, "if (lane == 0) p[%d] = %e;", LEADER_START + number, value);
  else if (statement->code == STMT_ATOMIC)
    put (printer, "__atomic_fetch_add (p + %d, %e, __ATOMIC_RELAXED);",
	 COUNTERS_START + number, value);
  else if (statement->code == STMT_COPY)
    put (printer, statement->variable == VAR_RX ? "r = q;" : "q = r;");
  else if (statement->code == STMT_ACCUMULATE)
    print_accumulate (printer, value);
  else
    print_c_parallel (printer, statement);
}

/* Print BODY in braces.  */

static void
print_braced (struct printer *printer, struct statement *body)
{
  put (printer, " {");
  print_indented (printer, body);
  put (printer, "\n}");
}

/* Print the body of LOOP, and its cleanup: in C++ as the work of a destructor,
   and in C behind a label.  GCC 12 crashes on a variable of an OpenMP region
   that holds a lambda, so there it is as in C.  */

static void
print_with_cleanup (struct printer *printer, struct statement *loop)
{
  const struct kernel *kernel = printer->kernel;
  if (kernel->language == LANGUAGE_CXX
      && !(kernel->has[FEATURE_OPENMP] && ends_at_label (printer)))
    {
      put (printer, "\nauto guard = at_exit{ LAMBDA");
      print_braced (printer, loop->other);
      put (printer, " };");
      print_statement (printer, loop->body);
      return;
    }
  int label = new_label (printer);
  printer->on_break = (struct jump_target){ label, OUT_BY_BREAK };
  printer->on_continue = (struct jump_target){ label, OUT_BY_CONTINUE };
  print_statement (printer, loop->body);
  put (printer, "\ne = %d;\nto%d:;", OUT_AT_END, label);
  print_statement (printer, loop->other);
  put (printer, "\nif (e == %d) break;\nif (e == %d) continue;", OUT_BY_BREAK,
       OUT_BY_CONTINUE);
}

/* Print the body of LOOP in braces.  */

static void
print_loop_body (struct printer *printer, struct statement *loop)
{
  struct jump_target on_break = printer->on_break,
		     on_continue = printer->on_continue;
  if (loop->form != LOOP_GOTO)
    printer->on_break = printer->on_continue = (struct jump_target){ 0 };
  put (printer, " {");
  printer->indent += 2;
  if (loop->other)
    print_with_cleanup (printer, loop);
  else
    print_statement (printer, loop->body);
  printer->indent -= 2;
  put (printer, "\n}");
  printer->on_break = on_break;
  printer->on_continue = on_continue;
}

/* Print LOOP.  */

static void
print_loop (struct printer *printer, struct statement *loop)
{
  enum variable counter = loop->step->variable;
  const struct expression *first = loop->start ? loop->start->value : NULL;
  int label = new_label (printer);
  if (loop->form == LOOP_FOR)
    {
      put (printer, loop->value ? "for (%v = %e; %e" : "for (%v = %e;",
	   counter, first, loop->value);
      put (printer, "; %v++)", counter);
    }
  else if (first)
    put (printer, "%v = %e;\n", counter, first);
  if (loop->form == LOOP_WHILE)
    put (printer, "while (%v++, %e)", counter, loop->value);
  else if (loop->form != LOOP_FOR)
    put (printer, loop->form == LOOP_DO ? "do" : "again%d:", label);
  print_loop_body (printer, loop);
  if (loop->form == LOOP_DO)
    put (printer, " while (%v++, %e);", counter, loop->value);
  else if (loop->form == LOOP_GOTO)
    put (printer, " if (%v++, %e) goto again%d;", counter, loop->value, label);
}

/* Print the if or switch STATEMENT.  */

static void
print_branch (struct printer *printer, struct statement *statement)
{
  struct jump_target on_break = printer->on_break;
  if (statement->code == STMT_SWITCH)
    printer->on_break = (struct jump_target){ 0 };
  put (printer, "%s (%e)", statement->code == STMT_IF ? "if" : "switch",
       statement->value);
  print_braced (printer, statement->body);
  if (statement->other)
    {
      put (printer, " else");
      print_braced (printer, statement->other);
    }
  printer->on_break = on_break;
}

/* Print a jump to TARGET, which C spells with KEYWORD.  */

static void
print_jump (struct printer *printer, struct jump_target target,
	    const char *keyword)
{
  if (target.label)
    put (printer, "e = %d; goto to%d;", target.way, target.label);
  else
    put (printer, "%s;", keyword);
}

/* Print STATEMENT, which is no block.  */

void
print_c_statement (struct printer *printer, struct statement *statement)
{
  static const char *const stops[STOP_KINDS]
      = { "trap", "abort", "unreachable" };
  switch (statement->code)
    {
    case STMT_IF:
    case STMT_SWITCH:
      print_branch (printer, statement);
      break;
    case STMT_LOOP:
      print_loop (printer, statement);
      break;
    case STMT_CASE:
      put (printer, "case %d:;", statement->number);
      break;
    case STMT_DEFAULT:
      put (printer, "default:;");
      break;
    case STMT_LABEL:
      put (printer, "to%d:;", source_label (printer, statement->number));
      break;
    case STMT_GOTO:
      put (printer, "goto to%d;", source_label (printer, statement->number));
      break;
    case STMT_BREAK:
      print_jump (printer, printer->on_break, "break");
      break;
    case STMT_CONTINUE:
      print_jump (printer, printer->on_continue, "continue");
      break;
    case STMT_STOP:
      put (printer, "__builtin_%s ();", stops[statement->number]);
      break;
    case STMT_RETURN:
      put (printer,
	   ends_at_label (printer) ? "result = %e; goto to%d;" : "return %e;",
	   statement->value, end_label (printer));
      break;
    default:
      print_simple (printer, statement);
    }
}

/* Print the assertions after STATEMENT.  */

void
print_c_assertions (struct printer *printer, const struct statement *statement)
{
  put (printer, " reconv_assert_converged ();");
  if (statement->code <= STMT_CALL)
    put (printer, " PROBE (%k, %v);", statement->variable);
}
