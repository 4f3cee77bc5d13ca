/* Odd Coin in the real window. */
#include "e2e/driver.h"
#include "model/coins/judge.h"

static void drag_coin(RkDriver *app, int coin, const char *to) {
  g_autofree char *name = g_strdup_printf("Coin %d", coin);
  rk_driver_drag(app, name, to);
}

/* Makes the coach's next move by dragging, and returns how many moves are played after it. */
static int drag_best_move(RkDriver *app, int n_played) {
  g_autoptr(RkRecord) record = rk_driver_saved(app, "odd-coin", n_played);
  const RkMove move = rk_odd_coin_best_move(record->state);
  if (rk_coin_move_names(&move)) {
    const RkCoinCase fake = rk_coin_move_case(&move);
    drag_coin(app, fake.coin, fake.flaw == RK_FLAW_HEAVY ? "Heavy fake" : "Light fake");
    return n_played + 1;
  }
  RkCoinPans pans;
  rk_coin_move_pans(&move, RK_MOST_COINS, &pans);
  for (int coin = 1; coin <= RK_MOST_COINS; coin++)
    if (pans.places[coin] != RK_COIN_OFF) {
      drag_coin(app, coin, pans.places[coin] == RK_COIN_LEFT ? "Left pan" : "Right pan");
      rk_driver_expect_moves(app, "odd-coin", ++n_played);
    }
  rk_input_keys("Return");
  return n_played + 1;
}

static void test_win_by_dragging(void) {
  g_autoptr(RkDriver) app = rk_driver_new();
  g_autoptr(RkRecord) start = rk_test_start("odd-coin", "level=4", 1);
  rk_driver_set(app, "rules", "{'odd-coin-level': <'4'>}");
  rk_driver_set(app, "window-size", "(360, 640)");
  rk_driver_put(app, start);
  rk_driver_launch(app, "--play odd-coin");
  rk_driver_expect(app, "Coin 5, True");
  for (int i = 0, n_played = 0; i < 3; i++)
    n_played = drag_best_move(app, n_played);
  rk_driver_expect_status(app, "You found it");
  rk_driver_click(app, "Next Level");
  rk_driver_expect_status(app, "One of 12 coins");
  rk_driver_expect(app, "Weighing 2");
}

static void test_clicks_keys_hints_and_review(void) {
  g_autoptr(RkDriver) app = rk_driver_new();
  rk_driver_set(app, "rules", "{'odd-coin-level': <'7'>}");
  rk_driver_launch(app, "--play odd-coin --seed 1");
  rk_driver_click(app, "Coin 1");
  rk_driver_click(app, "Coin 2");
  rk_driver_click(app, "Left pan");
  rk_driver_expect(app, "Coin 2, on the left pan");
  rk_input_keys("4 minus 6 Return");
  rk_driver_expect_status(app, "equally many");
  rk_input_keys("3 l h");
  rk_driver_expect_status(app, "Perhaps heavy or light: ");
  rk_input_keys("h");
  rk_driver_expect_status(app, "12 cases would be left, and two weighings tell only 9 apart.");
  rk_input_keys("h");
  rk_driver_expect(app, "Coin 8, on the right pan");

  rk_input_keys("ctrl+z Return");
  rk_driver_expect_status(app, "The pans balance.");
  rk_input_keys("1 space 2 t");
  rk_driver_expect(app, "Coin 1, on the left pan, True");
  rk_input_keys("1 2 f f Return");
  rk_driver_expect_status(app, "Weighing 1 lost the game.");
  g_autoptr(RkRecord) lost = rk_driver_saved(app, "odd-coin", 6);
  g_assert_true(rk_move_equal(rk_record_last_move(lost), &(RkMove){RK_COIN_NAME_LIGHT, 1, {12}}));
  rk_input_keys("ctrl+r");
  rk_driver_expect_text(app, "Weighing 1 lost the game.");

  rk_input_keys("Escape ctrl+e");
  rk_driver_expect_status(app, "Make the weighings");
  rk_input_keys("1 minus 3 slash 4 minus 6 Return");
  rk_driver_expect_status(app, "This cannot be won.");
  rk_driver_click(app, "Weighing 1");
  rk_driver_expect_status(app, "This can be won.");
  rk_input_keys("ctrl+Return");
  rk_driver_expect_status(app, "The right pan is heavier. Put coins on the pans: you have 2");
  rk_driver_drag(app, "On the scale: coin 3", "Right pan");
  rk_driver_expect_status(app, "2 on the left and 4 on the right.");
}

int main(int argc, char **argv) {
  g_test_init(&argc, &argv, NULL);
  g_test_add_func("/odd-coin/win-by-dragging", test_win_by_dragging);
  g_test_add_func("/odd-coin/clicks-keys-hints-and-review", test_clicks_keys_hints_and_review);
  return g_test_run();
}
