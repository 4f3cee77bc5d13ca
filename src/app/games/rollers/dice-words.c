#include "app/games/rollers/dice-words.h"

#include <glib/gi18n.h>

#include "app/common/system/format.h"

#define LONGEST_NAME 18 /* characters */

char *rk_word_tiles(RkTiles tiles) {
  g_autoptr(GString) text = g_string_new("");
  for (int n = 1; n <= RK_MAX_TILE; n++)
    if (rk_tiles_have(tiles, n))
      g_string_append_printf(text, "%s%d", text->len > 0 ? " + " : "", n);
  return rk_format_unbroken(text->str);
}

char *rk_word_standing_tiles(RkTiles tiles) {
  GString *list = g_string_new("");
  for (int n = 1; n <= RK_MAX_TILE; n++) {
    g_autofree char *number = g_strdup_printf("%d", n);
    if (rk_tiles_have(tiles, n))
      rk_add_item(list, number);
  }
  return g_string_free(list, FALSE);
}

char *rk_word_clears(RkTiles tiles, int total) {
  const RkClears clears = rk_tiles_clears(tiles, total);
  GString *list = g_string_new("");
  for (int i = 0; i < clears.count; i++) {
    g_autofree char *set = rk_word_tiles(clears.sets[i]);
    rk_add_item(list, set);
  }
  return g_string_free(list, FALSE);
}

char *rk_shorten_name(char *name) {
  g_autofree char *bare = name != NULL ? rk_format_without_marks(name) : NULL;
  if (bare == NULL || g_utf8_strlen(bare, -1) <= LONGEST_NAME)
    return name;
  g_free(name);
  g_autofree char *start = g_utf8_substring(bare, 0, LONGEST_NAME - 1);
  g_autofree char *shortened = g_strconcat(start, "…", NULL);
  return rk_format_isolated(shortened);
}

char *rk_word_jackpot(RkEra era) {
  g_autofree char *cash = rk_format_money(rk_era_jackpot_cash(era));
  /* Translators: a prize; %s is a sum of money */
  return rk_era_jackpot_has_car(era) ? g_strdup_printf(_("%s and a car"), cash) : g_strdup(cash);
}

static void tell_dice(GString *text, RkRoll roll, const char *who) {
  if (who == NULL && roll.second == 0)
    rk_add_sentence(text, _("You rolled %d."), roll.first);
  else if (who == NULL)
    rk_add_sentence(text, _("You rolled %d and %d."), roll.first, roll.second);
  else if (roll.second == 0)
    /* Translators: here and below, a leading %s is a player's name, or “Computer” */
    rk_add_sentence(text, _("%s rolled %d."), who, roll.first);
  else
    rk_add_sentence(text, _("%s rolled %d and %d."), who, roll.first, roll.second);
}

static void tell_clear(GString *text, RkTiles cleared, const char *who) {
  g_autofree char *tiles = rk_word_tiles(cleared);
  if (who == NULL)
    /* Translators: %s is tiles, like “3 + 5” */
    rk_add_sentence(text, _("You cleared %s."), tiles);
  else
    /* Translators: a player's name, then tiles like “3 + 5” */
    rk_add_sentence(text, _("%s cleared %s."), who, tiles);
}

void rk_tell_rack(GString *text, const RkRack *rack, const char *who) {
  const int total = rk_roll_total(rack->roll);
  if (rack->event == RK_RACK_CLEARED)
    tell_clear(text, rack->cleared, who);
  else if (rack->event != RK_RACK_FRESH)
    tell_dice(text, rack->roll, who);

  if (rack->event == RK_RACK_ROLLED && rack->earned_marker)
    rk_add_sentence(text, "%s", _("Doubles earn an insurance marker."));
  else if (rack->event == RK_RACK_INSURED && rack->earned_marker)
    rk_add_sentence(text, _("No tiles make %d, but doubles insure themselves."), total);
  else if (rack->event == RK_RACK_INSURED)
    rk_add_sentence(text, _("No tiles make %d, which costs an insurance marker."), total);
  else if (rack->event == RK_RACK_BUST)
    rk_add_sentence(text, _("No tiles make %d."), total);
}

void rk_ask_for_tiles(GString *text, const RkRack *rack) {
  if (rk_rack_owed(rack) > 0)
    rk_add_sentence(text, _("Pick tiles that add up to %d."), rk_rack_owed(rack));
}

char *rk_word_dice_move(const RkMove *move, const RkRack *after) {
  g_autofree char *tiles = rk_word_tiles(after->cleared);
  switch (move->verb) {
  case RK_DICE_ROLL:
    return g_strdup_printf(_("Roll: %d and %d"), after->roll.first, after->roll.second);
  case RK_DICE_ROLL_ONE:
    return g_strdup_printf(_("Roll one die: %d"), after->roll.first);
  case RK_DICE_CLEAR:
    /* Translators: %s is tiles, like “3 + 5” */
    return g_strdup_printf(_("Clear %s"), tiles);
  case RK_DICE_PASS:
    return g_strdup(_("Pass"));
  default:
    return g_strdup(_("Next Player"));
  }
}
