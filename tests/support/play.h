/* Setting up and playing games in the words of a record. */
#pragma once

#include <glib.h>

#include "app/common/storage/record-autoptr.h"

/* A new game. `rules` is like "level=expert tiles=12", or "" for the usual ones. */
RkRecord *rk_test_start(const char *game, const char *rules, guint64 seed);
RkRecord *rk_test_start_game(const RkGame *game, const char *rules, guint64 seed);

/* Tries one move, like "clear 3+5". */
RkRefusal rk_test_try(RkRecord *record, const char *move);

/* Makes moves that have to be legal, like "roll; clear 3+5". */
void rk_test_play(RkRecord *record, const char *moves);

/* A new game under any rules that make one. */
RkRecord *rk_test_start_random(const RkGame *game, RkRng *rng);

/* Makes random legal moves until the game is over, or `most` are made. */
void rk_test_play_random(RkRecord *record, RkRng *rng, int most);
