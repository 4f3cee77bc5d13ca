/* The review's figures in words: as counts that a child can picture, or with their decimals. Each
 * result is newly allocated. */
#pragma once

#include <glib.h>

#include "model/verdict.h"

typedef enum {
  RK_FIGURES_PLAIN,
  RK_FIGURES_EXACT,
} RkFigures;

/* The player's choice, which is kept in the settings. */
RkFigures rk_chosen_figures(void);
void rk_choose_figures(RkFigures figures);

/* What a position is worth: "16 wins in 100 games" or "16.1% to win". Plain words take enough games
 * to show a difference of `gap`, and are NULL for an average. */
char *rk_word_worth(RkFigures figures, RkMeasure measure, double worth, double gap);

/* A change in that, for the better if above 0: "6 fewer wins in 100 games" or "−5.8%". Only a loss
 * has plain words. */
char *rk_word_gain(RkFigures figures, RkMeasure measure, double gain);

/* `gap`, which is how far a move falls short of the `best`, as the words for the two make it. */
double rk_gap_as_worded(RkFigures figures, RkMeasure measure, double best, double gap);
