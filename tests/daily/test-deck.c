/* When positions come back, what a round holds, and the habits. */
#include <stdlib.h>

#include "model/formats/game-code.h"
#include "model/practice/deck-text.h"
#include "model/practice/round.h"
#include "support/folders.h"
#include "support/play.h"
#include "support/refusals.h"

#define FIRST_DAY 20270301

G_DEFINE_AUTOPTR_CLEANUP_FUNC(RkDeck, rk_deck_free)
G_DEFINE_AUTOPTR_CLEANUP_FUNC(RkRound, rk_round_free)

static RkDate day(int number) {
  return rk_date_after(FIRST_DAY, number);
}

static int add(RkDeck *deck, const char *code, RkDate today) {
  g_autofree char *copy = g_strdup(code);
  return rk_deck_add_mistakes(deck, &(RkMistakes){1, {copy}}, today);
}

static int next_due(const RkDeck *deck, int from) {
  while (rk_deck_count_due(deck, day(from)) == 0)
    from++;
  return from;
}

static void test_solved_returns_later_and_later(void) {
  static const int waits[] = {1, 3, 7, 16, 35, 80, 180, 365, 365};
  g_autoptr(RkDeck) deck = rk_deck_new();
  g_assert_cmpint(add(deck, "A", day(0)), ==, 1);
  int today = next_due(deck, 0);
  g_assert_cmpint(today, ==, 0);
  for (size_t i = 0; i < G_N_ELEMENTS(waits); i++) {
    rk_deck_note_card(deck, "A", true, day(today));
    g_assert_cmpint(add(deck, "A", day(today)), ==, 0);
    g_assert_cmpint(next_due(deck, today), ==, today + waits[i]);
    today += waits[i];
  }
  rk_deck_note_card(deck, "A", false, day(today));
  g_assert_cmpint(next_due(deck, today), ==, today);
  rk_deck_note_card(deck, "A", true, day(today));
  g_assert_cmpint(next_due(deck, today), ==, today + 1);
}

static void test_clock_that_ran_ahead_hides_nothing(void) {
  g_autoptr(RkDeck) deck = rk_deck_new();
  add(deck, "A", day(400));
  g_assert_cmpint(rk_deck_count_due(deck, day(0)), ==, 1);
  rk_deck_note_card(deck, "A", true, day(400));
  g_assert_cmpint(rk_deck_count_due(deck, day(0)), ==, 1);
  g_assert_cmpint(rk_deck_count_due(deck, day(399)), ==, 0); /* a flight to the west */
}

static void test_order_of_a_round(void) {
  g_autoptr(RkDeck) deck = rk_deck_new();
  for (const char *code = "ABCDEFGH"; *code != '\0'; code++)
    add(deck, (char[]){*code, '\0'}, day(0));
  rk_deck_note_card(deck, "A", true, day(1));
  rk_deck_note_card(deck, "B", true, day(0));
  rk_deck_note_card(deck, "C", false, day(2));
  rk_deck_note_card(deck, "H", true, day(2));
  g_autoptr(RkRound) round = rk_round_new(deck, day(2), 1);
  for (int i = 0; i < RK_ROUND_SIZE; i++)
    g_assert_cmpint(round->items[i].code[0], ==, "CBAGF"[i]);

  /* None of them is a game code. */
  rk_round_deal(round);
  g_assert_cmpint(round->n_unreadable, ==, RK_ROUND_SIZE);
  g_assert_nonnull(round->items[RK_ROUND_SIZE - 1].trial);
}

static void test_fresh_positions_follow_the_player(void) {
  g_autoptr(RkDeck) deck = rk_deck_new();
  for (int level = 0; level < RK_N_EXERCISE_LEVELS; level++) {
    g_autoptr(RkRound) round = rk_round_new(deck, day(0), (guint64)level);
    g_assert_cmpint(round->level, ==, level);
    rk_round_deal(round);
    g_assert_cmpstr(round->items[0].trial->game->id, ==, "big-numbers");
    g_assert_cmpstr(round->items[1].trial->game->id, ==, "show");
    for (int i = 0; i < RK_SKILL_TO_A_LEVEL; i++)
      rk_round_note(&round->items[i], deck, true, day(0));
  }
  g_assert_cmpint(deck->count, ==, 0);

  g_autoptr(RkRound) missed = rk_round_new(deck, day(0), 9);
  rk_round_deal(missed);
  rk_round_note(&missed->items[2], deck, false, day(0));
  rk_round_note(&missed->items[3], deck, false, day(0));
  g_autoptr(RkRound) next = rk_round_new(deck, day(0), 10);
  rk_round_deal(next);
  g_assert_cmpint(next->level, ==, RK_N_EXERCISE_LEVELS - 2);
  const RkRecord *again = next->items[0].trial;
  g_assert_cmpmem(again->state, again->game->state_size, missed->items[2].trial->state,
                  again->game->state_size);
}

static void test_rules_that_make_no_game_are_passed_over(void) {
  g_autoptr(RkDeck) deck = rk_deck_new();
  for (guint64 seed = 0; seed < 6; seed++) {
    g_autoptr(RkRound) round = rk_round_new(deck, day(0), seed);
    round->chosen[RK_GAME_PUZZLES].values[1] = 3; /* four different places, from three digits */
    rk_round_deal(round);
    for (int i = 0; i < RK_ROUND_SIZE; i++)
      g_assert_nonnull(round->items[i].trial);
  }
}

static void test_full_deck_drops_the_best_known(void) {
  g_autoptr(RkDeck) deck = rk_deck_new();
  for (int i = 0; i < RK_MAX_CARDS; i++) {
    char *code = malloc(RK_MAX_CARD_CODE + 1);
    g_snprintf(code, RK_MAX_CARD_CODE + 1, "%0*d", RK_MAX_CARD_CODE, i);
    rk_deck_append(deck, (RkCard){code, RK_CARD_MISSED, i == 77, day(0)});
  }
  const RkText text = rk_deck_write(deck);
  g_assert_cmpuint(text.length, <=, RK_MAX_DECK_BYTES);
  free(text.chars);
  g_autofree char *known = g_strdup(deck->cards[77].code);
  g_autofree char *too_long = g_strconcat(known, "0", NULL);
  g_assert_cmpint(add(deck, too_long, day(0)), ==, 0);
  add(deck, "A", day(0));
  g_assert_cmpint(deck->count, ==, RK_MAX_CARDS);
  g_assert_null(rk_deck_find(deck, known));
}

static RkHabitReport report_after(int first_mistakes, int later_mistakes, int n_days) {
  RkHabits habits = {0};
  RkHabitReport reports[RK_MAX_HABITS];
  /* Out of order, as older games may be judged later. */
  for (int i = 0; i < n_days; i++) {
    const int number = i * 7 % n_days;
    rk_habits_add(&habits, rk_games[0]->pitfalls, day(number),
                  (RkMistakeCount){number < n_days - 5 ? first_mistakes : later_mistakes, 5});
  }
  g_assert_cmpint(rk_habits_report(&habits, reports), ==, 1);
  return reports[0];
}

static void test_trends(void) {
  const RkHabitReport better = report_after(3, 1, 10);
  g_assert_cmpint(better.trend, ==, RK_TREND_RARER);
  g_assert_cmpint(better.lately.mistakes, ==, 5);
  g_assert_cmpint(better.before.mistakes, ==, 15);
  g_assert_cmpint(report_after(1, 3, 10).trend, ==, RK_TREND_COMMONER);
  g_assert_cmpint(report_after(2, 2, 10).trend, ==, RK_TREND_STEADY);
  g_assert_cmpint(report_after(2, 2, 2).trend, ==, RK_TREND_UNKNOWN);
  const RkHabitReport long_run = report_after(1, 0, 100);
  g_assert_cmpint(long_run.lately.chances + long_run.before.chances, ==, 140);
  g_assert_cmpint(long_run.lately.mistakes, ==, 9);
}

static void test_sample(void) {
  g_autofree char *sample =
      rk_test_read_file(g_test_get_filename(G_TEST_DIST, "samples", "v1", "practice.txt", NULL));
  RkListError error;
  g_autoptr(RkDeck) deck = rk_deck_read(rk_span(sample), &error);
  rk_assert_refusal(error.refusal, RK_OK);
  g_assert_cmpint(rk_deck_count_due(deck, 20261231), ==, 2);
  RkHabitReport reports[RK_MAX_HABITS];
  g_assert_cmpint(rk_habits_report(&deck->habits, reports), ==, 2);
  g_assert_cmpint(reports[0].trend, ==, RK_TREND_RARER);

  g_autoptr(RkRound) round = rk_round_new(deck, 20270102, 1);
  rk_round_deal(round);
  g_assert_cmpint(round->level, ==, 1);
  g_assert_cmpint(round->n_unreadable, ==, 0);
  g_assert_cmpstr(round->items[0].trial->game->id, ==, "high-low");
  const RkText text = rk_deck_write(deck);
  g_assert_cmpstr(text.chars, ==, sample);
  free(text.chars);
}

int main(int argc, char **argv) {
  g_test_init(&argc, &argv, NULL);
  g_test_add_func("/deck/solved-returns-later-and-later", test_solved_returns_later_and_later);
  g_test_add_func("/deck/clock-that-ran-ahead", test_clock_that_ran_ahead_hides_nothing);
  g_test_add_func("/deck/order-of-a-round", test_order_of_a_round);
  g_test_add_func("/deck/fresh-positions", test_fresh_positions_follow_the_player);
  g_test_add_func("/deck/rules-that-make-no-game", test_rules_that_make_no_game_are_passed_over);
  g_test_add_func("/deck/full", test_full_deck_drops_the_best_known);
  g_test_add_func("/deck/trends", test_trends);
  g_test_add_func("/deck/sample", test_sample);
  return g_test_run();
}
