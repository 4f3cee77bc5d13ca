#include "app/games/coins/hand.h"

#include <glib/gi18n.h>

#include "model/coins/refusals.h"

static const RkReason refused_empty_hand = {
    N_("Pick up a coin first: click it, or type its number.")};
static const RkReason refused_several_fakes = {N_("Only one coin is the fake.")};
static const RkReason refused_same_weighing = {
    N_("That weighing is made. Move a coin to begin the next.")};

const RkOddCoin *rk_hand_game(const RkHand *hand) {
  return rk_game_view_get_state(hand->view);
}

gboolean rk_hand_can_play(const RkHand *hand) {
  return rk_game_view_is_live(hand->view) && !rk_odd_coin_is_over(rk_hand_game(hand));
}

RkCoinList rk_hand_coins(const RkHand *hand) {
  RkCoinList list = {0};
  for (int coin = 1; coin <= RK_MOST_COINS_SHOWN; coin++)
    if (hand->holds[coin] || coin == hand->typed ||
        (hand->run_from != 0 && coin > hand->run_from && coin < hand->typed))
      list.coins[list.count++] = coin;
  return list;
}

void rk_hand_empty(RkHand *hand) {
  *hand = (RkHand){hand->view, hand->changed};
}

void rk_hand_put_down(RkHand *hand) {
  rk_hand_empty(hand);
  hand->changed(hand->view);
}

void rk_hand_toggle(RkHand *hand, int coin) {
  g_return_if_fail(coin >= 1 && coin <= rk_hand_game(hand)->cases.n_coins);
  hand->holds[coin] = !hand->holds[coin];
  hand->changed(hand->view);
}

static RkRefusal refuse(RkHand *hand, RkRefusal refusal) {
  rk_hand_put_down(hand);
  rk_game_view_refuse(hand->view, "%s", _(refusal->text));
  return refusal;
}

static RkRefusal play(RkHand *hand, RkMove move) {
  const RkRefusal refusal = rk_game_view_play(hand->view, &move);
  return refusal != RK_OK ? refuse(hand, refusal) : RK_OK;
}

RkRefusal rk_hand_place(RkHand *hand, RkCoinPlace place) {
  const RkOddCoin *game = rk_hand_game(hand);
  const RkCoinList held = rk_hand_coins(hand);
  if (held.count == 0)
    return refuse(hand, &refused_empty_hand);
  const gboolean starts_afresh = game->is_released && !hand->drags_from_pan;
  RkCoinPans pans = starts_afresh ? (RkCoinPans){0} : game->pans;
  gboolean moves = starts_afresh && place != RK_COIN_OFF;
  for (int i = 0; i < held.count; i++) {
    moves = moves || game->pans.places[held.coins[i]] != place;
    pans.places[held.coins[i]] = (uint8_t)place;
  }
  if (place != RK_COIN_OFF && rk_coins_on(&pans, place).count > RK_MOST_ON_A_PAN)
    return refuse(hand, &rk_refused_too_many_coins);
  if (moves)
    return play(hand, rk_coin_pans_move(RK_COIN_LOAD, &pans));
  rk_hand_put_down(hand);
  return RK_OK;
}

void rk_hand_mark(RkHand *hand, RkCoinMark mark) {
  const RkCoinList held = rk_hand_coins(hand);
  gboolean all_bear_it = TRUE;
  for (int i = 0; i < held.count; i++)
    all_bear_it = all_bear_it && rk_odd_coin_mark(rk_hand_game(hand), held.coins[i]) == mark;
  RkRefusal refusal = held.count == 0 ? refuse(hand, &refused_empty_hand) : RK_OK;
  for (int done = 0; done < held.count && refusal == RK_OK;) {
    RkMove move = {RK_COIN_MARK, 1, {all_bear_it ? RK_COIN_UNMARKED : mark}};
    while (done < held.count && move.n_values <= RK_MOST_MARKED)
      move.values[move.n_values++] = held.coins[done++];
    refusal = play(hand, move);
  }
}

void rk_hand_deliver(RkHand *hand, int spot) {
  g_return_if_fail(spot >= RK_COIN_SPOT_LEFT_PAN && spot <= RK_COIN_SPOT_LIGHT);
  const RkCoinList held = rk_hand_coins(hand);
  const RkFlaw flaw = spot == RK_COIN_SPOT_HEAVY ? RK_FLAW_HEAVY : RK_FLAW_LIGHT;
  if (spot <= RK_COIN_SPOT_RIGHT_PAN)
    rk_hand_place(hand, spot == RK_COIN_SPOT_LEFT_PAN ? RK_COIN_LEFT : RK_COIN_RIGHT);
  else if (held.count != 1)
    refuse(hand, held.count == 0 ? &refused_empty_hand : &refused_several_fakes);
  else
    play(hand, rk_coin_name_move((RkCoinCase){held.coins[0], flaw}));
}

void rk_hand_weigh(RkHand *hand) {
  const RkOddCoin *game = rk_hand_game(hand);
  if (game->is_released && rk_odd_coin_weighings_left(game) > 0)
    refuse(hand, &refused_same_weighing);
  else
    play(hand, rk_coin_pans_move(RK_COIN_WEIGH, &game->pans));
}
