#include "app/games/rollers/dice-help.h"

#include <glib/gi18n.h>

#include "app/common/system/format.h"
#include "app/games/rollers/dice-scene.h"
#include "app/games/rollers/season-words.h"
#include "draw/rollers/box.h"
#include "draw/rollers/stage.h"

static RkRackScene example(const char *standing, RkRoll roll, RkRackEvent event, RkTiles picked) {
  RkRack rack = {.roll = roll, .event = event, .earned_marker = rk_roll_is_double(roll)};
  rk_tiles_read(rk_span(standing), &rack.tiles);
  RkRackScene scene = rk_rack_scene(&rack, picked);
  scene.caption = rk_rack_caption(&rack, &scene);
  return scene;
}

static void picture_picking(RkCanvas *canvas) {
  const RkStageScene scene = {example("1-9", (RkRoll){3, 5}, RK_RACK_ROLLED, rk_tile(5))};
  rk_compose_stage_excerpt(canvas, &scene);
}

static void picture_bad_roll(RkCanvas *canvas) {
  const RkStageScene scene = {example("2,5,9", (RkRoll){1, 3}, RK_RACK_BUST, 0)};
  rk_compose_stage_excerpt(canvas, &scene);
}

static void picture_contestants(RkCanvas *canvas, RkStageScene scene, int markers, int games) {
  g_autofree char *nothing = rk_format_money(0);
  g_autofree char *winnings = rk_format_money((gint64)games * 900);
  scene.podiums[0] =
      (RkPodium){_("You"),       winnings,          .insurance = "",  .markers = markers,
                 .games = games, .has_games = true, .is_active = true};
  scene.podiums[1] = (RkPodium){_("Computer"), nothing, .insurance = "", .has_games = true};
  rk_compose_stage_excerpt(canvas, &scene);
}

static void picture_doubles(RkCanvas *canvas) {
  const RkStageScene scene = {example("1-3,5-8", (RkRoll){4, 4}, RK_RACK_ROLLED, 0)};
  rk_compose_stage_excerpt(canvas, &scene);
}

static void picture_toss_up(RkCanvas *canvas) {
  const RkStageScene scene = {.quiz = {"7 × 8 = ?", {"54", "56", "63"}, .clock_left = 0.6}};
  picture_contestants(canvas, scene, 0, 0);
}

static void picture_control(RkCanvas *canvas) {
  RkStageScene scene = {example("1-9", (RkRoll){0}, RK_RACK_FRESH, 0)};
  scene.rack.caption = _("Roll or pass?");
  scene.rack.call = _("Pass");
  scene.rack.call_is_quiet = true;
  scene.rack.can_roll = true;
  picture_contestants(canvas, scene, 1, 1);
}

static void picture_prizes(RkCanvas *canvas) {
  static const RkPrize prizes[RK_COLUMNS] = {10, 20, 15};
  g_autoptr(GPtrArray) texts = g_ptr_array_new_with_free_func(g_free);
  RkStageScene scene = {example("1-9", (RkRoll){6, 3}, RK_RACK_ROLLED, 0), .n_plaques = RK_COLUMNS};
  for (int i = 0; i < RK_COLUMNS; i++) {
    g_ptr_array_add(texts, rk_format_money(rk_prize_dollars(prizes[i])));
    scene.plaques[i] =
        (RkPlaque){_(rk_prize_name(prizes[i])), texts->pdata[i], .picture = prizes[i]};
  }
  rk_compose_stage_excerpt(canvas, &scene);
}

static void picture_season(RkCanvas *canvas) {
  const RkChallenger *challenger = rk_challenger(RK_MACHINE_PASCALINE);
  g_autofree char *rung = rk_word_rung(RK_MACHINE_PASCALINE);
  const RkStageScene scene = {.season = {.machine = RK_MACHINE_PASCALINE,
                                         .introduction = rung,
                                         .name = _(challenger->name),
                                         .character = _(challenger->character)}};
  rk_compose_stage_excerpt(canvas, &scene);
}

static void picture_box(RkCanvas *canvas) {
  const RkBoxScene scene = {example("1-3,5-8", (RkRoll){2, 6}, RK_RACK_ROLLED, rk_tile(3)), 9};
  rk_compose_box(canvas, &scene);
}

static void picture_box_bust(RkCanvas *canvas) {
  const RkBoxScene scene = {example("1,2,5", (RkRoll){4, 6}, RK_RACK_BUST, 0), 9};
  rk_compose_box(canvas, &scene);
}

static void picture_one_die(RkCanvas *canvas) {
  const RkBoxScene scene = {example("1,3", (RkRoll){4, 0}, RK_RACK_ROLLED, 0), 9};
  rk_compose_box(canvas, &scene);
}

const RkHelpStep rk_big_numbers_help[] = {
    {N_("Roll, then make the total"),
     N_("Click the dice, then pick any tiles that add up to the roll. For an 8 you could take 8, "
        "or 3 + 5, or 1 + 2 + 5. The bright tiles are those that can help."),
     picture_picking},
    {N_("Avoid a bad roll"),
     N_("If no tiles make the total, the game ends and pays $100 for each tile cleared. A lone 1 "
        "ends it too. Clear all nine for the jackpot."),
     picture_bad_roll},
    {N_("Doubles are insurance"),
     N_("Each double earns a marker, which pays for one bad roll and lets you roll again. The 1974 "
        "rules have no insurance."),
     picture_doubles},
    {0},
};

const RkHelpStep rk_show_help[] = {
    {N_("Win the toss-up"),
     N_("A question comes before every roll. Answer first and rightly to take control; a wrong "
        "answer gives it away. Two people buzz in, and then have five seconds."),
     picture_toss_up},
    {N_("Roll or pass"),
     N_("With control, roll the dice or make your opponent roll. You win the game by clearing the "
        "last tile, or when your opponent rolls a total that no tiles make."),
     picture_control},
    {N_("Make the total"),
     N_("Whoever rolls clears tiles that add up to the roll. Doubles earn a marker, which pays for "
        "one bad roll."),
     picture_picking},
    {N_("Bank prizes, and win to keep them"),
     N_("Clear the last tile of a column to bank its prizes. They are yours if you win that game. "
        "Two games win the match, and the champion plays Big Numbers."),
     picture_prizes},
    {N_("Climb the ladder"),
     N_("A season has seven challengers, each harder than the last. Lose a match, and you meet the "
        "same one again. Beat them all for the trophy. The rules button also has single matches."),
     picture_season},
    {0},
};

const RkHelpStep rk_box_help[] = {
    {N_("Roll, then shut tiles"),
     N_("Click the dice, then pick any tiles that add up to the roll. Keep rolling for as long as "
        "you can."),
     picture_box},
    {N_("The lowest score wins"),
     N_("Your turn ends when no tiles make the total, and the tiles left are your score. Shut them "
        "all for a perfect 0."),
     picture_box_bust},
    {N_("One die or two"),
     N_("Once only low tiles stand, you may choose to roll a single die. The rules button has the "
        "house rules, the scorings and up to four players. Click a player’s card to type a name."),
     picture_one_die},
    {N_("Play a match"),
     N_("With two or more players, any seat can be the computer. Over several rounds, the lowest "
        "total wins.")},
    {0},
};

const RkKeyHelp rk_big_numbers_keys[] = {
    {"r", N_("Roll")},
    {"1...9", N_("Pick a tile, or put it back")},
    {"BackSpace", N_("Put all picks back")},
    {0},
};

const RkKeyHelp rk_show_keys[] = {
    {"n", N_("Next toss-up or game")},
    {"a b c", N_("Answer")},
    {"s l", N_("Buzz in, on the left or the right")},
    {"r", N_("Roll")},
    {"p", N_("Pass")},
    {"1...9", N_("Pick a tile, or put it back")},
    {"BackSpace", N_("Put all picks back")},
    {"Escape", N_("Skip the computer’s turn")},
    {"t", N_("Read the last turns")},
    {0},
};

const RkKeyHelp rk_box_keys[] = {
    {"r", N_("Roll")},
    {"o", N_("Roll one die")},
    {"1...9", N_("Pick a tile, or put it back")},
    {"0 a b", N_("Pick tile 10, 11 or 12")},
    {"BackSpace", N_("Put all picks back")},
    {"n", N_("Next player")},
    {"Escape", N_("Skip the computer’s turn")},
    {"t", N_("Read the last turns")},
    {0},
};
