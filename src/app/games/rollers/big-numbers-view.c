#include <glib/gi18n.h>

#include "app/common/system/format.h"
#include "app/games/rollers/big-round.h"
#include "app/games/rollers/dice-words.h"
#include "app/games/rollers/views.h"

struct _RkBigNumbersView {
  RkDiceView parent_instance;
};

G_DEFINE_FINAL_TYPE(RkBigNumbersView, rk_big_numbers_view, RK_TYPE_DICE_VIEW)

static const RkBigRound *round_of(const void *state) {
  return &((const RkBigNumbers *)state)->round;
}

static const RkRack *rack(const void *state) {
  return &round_of(state)->rack;
}

static RkDiceVerb due(const void *state) {
  return rk_big_round_due(round_of(state));
}

static gboolean is_exposed(const void *state) {
  return rk_big_round_is_exposed(round_of(state));
}

static void compose(RkDiceView *self, RkCanvas *canvas, RkDiceFrame *frame) {
  const RkBigRound *round = round_of(frame->state);
  const int left = rk_tiles_count(round->rack.tiles);
  RkStageScene scene = rk_big_round_scene(round, frame);
  RkPodium *podium = &scene.podiums[0];
  podium->name = _("Winnings");
  podium->money = rk_dice_frame_keep(frame, rk_format_money(rk_big_round_dollars(round)));
  podium->note = rk_dice_frame_keep(
      frame, g_strdup_printf(ngettext("%d tile left", "%d tiles left", (gulong)left), left));
  podium->is_active = rk_big_round_outcome(round) != RK_OUTCOME_PLAYING;
  rk_compose_stage(canvas, &scene);
}

static void present(RkDiceView *self, GString *status, gboolean moved) {
  const RkBigRound *round = round_of(rk_dice_view_get_state(self));
  rk_big_round_tell(round, NULL, TRUE, status);
  if (rk_big_round_outcome(round) != RK_OUTCOME_PLAYING)
    rk_add_sentence(status, "%s", _("Play again?"));
  if (moved)
    rk_big_round_react(round, self, TRUE);
}

static RkBrief brief(RkDiceView *self, const void *state) {
  return rk_big_round_brief(round_of(state));
}

static void describe(RkDiceView *self, int spot, RkSpotState *state) {
  const RkBigRound *round = round_of(rk_dice_view_get_state(self));
  g_autofree char *money = rk_format_money(rk_big_round_dollars(round));
  g_autofree char *markers = rk_word_markers(round->markers);
  state->name = spot == RK_DICE_SPOT_PLAQUE
                    ? rk_word_jackpot_sign(round->era)
                    /* Translators: money, then “2 insurance markers” */
                    : g_strdup_printf(_("Winnings: %s, %s"), money, markers);
}

static void rk_big_numbers_view_class_init(RkBigNumbersViewClass *klass) {
  RkDiceViewClass *dice_class = RK_DICE_VIEW_CLASS(klass);
  dice_class->rack = rack;
  dice_class->due = due;
  dice_class->is_exposed = is_exposed;
  dice_class->compose = compose;
  dice_class->present = present;
  dice_class->brief = brief;
  dice_class->describe = describe;
}

static void rk_big_numbers_view_init(RkBigNumbersView *self) {
}
