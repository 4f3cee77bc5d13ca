#include "app/games/coins/help.h"

#include <glib/gi18n.h>

#include "app/games/coins/scene.h"
#include "model/coins/judge.h"

/* Six coins, after some of the coach's moves. */
static void picture_game(RkCanvas *canvas, RkFlaw fake, int n_moves) {
  RkOddCoin game = {0};
  rk_odd_coin_start(&game, (RkCoinTask){6, fake, .marks_itself = fake == RK_FLAW_EITHER}, 1);
  for (int i = 0; i < n_moves; i++) {
    const RkMove move = rk_odd_coin_best_move(&game);
    rk_odd_coin_play(&game, &move);
  }
  const RkCoinScene scene = rk_coin_scene(&game, false);
  rk_compose_coin_board(canvas, &scene);
}

static void picture_weighing(RkCanvas *canvas) {
  picture_game(canvas, RK_FLAW_HEAVY, 1);
}

static void picture_marks(RkCanvas *canvas) {
  picture_game(canvas, RK_FLAW_EITHER, 1);
}

static void picture_win(RkCanvas *canvas) {
  picture_game(canvas, RK_FLAW_HEAVY, 3);
}

const RkHelpStep rk_odd_coin_help[] = {
    {N_("Weigh the coins"),
     N_("The coins look alike, but one is a fake of another weight. Drag equally many onto each "
        "pan and press Weigh. To move several at once, click them and then a pan."),
     picture_weighing},
    {N_("Keep track"),
     N_("Every weighing stays on the slate. Pick up coins and mark them: ▼ is perhaps heavy, ▲ is "
        "perhaps light, and ✓ is true. On the first levels that is done for you. Coins that stay "
        "off the scale tell you something too."),
     picture_marks},
    {N_("Name the fake"),
     N_("Put it in its dish. You have just enough weighings, and luck cannot win: if another "
        "answer still fits them all, the fake is that one. Each win takes you up a level."),
     picture_win},
    {NULL},
};

const RkKeyHelp rk_odd_coin_keys[] = {
    {"0...9", N_("Pick up coins, like 1 2 5-8")},
    {"l slash", N_("Put them on the left pan")},
    {"r", N_("Put them on the right pan")},
    {"Return", N_("Put them on the right pan, and weigh")},
    {"BackSpace", N_("Take them back, or clear the pans")},
    {"d", N_("Mark them as perhaps heavy")},
    {"u", N_("Mark them as perhaps light")},
    {"t", N_("Mark them as true")},
    {"f", N_("Go to a dish, where Enter names the fake")},
    {NULL},
};
