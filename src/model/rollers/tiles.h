/* Sets of numbered tiles, and the ways to clear a total from them. */
#pragma once

#include "model/text.h"

#define RK_MAX_TILE 12
#define RK_BOARD_TILES 9 /* on the board of The Show and Big Numbers */
#define RK_MAX_CLEARS 15 /* the ways to make 12 from twelve tiles */
#define RK_N_TILE_SETS (1 << RK_MAX_TILE)

/* Tile n is bit n - 1. */
typedef unsigned RkTiles;

typedef struct {
  int count;
  RkTiles sets[RK_MAX_CLEARS];
} RkClears;

static inline RkTiles rk_tile(int number) {
  return 1U << (number - 1);
}

static inline RkTiles rk_tiles_up_to(int highest) {
  return (1U << highest) - 1;
}

static inline bool rk_tiles_have(RkTiles tiles, int number) {
  return (tiles & rk_tile(number)) != 0;
}

static inline bool rk_tiles_include(RkTiles tiles, RkTiles part) {
  return (tiles & part) == part;
}

int rk_tiles_count(RkTiles tiles);
int rk_tiles_sum(RkTiles tiles);

/* The numbers read in order as one: 1, 2 and 5 make 125. */
int64_t rk_tiles_digits(RkTiles tiles);

/* Whether some of the tiles add up to `total`. Choosing none makes 0. */
bool rk_tiles_can_make(RkTiles tiles, int total);

/* Every set that adds up to a `total` of at most 12: fewest tiles first, then by lowest tile. */
RkClears rk_tiles_clears(RkTiles tiles, int total);

/* The tiles that could join `picked` in a set that adds up to `total`. */
RkTiles rk_tiles_completing(RkTiles tiles, RkTiles picked, int total);

/* Writes 1+2+5. */
void rk_tiles_write(RkTiles tiles, RkText *text);

/* Reads a list like 1,2,5 or 1-12, in which no tile comes twice. */
bool rk_tiles_read(RkSpan list, RkTiles *tiles);
