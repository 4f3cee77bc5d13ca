#include "model/registry/games.h"

#include "model/balance/high-low.h"
#include "model/balance/weigh.h"
#include "model/coins/odd-coin.h"
#include "model/equations/equations.h"
#include "model/mastermind/computer-guesses.h"
#include "model/mastermind/two-players.h"
#include "model/puzzles/puzzles.h"
#include "model/rollers/box.h"
#include "model/rollers/show.h"
#include "model/sums/sums.h"

const RkGame *const rk_games[RK_N_GAMES] = {
    [RK_GAME_BIG_NUMBERS] = &rk_big_numbers_game,
    [RK_GAME_SHOW] = &rk_show_game,
    [RK_GAME_SHUT_THE_BOX] = &rk_box_game,
    [RK_GAME_SUMS] = &rk_sums_game,
    [RK_GAME_HIGH_LOW] = &rk_high_low_game,
    [RK_GAME_WEIGH] = &rk_weigh_game,
    [RK_GAME_MASTERMIND] = &rk_you_guess_game,
    [RK_GAME_TWO_PLAYERS] = &rk_two_players_game,
    [RK_GAME_COMPUTER_GUESSES] = &rk_computer_guesses_game,
    [RK_GAME_ODD_COIN] = &rk_odd_coin_game,
    [RK_GAME_EQUATIONS] = &rk_equations_game,
    [RK_GAME_PUZZLES] = &rk_puzzles_game,
};

const RkGame *rk_games_find(RkSpan id) {
  for (int i = 0; i < RK_N_GAMES; i++)
    if (rk_span_is(id, rk_games[i]->id))
      return rk_games[i];
  return NULL;
}

const RkPitfall *rk_games_find_pitfall(RkSpan id) {
  for (int i = 0; i < RK_N_GAMES; i++)
    for (const RkPitfall *pitfall = rk_games[i]->pitfalls; pitfall != NULL && pitfall->id != NULL;
         pitfall++)
      if (rk_span_is(id, pitfall->id))
        return pitfall;
  return NULL;
}

RkGameNumber rk_game_number(const RkGame *game) {
  RkGameNumber number = 0;
  while (number < RK_N_GAMES && rk_games[number] != game)
    number++;
  return number;
}
