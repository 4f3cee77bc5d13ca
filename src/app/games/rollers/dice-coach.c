#include "app/games/rollers/dice-coach.h"

#include <glib/gi18n.h>

#include "app/common/play/measure-words.h"
#include "app/common/system/format.h"
#include "app/games/rollers/dice-grids.h"
#include "app/games/rollers/dice-reasons.h"
#include "app/games/rollers/dice-words.h"

static gboolean is_duel(const RkBrief *brief) {
  return brief->terms.contest == RK_CONTEST_DUEL;
}

static char *word_value(const RkBrief *brief, double value) {
  if (brief->advice.measure == RK_MEASURE_PENALTY)
    return rk_format_points(value, 2);
  return rk_format_percent(value, value > 0 && value < 0.1 ? 2 : 1);
}

static char *word_choice(const RkBrief *brief, const RkDiceChoice *choice) {
  if (choice->verb == RK_DICE_CLEAR)
    return rk_word_tiles(choice->tiles);
  if (choice->verb == RK_DICE_PASS)
    return g_strdup(_("Pass"));
  if (choice->verb == RK_DICE_ROLL_ONE)
    return g_strdup(_("One Die"));
  return g_strdup(is_duel(brief) || brief->advice.n_choices == 1 ? _("Roll") : _("Two Dice"));
}

/* A sentence for a clear after which there is no roll; otherwise NULL. */
static const char *word_last_clear(const RkBrief *brief, const RkDiceChoice *choice) {
  const RkTiles left = brief->rack.tiles & ~choice->tiles;
  if (left == 0)
    return _("It clears the board.");
  if (left != rk_tile(1) || brief->terms.one_die != RK_ONE_DIE_NEVER)
    return NULL;
  return is_duel(brief) ? _("It leaves a lone 1, so the next toss-up decides the game.")
                        : _("It leaves a lone 1, which no roll can clear.");
}

static gboolean is_best(const RkDiceAdvice *advice, const RkDiceChoice *choice) {
  return rk_values_tie(choice->value, advice->value) && choice->prizes == advice->choices[0].prizes;
}

/* The best clear that has all of `tiles`, or the best of all if none has. */
static const RkDiceChoice *clear_with(const RkDiceAdvice *advice, RkTiles tiles) {
  for (int i = 0; i < advice->n_choices; i++)
    if (rk_tiles_include(advice->choices[i].tiles, tiles))
      return &advice->choices[i];
  return &advice->choices[0];
}

/* Returns what was compared, for the grids. */
static RkClearReason tell_reason(GString *text, const RkBrief *brief, RkTiles other,
                                 gboolean in_full) {
  const RkDiceAdvice *advice = &brief->advice;
  const RkDiceChoice *best = &advice->choices[0];
  const RkClearReason reason = rk_reason_compare(&brief->terms, brief->rack.tiles, advice, other);
  if (best->verb != RK_DICE_CLEAR)
    rk_tell_roll_reason(text, &brief->terms, brief->rack.tiles, advice);
  else if (best->tiles == brief->rack.tiles)
    rk_add_sentence(text, "%s", _("It clears the board."));
  else if (advice->n_choices == 1)
    rk_add_sentence(text, "%s", _("It is the only way to make the total."));
  if (reason.why == RK_WHY_TIE &&
      rk_values_tie(advice->value, advice->choices[advice->n_choices - 1].value))
    rk_add_sentence(text, "%s", _("The odds are the same after every clear."));
  else
    rk_tell_clear_reason(text, &reason, in_full);
  if (reason.why == RK_WHY_TIE && clear_with(advice, reason.clears[1])->prizes < best->prizes)
    rk_add_sentence(text, "%s", _("So the prizes decide."));
  return reason;
}

char *rk_brief_hint(const RkBrief *brief, RkTiles picked) {
  g_return_val_if_fail(brief->advice.n_choices > 0, NULL);
  g_autofree char *choice = word_choice(brief, &brief->advice.choices[0]);
  g_autofree char *value = word_value(brief, brief->advice.value);
  GString *text = g_string_new("");
  if (brief->advice.measure == RK_MEASURE_PENALTY)
    /* Translators: a move, like “3 + 5” or “One Die”, then a number */
    rk_add_sentence(text, _("Best: %s, for an expected score of %s."), choice, value);
  else if (is_duel(brief) || brief->terms.shares != NULL)
    /* Translators: a move, like “3 + 5” or “Pass”, then a percentage */
    rk_add_sentence(text, _("Best: %s. Chance to win this game: %s."), choice, value);
  else if (brief->terms.contest == RK_CONTEST_BOX)
    /* Translators: a move, like “3 + 5” or “One Die”, then a percentage */
    rk_add_sentence(text, _("Best: %s. Chance to shut the box: %s."), choice, value);
  else
    /* Translators: a move, like “3 + 5” or “Roll”, then a percentage */
    rk_add_sentence(text, _("Best: %s. Chance of the jackpot: %s."), choice, value);
  tell_reason(text, brief, clear_with(&brief->advice, picked)->tiles, FALSE);
  return g_string_free(text, FALSE);
}

static void sum_up(RkPanel *panel, const RkBrief *brief) {
  g_autofree char *choice = word_choice(brief, &brief->advice.choices[0]);
  g_autofree char *value = word_value(brief, brief->advice.value);
  g_autofree char *headline = rk_measure_state(brief->advice.measure, value);
  /* Translators: %s is a move, like “3 + 5” or “Pass” */
  g_autofree char *gist = g_strdup_printf(_("Best: %s"), choice);
  rk_panel_set_headline(panel, headline);
  rk_panel_set_gist(panel, gist);
}

static RkClearReason add_reason(RkPanel *panel, const char *heading, const RkBrief *brief,
                                RkTiles other) {
  g_autoptr(GString) text = g_string_new("");
  const RkClearReason reason = tell_reason(text, brief, other, TRUE);
  rk_panel_add_heading(panel, heading);
  rk_panel_add_text(panel, text->str);
  return reason;
}

/* Only if there was a better one. */
static void add_last_clear(RkPanel *panel, const RkBrief *before, RkTiles cleared) {
  if (is_best(&before->advice, clear_with(&before->advice, cleared)))
    return;
  g_autofree char *best = rk_word_tiles(before->advice.choices[0].tiles);
  g_autofree char *played = rk_word_tiles(cleared);
  /* Translators: a heading; each %s is tiles, like “3 + 5” */
  g_autofree char *heading = g_strdup_printf(_("Just now: %s was better than %s"), best, played);
  const RkClearReason reason = add_reason(panel, heading, before, cleared);
  rk_add_reason_grids(panel, &reason);
}

/* `counts` are those of its grid, or NULL. */
static char *word_detail(const RkBrief *brief, const RkDiceChoice *choice, const char *counts) {
  if (choice->verb == RK_DICE_PASS)
    return g_strdup(_("The opponent takes the risk, and the chance to clear."));
  g_autofree char *dollars = rk_format_money(choice->prizes);
  GString *text = g_string_new(counts != NULL ? counts : word_last_clear(brief, choice));
  if (choice->prizes > 0) {
    g_string_append_c(text, '\n');
    rk_add_sentence(text, brief->is_guess ? _("It banks about %s.") : _("It banks %s."), dollars);
  }
  return g_string_free(text, FALSE);
}

/* FALSE for a choice that has no grid of its own. */
static gboolean draw_up_grid(const RkBrief *brief, const RkDiceChoice *choice,
                             RkGridFigure *figure) {
  const RkTiles left = brief->rack.tiles & ~choice->tiles;
  const gboolean is_clear = choice->verb == RK_DICE_CLEAR;
  if (choice->verb == RK_DICE_PASS || (is_clear && word_last_clear(brief, choice) != NULL))
    return FALSE;
  rk_grid_figure_init(figure, is_clear ? rk_terms_outlook(&brief->terms, left)
                                       : rk_outlook_of_roll(&brief->terms, left, choice->verb));
  rk_grid_figure_shrink(figure);
  return TRUE;
}

static void add_choices(RkPanel *panel, const RkBrief *brief, gboolean playable) {
  const RkDiceAdvice *advice = &brief->advice;
  rk_panel_add_heading(panel, advice->choices[0].verb == RK_DICE_CLEAR
                                  ? _("Every clear, and the next roll after it")
                                  : _("The choices"));
  for (int i = 0; i < advice->n_choices; i++) {
    const RkDiceChoice *choice = &advice->choices[i];
    g_autofree char *label = word_choice(brief, choice);
    g_autofree char *value = word_value(brief, choice->value);
    /* Translators: %s is the value of the best move, like “61.8%” */
    g_autofree char *best_value = g_strdup_printf(_("%s, best"), value);
    RkGridFigure figure;
    const gboolean has_grid = draw_up_grid(brief, choice, &figure);
    g_autofree char *detail = word_detail(brief, choice, has_grid ? figure.description : NULL);
    rk_panel_add_row(panel, &(RkPanelRow){
                                .label = label,
                                .value = is_best(advice, choice) ? best_value : value,
                                .detail = detail,
                                .has_bar = advice->measure == RK_MEASURE_WIN_CHANCE,
                                .fraction = choice->value,
                                .tone = is_best(advice, choice) ? RK_TONE_GOOD : RK_TONE_ACCENT,
                                .token = playable ? i + 1 : 0,
                                .figure = has_grid ? &figure.spec : NULL,
                            });
  }
}

static void add_next_roll(RkPanel *panel, const RkBrief *brief) {
  const RkDiceAdvice *advice = &brief->advice;
  RkGridFigure figure;
  rk_grid_figure_init(
      &figure, advice->n_choices == 0
                   ? rk_terms_outlook(&brief->terms, brief->rack.tiles)
                   : rk_outlook_of_roll(&brief->terms, brief->rack.tiles, advice->choices[0].verb));
  rk_panel_add_heading(panel, _("Rolls this board can take"));
  rk_panel_add_figure(panel, &figure.spec);
}

static void add_headline(RkPanel *panel, const RkBrief *brief) {
  const int left = rk_tiles_count(brief->rack.tiles);
  g_autofree char *value = word_value(brief, brief->advice.value);
  g_autofree char *tiles =
      g_strdup_printf(ngettext("%d tile left", "%d tiles left", (gulong)left), left);
  if (brief->is_over)
    rk_panel_add_headline(panel, left > 0 ? tiles : _("Board cleared"),
                          _("This board is played out."));
  else
    rk_panel_add_headline(panel, value, brief->goal);
}

void rk_brief_fill_panel(const RkBrief *brief, const RkBrief *before_clear, gboolean playable,
                         RkPanel *panel) {
  const RkDiceAdvice *advice = &brief->advice;
  if (brief->is_pending) {
    rk_panel_add_text(panel, _("Working out the odds…"));
    return;
  }
  add_headline(panel, brief);
  if (before_clear != NULL && !before_clear->is_pending)
    add_last_clear(panel, before_clear, brief->rack.cleared);
  if (brief->is_over)
    return;
  RkClearReason reason = {RK_WHY_NONE};
  if (advice->n_choices > 1) {
    g_autofree char *best = word_choice(brief, &advice->choices[0]);
    /* Translators: %s is a move, like “3 + 5” or “Pass” */
    g_autofree char *heading = g_strdup_printf(_("Best: %s"), best);
    reason = add_reason(panel, heading, brief, advice->choices[0].tiles);
  }
  if (advice->n_choices > 1 || advice->choices[0].verb == RK_DICE_CLEAR) {
    add_choices(panel, brief, playable);
    rk_add_reason_grids(panel, &reason);
    if (playable)
      sum_up(panel, brief);
  } else {
    add_next_roll(panel, brief);
  }
}
