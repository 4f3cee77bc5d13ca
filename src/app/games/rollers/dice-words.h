/* The words that the dice games share. Results are translated and newly allocated. A `who` is a
 * player's name, or NULL for "you". */
#pragma once

#include <glib.h>

#include "model/rollers/prizes.h"
#include "model/rollers/rack.h"

char *rk_word_tiles(RkTiles tiles);             /* 3 + 5 */
char *rk_word_standing_tiles(RkTiles tiles);    /* 1, 2, 9 */
char *rk_word_clears(RkTiles tiles, int total); /* 8, 1 + 7, 3 + 5 */
char *rk_word_jackpot(RkEra era);

/* Cuts a name to what fits on a board. It takes ownership of `name`, which may be NULL. */
char *rk_shorten_name(char *name);

/* Adds what last happened at the rack: a roll and what came of it, or a clear. */
void rk_tell_rack(GString *text, const RkRack *rack, const char *who);

/* Adds the request to pick tiles, if a total is owed. */
void rk_ask_for_tiles(GString *text, const RkRack *rack);

/* For RkMode.describe_move, with the rack as the move left it. */
char *rk_word_dice_move(const RkMove *move, const RkRack *after);
