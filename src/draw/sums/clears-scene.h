/* The table of clears: for each total of two dice, its chance and the sets of tiles that make it.
 */
#pragma once

#include "draw/canvas.h"
#include "model/rollers/dice.h"

#define RK_LOWEST_TOTAL 2
#define RK_N_TOTALS (RK_MAX_ROLL - RK_LOWEST_TOTAL + 1)
#define RK_N_CLEARS_BOARDS 4

typedef enum {
  RK_CLEARS_SPOT_BOARD = 200, /* plus the number of the board */
  RK_CLEARS_SPOT_TOTAL = 300, /* plus the total */
} RkClearsSpot;

typedef struct {
  RkTiles tiles;
  int highest_tile;
  int board; /* the chosen one */
  int hovered;
  const char *boards[RK_N_CLEARS_BOARDS]; /* NULL for a picture without the choice */
  const char *bad_roll;
  char chances[RK_N_TOTALS][24];
} RkClearsScene;

void rk_compose_clears(RkCanvas *canvas, const RkClearsScene *scene);

/* The clears of a total, like "5", "1+4" and "2+3", with `joint` between them. Newly allocated. */
char *rk_clears_text(RkTiles tiles, int total, const char *joint);
