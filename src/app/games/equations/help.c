#include "app/games/equations/help.h"

#include <glib/gi18n.h>

#include "draw/equations/board.h"
#include "model/equations/reader.h"

/* `played` is made first, and `marked` is framed. Either may be NULL. */
static void picture(RkCanvas *canvas, const char *text, const RkOperation *played,
                    const RkOperation *marked) {
  RkEquations game = {0};
  RkSystem system = {0};
  rk_system_read(rk_span(text), &system);
  RkMove move = rk_equations_pose_move(&system);
  rk_game_set_up(&rk_equations_game, &game, &move);
  if (played != NULL) {
    move = rk_equations_move(*played);
    rk_game_play(&rk_equations_game, &game, &move);
  }
  RkEquationsScene scene = rk_equations_scene(&game);
  scene.has_mark = marked != NULL;
  scene.mark = marked != NULL ? *marked : scene.mark;
  scene.lacks_tray = true;
  rk_compose_equations(canvas, &scene);
}

static void picture_both_pans(RkCanvas *canvas) {
  picture(canvas, "2x + 3 = 11", NULL,
          &(RkOperation){RK_OPERATOR_TAKE, 0, RK_ON_BOTH, RK_TERM_UNITS, 3});
}

static void picture_one_pan(RkCanvas *canvas) {
  picture(canvas, "2x + 3 = 11", &(RkOperation){RK_OPERATOR_TAKE, 0, RK_ON_LEFT, RK_TERM_UNITS, 3},
          NULL);
}

static void picture_split(RkCanvas *canvas) {
  const RkOperation split = rk_operation_split(0, 2);
  picture(canvas, "2x = 8", &split, NULL);
}

static void picture_balloons(RkCanvas *canvas) {
  picture(canvas, "2x - 3 = x + 1", NULL, NULL);
}

static void picture_two_scales(RkCanvas *canvas) {
  picture(canvas, "x = y + 2; x + 2y = 11", NULL, NULL);
}

const RkHelpStep rk_equations_help[] = {
    {N_("Do the same to both pans"),
     N_("Every box marked x weighs the same. Get one alone on its pan, with the beam level. Click "
        "a "
        "pile to take that much from both pans, or drag pieces to the pillar one by one. Click a "
        "piece in the tray to add it to both."),
     picture_both_pans},
    {N_("One pan tips the beam"),
     N_("Drag a piece onto one pan, or away from it, and the pans are no longer equal. Do the same "
        "to the other pan, and they are level again."),
     picture_one_pan},
    {N_("Split, and open the box"),
     N_("The ÷ button splits both pans into equal parts, and keeps one. Par is the fewest moves "
        "that "
        "solve the puzzle. Several of the same pieces in a row, on both pans, count as one move."),
     picture_split},
    {N_("Balloons lift"),
     N_("A balloon lifts 1, so it cancels a weight of 1. Click a bunch to add that much to both "
        "pans, and the balloons are gone."),
     picture_balloons},
    {N_("Swap equals"),
     N_("At level 5 there are two kinds of box. When a pan holds nothing but boxes, drag them to "
        "the "
        "other scale, or press the button with two arrows. There they give way to what they "
        "equal."),
     picture_two_scales},
    {NULL},
};

const RkKeyHelp rk_equations_keys[] = {
    {"Return", N_("Take the pile from both pans, or add the piece to both")},
    {"l r", N_("The same on the left or the right pan alone")},
    {"2...9", N_("Split both pans into that many parts")},
    {"s", N_("Swap equals on the other scale")},
    {NULL},
};
