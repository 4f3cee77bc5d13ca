/* What the status line says next on the Mastermind board. */
#pragma once

#include "app/games/mastermind/code-view.h"

/* Points out a full row that was played before, and returns TRUE. */
gboolean rk_prompt_repeat(RkCodeTable *table);

/* Says how to go on with the row, and returns TRUE. An empty row is left to the caller. */
gboolean rk_prompt_row(RkCodeTable *table);

/* For a person who breaks a code, and for one who scores the computer's guesses. */
void rk_prompt_breaker(RkCodeTable *table);
void rk_prompt_scorer(RkCodeTable *table);

/* Says that the scores still contradict each other, now that `row` has been corrected. */
void rk_prompt_failed_correction(RkCodeTable *table, int row);

void rk_prompt_impossible_score(RkCodeTable *table, RkScore score);

/* For a text that gives the pad no score: while it is being typed, and once it is submitted. */
void rk_prompt_unfinished_score(RkCodeTable *table, const char *typed);
void rk_prompt_refused_score(RkCodeTable *table, const char *typed);
