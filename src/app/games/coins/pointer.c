#include "app/games/coins/input.h"
#include "model/coins/odd-coin.h"

int rk_coin_of_spot(int spot) {
  if (spot > RK_COIN_SPOT_ON_PAN)
    return spot - RK_COIN_SPOT_ON_PAN;
  return spot >= 1 && spot <= RK_MOST_COINS_SHOWN ? spot : 0;
}

/* A click on the hollow that a coin has left calls it back. */
static void click_in_tray(RkHand *hand, int coin) {
  const RkOddCoin *game = rk_hand_game(hand);
  const gboolean calls_back = game->pans.places[coin] != RK_COIN_OFF && !game->is_released &&
                              rk_hand_coins(hand).count == 0;
  rk_hand_toggle(hand, coin);
  if (calls_back)
    rk_hand_place(hand, RK_COIN_OFF);
}

/* With coins from elsewhere in the hand, the click is meant for the pan under this one. */
static void click_on_pan(RkHand *hand, int coin) {
  const RkCoinPans *pans = &rk_hand_game(hand)->pans;
  const RkCoinList held = rk_hand_coins(hand);
  gboolean brings_others = FALSE;
  for (int i = 0; i < held.count; i++)
    brings_others = brings_others || pans->places[held.coins[i]] != pans->places[coin];
  if (brings_others && !rk_hand_game(hand)->is_released)
    rk_hand_place(hand, pans->places[coin]);
  else
    rk_hand_toggle(hand, coin);
}

void rk_hand_click(RkHand *hand, int spot) {
  if (spot > RK_COIN_SPOT_ON_PAN) {
    click_on_pan(hand, rk_coin_of_spot(spot));
  } else if (spot >= RK_COIN_SPOT_LEDGER) {
    const RkMove move =
        rk_odd_coin_next_result_move(rk_hand_game(hand), spot - RK_COIN_SPOT_LEDGER);
    rk_game_view_play(hand->view, &move);
  } else if (spot >= RK_COIN_SPOT_LEFT_PAN) {
    rk_hand_deliver(hand, spot);
  } else {
    click_in_tray(hand, spot);
  }
}

void rk_hand_right_click(RkHand *hand, int spot) {
  const int coin = rk_coin_of_spot(spot);
  if (coin == 0 || rk_game_view_is_setting_up(hand->view))
    return;
  const int next = (int)(rk_odd_coin_mark(rk_hand_game(hand), coin) + 1) % RK_N_COIN_MARKS;
  rk_game_view_play(hand->view, &(RkMove){RK_COIN_MARK, 2, {next, coin}});
}

gboolean rk_hand_begin_drag(RkHand *hand, int spot, RkPoint point) {
  const int coin = rk_coin_of_spot(spot);
  if (coin == 0)
    return FALSE;
  const RkCanvas *canvas = rk_board_get_canvas(rk_game_view_get_board(hand->view));
  const RkRect place = rk_canvas_find_spot(canvas, spot)->bounds;
  hand->holds[coin] = true;
  hand->dragged = coin;
  hand->drags_from_pan = spot > RK_COIN_SPOT_ON_PAN;
  hand->grip = (RkPoint){rk_rect_center_x(place) - point.x, rk_rect_center_y(place) - point.y};
  hand->pointer = point;
  hand->changed(hand->view);
  return TRUE;
}

void rk_hand_drop(RkHand *hand, int target) {
  if (target != 0)
    rk_hand_deliver(hand, target);
  else
    rk_hand_place(hand, RK_COIN_OFF);
}
