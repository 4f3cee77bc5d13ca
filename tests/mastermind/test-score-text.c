/* Scores and codes as people write them. */
#include <glib.h>

#include "model/mastermind/refusals.h"
#include "model/mastermind/score-text.h"
#include "support/refusals.h"

#define N_PLACES 6

static RkScoreTyping typed_key_by_key(const char *text, int n_places) {
  RkScoreTyping typing = {0};
  for (; *text != '\0'; text = g_utf8_next_char(text))
    rk_score_typing_add(&typing, g_utf8_get_char(text), n_places);
  return typing;
}

static void assert_reads(const char *text, int number) {
  const RkScoreReading reading = rk_score_read(rk_span(text));
  if (reading.refusal != RK_OK || !rk_score_equal(reading.score, rk_score_from_number(number)))
    g_error("“%s” is not read as %d", text, number);
}

static void assert_score(const char *text, int number) {
  assert_reads(text, number);
  const RkScoreTyping typing = typed_key_by_key(text, N_PLACES);
  assert_reads(typing.text, number);
}

static void test_every_score_in_every_notation(void) {
  static const char *const notations[] = {
      "#@",
      "# @",
      "#,@",
      "#, @",
      "#/@",
      "#-@",
      "#.@",
      "#:@",
      "(#, @)",
      "#+@",
      "+# -@",
      "+#-@",
      "-@ +#",
      "#+ @-",
      "+# −@",
      "#A@B",
      "#a @b",
      "A#B@",
      "@B#A",
      "#Ａ@Ｂ",
      "#B@C",
      "#B @W",
      "@W#B",
      "#B@H",
      "#R@W",
      "# bulls @ cows",
      "# Bull, @ Hits.",
      "@ cows and # bulls",
      "# bulls + @ hits",
      "# black pegs, @ white",
      "bulls: # hits: @",
      "# hit @ blow",
      "# bulls, @ hits, score #@",
      "# Volltreffer, @ Treffer",
      "# bien placés, @ mal placés",
      "# toros y @ vacas",
      "# إصابات، @ تقاربات",
  };
  for (size_t i = 0; i < G_N_ELEMENTS(notations); i++)
    for (int bulls = 0; bulls <= N_PLACES; bulls++)
      for (int hits = 0; bulls + hits <= N_PLACES; hits++) {
        g_autofree char *text = g_strdup(notations[i]);
        g_strdelimit(text, "#", (char)('0' + bulls));
        g_strdelimit(text, "@", (char)('0' + hits));
        assert_score(text, 10 * bulls + hits);
      }
}

static void test_short_forms(void) {
  static const struct {
    const char *text;
    int number;
  } cases[] = {
      {"2", 2},       {"2A", 20},    {"+2", 20},     {"-1", 1},   {"0B", 0},
      {"2C", 2},      {"2 hits", 2}, {"1 bull", 10}, {"none", 0}, {"one bull, no cows", 10},
      {"BWW", 12},    {"⚫⚪⚪➖", 12},  {"➖➖➖➖", 0},    {"●●○", 21}, {"١٢", 12},
      {"１，２", 12}, {"“12”", 12},
  };
  for (size_t i = 0; i < G_N_ELEMENTS(cases); i++)
    assert_score(cases[i].text, cases[i].number);
  assert_reads(" 012\r\n", 12);
}

static void test_two_meanings(void) {
  static const struct {
    const char *text;
    int one, other;
  } cases[] = {{"1B", 10, 1}, {"2b", 20, 2}, {"BB", 20, 2}, {"1H2B", 21, 12}};
  for (size_t i = 0; i < G_N_ELEMENTS(cases); i++) {
    const RkScoreReading reading = rk_score_read(rk_span(cases[i].text));
    rk_assert_refusal(reading.refusal, &rk_refused_unclear_score);
    g_assert_cmpint(rk_score_number(reading.score), ==, cases[i].one);
    g_assert_cmpint(rk_score_number(reading.other), ==, cases[i].other);
  }
}

static void test_no_part_is_dropped(void) {
  static const char *const texts[] = {
      "",
      "-",
      "A",
      "1 2 3",
      "1A2A",
      "1A2B3",
      "1X2Y",
      "1 bu",
      "+1 +2",
      "2 hits 1",
      "1B2R",
      "a bull",
      "1?",
      "1 bull, 2 hits, score 21",
      "99999999999",
  };
  for (size_t i = 0; i < G_N_ELEMENTS(texts); i++)
    rk_assert_refusal(rk_score_read(rk_span(texts[i])).refusal, &rk_refused_not_a_score);

  g_autofree char *spaces = g_strnfill(RK_MAX_SCORE_BYTES, ' ');
  g_autofree char *too_long = g_strconcat("1", spaces, "2", NULL);
  const RkScoreTyping typing = typed_key_by_key(too_long, N_PLACES);
  rk_assert_refusal(rk_score_read(rk_span(typing.text)).refusal, &rk_refused_not_a_score);
}

static void test_typing_over(void) {
  RkScoreTyping typing = typed_key_by_key("0121", 4);
  g_assert_cmpstr(typing.text, ==, "21");
  typing = typed_key_by_key("521", 4);
  g_assert_cmpstr(typing.text, ==, "521");
  typing = typed_key_by_key("1é", 4);
  static const char *const left[] = {"1", "", ""};
  for (size_t i = 0; i < G_N_ELEMENTS(left); i++) {
    rk_score_typing_erase_last(&typing);
    g_assert_cmpstr(typing.text, ==, left[i]);
  }
}

static void test_codes(void) {
  static const char *const good[] = {"0123",    " 0 1 2 3\n", "0,1,2,3",
                                     "0-1-2-3", "٠١٢٣",       "０１２３"};
  static const char *const bad[] = {"", "01x3", "-123", "1.23", "0123456"};
  RkCode code;
  for (size_t i = 0; i < G_N_ELEMENTS(good); i++) {
    g_assert_true(rk_code_read(rk_span(good[i]), &code));
    g_assert_true(rk_code_equal(code, (RkCode){4, {0, 1, 2, 3}}));
  }
  for (size_t i = 0; i < G_N_ELEMENTS(bad); i++)
    g_assert_false(rk_code_read(rk_span(bad[i]), &code));
}

int main(int argc, char **argv) {
  g_test_init(&argc, &argv, NULL);
  g_test_add_func("/score-text/every-notation", test_every_score_in_every_notation);
  g_test_add_func("/score-text/short-forms", test_short_forms);
  g_test_add_func("/score-text/two-meanings", test_two_meanings);
  g_test_add_func("/score-text/no-part-is-dropped", test_no_part_is_dropped);
  g_test_add_func("/score-text/typing-over", test_typing_over);
  g_test_add_func("/score-text/codes", test_codes);
  return g_test_run();
}
