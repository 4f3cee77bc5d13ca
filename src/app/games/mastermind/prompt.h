/* What the status line says next on the Mastermind board. */
#pragma once

#include "app/games/mastermind/code-view.h"

/* If the open row holds a guess that was played before, points that out and returns TRUE. */
gboolean rk_prompt_repeat(RkCodeEditor *editor);

/* Says how to go on with the open row. FALSE, with nothing said, if the player has not begun it. */
gboolean rk_prompt_row(RkCodeEditor *editor);

/* For a person who breaks a code, and for one who scores the computer's guesses. */
void rk_prompt_breaker(RkCodeEditor *editor);
void rk_prompt_scorer(RkCodeEditor *editor);

/* Says how a digit is now marked. */
void rk_prompt_mark(RkCodeEditor *editor, int digit);

/* Says that the scores still contradict each other, now that `row` has been corrected. */
void rk_prompt_failed_correction(RkCodeEditor *editor, int row);

void rk_prompt_impossible_score(RkCodeEditor *editor, RkScore score);

/* Says why a text that was submitted is no score. */
void rk_prompt_refused_score(RkCodeEditor *editor, const char *typed);
