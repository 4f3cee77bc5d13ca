/* The figures and charts of one game under one set of rules. */
#pragma once

#include "app/common/widgets/panel.h"
#include "model/history/totals.h"

/* `optimum` is the fewest guesses to be had on average, or 0. */
void rk_statistics_add_cards(RkPanel *panel, const RkGame *game, const RkTotals *totals,
                             double optimum);
