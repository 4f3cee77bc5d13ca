/* The figures and charts of one game under one set of rules. */
#pragma once

#include "app/common/play/mode.h"
#include "app/common/widgets/panel.h"
#include "model/history/totals.h"

/* `optimum` is the average score of perfect play, or 0. */
void rk_statistics_add_cards(RkPanel *panel, const RkMode *mode, const RkTotals *totals,
                             double optimum);
