/* What Puzzles says. Each text is translated and newly allocated. */
#pragma once

#include "draw/mastermind/scene.h"
#include "model/puzzles/puzzles.h"
#include "model/record.h"

/* What to do, with the idea that the puzzle needs. */
char *rk_puzzle_word_task(const RkPuzzles *puzzles);

/* Why `answer`, which does not fit the rows, cannot be the code. */
char *rk_puzzle_word_wrong_answer(const RkPuzzles *puzzles, RkCode answer);

/* How it ended, and what that does for the level. */
char *rk_puzzle_word_result(const RkRecord *finished);

/* Marks the scene as a puzzle's, and labels it. */
void rk_puzzle_label_scene(RkCodeScene *scene, const RkPuzzles *puzzles, bool is_on_ladder);
