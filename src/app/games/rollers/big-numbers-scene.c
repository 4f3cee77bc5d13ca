#include "app/games/rollers/big-numbers-scene.h"

#include <glib/gi18n.h>

#include "app/common/system/format.h"
#include "app/games/rollers/big-round.h"

static const RkBigRound *round_of(const void *state) {
  return &((const RkBigNumbers *)state)->round;
}

static const RkRack *rack(const void *state) {
  return &round_of(state)->rack;
}

static RkDiceVerb due(const void *state) {
  return rk_big_round_due(round_of(state));
}

static int risk(const void *state) {
  return rk_big_round_risk(round_of(state));
}

static const RkDiceSetUp *set_up(const void *state, RkDiceSetUpLimits *limits) {
  *limits = RK_BIG_SET_UP_LIMITS;
  return &((const RkBigNumbers *)state)->set_up;
}

static void compose(RkDiceFrame *frame, RkCanvas *canvas) {
  const RkBigRound *round = round_of(frame->state);
  const int left = rk_tiles_count(round->rack.tiles);
  RkStageScene scene = rk_big_round_scene(round, frame);
  RkPodium *podium = &scene.podiums[0];
  podium->name = _("Winnings");
  podium->money = rk_dice_frame_keep(frame, rk_format_money(rk_big_round_dollars(round)));
  podium->note = rk_dice_frame_keep(
      frame, g_strdup_printf(ngettext("%d tile left", "%d tiles left", (gulong)left), left));
  podium->is_active = !frame->rack.is_set_up && rk_big_round_outcome(round) != RK_OUTCOME_PLAYING;
  rk_compose_stage(canvas, &scene);
}

static char *name_spot(const void *state, const RkRules *rules, int spot) {
  const RkBigRound *round = round_of(state);
  if (spot == RK_DICE_SPOT_PLAQUE)
    return rk_word_jackpot_sign(round->era);
  g_autofree char *money = rk_format_money(rk_big_round_dollars(round));
  g_autofree char *markers = rk_word_markers(round->markers);
  /* Translators: money, then “2 insurance markers” */
  return g_strdup_printf(_("Winnings: %s, %s"), money, markers);
}

const RkDiceBoard rk_big_numbers_board = {rack, due, risk, set_up, compose, name_spot};
