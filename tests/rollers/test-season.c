/* A season of The Show: its machines, what it carries from match to match, and the best ones. */
#include <stdlib.h>

#include "model/history/results.h"
#include "model/rollers/cues.h"
#include "model/rollers/seasons.h"
#include "model/rollers/show-players.h"
#include "rollers/season-play-out.h"
#include "support/play.h"

static const RkShowPosition *position_of(const RkRecord *record) {
  return &((const RkShow *)record->state)->position;
}

/* The benchmark does this with more matches, and under the usual rules. */
static void test_ladder_rises(void) {
  double last = 1;
  for (RkMachine machine = 0; machine < RK_N_MACHINES; machine++) {
    const double share = rk_test_play_out_rung(machine, "era=1974", 1000);
    g_test_message("%s: %.3f", rk_challenger(machine)->name, share);
    g_assert_cmpfloat(share, <, last);
    last = share;
  }
}

static void test_characters_are_true(void) {
  static const char *const subjects[] = {[RK_SUBJECT_ADDING] = "adding",
                                         [RK_SUBJECT_TIMES] = "times tables",
                                         [RK_SUBJECT_PATTERNS] = "patterns",
                                         [RK_SUBJECT_CHANCE] = "chance"};
  for (RkMachine machine = 0; machine < RK_MACHINE_MAINFRAME; machine++) {
    const RkChallenger *challenger = rk_challenger(machine);
    g_autofree char *claim = g_strdup_printf(
        "Good at %s, poor at %s.", subjects[challenger->strong], subjects[challenger->weak]);
    g_assert_nonnull(strstr(challenger->character, claim));
    for (RkQuestionKind kind = 0; kind < RK_N_QUESTION_KINDS; kind++) {
      const int right = rk_challenger_right_in_100(challenger, kind);
      g_assert_cmpint(right > challenger->right_in_100, ==,
                      rk_question_subject(kind) == challenger->strong);
      g_assert_cmpint(right < challenger->right_in_100, ==,
                      rk_question_subject(kind) == challenger->weak);
    }
  }
  for (RkQuestionKind kind = 0; kind < RK_N_QUESTION_KINDS; kind++)
    g_assert_cmpint(rk_challenger_right_in_100(rk_challenger(RK_MACHINE_MAINFRAME), kind), ==, 100);
}

/* Returns whether the last move brought the trophy. */
static gboolean play_match(RkRecord *record, RkRng *rng) {
  RkShow before = {0};
  while (!rk_record_is_over(record)) {
    before = *(const RkShow *)record->state;
    rk_test_play_random(record, rng, 1);
  }
  const RkCues cues =
      rk_game_cues(record->game, &before, rk_record_last_move(record), record->state);
  return rk_cues_find(&cues, &rk_cue_season_won) != NULL;
}

static RkSeasonMatch through_the_log(const RkRecord *record) {
  RkText line = {0};
  rk_text_add(&line, RK_RESULTS_HEADER);
  rk_result_write_game(record, 20261230, &line);
  RkResults *results = rk_results_read(line.chars, line.length);
  g_assert_cmpint(results->count, ==, 1);
  const RkResult *result = &results->items[0];
  const RkSeasonMatch match = {result->rules[RK_SHOW_RULE_BEATEN],
                               result->rules[RK_SHOW_RULE_LOSSES],
                               result->outcome == RK_OUTCOME_WON, .dollars = result->score};
  rk_results_free(results);
  free(line.chars);
  return match;
}

static void test_whole_season(void) {
  RkRng rng = {3};
  RkSeasons seasons = {0};
  RkSeason expected = {0};
  RkRecord *record = rk_test_start("show", "opponent=season", 0);
  for (guint64 seed = 1; expected.beaten < RK_N_MACHINES; seed++) {
    const RkShowPosition *position = position_of(record);
    g_assert_cmpint(position->machine, ==, expected.beaten);
    g_assert_cmpint(position->losses, ==, expected.losses);
    g_assert_cmpint(rk_show_total_dollars(position, RK_SIDE_PLAYER), ==, expected.dollars);
    g_assert_cmpint(rk_show_total_dollars(position, RK_SIDE_RIVAL), ==, 0);
    const gboolean has_trophy = play_match(record, &rng);
    const RkSummary summary = rk_record_summary(record);
    expected.beaten += summary.outcome == RK_OUTCOME_WON;
    expected.losses += summary.outcome == RK_OUTCOME_LOST;
    expected.dollars += summary.score;
    g_assert_cmpint(has_trophy, ==, expected.beaten == RK_N_MACHINES);
    record->id = seed;
    rk_seasons_add(&seasons, through_the_log(record));

    RkRules next = record->rules;
    rk_show_carry(position, &next);
    rk_record_free(record);
    record = rk_record_new(&rk_show_game, &next, seed, NULL);
  }
  g_assert_cmpint(expected.losses, >, 0);
  g_assert_cmpint(position_of(record)->machine, ==, RK_MACHINE_ABACUS);
  g_assert_cmpint(position_of(record)->losses, ==, 0);
  g_assert_cmpint(rk_show_total_dollars(position_of(record), RK_SIDE_PLAYER), ==, 0);
  rk_record_free(record);

  rk_seasons_close(&seasons);
  g_assert_cmpint(seasons.count, ==, 1);
  g_assert_cmpint(seasons.best[0].beaten, ==, RK_N_MACHINES);
  g_assert_cmpint(seasons.best[0].losses, ==, expected.losses);
  g_assert_cmpint(seasons.best[0].dollars, ==, expected.dollars);
  g_assert_false(seasons.best[0].was_joined);
}

static void test_single_matches_do_not_count(void) {
  g_autoptr(RkRecord) record =
      rk_test_start("show", "opponent=season champion=1 winnings=5000 matches=3", 0);
  g_assert_cmpint(rk_show_total_dollars(position_of(record), RK_SIDE_PLAYER), ==, 0);
}

/* `matches` has W for a win, L for a loss and H for a win with help. */
static void add_season(RkSeasons *seasons, int beaten, const char *matches, int dollars) {
  for (int losses = 0; *matches != '\0'; matches++) {
    rk_seasons_add(seasons,
                   (RkSeasonMatch){beaten, losses, *matches != 'L', *matches == 'H', dollars});
    beaten += *matches != 'L';
    losses += *matches == 'L';
  }
}

static void test_best_seasons(void) {
  RkSeasons seasons = {0};
  add_season(&seasons, 0, "LL", 1);
  add_season(&seasons, 6, "W", 1000);
  add_season(&seasons, 0, "W", 1000);
  add_season(&seasons, 0, "WWL", 100);
  add_season(&seasons, 0, "WWWHWWW", 100);
  add_season(&seasons, 0, "WLWWWWWW", 100);
  add_season(&seasons, 0, "WWWWWWW", 1);
  add_season(&seasons, 0, "WWWWWWW", 2);
  rk_seasons_close(&seasons);
  static const int64_t dollars[RK_N_BEST_SEASONS] = {14, 7, 800, 700, 300};
  g_assert_cmpint(seasons.count, ==, RK_N_BEST_SEASONS);
  for (int i = 0; i < RK_N_BEST_SEASONS; i++)
    g_assert_cmpint(seasons.best[i].dollars, ==, dollars[i]);
  g_assert_true(seasons.best[3].had_help);
}

int main(int argc, char **argv) {
  g_test_init(&argc, &argv, NULL);
  g_test_add_func("/season/ladder-rises", test_ladder_rises);
  g_test_add_func("/season/characters-are-true", test_characters_are_true);
  g_test_add_func("/season/whole-season", test_whole_season);
  g_test_add_func("/season/single-matches-do-not-count", test_single_matches_do_not_count);
  g_test_add_func("/season/best", test_best_seasons);
  return g_test_run();
}
