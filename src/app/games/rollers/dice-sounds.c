#include "app/games/rollers/dice-sounds.h"

#include "app/common/play/game-view.h"
#include "app/games/rollers/dice-timing.h"
#include "model/rollers/cues.h"
#include "model/rollers/rack.h"

/* Each bounce is at the share of the tumble at which draw/rollers/tray.c has a die on the felt. */
static void add_throw(const RkPerformance *performance, RkBeats *beats) {
  static const struct {
    double share, softer;
    gboolean is_second_die;
  } bounces[] = {{0.4, 0, TRUE}, {0.47, 0, FALSE}, {0.66, 4, TRUE}, {0.77, 4, FALSE}};
  const RkMove *move = rk_record_last_move(rk_game_view_get_record(performance->view));
  const double seconds = performance->suspense;
  rk_beats_add(beats, (RkBeat){RK_SOUND_RATTLE});
  for (size_t i = 0; i < G_N_ELEMENTS(bounces); i++)
    if (move->verb != RK_DICE_ROLL_ONE || !bounces[i].is_second_die)
      rk_beats_add(beats, (RkBeat){RK_SOUND_BOUNCE, bounces[i].share * seconds, bounces[i].softer});
  rk_beats_add(beats, (RkBeat){RK_SOUND_LAND, 0.86 * seconds});
}

/* The tiles go over one after another, as in draw/rollers/tile.c. */
static void add_flips(const RkPerformance *performance, RkBeats *beats) {
  for (int i = 0; i < performance->cue->amount; i++)
    rk_beats_add(beats, (RkBeat){RK_SOUND_FLIP, (0.27 + 0.12 * i) * RK_FLIP_SECONDS});
}

static void add_toss(const RkPerformance *performance, RkBeats *beats) {
  rk_beats_add(beats, (RkBeat){RK_SOUND_SPIN});
  rk_beats_add(beats, (RkBeat){RK_SOUND_CLINK, 0.9 * performance->suspense});
}

const RkCueSound rk_dice_sounds[] = {
    {&rk_cue_rolled, .add_beats = add_throw},
    {&rk_cue_marker_earned, {RK_SOUND_CLINK, 0.36 * RK_MARKER_SECONDS}},
    {&rk_cue_bad_roll, {RK_SOUND_SETBACK}},
    {&rk_cue_marker_spent, {RK_SOUND_BELL, 0.45}},
    {&rk_cue_cleared, .add_beats = add_flips},
    {&rk_cue_fresh_board, {RK_SOUND_SLIDE}},
    {&rk_cue_jackpot, {RK_SOUND_PRIZE, 0.55}},
    {&rk_cue_box_shut, {RK_SOUND_PRIZE, 0.55}},
    {&rk_cue_question_asked, {RK_SOUND_BELL}},
    {&rk_cue_answered_right, {RK_SOUND_RIGHT}},
    {&rk_cue_answered_wrong, {RK_SOUND_WRONG}},
    {&rk_cue_coin_flipped, .add_beats = add_toss},
    {&rk_cue_passed, {RK_SOUND_SLIDE}},
    {&rk_cue_prize_banked, {RK_SOUND_PRIZE, 0.45}},
    {&rk_cue_game_won, {RK_SOUND_FINISH}}, /* the computer's: a person's applause outranks it */
    {0},
};
