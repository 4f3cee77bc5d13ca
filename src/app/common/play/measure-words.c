#include "app/common/play/measure-words.h"

#include <glib/gi18n.h>

#include "app/common/system/format.h"

const char *rk_measure_title(RkMeasure measure) {
  static const char *const titles[] = {
      [RK_MEASURE_WIN_CHANCE] = N_("Chance to win"),
      [RK_MEASURE_GUESSES] = N_("Expected guesses: lower is better"),
      [RK_MEASURE_PENALTY] = N_("Expected score: lower is better"),
      [RK_MEASURE_MOVES] = N_("Moves needed in all: lower is better"),
  };
  return _(titles[measure]);
}

char *rk_measure_format(RkMeasure measure, double value) {
  if (measure == RK_MEASURE_WIN_CHANCE)
    return rk_format_percent(value, 1);
  if (measure == RK_MEASURE_MOVES)
    return rk_format_number(value, 0);
  return measure == RK_MEASURE_PENALTY ? rk_format_points(value, 2) : rk_format_number(value, 2);
}

char *rk_measure_state(RkMeasure measure, const char *figure) {
  if (measure == RK_MEASURE_WIN_CHANCE)
    return g_strdup_printf(_("Chance to win: %s"), figure);
  if (measure == RK_MEASURE_MOVES)
    return g_strdup_printf(_("Moves needed in all: %s"), figure);
  return g_strdup_printf(
      measure == RK_MEASURE_GUESSES ? _("Expected guesses: %s") : _("Expected score: %s"), figure);
}
