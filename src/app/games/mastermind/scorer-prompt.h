/* What the status line says to a person who scores the computer's guesses. */
#pragma once

#include "app/games/mastermind/code-view.h"

void rk_prompt_scorer(RkCodeEditor *editor);

/* Says which scores the board has put right, if any, and then `next`. */
void rk_prompt_after_slips(RkCodeEditor *editor, const char *next);

/* Says that the scores still contradict each other, now that `row` has been corrected. */
void rk_prompt_failed_correction(RkCodeEditor *editor, int row);

void rk_prompt_impossible_score(RkCodeEditor *editor, RkScore score);

/* Says why a text that was submitted is no score. */
void rk_prompt_refused_score(RkCodeEditor *editor, const char *typed);
