#include "app/shell/review/review-words.h"

#include <glib/gi18n.h>

#include "app/common/play/measure-words.h"
#include "app/common/system/format.h"
#include "app/shell/review/figure-words.h"

#define MOST_LISTED 150

char *rk_review_name_move(const RkMode *mode, const RkRecord *position, const RkMove *move) {
  const gboolean was_made = !position->is_trial && position->n_played < position->n_moves &&
                            rk_move_equal(move, &position->moves[position->n_played]);
  char *choice = !was_made && mode->describe_choice != NULL ? mode->describe_choice(move) : NULL;
  if (choice != NULL)
    return choice;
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
  g_autofree char *move = rk_review_name_move(mode, position, &position->moves[position->n_played]);
  const int number = rk_review_count_moves(position, position->n_played) + 1;
  const int count = rk_review_count_moves(position, n_moves);
  if (step == NULL || step->grade == RK_GRADE_FORCED)
    /* Translators: like: Move 3 of 12 comes next — Clear 3 + 5 */
    return g_strdup_printf(_("Move %d of %d comes next — %s"), number, count, move);
  /* Translators: like: Move 3 of 12 comes next — Clear 3 + 5 (Mistake) */
  return g_strdup_printf(_("Move %d of %d comes next — %s (%s)"), number, count, move,
                         name_grade(step));
}

char *rk_review_sum_up(const RkRecord *game, const RkReview *review, gboolean is_done) {
  const RkAccuracy accuracy = rk_review_accuracy(review);
  const int mistakes = accuracy.decisions - accuracy.good;
  const gulong n = (gulong)mistakes;
  const RkOutcome outcome = rk_record_summary(game).outcome;
  if (!is_done && mistakes == 0)
    return g_strdup(accuracy.decisions > 0 ? _("No mistake so far.") : _("Weighing up each move…"));
  if (!is_done)
    return g_strdup_printf(ngettext("%d mistake so far.", "%d mistakes so far.", n), mistakes);
  if (accuracy.decisions == 0)
    return g_strdup(_("You had no decision to make in this game."));
  if (outcome == RK_OUTCOME_WON)
    return mistakes == 0 ? g_strdup(_("Well played: you won without a mistake."))
                         : g_strdup_printf(ngettext("You won, in spite of %d mistake.",
                                                    "You won, in spite of %d mistakes.", n),
                                           mistakes);
  if (outcome == RK_OUTCOME_LOST)
    return mistakes == 0 ? g_strdup(_("You did not win, but none of your moves was a mistake."))
                         : g_strdup_printf(ngettext("You did not win, and made %d mistake.",
                                                    "You did not win, and made %d mistakes.", n),
                                           mistakes);
  return mistakes == 0 ? g_strdup(_("Well played: there was no mistake in this game."))
                       : g_strdup_printf(ngettext("There was %d mistake in this game.",
                                                  "There were %d mistakes in this game.", n),
                                         mistakes);
}

static RkTone tone_of(const RkStep *step) {
  return step->grade == RK_GRADE_MISTAKE ? RK_TONE_BAD : RK_TONE_GOOD;
}

static void add_move(RkPanel *panel, const RkStep *step, const char *name, double value,
                     const char *detail, RkTone tone) {
  const RkMeasure measure = step->verdict.measure;
  const double worth = rk_step_value(step, value);
  g_autofree char *amount = rk_word_worth(rk_chosen_figures(), measure, worth, step->cost);
  const gboolean is_plain = rk_chosen_figures() == RK_FIGURES_PLAIN;
  rk_panel_add_row(panel,
                   &(RkPanelRow){name, is_plain ? detail : amount, is_plain ? amount : detail,
                                 measure == RK_MEASURE_WIN_CHANCE, worth, tone});
}

static void add_cost(RkPanel *panel, const char *label, RkMeasure measure, double cost,
                     const char *detail) {
  g_autofree char *figure = rk_word_gain(rk_chosen_figures(), measure, -cost);
  rk_panel_add_row(panel, &(RkPanelRow){label, figure, detail});
}

/* One game's luck is no count of many games, so in plain words it has no figure. */
static void add_luck(RkPanel *panel, RkMeasure measure, double luck) {
  if (luck == 0)
    return;
  g_autofree char *figure = rk_chosen_figures() == RK_FIGURES_EXACT
                                ? rk_word_gain(RK_FIGURES_EXACT, measure, luck)
                                : NULL;
  rk_panel_add_row(panel, &(RkPanelRow){_("Luck"), figure,
                                        luck > 0 ? _("Chance was kind") : _("Chance was unkind")});
}

/* The game's own words for a step from `position`, or NULL. */
static char *explain_step(const RkMode *mode, const RkRecord *position, const RkStep *step) {
  if (mode->explain_step == NULL)
    return NULL;
  return mode->explain_step(position->state, &position->moves[step->move], step);
}

void rk_review_add_step_heading(RkPanel *panel, const RkMode *mode, const RkRecord *position,
                                const RkStep *step, gboolean is_key) {
  const RkVerdict *verdict = &step->verdict;
  if (verdict->player == 0 && !verdict->by_computer) {
    rk_panel_add_heading(panel, is_key ? _("The decision that mattered most") : _("The next move"));
    return;
  }
  g_autofree char *mover =
      name_player(mode, position, verdict->player, verdict->by_computer, FALSE);
  /* Translators: in these two, %s is a player's name */
  g_autofree char *heading = g_strdup_printf(
      is_key ? _("The decision that mattered most: %s") : _("The next move: %s"), mover);
  rk_panel_add_heading(panel, heading);
}

static void add_better_move(RkPanel *panel, const RkMode *mode, const RkRecord *position,
                            const RkStep *step) {
  const RkVerdict *verdict = &step->verdict;
  g_autofree char *better = rk_review_name_move(mode, position, &verdict->best_move);
  /* Translators: %s is a move, like “Clear 3 + 5” */
  g_autofree char *gist = g_strdup_printf(_("Better: %s"), better);
  rk_panel_set_gist(panel, gist);
  add_move(panel, step, better, verdict->best,
           verdict->proved ? _("The best move") : _("The coach’s move"), RK_TONE_GOOD);
  const double cost = rk_gap_as_worded(rk_chosen_figures(), verdict->measure,
                                       rk_step_value(step, verdict->best), step->cost);
  add_cost(panel, _("Cost"), verdict->measure, cost, NULL);
}

void rk_review_add_step(RkPanel *panel, const RkMode *mode, const RkRecord *position,
                        const RkStep *step) {
  const RkVerdict *verdict = &step->verdict;
  g_autofree char *played = rk_review_name_move(mode, position, &position->moves[step->move]);
  /* Translators: under the worth of a position, such as “16.1% to win” */
  const char *unjudged = step->luck != 0 ? _("Before this move") : NULL;
  add_move(panel, step, played, verdict->played,
           step->grade == RK_GRADE_FORCED ? unjudged : name_grade(step),
           step->grade == RK_GRADE_FORCED ? RK_TONE_ACCENT : tone_of(step));
  g_autofree char *worth = rk_word_worth(rk_chosen_figures(), verdict->measure,
                                         rk_step_value(step, verdict->played), step->cost);
  g_autofree char *reason = explain_step(mode, position, step);
  rk_panel_set_gist(panel, worth != NULL ? worth : played);
  if (step->cost > 0 && verdict->is_decision)
    add_better_move(panel, mode, position, step);
  if (reason != NULL)
    rk_panel_set_gist(panel, reason);
  add_luck(panel, verdict->measure, step->luck);
}

void rk_review_add_reason(RkPanel *panel, const RkMode *mode, const RkRecord *position,
                          const RkStep *step) {
  g_autofree char *reason = explain_step(mode, position, step);
  if (reason != NULL)
    rk_panel_add_text(panel, reason);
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
    add_cost(panel, _("Skill"), measure, showing->cost, _("What the decisions cost"));
  else
    /* Translators: "Flawless" is said of a player's skill */
    rk_panel_add_row(panel, &(RkPanelRow){_("Skill"), _("Flawless"), _("Nothing was given away")});
  add_luck(panel, measure, showing->luck);
}

static void add_decisions(RkPanel *panel, const RkMode *mode, const RkRecord *game,
                          const RkReview *review) {
  g_autoptr(RkRecord) position = rk_record_copy(game);
  int listed = 0;
  for (int i = 0; i < review->n_steps && listed < MOST_LISTED; i++) {
    const RkStep *step = &review->steps[i];
    if (!rk_step_is_persons_decision(step))
      continue;
    if (listed++ == 0)
      rk_panel_add_heading(panel, _("Decisions"));
    rk_record_seek(position, step->move);
    g_autofree char *name = rk_review_name_move(mode, position, &game->moves[step->move]);
    g_autofree char *cost = rk_chosen_figures() == RK_FIGURES_EXACT
                                ? rk_word_gain(RK_FIGURES_EXACT, step->verdict.measure, -step->cost)
                                : g_strdup(step->grade == RK_GRADE_MISTAKE ? "✗" : "✓");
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
