#include "draw/coins/board.h"

#include <math.h>

#include "draw/coins/coin.h"
#include "draw/coins/parts.h"

#define NEARLY_LEVEL 0.2 /* degrees */

static RkCoinState state_of(const RkCoinScene *scene, int coin) {
  if (scene->pieces[coin].is_held)
    return scene->dragged != 0 ? RK_COIN_ALOFT : RK_COIN_HELD;
  return coin == scene->hovered ? RK_COIN_POINTED_AT : RK_COIN_LYING;
}

/* The fake turns over, and is grey on its other side. */
static void compose_coin(RkCanvas *canvas, RkRect square, const RkCoinScene *scene, int coin) {
  RkCoinLook look = {coin, scene->pieces[coin].mark, state_of(scene, coin)};
  if (coin == scene->fake) {
    look.is_fake = scene->masking < 0.5;
    look.turned = 1 - fabs(cos(G_PI * scene->masking));
    look.mark = look.is_fake ? look.mark : RK_COIN_UNMARKED;
  }
  rk_compose_numbered_coin(canvas, square, look);
}

/* Coins that lie still are at the back, and the one under the pointer is in front of all. */
static int height_of(const RkCoinLayout *layout, const RkCoinScene *scene, int coin,
                     RkRect square) {
  if (coin == scene->dragged)
    return 2;
  return scene->pieces[coin].is_held ||
         !rk_rect_equal(square, rk_coin_at_rest(layout, scene, coin));
}

static void compose_coins(RkCanvas *canvas, const RkCoinLayout *layout, const RkCoinScene *scene) {
  RkRect squares[RK_MOST_COINS_SHOWN + 1] = {0};
  int heights[RK_MOST_COINS_SHOWN + 1] = {0};
  for (int coin = 1; coin <= scene->n_coins; coin++) {
    const RkRect hollow = rk_coin_hollow(layout, coin);
    squares[coin] = rk_coin_in_view(layout, scene, coin);
    heights[coin] = height_of(layout, scene, coin, squares[coin]);
    if (!rk_rect_equal(squares[coin], hollow))
      rk_compose_numbered_coin(canvas, hollow,
                               (RkCoinLook){coin, scene->pieces[coin].mark, RK_COIN_AWAY});
  }
  /* From the last, so that no coin's shadow falls on the mark of the one to its left. */
  for (int height = 0; height <= 2; height++)
    for (int coin = scene->n_coins; coin >= 1; coin--)
      if (heights[coin] == height)
        compose_coin(canvas, squares[coin], scene, coin);
}

static void add_pan_spots(RkCanvas *canvas, const RkCoinLayout *layout, const RkCoinScene *scene) {
  for (int side = 0; side < 2; side++) {
    rk_canvas_add_spot(canvas, RK_COIN_SPOT_LEFT_PAN + side, RK_SPOT_ROUNDED,
                       rk_bare_scale_target(&layout->scale, &scene->pose, side));
    for (int coin = 1; coin <= scene->n_coins; coin++)
      if (scene->pans.places[coin] == RK_COIN_LEFT + side)
        rk_canvas_add_spot(canvas, RK_COIN_SPOT_ON_PAN + coin, RK_SPOT_ROUND,
                           rk_coin_at_rest(layout, scene, coin));
  }
}

/* With no sign the bracket is up, so that has to wait until the beam is back out of its way. */
static RkSign sign_of(const RkCoinScene *scene) {
  if (scene->is_released)
    return rk_sign_of(scene->tilt);
  if (fabs(scene->pose.angle) < NEARLY_LEVEL)
    return RK_SIGN_NONE;
  return rk_sign_of(scene->pose.angle < 0 ? RK_TILT_LEFT_DOWN : RK_TILT_RIGHT_DOWN);
}

void rk_compose_coin_board(RkCanvas *canvas, const RkCoinScene *scene) {
  const RkCoinLayout layout = rk_coin_layout(canvas, scene);
  const RkBareScene scale = {
      scene->pose,
      sign_of(scene),
      {scene->target == RK_COIN_SPOT_LEFT_PAN, scene->target == RK_COIN_SPOT_RIGHT_PAN},
  };
  rk_compose_bare_room(canvas, &layout.scale, scene->is_set_up);
  rk_compose_coin_tray(canvas, &layout, scene);
  rk_compose_bare_scale(canvas, &layout.scale, &scale);
  add_pan_spots(canvas, &layout, scene);
  rk_compose_naming(canvas, &layout, scene);
  rk_compose_ledger(canvas, &layout, scene);
  compose_coins(canvas, &layout, scene);
}
