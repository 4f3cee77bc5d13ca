#include <stdlib.h>

#include "model/sums/sums-text.h"
#include "support/play.h"
#include "support/refusals.h"

G_DEFINE_AUTOPTR_CLEANUP_FUNC(RkSumTable, rk_sum_table_free)

static RkSumTable *table_of(const char *numbers) {
  g_autoptr(RkRecord) record = rk_test_start("sums", "", 1);
  g_autofree char *move = g_strconcat("set ", numbers, NULL);
  rk_assert_refusal(rk_test_try(record, move), RK_OK);
  return rk_sum_table_new(record->state);
}

static void assert_text(RkText *text, const char *expected) {
  g_assert_cmpstr(text->chars, ==, expected);
  free(text->chars);
  *text = (RkText){0};
}

static void test_reference_values(void) {
  static const char *const cases[][2] = {
      {"2 3 5", "2 3 5 5 7 8 10\n"},
      {"1 6 7 9", "1 6 7 7 8 9 10 13 14 15 16 16 17 22 23\n"},
      {"0.1 0.2 0.3", "0.1 0.2 0.3 0.3 0.4 0.5 0.6\n"},
      {"-1 1 0", "-1 -1 0 0 0 1 1\n"},
      {"", "\n"},
  };
  for (size_t i = 0; i < G_N_ELEMENTS(cases); i++) {
    g_autoptr(RkSumTable) table = table_of(cases[i][0]);
    RkText text = {0};
    rk_sums_write_line(table, RK_HABIT_POINT, &text);
    assert_text(&text, cases[i][1]);
  }
}

static void test_texts(void) {
  g_autoptr(RkSumTable) table = table_of("0.5 0.5 -2");
  RkText text = {0};
  rk_sums_write_csv(table, RK_HABIT_POINT, &text);
  assert_text(&text, "sum,ways\n-2,1\n-1.5,2\n-1,1\n0.5,2\n1,1\n");
  rk_sums_write_csv(table, RK_HABIT_COMMA, &text);
  assert_text(&text, "sum;ways\n-2;1\n-1,5;2\n-1;1\n0,5;2\n1;1\n");
  rk_sums_write_choice(&table->addends, 5, RK_HABIT_POINT, &text);
  assert_text(&text, "0.5 + (-2)");
}

static void assert_sound(const RkSumTable *table) {
  g_assert_cmpint(table->n_sums, ==, (1 << table->addends.count) - 1);
  g_autofree bool *met = g_new0(bool, table->n_sums + 1);
  int n_ways = 0;
  for (int i = 0; i < table->n_groups; i++) {
    const RkSumGroup group = rk_sum_table_group(table, i);
    g_assert_true(i == 0 || rk_sum_table_group(table, i - 1).sum < group.sum);
    g_assert_cmpint(group.ways, <=, rk_sum_table_group(table, table->likeliest).ways);
    for (int way = 0; way < group.ways; way++, n_ways++) {
      const RkChoice choice = group.choices[way];
      g_assert_true(choice != 0 && !met[choice]);
      met[choice] = true;
      RkDecimal sum = 0;
      for (int bit = 0; bit < table->addends.count; bit++)
        sum += (choice >> bit & 1) * table->addends.numbers[bit];
      g_assert_cmpint(sum, ==, group.sum);
    }
  }
  g_assert_cmpint(n_ways, ==, table->n_sums);

  const RkSumBins bins = rk_sum_table_bins(table, 50);
  g_assert_cmpint(bins.count, <=, 50);
  for (int bin = 0; bin < bins.count; bin++)
    n_ways -= rk_sum_table_bin_ways(table, &bins, bin);
  g_assert_cmpint(n_ways, ==, 0);
}

static void test_every_choice_once_and_in_order(void) {
  RkRng rng = rk_rng_for(3, 0, 0);
  for (int round = 0; round < 200; round++) {
    const RkMove move = rk_sums_game.random_move(NULL, &rng);
    const RkAddends addends = rk_addends(move.values, move.n_values % 11);
    g_autoptr(RkSumTable) table = rk_sum_table_new(&addends);
    assert_sound(table);
  }
}

static void test_twenty_of_the_largest(void) {
  RkAddends addends = {.count = RK_MAX_ADDENDS};
  for (int i = 0; i < RK_MAX_ADDENDS; i++)
    addends.numbers[i] = RK_DECIMAL_MAX;
  g_autoptr(RkSumTable) table = rk_sum_table_new(&addends);
  assert_sound(table);
  g_assert_cmpint(table->n_sums, ==, 1048575);
  g_assert_cmpint(rk_sum_table_group(table, table->likeliest).ways, ==, 184756);
}

static void test_a_bin_for_each_step(void) {
  g_autoptr(RkSumTable) table = table_of("1 1.5 2.5");
  const RkSumBins bins = rk_sum_table_bins(table, 50);
  static const int ways[] = {1, 1, 0, 2, 0, 1, 1, 0, 1};
  g_assert_cmpint(bins.count, ==, G_N_ELEMENTS(ways));
  for (int bin = 0; bin < bins.count; bin++)
    g_assert_cmpint(rk_sum_table_bin_ways(table, &bins, bin), ==, ways[bin]);
  g_assert_cmpint(rk_sum_bins_find(&bins, 2500000), ==, 3);
}

int main(int argc, char **argv) {
  g_test_init(&argc, &argv, NULL);
  g_test_add_func("/sums/reference-values", test_reference_values);
  g_test_add_func("/sums/texts", test_texts);
  g_test_add_func("/sums/every-choice-once", test_every_choice_once_and_in_order);
  g_test_add_func("/sums/twenty-of-the-largest", test_twenty_of_the_largest);
  g_test_add_func("/sums/a-bin-for-each-step", test_a_bin_for_each_step);
  return g_test_run();
}
