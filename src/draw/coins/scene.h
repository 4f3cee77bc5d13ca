/* What a picture of Odd Coin shows. */
#pragma once

#include "draw/balance/swing.h"
#include "draw/rect.h"
#include "model/coins/levels.h"
#include "model/coins/moves.h"

#define RK_MOST_COINS_SHOWN (RK_MOST_SUSPECTS + 1)

/* A coin's spot is its place in the tray, which stays put and keeps its size wherever the coin
 * goes. That spot has the coin's number. */
typedef enum {
  RK_COIN_SPOT_LEFT_PAN = RK_MOST_COINS_SHOWN + 1,
  RK_COIN_SPOT_RIGHT_PAN,
  RK_COIN_SPOT_HEAVY, /* where the fake is named */
  RK_COIN_SPOT_LIGHT,
  RK_COIN_SPOT_LEDGER,                                           /* and on, for each weighing */
  RK_COIN_SPOT_ON_PAN = RK_COIN_SPOT_LEDGER + RK_MOST_WEIGHINGS, /* plus a coin's number */
} RkCoinSpot;

/* A weighing, as the ledger has it. */
typedef struct {
  char sides[2][128]; /* empty until it is made */
  RkTilt tilt;
  int is_editable;
} RkLedgerLine;

typedef struct {
  RkCoinMark mark;
  bool is_held;
  RkRect from; /* where it glides from */
} RkCoinPiece;

typedef struct {
  int n_coins;
  RkCoinPiece pieces[RK_MOST_COINS_SHOWN + 1];
  double glide; /* the part of their way that the coins have yet to go, from 1 to 0 */

  RkCoinPans pans;
  RkPose pose;
  bool is_released;
  RkTilt tilt;

  int n_lines;
  RkLedgerLine lines[RK_MOST_WEIGHINGS];

  RkFlaw flaws; /* that can be named; none in Set Up */
  RkCoinCase named;
  int fake;       /* the coin that is unmasked, or 0 */
  double masking; /* from 1, when it still looks like the rest, to 0 */

  int hovered;     /* the coin under the pointer, or 0 */
  int dragged;     /* the coin that the others in the hand follow, or 0 */
  RkPoint pointer; /* where its middle is */
  int target;      /* the pan or dish that would take the hand, or 0 */
  bool is_set_up;

  char ledger_title[64];
  char naming_title[64];
  char dish_titles[2][48];
} RkCoinScene;
