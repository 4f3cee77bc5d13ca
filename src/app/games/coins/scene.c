#include "app/games/coins/scene.h"

#include <glib/gi18n.h>

#include "app/games/coins/words.h"
#include "draw/label.h"

static void fill_ledger(RkCoinScene *scene, const RkOddCoin *game) {
  g_autofree char *title = rk_coin_weighings_left(game);
  RK_LABEL_COPY(scene->ledger_title, title);
  scene->n_lines = game->allowed;
  for (int i = 0; i < game->n_weighings; i++) {
    RkLedgerLine *line = &scene->lines[i];
    line->tilt = game->weighings[i].tilt;
    line->is_editable = scene->is_set_up && i >= game->task.n_given;
    for (int side = 0; side < 2; side++) {
      const RkCoinList list = rk_coins_on(&game->weighings[i].pans, RK_COIN_LEFT + side);
      g_autofree char *coins = rk_coin_list_bare(&list);
      RK_LABEL_COPY(line->sides[side], coins);
    }
  }
}

static void fill_naming(RkCoinScene *scene, const RkOddCoin *game) {
  scene->flaws = game->task.fake;
  RK_LABEL_COPY(scene->naming_title, _("Name the fake"));
  RK_LABEL_COPY(scene->dish_titles[0], rk_coin_dish_name(RK_FLAW_HEAVY));
  RK_LABEL_COPY(scene->dish_titles[1], rk_coin_dish_name(RK_FLAW_LIGHT));
  if (!rk_odd_coin_is_over(game))
    return;
  scene->named = game->named;
  scene->fake = game->fake.coin;
  /* A tick on a wrong answer would say "right". */
  scene->pieces[game->named.coin].mark = RK_COIN_UNMARKED;
  scene->pieces[scene->fake].mark =
      game->fake.flaw == RK_FLAW_HEAVY ? RK_COIN_MARKED_HEAVY : RK_COIN_MARKED_LIGHT;
}

RkCoinScene rk_coin_scene(const RkOddCoin *game, bool is_set_up) {
  RkCoinScene scene = {.n_coins = game->cases.n_coins, .is_set_up = is_set_up};
  /* Once the fake is named the pans are cleared, since its own would be a coin short. */
  if (!rk_odd_coin_is_over(game)) {
    scene.pans = game->pans;
    scene.is_released = game->is_released;
  }
  if (scene.is_released)
    scene.tilt = game->weighings[game->n_weighings - 1].tilt;
  scene.pose.angle = rk_bare_scale_angle(scene.tilt);
  for (int coin = 1; coin <= scene.n_coins; coin++)
    scene.pieces[coin].mark = rk_odd_coin_mark(game, coin);
  fill_ledger(&scene, game);
  if (!is_set_up)
    fill_naming(&scene, game);
  return scene;
}
