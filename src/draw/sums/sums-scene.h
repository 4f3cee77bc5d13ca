/* The Sums board: the numbers as tiles, a chart, every sum, and the ways to make the chosen one. */
#pragma once

#include "draw/sums/sums-layout.h"
#include "model/typed/typed.h"

typedef enum {
  RK_SUMS_SPOT_ADD,
  RK_SUMS_SPOT_CHART,
  RK_SUMS_SPOT_LOWER_SUMS,
  RK_SUMS_SPOT_HIGHER_SUMS,
  RK_SUMS_SPOT_EARLIER_CHOICES,
  RK_SUMS_SPOT_LATER_CHOICES,
  /* Add a place in the list of numbers to the first of these, and one in `sums` to the others. */
  RK_SUMS_SPOT_TILE = 100,
  RK_SUMS_SPOT_SUM = 1 << 21,
  RK_SUMS_SPOT_CHOICE = 2 << 21,
} RkSumsSpot;

typedef struct {
  const RkSumTable *table;
  int chosen; /* a place in its `sums` */
  RkHabit habit;
  int hovered;   /* a spot, or RK_NO_SPOT */
  double growth; /* of the bars, 0 to 1 */
  const char *sums_title;
  const char *choices_title;
  const char *chart_caption;
  const char *invitation;              /* shown while there are no numbers */
  char *(*format_count)(gint64 count); /* for the figures over the bars; NULL for none */
} RkSumsScene;

void rk_compose_sums(RkCanvas *canvas, const RkSumsScene *scene);

/* As the board writes them, with a true minus sign. Both are newly allocated. */
char *rk_sums_number_text(RkDecimal number, RkHabit habit);
char *rk_sums_choice_text(const RkAddends *addends, RkChoice choice, RkHabit habit);
