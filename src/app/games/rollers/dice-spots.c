#include "app/games/rollers/dice-spots.h"

#include <glib/gi18n.h>

#include "app/games/rollers/dice-words.h"

RkTableScene rk_table_scene(const RkTable *table, RkTiles picked) {
  const int owed = rk_table_owed(table);
  const gboolean is_bad = table->event == RK_TABLE_INSURED || table->event == RK_TABLE_BUST;
  RkTableScene scene = {
      .standing = table->tiles,
      .picked = picked,
      .flipping = table->cleared,
      .hovered = RK_NO_SPOT,
      .roll = table->event == RK_TABLE_FRESH ? (RkRoll){5, 2} : table->roll,
      .total = is_bad ? rk_roll_total(table->roll) : owed,
      .total_is_bad = is_bad,
      .mood = table->event == RK_TABLE_BUST ? RK_MOOD_BAD : RK_MOOD_CALM,
  };
  if (owed > 0)
    scene.dull = table->tiles & ~picked & ~rk_tiles_completing(table->tiles, picked, owed);
  return scene;
}

const char *rk_table_caption(const RkTable *table, const RkTableScene *scene) {
  if (table->event == RK_TABLE_BUST)
    return _("Bad roll!");
  if (table->event == RK_TABLE_INSURED)
    return _("Insured! Roll again");
  if (table->event == RK_TABLE_ROLLED)
    return table->earned_marker ? _("Doubles!") : _("Make the total");
  if (scene->mood == RK_MOOD_TENSE)
    return _("Risky roll…");
  return scene->can_roll ? _("Roll the dice!") : NULL;
}

void rk_describe_dice(const RkTable *table, RkDiceVerb due, RkSpotState *state) {
  if (table->event == RK_TABLE_FRESH)
    state->name = g_strdup(_("Dice"));
  else if (table->roll.second == 0)
    state->name = g_strdup_printf(_("Dice: %d"), table->roll.first);
  else
    state->name = g_strdup_printf(_("Dice: %d and %d"), table->roll.first, table->roll.second);

  if (rk_table_owed(table) > 0) {
    g_autofree char *clears = rk_word_clears(table->tiles, rk_table_owed(table));
    state->description = g_strdup_printf(_("You can clear: %s."), clears);
  } else if (due == RK_DICE_ROLL) {
    state->description = g_strdup(_("Roll the dice!"));
  }
  state->idle = due != RK_DICE_ROLL && due != RK_DICE_NEXT;
}

void rk_describe_tile(const RkTable *table, RkDiceVerb due, RkTiles picked, int number,
                      RkSpotState *state) {
  const RkTiles completing = rk_tiles_completing(table->tiles, picked, rk_table_owed(table));
  state->pressed = rk_tiles_have(picked, number);
  state->idle = due != RK_DICE_CLEAR || !rk_tiles_have(picked | completing, number);
  if (!rk_tiles_have(table->tiles, number))
    state->name = g_strdup_printf(_("Tile %d, cleared"), number);
  else if (state->pressed)
    state->name = g_strdup_printf(_("Tile %d, picked"), number);
  else if (!state->idle)
    state->name = g_strdup_printf(_("Tile %d, can be picked"), number);
  else
    state->name = g_strdup_printf(_("Tile %d"), number);
}
