#include "app/games/mastermind/points.h"

#include <glib/gi18n.h>

const RkRule rk_points_option = {
    RK_POINTS_KEY,
    0,
    1,
    1,
    rk_no_yes,
    .title = N_("Paper Tape and Points"),
    .detail = N_("As in 1976, a bull counts 10 and a hit 1"),
};

gboolean rk_points_are_shown(void) {
  return rk_chosen_value(RK_DISPLAY_SETTINGS, &rk_points_option) != 0;
}
