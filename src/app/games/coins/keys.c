/* A weighing is typed as it is written: 1 2 3 / 4 5 6, and Enter. */
#include <glib/gi18n.h>

#include "app/games/coins/input.h"
#include "model/coins/refusals.h"

static void end_number(RkHand *hand) {
  const RkCoinList held = rk_hand_coins(hand);
  for (int i = 0; i < held.count; i++)
    hand->holds[held.coins[i]] = true;
  hand->typed = hand->run_from = 0;
}

/* A digit extends the number before it if that makes a coin, and otherwise begins another. */
static void type_digit(RkHand *hand, int digit) {
  const int n_coins = rk_hand_game(hand)->cases.n_coins;
  if (hand->typed != 0 && hand->typed * 10 + digit > n_coins)
    end_number(hand);
  const int number = hand->typed * 10 + digit;
  hand->is_typing = TRUE;
  if (number < 1 || number > n_coins) {
    rk_game_view_refuse(hand->view, "%s", _(rk_refused_no_such_coin.text));
    return;
  }
  hand->typed = number;
  hand->changed(hand->view);
}

static void type_dash(RkHand *hand) {
  const int first = hand->typed;
  end_number(hand);
  hand->run_from = first;
}

static void take_back(RkHand *hand) {
  const RkCoinPans *pans = &rk_hand_game(hand)->pans;
  if (hand->typed != 0) {
    hand->typed /= 10;
    hand->changed(hand->view);
  } else if (rk_hand_coins(hand).count > 0) {
    rk_hand_place(hand, RK_COIN_OFF);
  } else if (rk_coin_pans_check(pans) != &rk_refused_no_coins_on_pans) {
    rk_game_view_play(hand->view, &(RkMove){RK_COIN_LOAD});
  }
}

/* Only a step towards naming, since that ends the game: Enter or Space has to follow. */
static void go_to_dish(RkHand *hand) {
  RkBoard *board = rk_game_view_get_board(hand->view);
  const RkFlaw fake = rk_hand_game(hand)->task.fake;
  const gboolean goes_on =
      fake == RK_FLAW_EITHER && rk_board_get_focused(board) == RK_COIN_SPOT_HEAVY;
  end_number(hand);
  hand->is_typing = FALSE;
  rk_board_set_focused(board,
                       fake == RK_FLAW_LIGHT || goes_on ? RK_COIN_SPOT_LIGHT : RK_COIN_SPOT_HEAVY);
  gtk_widget_grab_focus(GTK_WIDGET(board));
  rk_game_view_refresh(hand->view);
}

/* FALSE while there is nothing to weigh, which leaves the key to the button in focus. */
static gboolean enter(RkHand *hand) {
  const RkOddCoin *game = rk_hand_game(hand);
  const int focused = rk_board_get_focused(rk_game_view_get_board(hand->view));
  const gboolean holds_coins = rk_hand_coins(hand).count > 0;
  const gboolean is_at_target = focused >= RK_COIN_SPOT_LEFT_PAN && focused <= RK_COIN_SPOT_LIGHT;
  const gboolean is_loading =
      !game->is_released && rk_coins_on(&game->pans, RK_COIN_LEFT).count > 0;
  if (holds_coins && is_at_target && !hand->is_typing)
    rk_hand_deliver(hand, focused);
  else if (!is_loading && !hand->is_typing)
    return FALSE;
  else if (rk_odd_coin_weighings_left(game) == 0)
    go_to_dish(hand);
  else if (!holds_coins || rk_hand_place(hand, RK_COIN_RIGHT) == RK_OK)
    rk_hand_weigh(hand);
  return TRUE;
}

static gboolean press_letter(RkHand *hand, char letter) {
  const gboolean plays = !rk_game_view_is_setting_up(hand->view);
  if (letter == 'l' || letter == 'r')
    rk_hand_place(hand, letter == 'l' ? RK_COIN_LEFT : RK_COIN_RIGHT);
  else if (plays && (letter == 'd' || letter == 'u'))
    rk_hand_mark(hand, letter == 'd' ? RK_COIN_MARKED_HEAVY : RK_COIN_MARKED_LIGHT);
  else if (plays && letter == 't')
    rk_hand_mark(hand, RK_COIN_MARKED_TRUE);
  else if (plays && letter == 'f')
    go_to_dish(hand);
  else
    return FALSE;
  return TRUE;
}

static gboolean press_command(RkHand *hand, const RkKey *key) {
  switch (key->keyval) {
  case GDK_KEY_slash:
  case GDK_KEY_KP_Divide:
    rk_hand_place(hand, RK_COIN_LEFT);
    return TRUE;
  case GDK_KEY_Return:
    return enter(hand);
  case GDK_KEY_Escape:
    if (rk_hand_coins(hand).count == 0)
      return FALSE;
    rk_hand_put_down(hand);
    return TRUE;
  default:
    end_number(hand);
    hand->is_typing = FALSE;
    return press_letter(hand, key->letter);
  }
}

gboolean rk_hand_key(RkHand *hand, const RkKey *key) {
  const guint keyval = key->keyval;
  if (key->digit != RK_NO_DIGIT)
    type_digit(hand, key->digit);
  else if (hand->is_typing && (keyval == GDK_KEY_space || keyval == GDK_KEY_comma))
    end_number(hand);
  else if (keyval == GDK_KEY_minus || keyval == GDK_KEY_KP_Subtract)
    type_dash(hand);
  else if (keyval == GDK_KEY_BackSpace || keyval == GDK_KEY_Delete)
    take_back(hand);
  else if (keyval != GDK_KEY_Shift_L && keyval != GDK_KEY_Shift_R)
    return press_command(hand, key);
  else
    return FALSE; /* some layouts need it in the middle of a number */
  return TRUE;
}
