#include "app/shell/review/review-words.h"

#include <glib/gi18n.h>
#include <math.h>

#include "app/common/play/measure-words.h"
#include "app/common/system/format.h"

#define MOST_LISTED 150

static char *format_amount(RkMeasure measure, double value) {
  g_autofree char *figure = rk_measure_format(measure, value);
  const int moves = (int)value;
  if (measure == RK_MEASURE_WIN_CHANCE)
    /* Translators: %s is a chance, like 16.1% */
    return g_strdup_printf(_("%s to win"), figure);
  if (measure == RK_MEASURE_MOVES)
    return g_strdup_printf(ngettext("%d move", "%d moves", moves), moves);
  /* Translators: %s is an average, like 5.35. If no one form suits them all, put it last. */
  return g_strdup_printf(measure == RK_MEASURE_GUESSES ? _("%s guesses") : _("%s points"), figure);
}

static char *format_gain(RkMeasure measure, double gain) {
  g_autofree char *size = rk_measure_format(measure, fabs(gain));
  if (gain == 0)
    return g_strdup("✓");
  if (measure == RK_MEASURE_WIN_CHANCE) {
    g_autofree char *change = g_strconcat(gain > 0 ? "+" : "−", size, NULL);
    return rk_format_left_to_right(change);
  }
  const int moves = (int)fabs(gain);
  if (measure == RK_MEASURE_MOVES && gain > 0)
    return g_strdup_printf(ngettext("%d move fewer", "%d moves fewer", moves), moves);
  if (measure == RK_MEASURE_MOVES)
    return g_strdup_printf(ngettext("%d more move", "%d more moves", moves), moves);
  if (measure == RK_MEASURE_GUESSES)
    /* Translators: in these four, %s is a number like 0.25 */
    return g_strdup_printf(gain > 0 ? _("%s fewer guesses") : _("%s more guesses"), size);
  return g_strdup_printf(gain > 0 ? _("%s fewer points") : _("%s more points"), size);
}

/* A move from `position`, such as "Clear 3 + 5". */
static char *name_move(const RkMode *mode, const RkRecord *position, const RkMove *move) {
  g_autofree void *after = g_memdup2(position->state, position->game->state_size);
  rk_game_play(position->game, after, move);
  return rk_mode_describe_move(mode, position->state, move, after);
}

static char *name_player(const RkMode *mode, const RkRecord *record, int player,
                         gboolean is_computer, gboolean against_computer) {
  if (is_computer)
    return mode->name_computer != NULL ? mode->name_computer(record, player)
                                       : g_strdup(_("Computer"));
  if (against_computer && record->rules.names[player][0] == '\0')
    return g_strdup(_("You"));
  return rk_player_name(&record->rules, player);
}

static const char *name_grade(const RkStep *step) {
  switch (step->grade) {
  case RK_GRADE_BEST:
    /* Translators: these five say how good a move was */
    return step->verdict.proved ? _("Best") : _("As good as the coach");
  case RK_GRADE_GOOD:
    return _("Good");
  case RK_GRADE_MISTAKE:
    return step->luck >= step->cost ? _("A gamble that paid off") : _("Mistake");
  case RK_GRADE_FORCED:
    break;
  }
  return NULL;
}

char *rk_review_narrate(const RkMode *mode, const RkRecord *position, int n_moves,
                        const RkStep *step) {
  if (position->n_played == n_moves)
    return g_strdup(_("The end of the game. Step back to see each move."));
  g_autofree char *move = name_move(mode, position, &position->moves[position->n_played]);
  const int number = rk_review_count_moves(position, position->n_played) + 1;
  const int count = rk_review_count_moves(position, n_moves);
  if (step == NULL || step->grade == RK_GRADE_FORCED)
    /* Translators: like: Move 3 of 12 comes next — Clear 3 + 5 */
    return g_strdup_printf(_("Move %d of %d comes next — %s"), number, count, move);
  /* Translators: like: Move 3 of 12 comes next — Clear 3 + 5 (Mistake) */
  return g_strdup_printf(_("Move %d of %d comes next — %s (%s)"), number, count, move,
                         name_grade(step));
}

static RkTone tone_of(const RkStep *step) {
  return step->grade == RK_GRADE_MISTAKE ? RK_TONE_BAD : RK_TONE_GOOD;
}

static void add_move(RkPanel *panel, const RkStep *step, char *name, double value,
                     const char *detail, RkTone tone) {
  const RkMeasure measure = step->verdict.measure;
  const double worth = rk_step_value(step, value);
  g_autofree char *amount = format_amount(measure, worth);
  rk_panel_add_row(
      panel, &(RkPanelRow){name, amount, detail, measure == RK_MEASURE_WIN_CHANCE, worth, tone});
  g_free(name);
}

static void add_gain(RkPanel *panel, const char *label, RkMeasure measure, double gain,
                     const char *detail) {
  g_autofree char *figure = format_gain(measure, gain);
  rk_panel_add_row(panel, &(RkPanelRow){label, figure, detail});
}

static const char *describe_luck(double luck) {
  return luck > 0 ? _("Chance was kind") : _("Chance was unkind");
}

/* The game's own words for a step from `position`, or NULL. */
static char *explain_step(const RkMode *mode, const RkRecord *position, const RkStep *step) {
  if (mode->explain_step == NULL)
    return NULL;
  return mode->explain_step(position->state, &position->moves[step->move], step);
}

void rk_review_add_step(RkPanel *panel, const RkMode *mode, const RkRecord *position,
                        const RkStep *step) {
  const RkVerdict *verdict = &step->verdict;
  char *played = name_move(mode, position, &position->moves[step->move]);
  g_autofree char *mover =
      name_player(mode, position, verdict->player, verdict->by_computer, FALSE);
  /* Translators: %s is a player's name */
  g_autofree char *heading = g_strdup_printf(_("The next move: %s"), mover);
  const gboolean is_other = verdict->player > 0 || verdict->by_computer;
  g_autofree char *reason = explain_step(mode, position, step);
  rk_panel_add_heading(panel, is_other ? heading : _("The next move"));
  if (reason != NULL)
    rk_panel_add_text(panel, reason);
  /* Translators: under the worth of a position, such as “16.1% to win” */
  const char *unjudged = step->luck != 0 ? _("Before this move") : NULL;
  add_move(panel, step, played, verdict->played,
           step->grade == RK_GRADE_FORCED ? unjudged : name_grade(step),
           step->grade == RK_GRADE_FORCED ? RK_TONE_ACCENT : tone_of(step));
  g_autofree char *figure =
      rk_measure_format(verdict->measure, rk_step_value(step, verdict->played));
  g_autofree char *worth = rk_measure_state(verdict->measure, figure);
  rk_panel_set_gist(panel, worth);
  if (step->cost > 0 && verdict->is_decision) {
    char *better = name_move(mode, position, &verdict->best_move);
    /* Translators: %s is a move, like “Clear 3 + 5” */
    g_autofree char *gist = g_strdup_printf(_("Better: %s"), better);
    rk_panel_set_gist(panel, gist);
    add_move(panel, step, better, verdict->best,
             verdict->proved ? _("The best move") : _("The coach’s move"), RK_TONE_GOOD);
    add_gain(panel, _("Cost"), verdict->measure, -step->cost, NULL);
  }
  if (step->luck != 0)
    add_gain(panel, _("Luck"), verdict->measure, step->luck, describe_luck(step->luck));
  if (reason != NULL)
    rk_panel_set_gist(panel, reason);
  if (mode->illustrate_step != NULL)
    mode->illustrate_step(panel, step);
}

static void add_player(RkPanel *panel, const RkShowing *showing, RkMeasure measure) {
  const RkAccuracy accuracy = showing->accuracy;
  if (accuracy.decisions > 0) {
    const double share = (double)accuracy.good / accuracy.decisions;
    g_autofree char *percent = rk_format_percent(share, 0);
    g_autofree char *detail =
        g_strdup_printf(_("Best or good decisions: %d of %d"), accuracy.good, accuracy.decisions);
    rk_panel_add_row(panel, &(RkPanelRow){_("Accuracy"), percent, detail, TRUE, share});
  }
  if (showing->cost > 0)
    add_gain(panel, _("Skill"), measure, -showing->cost, _("What the decisions cost"));
  else
    /* Translators: "Flawless" is said of a player's skill */
    rk_panel_add_row(panel, &(RkPanelRow){_("Skill"), _("Flawless"), _("Nothing was given away")});
  if (showing->luck != 0)
    add_gain(panel, _("Luck"), measure, showing->luck, describe_luck(showing->luck));
}

static void add_decisions(RkPanel *panel, const RkMode *mode, const RkRecord *game,
                          const RkReview *review) {
  g_autoptr(RkRecord) position = rk_record_copy(game);
  int listed = 0;
  for (int i = 0; i < review->n_steps && listed < MOST_LISTED; i++) {
    const RkStep *step = &review->steps[i];
    if (step->grade == RK_GRADE_FORCED || step->verdict.by_computer)
      continue;
    if (listed++ == 0)
      rk_panel_add_heading(panel, _("Decisions"));
    rk_record_seek(position, step->move);
    g_autofree char *name = name_move(mode, position, &game->moves[step->move]);
    g_autofree char *cost = format_gain(step->verdict.measure, -step->cost);
    g_autofree char *reason = explain_step(mode, position, step);
    g_autofree char *detail = g_strjoin("\n", name_grade(step), reason, NULL);
    rk_panel_add_row(panel, &(RkPanelRow){name, cost, detail, .token = step->move + 1});
  }
}

static void add_players(RkPanel *panel, const RkMode *mode, const RkRecord *game,
                        const RkReview *part) {
  int n_players = 0;
  int n_people = 0;
  for (int i = 0; i < RK_MAX_PLAYERS; i++) {
    n_players += part->players[i].took_part;
    n_people += part->players[i].took_part && !part->players[i].is_computer;
  }
  const int index = part->steps[0].verdict.part;
  for (int i = 0; i < RK_MAX_PLAYERS; i++) {
    const RkShowing *showing = &part->players[i];
    if (!showing->took_part)
      continue;
    g_autofree char *name = name_player(mode, game, i, showing->is_computer, n_people == 1);
    rk_panel_add_heading(panel, index > 0       ? _(mode->part_titles[index])
                                : n_players > 1 ? name
                                                : _("The whole game"));
    add_player(panel, showing, part->steps[0].verdict.measure);
  }
}

void rk_review_add_summary(RkPanel *panel, const RkMode *mode, const RkRecord *game,
                           const RkReview *review) {
  for (int i = 0; i < RK_MAX_PARTS; i++) {
    const RkReview part = rk_review_part(review, i);
    if (part.n_steps > 0)
      add_players(panel, mode, game, &part);
  }
  add_decisions(panel, mode, game, review);
  if (!review->proved)
    rk_panel_add_heading(panel, _("Some of these values are the coach’s estimates."));
}
