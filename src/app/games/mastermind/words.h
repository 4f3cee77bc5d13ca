/* Codes, scores and pieces in the player's language. Each text is newly allocated. */
#pragma once

#include "app/common/board/board.h"
#include "draw/mastermind/scene.h"
#include "model/solver/strategy.h"

char *rk_word_code(RkCode code); /* 0 1 2 3 */
char *rk_word_bulls(int bulls);
char *rk_word_hits(int hits);

/* With the points put away (points.h), both give "1 bull, 2 hits". */
char *rk_word_score(RkScore score);       /* 1 bull, 2 hits, score 12 */
char *rk_word_short_score(RkScore score); /* 12 */

/* Guess 2: 4 5 6 7, 1 bull, 1 hit, score 11 */
char *rk_word_clue(int row, const RkClue *clue);

/* Why `guess` cannot be the secret, given that it does not fit that row. */
char *rk_word_broken_clue(const RkMastermind *board, RkCode guess, int row);

/* This one is constant. */
const char *rk_word_strategy(RkStrategy strategy);

/* Fills in the texts that are painted on the board: the scene's words and its banner, which depends
 * on `is_puzzle`. */
void rk_word_label_scene(RkCodeScene *scene);

/* For screen readers, which hear no more than the scene shows. */
void rk_word_describe_spot(const RkCodeScene *scene, int spot, RkSpotState *state);
