/* Check My Notes: holds the notes against the clues, off the main thread. */
#pragma once

#include "app/games/mastermind/code-view.h"

gboolean rk_check_notes_is_possible(const RkCodeEditor *editor);

/* Marks the game as assisted. The findings come to the scene and the status line, unless the game
 * changes first. */
void rk_check_notes(RkGameView *view);

GtkWidget *rk_check_notes_add_button(RkGameView *view);
