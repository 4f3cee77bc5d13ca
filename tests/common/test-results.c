#include <stdlib.h>

#include "model/formats/refusals.h"
#include "model/history/csv.h"
#include "model/history/totals.h"
#include "model/registry/games.h"
#include "support/folders.h"
#include "support/play.h"
#include "support/refusals.h"

G_DEFINE_AUTOPTR_CLEANUP_FUNC(RkResults, rk_results_free)

#define GAME(id, level, result) "game " #id " 2026-12-25 high-low level=" level " 7 " result "\n"

static const char log_text[] = RK_RESULTS_HEADER GAME(1, "hard", "won 6 - - - unassisted") /**/
    GAME(2, "hard", "won 4 - - - unassisted")                                              /**/
    GAME(3, "hard", "lost 10 - - - unassisted")                                            /**/
    GAME(4, "easy", "won 20 - - - unassisted")                                             /**/
    GAME(5, "hard", "won 1 - - - assisted")                                                /**/
    GAME(3, "hard", "won 2 - - - unassisted") /* the same game again */
    GAME(6, "hard", "won 8 - - - unassisted") /**/
    "accuracy 1 3 6 decisions\naccuracy 6 2 2 decisions\n";

static RkResults *read_text(const char *text) {
  return rk_results_read(text, strlen(text));
}

static void test_a_late_hint_saves_no_streak(void) {
  g_autoptr(RkResults) results =
      read_text(RK_RESULTS_HEADER GAME(1, "hard", "won 6 - - - unassisted") /**/
                GAME(2, "hard", "lost 10 - - - assisted"));
  const RkResult *win = &results->items[0];
  const RkTotals totals =
      rk_totals(results, &(RkFilter){win->game, win->rules, RK_STANDING_UNASSISTED});
  g_assert_cmpint(totals.games, ==, 1);
  g_assert_cmpint(totals.best_streak, ==, 1);
  g_assert_cmpint(totals.streak, ==, 0);
}

static void test_totals(void) {
  g_autoptr(RkResults) results = read_text(log_text);
  const RkResult *sets[RK_MAX_RULE_SETS];
  g_assert_cmpint(rk_results_rule_sets(results, rk_games[RK_GAME_HIGH_LOW], sets), ==, 2);
  const RkTotals totals =
      rk_totals(results, &(RkFilter){sets[0]->game, sets[0]->rules, RK_STANDING_UNASSISTED});
  g_assert_cmpint(totals.games, ==, 4);
  g_assert_cmpint(totals.wins, ==, 3);
  g_assert_cmpint(totals.streak, ==, 1);
  g_assert_cmpint(totals.best_streak, ==, 2);
  g_assert_cmpint(totals.best_score, ==, 4);
  g_assert_cmpfloat_with_epsilon(totals.mean_score, 6, 1e-12);
  g_assert_cmpint(totals.spread[8], ==, 1);
  g_assert_cmpint(totals.spread[10], ==, 0);
  g_assert_cmpfloat_with_epsilon(totals.accuracy, 5.0 / 8, 1e-12);
  g_assert_cmpint(totals.n_trend, ==, 2);
  g_assert_cmpfloat_with_epsilon(totals.trend[0], 0.5, 1e-12);

  const RkTotals assisted =
      rk_totals(results, &(RkFilter){sets[0]->game, sets[0]->rules, RK_STANDING_ASSISTED});
  g_assert_cmpint(assisted.games, ==, 1);
  g_assert_cmpint(assisted.best_score, ==, 1);
}

static void test_cut_short(void) {
  for (size_t length = strlen(RK_RESULTS_HEADER); log_text[length] != '\0'; length++) {
    g_autoptr(RkResults) results = rk_results_read(log_text, length);
    const gboolean whole_lines = log_text[length] == '\n' || log_text[length - 1] == '\n';
    g_assert_cmpint(results->first_bad_line == 0, ==, whole_lines);
  }
}

static void test_damage_spares_other_lines(void) {
  g_autoptr(GString) text = g_string_new(log_text);
  g_string_replace(text, "won 4", "w?n 4", 1);
  g_string_replace(text, "\n", "\r\n", 0);
  g_string_prepend(text, "\xef\xbb\xbf");
  g_autoptr(RkResults) results = read_text(text->str);
  rk_assert_refusal(results->header, RK_OK);
  g_assert_cmpint(results->first_bad_line, ==, 3);
  g_assert_cmpint(results->count, ==, 5);

  g_autoptr(RkResults) newer =
      read_text("reckoner-statistics 3\n" GAME(1, "hard", "won 6 - - - assisted"));
  rk_assert_refusal(newer->header, &rk_refused_newer_version);
  g_assert_cmpint(newer->count, ==, 0);
}

static void test_foreign_lines(void) {
  static const struct {
    const char *line;
    bool is_sound;
  } cases[] = {
      {"game 2 2026-12-25 yacht dice=5 7 won 6 0,0,0,0,0,0,0,0,0,0,0,0,4 - - assisted\n", true},
      {GAME(2, "hard,hints=2", "won 6 - - - assisted"), true},
      {GAME(2, "fiendish", "won 6 - - - assisted"), true},
      {"game 2 2026-12-25 mastermind length=40 7 won 6 - - - assisted\n", true},
      {GAME(2, "h?rd", "won 6 - - - assisted"), false},
      {GAME(2, "hard,hints", "won 6 - - - assisted"), false},
      {GAME(2, "fiendish", "won 6 - - - assis"), false},
      {GAME(2, "hard", "won 6 0,0,0,0,0,0,0,0,0,0,0,0,4 - - assisted"), false},
      {"game 2 2026-12-25 hi#h-low level=hard 7 won 6 - - - assisted\n", false},
  };
  static const char known[] = GAME(1, "hard", "won 6 - - - assisted");
  for (size_t i = 0; i < G_N_ELEMENTS(cases); i++) {
    const char *line = cases[i].line;
    g_autofree char *text = g_strconcat(RK_RESULTS_HEADER, line, known, line, known, NULL);
    g_autofree char *kept =
        g_strconcat(RK_RESULTS_HEADER, cases[i].is_sound ? line : "", known, NULL);
    RkText sound = {0};
    g_autoptr(RkResults) results = rk_results_sift(text, strlen(text), &sound);
    g_assert_cmpint(results->count, ==, 1);
    g_assert_cmpint(results->first_bad_line, ==, cases[i].is_sound ? 0 : 2);
    g_assert_cmpstr(sound.chars, ==, kept);
    free(sound.chars);
  }
}

static void test_dice_and_names_reach_the_csv(void) {
  g_autoptr(RkRecord) record = rk_test_start("show", "", 3);
  rk_rules_set_name(&record->rules, 0, rk_span("<b>&%s, \"A\""));
  rk_rules_set_name(&record->rules, 1, rk_span("=1+1"));
  rk_test_play_random(record, &(RkRng){1}, RK_MAX_MOVES);
  RkText text = {0};
  rk_text_add(&text, RK_RESULTS_HEADER);
  rk_result_write_game(record, rk_date(2026, 1, 2), &text);

  g_autoptr(RkResults) results = read_text(text.chars);
  g_assert_cmpint(results->count, ==, 1);
  const RkSummary summary = rk_record_summary(record);
  g_autoptr(GString) ending = g_string_new(",\"<b>&%s, \"\"A\"\"\",\"'=1+1\",,");
  for (int side = 0; side < RK_N_SIDES; side++)
    for (int i = 0; i < RK_MAX_COUNTERS; i++)
      g_string_append_printf(ending, ",%d", summary.counters[side][i]);
  g_string_append(ending, "\r\n");

  const RkText csv = rk_results_csv(results);
  g_assert_true(g_str_has_prefix(csv.chars, "date,game,rules,"));
  g_assert_nonnull(strstr(csv.chars, "\r\n2026-01-02,show,\"era=1978,"));
  g_assert_true(g_str_has_suffix(csv.chars, ending->str));
  free(csv.chars);
  free(text.chars);
}

static void test_version_2_sample(void) {
  g_autofree char *text =
      rk_test_read_file(g_test_get_filename(G_TEST_DIST, "samples", "v2", "statistics.txt", NULL));
  RkText sound = {0};
  g_autoptr(RkResults) results = rk_results_sift(text, strlen(text), &sound);
  g_assert_cmpstr(sound.chars, ==, text);
  RkFilter filter = {results->items[0].game, results->items[0].rules};
  const RkTotals totals = rk_totals(results, &filter);
  g_assert_cmpint(totals.games, ==, 3);
  g_assert_cmpint(totals.dropped, ==, 1);
  g_assert_cmpint(totals.best_streak, ==, 1);
  filter.standing = RK_STANDING_PRACTICE;
  g_assert_cmpint(rk_totals(results, &filter).wins, ==, 1);
  g_assert_cmpint(rk_totals(results, &filter).best_streak, ==, 0);
  filter = (RkFilter){results->items[4].game, results->items[4].rules, RK_STANDING_ASSISTED};
  g_assert_cmpint(rk_totals(results, &filter).scored, ==, 0);

  const RkText csv = rk_results_csv(results);
  g_assert_nonnull(strstr(csv.chars, ",name_4,rolled_2,rolled_3,"));
  g_assert_nonnull(strstr(csv.chars, ",rival_rolled_12\r\n"));
  g_assert_nonnull(strstr(csv.chars, ",1,won,1,practice,"));
  g_assert_nonnull(strstr(csv.chars, ",2,lost,,no,"));
  free(csv.chars);
  free(sound.chars);
}

#define DROPPED(id, outcome)                                                                       \
  "dropped " #id " 2026-12-25 high-low level=hard 7 " outcome " 3 - - - unassisted\n"
#define WON(id) GAME(id, "hard", "won 6 - - - unassisted")

static void test_dropped_lines_give_way(void) {
  static const char *const cases[][2] = {
      {DROPPED(1, "lost") WON(2) WON(1), RK_RESULTS_HEADER WON(2) WON(1)},
      {WON(1) DROPPED(1, "lost") DROPPED(1, "playing"), RK_RESULTS_HEADER WON(1)},
      {DROPPED(1, "lost") WON(2) DROPPED(1, "playing"), RK_RESULTS_HEADER WON(2)},
      {DROPPED(1, "lost") WON(2) DROPPED(1, "lost"),
       RK_RESULTS_MAGIC " 2\n" DROPPED(1, "lost") WON(2)},
  };
  for (size_t i = 0; i < G_N_ELEMENTS(cases); i++) {
    g_autofree char *text = g_strconcat(RK_RESULTS_HEADER, cases[i][0], NULL);
    RkText sound = {0};
    g_autoptr(RkResults) results = rk_results_sift(text, strlen(text), &sound);
    g_autoptr(RkResults) expected = read_text(cases[i][1]);
    g_assert_cmpstr(sound.chars, ==, cases[i][1]);
    g_assert_cmpint(results->count, ==, expected->count);
    g_assert_cmpuint(results->items[0].id, ==, expected->items[0].id);
    free(sound.chars);
  }
}

int main(int argc, char **argv) {
  g_test_init(&argc, &argv, NULL);
  g_test_add_func("/results/totals", test_totals);
  g_test_add_func("/results/cut-short", test_cut_short);
  g_test_add_func("/results/damage-spares-other-lines", test_damage_spares_other_lines);
  g_test_add_func("/results/foreign-lines", test_foreign_lines);
  g_test_add_func("/results/dice-and-names-reach-the-csv", test_dice_and_names_reach_the_csv);
  g_test_add_func("/results/version-2-sample", test_version_2_sample);
  g_test_add_func("/results/dropped-lines-give-way", test_dropped_lines_give_way);
  g_test_add_func("/results/a-late-hint-saves-no-streak", test_a_late_hint_saves_no_streak);
  return g_test_run();
}
