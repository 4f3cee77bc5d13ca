/* The list of all games. */
#pragma once

#include "model/game.h"

/* Game codes store these numbers: only ever append. */
typedef enum {
  RK_GAME_BIG_NUMBERS,
  RK_GAME_SHOW,
  RK_GAME_SHUT_THE_BOX,
  RK_GAME_SUMS,
  RK_GAME_HIGH_LOW,
  RK_GAME_WEIGH,
  RK_GAME_MASTERMIND,
  RK_GAME_TWO_PLAYERS,
  RK_GAME_COMPUTER_GUESSES,
  RK_GAME_ODD_COIN,
  RK_GAME_EQUATIONS,
  RK_GAME_PUZZLES,
  RK_N_GAMES,
} RkGameNumber;

extern const RkGame *const rk_games[RK_N_GAMES];

/* NULL if no game has that id. */
const RkGame *rk_games_find(RkSpan id);

/* NULL if no game has a kind of mistake with that id. */
const RkPitfall *rk_games_find_pitfall(RkSpan id);

/* RK_N_GAMES for a game that is not in the list. */
RkGameNumber rk_game_number(const RkGame *game);
