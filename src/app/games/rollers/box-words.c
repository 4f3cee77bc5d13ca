#include "app/games/rollers/box-words.h"

#include <glib/gi18n.h>

#include "app/common/play/mode.h"
#include "app/common/system/format.h"
#include "app/games/rollers/dice-words.h"

char *rk_word_box_player(const RkBoxPosition *position, const RkRules *rules, int player) {
  g_return_val_if_fail(player >= 0 && player < position->n_players, NULL);
  if (!position->is_computer[player])
    return rk_player_name(rules, player);
  int n_computers = 0;
  for (int i = 0; i < position->n_players; i++)
    n_computers += position->is_computer[i];
  /* Translators: %d is its seat, where several are the computer's */
  return n_computers > 1 ? g_strdup_printf(_("Computer %d"), player + 1) : g_strdup(_("Computer"));
}

char *rk_word_box_round(const RkBoxPosition *position) {
  return g_strdup_printf(_("Round %d of %d"), position->round + 1, position->n_rounds);
}

static gint64 turn_score(const RkBoxPosition *position) {
  return rk_box_score(position->scoring, position->rack.tiles);
}

/* The earlier rounds and the tiles that stand are kept apart, or a total would leap up as its turn
 * began. */
static char *word_open_total(const RkBoxPosition *position) {
  g_autofree char *earlier =
      rk_format_points((double)rk_box_earlier_score(position, position->player), 0);
  g_autofree char *standing = rk_format_points((double)turn_score(position), 0);
  g_autofree char *sum = g_strconcat(earlier, " + ", standing, NULL);
  return rk_format_unbroken(sum);
}

char *rk_word_box_total(const RkBoxPosition *position, int player) {
  g_return_val_if_fail(player >= 0 && player < position->n_players, NULL);
  if (player > position->player && position->round == 0)
    return NULL;
  if (player == position->player && position->round > 0 && !rk_box_turn_is_over(position))
    return word_open_total(position);
  const gint64 total = rk_box_earlier_score(position, player) +
                       (player == position->player ? turn_score(position) : 0);
  return rk_format_points((double)total, 0);
}

static char *word_chase(const RkBoxPosition *position) {
  const gint64 target = rk_box_score_to_beat(position);
  g_autofree char *score = rk_format_points((double)target, 0);
  if (target == 0)
    return g_strdup(_("Share of the win: only shutting the box will do, for a tie"));
  /* Translators: %s is a number */
  return g_strdup_printf(
      _("Chance to win, playing to score under %s in this turn. A tie is shared."), score);
}

char *rk_word_box_aim(const RkBoxPosition *position, RkBoxAim aim) {
  static const char *const scores[RK_N_BOX_SCORINGS] = {
      [RK_BOX_SUM] = N_("Expected sum of the tiles left, playing for a low score"),
      [RK_BOX_COUNT] = N_("Expected number of tiles left, playing for a low score"),
      [RK_BOX_DIGITS] = N_("Expected score in digits, playing for a low score"),
  };
  switch (aim) {
  case RK_AIM_EARLY_ROUND:
    return g_strdup(
        _("Expected score of this turn. More rounds follow, so it plays for a low one."));
  case RK_AIM_SETTLED:
    return g_strdup(_("Expected score of this turn. It can no longer change who wins."));
  case RK_AIM_LAST:
    return word_chase(position);
  case RK_AIM_FIRST_OF_TWO:
    return g_strdup(
        _("Chance to win, if the other player then plays their best. A tie is shared."));
  case RK_AIM_FIELD:
    return g_strdup(
        _("Chance to win, if those still to come play for a low score. A tie is shared."));
  case RK_AIM_ALONE:
    break;
  }
  return g_strdup(_(scores[position->scoring]));
}

static const RkBoxPosition *position_of(const RkRecord *record) {
  return &((const RkBox *)record->state)->position;
}

/* The `who` of dice-words.h. */
static char *word_mover(const RkRecord *record) {
  const RkBoxPosition *position = position_of(record);
  return position->n_players > 1 ? rk_word_box_player(position, &record->rules, position->player)
                                 : NULL;
}

void rk_box_recount(const RkRecord *record, GString *text) {
  const RkBoxPosition *position = position_of(record);
  g_autofree char *who = word_mover(record);
  g_autofree char *score = rk_format_points((double)turn_score(position), 0);
  rk_tell_rack(text, &position->rack, who);
  if (!rk_box_turn_is_over(position))
    return;
  if (position->rack.tiles == 0)
    rk_add_sentence(text, "%s", _("The box is shut!"));
  else if (position->rack.event != RK_RACK_BUST)
    rk_add_sentence(text, "%s", _("No roll can clear a lone 1."));
  if (who == NULL)
    rk_add_sentence(text, _("Your score is %s."), score);
  else
    /* Translators: a name, then a number */
    rk_add_sentence(text, _("%s scores %s."), who, score);
}

static void tell_winners(const RkRecord *record, GString *status) {
  const RkBoxPosition *position = position_of(record);
  g_autoptr(GString) names = g_string_new("");
  int count = 0;
  for (int i = 0; i < position->n_players; i++) {
    g_autofree char *name = rk_word_box_player(position, &record->rules, i);
    if (rk_box_is_winner(position, i)) {
      rk_add_item(names, name);
      count++;
    }
  }
  if (count == 1)
    rk_add_sentence(status, _("%s wins!"), names->str);
  else
    /* Translators: %s is a list of names */
    rk_add_sentence(status, _("It is a tie: %s."), names->str);
}

static void tell_what_follows(const RkRecord *record, GString *status) {
  const RkBoxPosition *position = position_of(record);
  if (!rk_box_is_over(position)) {
    g_autofree char *next =
        rk_word_box_player(position, &record->rules, (position->player + 1) % position->n_players);
    rk_add_sentence(status, _("Hand the box to %s."), next);
    return;
  }
  if (position->n_players > 1)
    tell_winners(record, status);
  rk_add_sentence(status, "%s", _("Play again?"));
}

void rk_box_tell(const RkRecord *record, GString *status) {
  const RkBoxPosition *position = position_of(record);
  const gboolean is_fresh = position->rack.event == RK_RACK_FRESH;
  const gboolean is_owed = rk_rack_owed(&position->rack) > 0;
  g_autofree char *who = word_mover(record);
  rk_box_recount(record, status);
  if (rk_box_turn_is_over(position))
    tell_what_follows(record, status);
  else if (rk_box_computer_to_move(position))
    rk_add_sentence(status, "%s",
                    is_owed ? _("It is picking tiles…") : _("The computer is about to roll…"));
  else if (is_owed)
    rk_ask_for_tiles(status, &position->rack);
  else if (is_fresh && who == NULL)
    rk_add_sentence(status, "%s", _("Click the dice to roll. Shut as many tiles as you can."));
  else if (is_fresh)
    rk_add_sentence(status, _("%s, click the dice to roll. The lowest score wins."), who);
  else if (rk_box_needs_one_die(position))
    rk_add_sentence(status, "%s", _("Roll again, with one die."));
  else if (rk_box_may_roll_one(position))
    rk_add_sentence(status, "%s", _("Roll again, with one die or two."));
  else
    rk_add_sentence(status, "%s", _("Roll again."));
}
