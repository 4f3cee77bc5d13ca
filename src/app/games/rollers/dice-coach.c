#include "app/games/rollers/dice-coach.h"

#include <glib/gi18n.h>

#include "app/common/play/measure-words.h"
#include "app/common/system/format.h"
#include "app/games/rollers/dice-words.h"
#include "draw/bar-chart.h"

#define CHART_HEIGHT 92

static char *word_value(const RkBrief *brief, double value) {
  if (brief->advice.measure == RK_MEASURE_PENALTY)
    return rk_format_points(value, 2);
  return rk_format_percent(value, value > 0 && value < 0.1 ? 2 : 1);
}

static char *word_ways(int ways) {
  return rk_format_percent((double)ways / RK_DICE_WAYS, 0);
}

static char *word_choice(const RkBrief *brief, const RkDiceChoice *choice) {
  if (choice->verb == RK_DICE_CLEAR)
    return rk_word_tiles(choice->tiles);
  if (choice->verb == RK_DICE_PASS)
    return g_strdup(_("Pass"));
  if (choice->verb == RK_DICE_ROLL_ONE)
    return g_strdup(_("One Die"));
  return g_strdup(brief->is_duel || brief->advice.n_choices == 1 ? _("Roll") : _("Two Dice"));
}

/* The safer way to roll, where the rules leave a choice. */
static int safest_dice(const RkBrief *brief, RkTiles tiles) {
  return rk_one_die_allowed(brief->one_die, tiles) &&
                 rk_dice_bad_ways(1, tiles) < rk_dice_bad_ways(2, tiles)
             ? 1
             : 2;
}

static void tell_risk(GString *text, int n_dice, RkTiles tiles) {
  g_autoptr(GString) totals = g_string_new("");
  int count = 0;
  for (int total = n_dice; total <= n_dice * RK_DIE_FACES; total++) {
    g_autofree char *number = rk_format_int(total);
    if (!rk_tiles_can_make(tiles, total)) {
      rk_add_item(totals, number);
      count++;
    }
  }
  g_autofree char *risk = word_ways(rk_dice_bad_ways(n_dice, tiles));
  if (count == 0)
    rk_add_sentence(text, "%s",
                    n_dice == 1 ? _("No roll of one die is bad.") : _("No roll is bad."));
  else if (n_dice == 1)
    /* Translators: a list of numbers, then a percentage */
    rk_add_sentence(text, _("Bad with one die: %s (%s of rolls)."), totals->str, risk);
  else
    /* Translators: a list of numbers, then a percentage */
    rk_add_sentence(
        text,
        ngettext("Bad roll: %s (a risk of %s).", "Bad rolls: %s (a risk of %s).", (gulong)count),
        totals->str, risk);
}

static void tell_clear(GString *text, const RkBrief *brief, const RkDiceChoice *choice) {
  const RkTiles left = brief->rack.tiles & ~choice->tiles;
  g_autofree char *dollars = rk_format_money(choice->prizes);
  if (left == 0)
    rk_add_sentence(text, "%s", _("It clears the board."));
  else if (left == rk_tile(1) && brief->is_duel)
    rk_add_sentence(text, "%s", _("It leaves a lone 1, so the next toss-up decides the game."));
  else if (left == rk_tile(1) && brief->one_die == RK_ONE_DIE_NEVER)
    rk_add_sentence(text, "%s", _("It leaves a lone 1, which no roll can clear."));
  else
    tell_risk(text, safest_dice(brief, left), left);

  if (choice->prizes > 0 && brief->is_guess)
    rk_add_sentence(text, _("It banks about %s."), dollars);
  else if (choice->prizes > 0)
    rk_add_sentence(text, _("It banks %s."), dollars);
}

static int risk_after(const RkBrief *brief, const RkDiceChoice *choice) {
  const RkTiles left = brief->rack.tiles & ~choice->tiles;
  return rk_dice_bad_ways(safest_dice(brief, left), left);
}

static const char *reason_to_clear(const RkBrief *brief) {
  const RkDiceAdvice *advice = &brief->advice;
  const RkDiceChoice *best = &advice->choices[0];
  int n_safer = 0;
  int n_riskier = 0;
  for (int i = 1; i < advice->n_choices; i++) {
    n_safer += risk_after(brief, &advice->choices[i]) < risk_after(brief, best);
    n_riskier += risk_after(brief, &advice->choices[i]) > risk_after(brief, best);
  }
  if (best->tiles == brief->rack.tiles)
    return _("It clears the board.");
  if (advice->n_choices == 1)
    return _("It is the only way to make the total.");
  if (brief->is_level)
    return _("Each leaves even odds, so the prizes decide.");
  if (rk_values_tie(best->value, advice->choices[advice->n_choices - 1].value))
    return _("All these clears are worth the same.");
  if (brief->is_duel && n_safer > 0)
    return _("A riskier board hurts the opponent more than you.");
  if (n_safer > 0)
    return _("Riskier now, but better in the long run.");
  if (n_riskier == advice->n_choices - 1)
    return _("It leaves the least risk of a bad roll.");
  return _("It leaves the best tiles for later rolls.");
}

static const char *reason_to_roll(const RkBrief *brief) {
  const RkTiles tiles = brief->rack.tiles;
  const gboolean is_safe = rk_dice_bad_ways(2, tiles) == 0;
  if (brief->advice.n_choices == 1)
    return _("There is nothing to choose before this roll.");
  if (!brief->is_duel)
    return rk_dice_bad_ways(1, tiles) < rk_dice_bad_ways(2, tiles)
               ? _("One die is safer, but two clear more.")
               : _("Two dice reach the totals that these tiles need.");
  if (rk_values_tie(brief->advice.value, brief->advice.choices[1].value))
    return _("Rolling and passing are worth the same.");
  if (is_safe)
    return _("No roll is bad, so nothing is at risk.");
  return brief->is_insured ? _("Insurance covers a bad roll.")
                           : _("The roll has more to gain than to lose.");
}

static const char *reason(const RkBrief *brief) {
  switch (brief->advice.choices[0].verb) {
  case RK_DICE_CLEAR:
    return reason_to_clear(brief);
  case RK_DICE_PASS:
    return _("The roll has more to lose than to gain.");
  case RK_DICE_ROLL_ONE:
    return _("The tiles left suit the low totals of one die.");
  default:
    return reason_to_roll(brief);
  }
}

static char *word_detail(const RkBrief *brief, const RkDiceChoice *choice, gboolean with_reason) {
  if (with_reason && (choice->verb != RK_DICE_CLEAR || choice->tiles == brief->rack.tiles))
    return g_strdup(reason(brief));
  GString *text = g_string_new("");
  if (with_reason)
    rk_add_sentence(text, "%s", reason(brief));
  if (choice->verb == RK_DICE_CLEAR)
    tell_clear(text, brief, choice);
  else if (choice->verb == RK_DICE_PASS)
    rk_add_sentence(text, "%s", _("The opponent takes the risk, and the chance to clear."));
  else
    tell_risk(text, choice->verb == RK_DICE_ROLL_ONE ? 1 : 2, brief->rack.tiles);
  return g_string_free(text, FALSE);
}

char *rk_brief_hint(const RkBrief *brief) {
  g_autofree char *choice = word_choice(brief, &brief->advice.choices[0]);
  g_autofree char *value = word_value(brief, brief->advice.value);
  GString *text = g_string_new("");
  if (brief->advice.measure == RK_MEASURE_PENALTY)
    /* Translators: a move, like “3 + 5” or “One Die”, then a number */
    rk_add_sentence(text, _("Best: %s, for an expected score of %s."), choice, value);
  else if (brief->is_box)
    /* Translators: a move, like “3 + 5” or “One Die”, then a percentage */
    rk_add_sentence(text, _("Best: %s. Chance to shut the box: %s."), choice, value);
  else if (brief->is_duel)
    /* Translators: a move, like “3 + 5” or “Pass”, then a percentage */
    rk_add_sentence(text, _("Best: %s. Chance to win this game: %s."), choice, value);
  else
    /* Translators: a move, like “3 + 5” or “Roll”, then a percentage */
    rk_add_sentence(text, _("Best: %s. Chance of the jackpot: %s."), choice, value);
  rk_add_sentence(text, "%s", reason(brief));
  return g_string_free(text, FALSE);
}

/* Longer is better. Values are drawn against the best one, since the chances of a long shot would
 * all look like 0. */
static double bar_length(const RkBrief *brief, double value) {
  const double best = brief->advice.value;
  if (brief->is_duel)
    return value;
  if (brief->advice.measure == RK_MEASURE_PENALTY)
    return value > 0 ? best / value : 1;
  return best > 0 ? value / best : 0;
}

static void sum_up(RkPanel *panel, RkMeasure measure, const char *value, const char *choice) {
  g_autofree char *headline = rk_measure_state(measure, value);
  /* Translators: %s is a move, like “3 + 5” or “Pass” */
  g_autofree char *gist = g_strdup_printf(_("Best: %s"), choice);
  rk_panel_set_headline(panel, headline);
  rk_panel_set_gist(panel, gist);
}

static void add_choices(const RkBrief *brief, gboolean playable, RkPanel *panel) {
  const RkDiceAdvice *advice = &brief->advice;
  rk_panel_add_heading(panel, advice->choices[0].verb == RK_DICE_CLEAR
                                  ? _("Every clear, and the board it leaves")
                                  : _("The choices"));
  for (int i = 0; i < advice->n_choices; i++) {
    const RkDiceChoice *choice = &advice->choices[i];
    const gboolean is_best =
        rk_values_tie(choice->value, advice->value) && choice->prizes == advice->choices[0].prizes;
    g_autofree char *label = word_choice(brief, choice);
    g_autofree char *value = word_value(brief, choice->value);
    /* Translators: %s is the value of the best move, like “61.8%” */
    g_autofree char *best_value = g_strdup_printf(_("%s, best"), value);
    const gboolean is_advised = playable && i == 0;
    g_autofree char *detail = word_detail(brief, choice, is_advised);
    if (is_advised)
      sum_up(panel, advice->measure, value, label);
    rk_panel_add_row(panel, &(RkPanelRow){
                                .label = label,
                                .value = is_best ? best_value : value,
                                .detail = detail,
                                .has_bar = TRUE,
                                .fraction = bar_length(brief, choice->value),
                                .tone = is_best ? RK_TONE_GOOD : RK_TONE_ACCENT,
                                .token = playable ? i + 1 : 0,
                            });
  }
}

static void add_chart(RkPanel *panel, const char *heading, int n_dice, RkTiles tiles) {
  RkBarChart chart = {0};
  for (int total = n_dice; total <= n_dice * RK_DIE_FACES; total++) {
    RkBar *bar = &chart.bars[chart.n_bars++];
    bar->value = rk_dice_ways(n_dice, total);
    bar->hollow = !rk_tiles_can_make(tiles, total);
    bar->tone = bar->hollow ? RK_TONE_BAD : RK_TONE_GOOD;
    g_snprintf(bar->label, sizeof bar->label, "%d", total);
  }
  g_autoptr(GString) risk = g_string_new("");
  tell_risk(risk, n_dice, tiles);
  rk_panel_add_heading(panel, heading);
  rk_panel_add_figure(
      panel, &(RkFigureSpec){rk_paint_bar_chart, &chart, sizeof chart, CHART_HEIGHT, risk->str});
  rk_panel_add_text(panel, risk->str);
}

static void add_ending(RkPanel *panel, int left) {
  g_autofree char *tiles =
      g_strdup_printf(ngettext("%d tile left", "%d tiles left", (gulong)left), left);
  rk_panel_add_headline(panel, left > 0 ? tiles : _("Board cleared"),
                        _("This board is played out. The coach goes on with the next one."));
}

void rk_brief_fill_panel(const RkBrief *brief, gboolean playable, RkPanel *panel) {
  const RkDiceAdvice *advice = &brief->advice;
  const RkDiceChoice *best = &advice->choices[0];
  g_autofree char *value = word_value(brief, advice->value);
  if (brief->is_over) {
    add_ending(panel, rk_tiles_count(brief->rack.tiles));
    return;
  }
  rk_panel_add_headline(panel, value, brief->goal);
  if (advice->n_choices > 1 || best->verb == RK_DICE_CLEAR)
    add_choices(brief, playable, panel);

  const RkTiles left = brief->rack.tiles & ~best->tiles;
  g_autofree char *tiles = rk_word_tiles(best->tiles);
  /* Translators: %s is tiles, like “3 + 5” */
  g_autofree char *after = g_strdup_printf(_("Rolls the board can take after %s"), tiles);
  if (left != 0 && best->verb == RK_DICE_CLEAR)
    add_chart(panel, after, safest_dice(brief, left), left);
  else if (left != 0)
    add_chart(panel, _("Rolls this board can take"), best->verb == RK_DICE_ROLL_ONE ? 1 : 2, left);
}
