/* Where the tiles and the prizes lie in one game of The Show. */
#pragma once

#include "model/rollers/dice.h"
#include "model/rollers/prizes.h"

#define RK_COLUMNS 3
#define RK_ROWS 3
#define RK_MAX_COLUMN_PRIZES 5

/* Prizes left in a column go on to the next match as the value of a rule, so they are packed into
 * one number: a digit in base 25 for each. */
#define RK_MAX_PACKED_COLUMN (25 * 25 * 25 * 25 * 25 - 1)

/* All that the contestants can see. */
typedef struct {
  RkEra era;
  int layout[RK_BOARD_TILES];        /* the tile in each place, row by row */
  RkPile columns[RK_COLUMNS];        /* empty in 1974 */
  RkPrize found[RK_BOARD_TILES + 1]; /* in 1974, what was under each cleared tile */
} RkShowBoard;

/* Lays out the tiles and prizes for a match's game number `game`, from 0. In 1978 the prizes still
 * in the columns stay.*/
void rk_show_board_deal(RkShowBoard *board, uint64_t seed, int game);

RkTiles rk_show_board_column(const RkShowBoard *board, int column);

/* Whether, in 1987, one roll can take the whole column. */
bool rk_show_board_is_hot(const RkShowBoard *board, int column);

/* Whether `cleared` takes the last of a column's `standing` tiles. */
bool rk_show_board_finishes(const RkShowBoard *board, int column, RkTiles standing,
                            RkTiles cleared);

/* The dollars that a clear banks; in 1974, where prizes are hidden, what it can expect to. */
int rk_show_board_worth(const RkShowBoard *board, RkTiles standing, RkTiles cleared);

/* In 1974, turns over the `cleared` tiles and fills in `found`. */
void rk_show_board_uncover(RkShowBoard *board, uint64_t seed, int game, RkTiles cleared);

int32_t rk_column_pack(const RkPile *column);
RkPile rk_column_unpack(int32_t packed);
