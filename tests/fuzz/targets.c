#include "fuzz/targets.h"

#include <glib.h>
#include <stdlib.h>

#include "model/equations/plan.h"
#include "model/equations/reader.h"
#include "model/formats/game-code-find.h"
#include "model/formats/game-code.h"
#include "model/formats/record-text.h"
#include "model/history/csv.h"
#include "model/history/days-text.h"
#include "model/history/totals.h"
#include "model/mastermind/refusals.h"
#include "model/mastermind/score-text.h"
#include "model/practice/deck-text.h"
#include "model/practice/round.h"
#include "model/typed/typed.h"
#include "model/unicode.h"
#include "support/refusals.h"

#define SOME_DATE 20261231

static void assert_same_and_free(RkText first, RkText second) {
  g_assert_cmpstr(first.chars, ==, second.chars);
  free(first.chars);
  free(second.chars);
}

static void walk_history(RkRecord *record) {
  const int n_played = record->n_played;
  rk_record_undo(record);
  rk_record_redo(record);
  rk_record_seek(record, n_played);
  if (record->game->note != NULL && n_played > 0) {
    RkText note = {0};
    record->game->note(record->state, rk_record_last_move(record), &note);
    free(note.chars);
  }
}

static void check_record(const char *bytes, size_t length) {
  RkReadError error;
  RkRecord *record = rk_record_read(bytes, length, &error);
  g_assert_true((record != NULL) == (error.refusal == RK_OK));
  g_assert_true(g_utf8_validate(error.quote, -1, NULL));
  if (record == NULL)
    return;
  const RkText text = rk_record_write(record);
  g_assert_true(g_utf8_validate(text.chars, -1, NULL));
  RkRecord *again = rk_record_read(text.chars, text.length, &error);
  g_assert_nonnull(again);
  assert_same_and_free(text, rk_record_write(again));
  walk_history(record);
  rk_record_free(again);
  rk_record_free(record);
}

static void check_statistics(const char *bytes, size_t length) {
  RkText text = {0};
  rk_text_add(&text, RK_RESULTS_HEADER);
  RkResults *results = rk_results_sift(bytes, length, &text);
  if (results->count > 0) {
    const RkResult *first = &results->items[0];
    const RkTotals totals =
        rk_totals(results, &(RkFilter){first->game, first->rules, first->standing});
    g_assert_cmpint(totals.games, >=, 1);
    g_assert_true(totals.accuracy >= 0 && totals.accuracy <= 1);
  }
  const RkText csv = rk_results_csv(results);
  g_assert_true(g_utf8_validate(csv.chars, (gssize)csv.length, NULL));

  RkResults *again = rk_results_read(text.chars, text.length);
  g_assert_cmpint(again->first_bad_line, ==, 0);
  g_assert_cmpint(again->count, ==, results->count);
  assert_same_and_free(csv, rk_results_csv(again));
  rk_results_free(again);
  rk_results_free(results);
  free(text.chars);
}

static void check_days(const char *bytes, size_t length) {
  RkListError error;
  RkDays *days = rk_days_read((RkSpan){bytes, length}, &error);
  g_assert_true((days != NULL) == (error.refusal == RK_OK));
  if (days == NULL)
    return;
  const RkStreak streak = rk_days_streak(days, (RkNow){SOME_DATE});
  g_assert_true(streak.current <= streak.best && streak.best <= days->count);
  const RkText text = rk_days_write(days);
  RkDays *again = rk_days_read(rk_span(text.chars), &error);
  g_assert_nonnull(again);
  assert_same_and_free(text, rk_days_write(again));
  rk_days_free(again);
  rk_days_free(days);
}

static void check_practice(const char *bytes, size_t length) {
  RkListError error;
  RkDeck *deck = rk_deck_read((RkSpan){bytes, length}, &error);
  g_assert_true((deck != NULL) == (error.refusal == RK_OK));
  if (deck == NULL)
    return;
  RkHabitReport reports[RK_MAX_HABITS];
  g_assert_cmpint(rk_habits_report(&deck->habits, reports), <=, deck->habits.count);
  RkRound *round = rk_round_new(deck, SOME_DATE, 1);
  for (int i = 0; i < RK_ROUND_SIZE && round->items[i].code != NULL; i++)
    rk_round_note(&round->items[i], deck, i % 2 == 0, SOME_DATE);
  const RkText text = rk_deck_write(deck);
  RkDeck *again = rk_deck_read(rk_span(text.chars), &error);
  g_assert_nonnull(again);
  assert_same_and_free(text, rk_deck_write(again));
  rk_round_free(round);
  rk_deck_free(again);
  rk_deck_free(deck);
}

static void check_game_code(const char *bytes, size_t length) {
  RkRefusal refusal = RK_OK;
  RkRecord *record = rk_game_code_find((RkSpan){bytes, length}, &refusal);
  g_assert_true((record != NULL) == (refusal == RK_OK));
  if (record == NULL)
    return;
  const RkText code = rk_game_code_write(record);
  RkRecord *again = rk_game_code_read(rk_span(code.chars), &refusal);
  g_assert_nonnull(again);
  assert_same_and_free(rk_record_write(record), rk_record_write(again));
  free(code.chars);
  rk_record_free(again);
  rk_record_free(record);
}

static void check_habit(RkSpan typed, RkHabit habit) {
  RkDecimal number = 0;
  rk_typed_number(typed, habit, &number);
  rk_typed_whole(typed, habit, &number);
  const RkTypedList list = rk_typed_list(typed, habit);
  if (list.refusal != RK_OK) {
    g_assert_true(list.fault.length == 0 ||
                  (list.fault.chars >= typed.chars &&
                   list.fault.chars + list.fault.length <= typed.chars + typed.length));
    return;
  }
  RkText text = {0};
  rk_typed_write(list.numbers, list.count, habit, &text);
  const RkTypedList again = rk_typed_list(rk_span(text.chars != NULL ? text.chars : ""), habit);
  rk_assert_refusal(again.refusal, RK_OK);
  g_assert_cmpmem(again.numbers, again.count * sizeof(RkDecimal), list.numbers,
                  list.count * sizeof(RkDecimal));
  free(text.chars);
}

static void check_numbers(const char *bytes, size_t length) {
  check_habit((RkSpan){bytes, length}, RK_HABIT_POINT);
  check_habit((RkSpan){bytes, length}, RK_HABIT_COMMA);
}

static void check_score(const char *bytes, size_t length) {
  RkCode code;
  if (rk_code_read((RkSpan){bytes, length}, &code))
    g_assert_true(code.length >= 1 && code.length <= RK_CODE_MAX_LENGTH);

  RkScoreTyping typing = {0};
  for (RkSpan rest = {bytes, length}; rest.length > 0;) {
    const uint32_t key = rk_unicode_take(&rest);
    if (key == '\b')
      rk_score_typing_erase_last(&typing);
    else
      rk_score_typing_add(&typing, key, RK_CODE_MAX_LENGTH);
  }
  g_assert_true(g_utf8_validate(typing.text, -1, NULL));

  const RkScoreReading reading = rk_score_read((RkSpan){bytes, length});
  if (reading.refusal == &rk_refused_unclear_score)
    g_assert_false(rk_score_equal(reading.score, reading.other));
  if (reading.refusal != RK_OK)
    return;
  g_autofree char *plain = g_strdup_printf("%dA%dB", reading.score.bulls, reading.score.hits);
  g_assert_true(rk_score_equal(rk_score_read(rk_span(plain)).score, reading.score));
}

static void check_equation(const char *bytes, size_t length) {
  RkSystem system;
  RkSolution solution;
  RkSolvingPlan plan;
  if (rk_system_read((RkSpan){bytes, length}, &system) != RK_OK ||
      rk_system_check(&system, &solution, &plan) != RK_OK)
    return;
  RkText text = {0};
  RkSystem again;
  rk_system_write(&system, &text);
  rk_assert_refusal(rk_system_read(rk_span(text.chars), &again), RK_OK);
  g_assert_cmpmem(&again, sizeof again, &system, sizeof system);
  free(text.chars);
  for (int i = 0; i < plan.n_steps; i++)
    rk_assert_refusal(rk_operation_apply(&plan.steps[i], &system), RK_OK);
  g_assert_true(rk_system_has_lone_boxes(&system));
  for (int i = 0; i < system.count; i++)
    g_assert_cmpint(rk_equation_surplus(&system.equations[i], &solution), ==, 0);
}

const RkFuzzTarget rk_fuzz_targets[] = {
    {"record", check_record},     {"statistics", check_statistics}, {"days", check_days},
    {"practice", check_practice}, {"game-code", check_game_code},   {"numbers", check_numbers},
    {"score", check_score},       {"equation", check_equation},     {0},
};
