#include <stdlib.h>
#include <string.h>

#include "cli/commands.h"
#include "model/equations/plan.h"
#include "model/equations/reader.h"

/* An equation without quotes comes in pieces, and two equations may be an argument each. */
static char *join_arguments(const RkCall *call) {
  GString *text = g_string_new(call->args[0]);
  for (int i = 1; i < call->n_args; i++) {
    const gboolean is_second = strchr(text->str, '=') != NULL && strlen(call->args[i]) > 1 &&
                               strchr(call->args[i], '=') != NULL;
    g_string_append_printf(text, "%s%s", is_second ? "; " : " ", call->args[i]);
  }
  return g_string_free(text, FALSE);
}

static void print_steps(RkSystem system, const RkSolvingPlan *plan) {
  for (int i = 0; i < plan->n_steps; i++) {
    g_autofree char *name = g_strdup_printf("step %d", i + 1);
    RkText text = {0};
    rk_operation_apply(&plan->steps[i], &system);
    rk_system_write(&system, &text);
    rk_cli_print_text(name, text.chars);
    free(text.chars);
  }
}

static RkExit run(RkCall *call) {
  if (!rk_cli_parse(call, NULL, 1, G_MAXINT))
    return RK_EXIT_BAD_INPUT;
  g_autofree char *text = join_arguments(call);
  RkSystem system;
  RkSolution solution;
  RkSolvingPlan plan;
  RkRefusal refusal = rk_system_read(rk_span(text), &system);
  if (refusal == RK_OK)
    refusal = rk_system_check(&system, &solution, &plan);
  if (refusal != RK_OK)
    return rk_cli_refuse(text, refusal);

  rk_cli_print_int("x", solution.boxes[RK_TERM_X]);
  if (system.count > 1)
    rk_cli_print_int("y", solution.boxes[RK_TERM_Y]);
  rk_cli_print_int("moves", plan.moves);
  print_steps(system, &plan);
  return RK_EXIT_OK;
}

const RkCommand rk_equation_command = {
    "equation",
    "TEXT",
    "Solve an equation such as \"2x + 3 = 11\", or two, and print its par on the scale",
    run,
};
