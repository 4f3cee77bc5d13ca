/* The solver's best guess: in the open row, and in words. */
#pragma once

#include "app/games/mastermind/code-view.h"

/* Starts the editor's study, unless it is under way. */
void rk_best_guess_ensure(RkGameView *view);

/* Fills the open row with it, and says why. The row takes each better guess that is found, until
 * the player touches it. */
void rk_best_guess_offer(RkGameView *view);

/* Why the study's guess is good, in counts of codes. Newly allocated. */
char *rk_best_guess_explain(const RkCodeEditor *editor);
