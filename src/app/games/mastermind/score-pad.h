/* The pad on which a player scores guesses in Computer Guesses, by clicks or by typing. */
#pragma once

#include "app/games/mastermind/code-view.h"

/* Points out the rows whose scores the board has put right. */
void rk_score_pad_flag_slips(RkCodeScene *scene);

/* Turns the tray into the pad. If a score is due, opens it and flags the rows in doubt. */
void rk_score_pad_arrange_scene(RkCodeScene *scene);

/* The same in a view, which also scrolls to that row and gives the pad the focus. */
void rk_score_pad_arrange(RkCodeEditor *editor);

/* The row that awaits its score, or else the last one that could be wrong. */
int rk_score_pad_due_row(const RkCodeScene *scene);

/* Lets the player score or correct `row`. */
void rk_score_pad_open(RkCodeEditor *editor, int row);

/* A click on a number of the pad, or on a row to correct. Other spots are ignored. */
void rk_score_pad_click(RkCodeEditor *editor, int spot);

/* FALSE if the pad is not open, or has no use for the key. */
gboolean rk_score_pad_key(RkCodeEditor *editor, const RkKey *key);

void rk_score_pad_submit(RkCodeEditor *editor);

/* The rest is for Set Up, where the player enters the rows as well as their scores. */

/* Opens the next row, or the pad if a score is due. */
void rk_score_pad_arrange_set_up(RkCodeEditor *editor);

/* For RkCodeViewClass.intercept. */
gboolean rk_score_pad_intercept(RkCodeEditor *editor, int spot);

/* Whether Escape has a score to take back, and so must not cancel the whole of Set Up. */
gboolean rk_score_pad_is_amid_score(const RkCodeEditor *editor);
