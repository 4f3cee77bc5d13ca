/* The words of a season, and its cards in Statistics. */
#pragma once

#include "app/common/widgets/panel.h"
#include "model/history/results.h"
#include "model/rollers/show.h"

/* "Challenger 3 of 7", newly allocated. */
char *rk_word_rung(RkMachine machine);

/* What the ladder or the trophy says to a screen reader, newly allocated. */
char *rk_word_season(const RkShowPosition *position);

/* Adds how the season stands once a match and its Big Numbers are over. */
void rk_tell_season(GString *text, const RkShowPosition *position);

/* For RkMode.add_statistics. */
void rk_add_best_seasons(RkPanel *panel, const RkResults *results);
