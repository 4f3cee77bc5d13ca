#include "app/games/rollers/big-round.h"

#include <glib/gi18n.h>

#include "app/common/system/format.h"
#include "app/games/rollers/dice-words.h"
#include "draw/label.h"

RkDiceVerb rk_big_round_due(const RkBigRound *round) {
  if (rk_big_round_outcome(round) != RK_OUTCOME_PLAYING)
    return RK_NOTHING_DUE;
  return rk_rack_owed(&round->rack) > 0 ? RK_DICE_CLEAR : RK_DICE_ROLL;
}

static const char *title_jackpot(RkOutcome outcome) {
  if (outcome == RK_OUTCOME_PLAYING)
    return _("Clear all nine tiles to win");
  /* Translators: over the prize, when the game has ended */
  return outcome == RK_OUTCOME_WON ? _("Jackpot won") : _("Jackpot missed");
}

RkStageScene rk_big_round_scene(const RkBigRound *round, RkDiceFrame *frame) {
  const char *jackpot = rk_dice_frame_keep(frame, rk_word_jackpot(round->era));
  const RkOutcome outcome =
      frame->rack.is_set_up ? RK_OUTCOME_PLAYING : rk_big_round_outcome(round);
  RkStageScene scene = {
      .rack = frame->rack,
      .plaques = {{title_jackpot(outcome), jackpot, .has_car = rk_era_jackpot_has_car(round->era)}},
      .n_plaques = 1,
      .podiums = {{.markers = round->markers,
                   .marker_left = frame->marker_left,
                   .name_look = frame->names[0]}},
      .ladder.reached = RK_BOARD_TILES - rk_tiles_count(round->rack.tiles),
      .chase_left = frame->chase_left,
  };
  if (rk_era_is_insured(round->era) || round->markers > 0 || frame->rack.is_set_up)
    scene.podiums[0].insurance = _("Insurance");
  for (int i = 1; i < RK_BOARD_TILES; i++)
    scene.ladder.rungs[i - 1] =
        rk_dice_frame_keep(frame, rk_format_money((gint64)i * RK_TILE_DOLLARS));
  scene.ladder.rungs[RK_BOARD_TILES - 1] = _("Jackpot");

  if (outcome == RK_OUTCOME_WON) {
    scene.rack.mood = RK_MOOD_JOY;
    scene.rack.caption = _("All nine!");
    scene.banner = (RkBanner){_("Jackpot!"), jackpot, .entry_left = 1 - frame->event_progress,
                              .has_car = rk_era_jackpot_has_car(round->era)};
  } else if (outcome == RK_OUTCOME_LOST && round->rack.event != RK_RACK_BUST) {
    scene.rack.mood = RK_MOOD_BAD;
    scene.rack.caption = _("A lone 1!");
  }
  return scene;
}

static void tell_end(const RkBigRound *round, const char *who, GString *status) {
  const gboolean has_car = round->rack.tiles == 0 && rk_era_jackpot_has_car(round->era);
  g_autofree char *cash = rk_format_money(round->rack.tiles == 0 ? rk_era_jackpot_cash(round->era)
                                                                 : rk_big_round_dollars(round));
  if (round->rack.tiles == 0)
    rk_add_sentence(status, "%s", _("Jackpot!"));
  else if (round->rack.event != RK_RACK_BUST)
    rk_add_sentence(status, "%s", _("No roll can clear a lone 1."));
  if (who == NULL)
    /* Translators: %s is money */
    rk_add_sentence(status, has_car ? _("You take home %s and a car.") : _("You take home %s."),
                    cash);
  else
    /* Translators: a name, then money */
    rk_add_sentence(status, has_car ? _("%s takes home %s and a car.") : _("%s takes home %s."),
                    who, cash);
}

void rk_big_round_tell(const RkBigRound *round, const char *who, gboolean person, GString *status) {
  const RkDiceVerb due = rk_big_round_due(round);
  rk_tell_rack(status, &round->rack, who);
  if (due == RK_NOTHING_DUE)
    tell_end(round, who, status);
  else if (!person)
    rk_add_sentence(status, "%s", _("Watch it play Big Numbers, or skip."));
  else if (due == RK_DICE_CLEAR)
    rk_ask_for_tiles(status, &round->rack);
  else if (round->rack.event == RK_RACK_FRESH && rk_tiles_count(round->rack.tiles) < RK_BOARD_TILES)
    rk_add_sentence(status, "%s", _("Click the dice to roll. Clear the board for the jackpot."));
  else if (round->rack.event == RK_RACK_FRESH)
    rk_add_sentence(status, "%s",
                    _("Click the dice to roll. Clear all nine tiles for the jackpot."));
  else
    rk_add_sentence(status, "%s", _("Roll again."));
}

RkBrief rk_big_round_brief(const RkBigRound *round) {
  RkBrief brief = {
      .advice = rk_big_round_advise(round),
      .rack = round->rack,
      .terms = rk_big_round_terms(round),
      .is_over = rk_big_round_outcome(round) != RK_OUTCOME_PLAYING,
  };
  RK_LABEL_COPY(brief.goal, _("Chance of the jackpot, with best play"));
  return brief;
}

char *rk_word_jackpot_sign(RkEra era) {
  g_autofree char *jackpot = rk_word_jackpot(era);
  return g_strdup_printf(_("Jackpot: %s"), jackpot);
}

char *rk_word_markers(int markers) {
  return g_strdup_printf(ngettext("%d insurance marker", "%d insurance markers", (gulong)markers),
                         markers);
}
