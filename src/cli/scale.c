#include <stdlib.h>

#include "cli/commands.h"
#include "model/balance/scale.h"
#include "model/typed/typed.h"

static RkExit run(RkCall *call) {
  g_autofree char *arm = NULL;
  const GOptionEntry options[] = {
      {"arm", 0, 0, G_OPTION_ARG_STRING, &arm, "The length from the pivot to a pan (100)", "L"},
      {NULL},
  };
  if (!rk_cli_parse(call, options, 2, 2))
    return RK_EXIT_BAD_INPUT;

  const char *const words[RK_N_SCALE_PARTS] = {call->args[0], call->args[1],
                                               arm != NULL ? arm : G_STRINGIFY(RK_SCALE_USUAL_ARM)};
  RkScale scale = {0};
  for (RkScalePart part = 0; part < RK_N_SCALE_PARTS; part++) {
    RkRefusal refusal = rk_typed_number(rk_span(words[part]), RK_HABIT_POINT, &scale.parts[part]);
    if (refusal == RK_OK)
      refusal = rk_scale_check_part(part, scale.parts[part]);
    if (refusal != RK_OK)
      return rk_cli_refuse(words[part], refusal);
  }

  RkText shortest = {0};
  rk_decimal_write(rk_scale_shortest_arm(&scale), &shortest);
  rk_cli_print_fraction("angle", rk_scale_angle(&scale));
  rk_cli_print_flag("drawable", rk_scale_is_drawable(&scale));
  if (!rk_scale_is_drawable(&scale))
    rk_cli_print_text("shortest-arm", shortest.chars);
  free(shortest.chars);
  return RK_EXIT_OK;
}

const RkCommand rk_scale_command = {
    "scale",
    "LEFT RIGHT [--arm 100]",
    "Print the angle of a balance in degrees, positive when the right is down",
    run,
};
