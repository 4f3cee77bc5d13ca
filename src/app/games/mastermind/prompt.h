/* What the status line says next on the Mastermind board. */
#pragma once

#include "app/games/mastermind/code-view.h"

/* If the open row holds a guess that was played before, points that out and returns TRUE. */
gboolean rk_prompt_repeat(RkCodeEditor *editor);

/* Says how to go on with the open row. FALSE, with nothing said, if the player has not begun it. */
gboolean rk_prompt_row(RkCodeEditor *editor);

/* For a Set Up whose rows have already ended the game. */
void rk_prompt_finished_set_up(RkCodeEditor *editor);

/* For a person who breaks a code. */
void rk_prompt_breaker(RkCodeEditor *editor);
