#include "app/games/balance/help.h"

#include <glib/gi18n.h>

#include "app/games/balance/high-low-words.h"
#include "app/games/balance/weigh-words.h"
#include "model/balance/weigh.h"

/* `guesses` ends on 0. */
static void picture_game(RkCanvas *canvas, RkHighLowLevel level, const int *guesses, int cursor) {
  RkHighLow game = {38, {level}};
  for (; *guesses != 0; guesses++) {
    const RkMove move = rk_high_low_move(*guesses);
    rk_game_play(&rk_high_low_game, &game, &move);
  }
  RkHighLowScene scene = rk_high_low_captioned_scene(&game);
  scene.tally[0] = scene.line.lesson[0] = '\0';
  scene.line.cursor = cursor;
  rk_compose_high_low(canvas, &scene);
}

static void picture_first_guess(RkCanvas *canvas) {
  picture_game(canvas, RK_HIGH_LOW_HARD, (const int[]){80, 0}, 0);
}

static void picture_closing_in(RkCanvas *canvas) {
  picture_game(canvas, RK_HIGH_LOW_COVERED, (const int[]){54, 31, 0}, 42);
}

static void picture_reading(RkCanvas *canvas) {
  picture_game(canvas, RK_HIGH_LOW_EASY, (const int[]){60, 0}, 0);
}

const RkHelpStep rk_high_low_help[] = {
    {N_("Find the hidden weight"),
     N_("The red weight is a whole number from 10 to 99. Type a guess, or pick one on the number "
        "line, and press Weigh. Your guess goes on the left pan, and the heavier side sinks."),
     picture_first_guess},
    {N_("Read the tilt"),
     N_("The further off you are, the steeper the beam. A mark on the dial stands for about 5, and "
        "for more further out. Easy and Medium count the marks along the number line for you. "
        "Expert allows only 4 guesses, so there you need the dial."),
     picture_reading},
    {N_("Close in"),
     N_("The sign on the pillar compares the pans, even when they look level. The gold stretch of "
        "the line is what is left. Guess its middle every time, and seven guesses are enough. With "
        "the dial covered, seven are all you get."),
     picture_closing_in},
    {NULL},
};

const RkKeyHelp rk_high_low_keys[] = {
    {"0...9", N_("Type a guess")},
    {"Left Right", N_("Lower or higher by 1")},
    {"Page_Down Page_Up", N_("Lower or higher by 10")},
    {"Return", N_("Weigh the guess")},
    {NULL},
};

static void picture_scale(RkCanvas *canvas, RkScale scale) {
  const RkWeighScene scene = rk_weigh_captioned_scene(&scale);
  rk_compose_weigh(canvas, &scene);
}

static void picture_tilt(RkCanvas *canvas) {
  picture_scale(canvas, rk_scale_of_wholes(30, 50, 100));
}

static void picture_slate_away(RkCanvas *canvas) {
  const RkScale scale = rk_scale_of_wholes(30, 50, 400);
  RkWeighScene scene = rk_weigh_captioned_scene(&scale);
  scene.slate_is_away = true;
  rk_compose_weigh(canvas, &scene);
}

static void picture_past_limit(RkCanvas *canvas) {
  picture_scale(canvas, rk_scale_of_wholes(90, 10, 40));
}

const RkHelpStep rk_weigh_help[] = {
    {N_("Load the pans"),
     N_("Pull a pan down to make it heavier, or type its weight. Pull an end of the beam outwards "
        "for a longer arm. The tangent of the angle is the difference in weight divided by the "
        "arm, so a longer arm tilts less."),
     picture_tilt},
    {N_("A formula, not physics"),
     N_("That rule comes from the 2023 program on which Weigh is based. It is no law of levers: a "
        "real balance does not tilt by it. The slate shows the working, and the "
        "button with the cross puts it away."),
     picture_slate_away},
    {N_("The limit is 45°"),
     N_("When the weights differ by more than the arm is long, the beam stays on its end stop and "
        "the scale turns grey. You are told the true angle, and the shortest arm that would do."),
     picture_past_limit},
    {NULL},
};

const RkKeyHelp rk_weigh_keys[] = {
    {"0...9", N_("Type a value for the part in focus")},
    {"minus plus", N_("One step less or more")},
    {"Page_Down Page_Up", N_("Ten steps less or more, in a field")},
    {"s", N_("Put the slate away, or bring it back")},
    {NULL},
};
