/* Boards that are composed from a record, with no widget. */
#include "app/games/mastermind/modes.h"
#include "support/in-app.h"
#include "support/play.h"

static RkCanvas *compose(const RkMode *mode, const char *secret, const char *moves) {
  const RkRules rules = rk_game_usual_rules(mode->game);
  g_autoptr(RkRecord) draft = rk_record_new_draft(mode->game, &rules, 1, NULL);
  rk_test_play(draft, secret);
  g_autoptr(RkRecord) game = rk_record_from_here(draft, NULL);
  rk_test_play(game, moves);
  RkCanvas *canvas = rk_canvas_new(966, 498);
  mode->compose(game, canvas);
  return canvas;
}

static bool look_alike(const RkMode *mode, const char *moves) {
  g_autoptr(RkCanvas) one = compose(mode, "hide 4271", moves);
  g_autoptr(RkCanvas) other = compose(mode, "hide 9812", moves);
  return rk_canvases_look_alike(one, other);
}

static void test_secret_is_covered(void) {
  g_assert_true(look_alike(&rk_you_guess_mode, "guess 0356"));
  g_assert_true(look_alike(&rk_two_players_mode, "guess 0356"));
  g_assert_true(look_alike(&rk_computer_guesses_mode, "guess 0356"));
  g_assert_false(look_alike(&rk_you_guess_mode, "guess 0356; give-up"));
}

int main(int argc, char **argv) {
  g_test_init(&argc, &argv, NULL);
  g_test_add_func("/code-pictures/secret-is-covered", test_secret_is_covered);
  return rk_test_run_in_app();
}
