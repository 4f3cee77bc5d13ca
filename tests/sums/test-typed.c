/* Numbers as people type them. */
#include <glib.h>
#include <stdlib.h>

#include "model/rng.h"
#include "model/typed/refusals.h"
#include "model/typed/typed.h"
#include "support/refusals.h"

#define POINT RK_HABIT_POINT
#define COMMA RK_HABIT_COMMA

static void assert_list(const char *typed, RkHabit habit, const char *plain) {
  const RkTypedList list = rk_typed_list(rk_span(typed), habit);
  g_test_message("%s", typed);
  rk_assert_refusal(list.refusal, RK_OK);
  RkText text = {0};
  rk_typed_write(list.numbers, list.count, POINT, &text);
  g_assert_cmpstr(list.count > 0 ? text.chars : "", ==, plain);
  free(text.chars);
}

static void test_forms_of_a_list(void) {
  static const char *const forms[] = {
      "2 3 5",           "2, 3, 5",           "2;3;5",         "{2,3,5}",
      "2,3,5",           "2\n3\n5\n",         "2\t3\t5",       "[2, 3, 5]",
      "2\r\n\r\n3\r\n5", "( 2 ; 3 ; 5 )",     "{2,3,5",        "2 ,3 ,5",
      "2 , 3 , 5,",      "\"2\",\"3\",\"5\"", "\uFEFF2 3 5",   "٢، ٣، ٥",
      "۲ ۳ ۵",           "２，３，５",        "२ ३ ५",         "2\u00A03\u00A05",
      "+2 3.0 005",      "$2 $3 $5",          "2 €\n3 €\n5 €", "2.0000000 3. 5",
  };
  for (size_t i = 0; i < G_N_ELEMENTS(forms); i++) {
    assert_list(forms[i], POINT, "2 3 5");
    assert_list(forms[i], COMMA, "2 3 5");
  }
}

static void test_marks_that_the_text_explains(void) {
  static const char *const cases[][2] = {
      {"", ""},
      {" { } ", ""},
      {"1,5 2,25", "1.5 2.25"},
      {"1,5; 2", "1.5 2"},
      {"1,5, 2,5", "1.5 2.5"},
      {"1,5\n2\n", "1.5 2"},
      {"1.2005E+03 25e-2 0E+999", "1200.5 0.25 0"},
      {"1,05", "1.05"},
      {",5", "0.5"},
      {"1.5,2.5", "1.5 2.5"},
      {"{2,3}", "2 3"},
      {"\"2,3,5\"", "2 3 5"},
      {"2,\"3,5\",1200,-7", "2 3.5 1200 -7"},
      {"\"1,200.5\",2,3,4", "1200.5 2 3 4"},
      {"1,5;\"2,5\"", "1.5 2.5"},
      {"2,-3,5", "2 -3 5"},
      {"100,200,300", "100 200 300"},
      {"100 200 300", "100 200 300"},
      {"10,20,300", "10 20 300"},
      {"−2 –3 -.5", "-2 -3 -0.5"},
      {"\u200E-٢٫٥ ١٬٠٠٠", "-2.5 1000"},
      {"1,234.5\n2,000", "1234.5 2000"},
      {"1.234,5\n2.000", "1234.5 2000"},
      {"1,234 0,125", "1.234 0.125"},
      {"1,000,000", "1000000"},
      {"12,34,567\n1", "1234567 1"},
      {"1\u202F234,5\n1'000", "1234.5 1000"},
      {"-99999999999.999999 0.000001", "-99999999999.999999 0.000001"},
  };
  for (size_t i = 0; i < G_N_ELEMENTS(cases); i++) {
    assert_list(cases[i][0], POINT, cases[i][1]);
    assert_list(cases[i][0], COMMA, cases[i][1]);
  }
}

static void test_amounts(void) {
  static const char *const cases[][2] = {
      {"(67.00)", "-67"},
      {"(5)", "-5"},
      {"($1,234.56)", "-1234.56"},
      {"(1,234.56)", "-1234.56"},
      {" $ (67.00) ", "-67"},
      {"( 67,50 € )", "-67.5"},
      {"(1.234,56)", "-1234.56"},
      {"（５）", "-5"},
      {"12.50\n(67.00)\n3", "12.5 -67 3"},
      {"12,50\n(67,50)", "12.5 -67.5"},
      {"(2) (3)", "-2 -3"},
      {"(2),3,(5)", "-2 3 -5"},
      {"{(2), 3}", "-2 3"},
      {"(2, (3))", "2 -3"},
      {"(2, 3, 5)", "2 3 5"},
      {"(2,3)", "2 3"},
      {"(-5)", "-5"},
      {"(5", "5"},
      {"[5]", "5"},
      {"{1,234.56}", "1 234.56"},
      {"$1,200.00, $35.10", "1200 35.1"},
      {"$1,200.00,$35.10", "1200 35.1"},
      {"1,200.00, 35.10", "1200 35.1"},
      {"$1,234,567.89", "1234567.89"},
      {"1,234.56", "1234.56"},
      {"$2,$3,$5", "2 3 5"},
      {"2,50 €, 3 €", "2.5 3"},
      {"2,50€,3€", "2.5 3"},
      {"1 234,56 €\n7,00 €", "1234.56 7"},
      {"-$ 5.00\n $ -   \n$2", "-5 0 2"},
  };
  for (size_t i = 0; i < G_N_ELEMENTS(cases); i++) {
    assert_list(cases[i][0], POINT, cases[i][1]);
    assert_list(cases[i][0], COMMA, cases[i][1]);
  }
  assert_list("$1,200, $35", POINT, "1200 35");
  assert_list("($1,234)", POINT, "-1234");
  assert_list("1.200 €; 35 €", COMMA, "1200 35");
}

static void test_any_ledger(void) {
  static const char *const joints[] = {"\n", "\r\n", "\t", " ", ", ", "; "};
  RkRng rng = rk_rng_for(3, 0, 0);
  for (int round = 0; round < 3000; round++) {
    const char *sign = round % 2 == 0 ? "$" : "";
    const char *joint = joints[rk_rng_below(&rng, G_N_ELEMENTS(joints))];
    const int count = rk_rng_between(&rng, 1, 4);
    RkDecimal amounts[4];
    g_autoptr(GString) text = g_string_new(NULL);
    for (int i = 0; i < count; i++) {
      const int cents = rk_rng_between(&rng, -300000, 300000);
      const int whole = abs(cents) / 100;
      g_autofree char *grouped = whole < 1000
                                     ? g_strdup_printf("%d", whole)
                                     : g_strdup_printf("%d,%03d", whole / 1000, whole % 1000);
      g_string_append_printf(text, "%s%s%s%s.%02d%s", i > 0 ? joint : "", cents < 0 ? "(" : "",
                             sign, grouped, abs(cents) % 100, cents < 0 ? ")" : "");
      amounts[i] = cents * RK_DECIMAL_ONE / 100;
    }
    const RkTypedList list = rk_typed_list(rk_span(text->str), POINT);
    g_assert_cmpmem(list.numbers, list.count * sizeof amounts[0], amounts,
                    count * sizeof amounts[0]);
  }
}

static void test_headings(void) {
  static const char *const cases[][2] = {
      {"Mass (g)\n2\n3\n5\n", "Mass (g)"},
      {"\r\n\"Größe\"\r\n2\r\n3\r\n5", "\"Größe\""},
      {"Trial 1\n2\n3\n5", "Trial 1"},
      {"%\n2\n3\n5", "%"},
      {"الكتلة\n٢\n٣\n٥", "الكتلة"},
      {"Class 4B\n\nMass\n2\n3\n5", "Class 4B\n\nMass"},
      {"a,b,c\n2,3,5", "a,b,c"},
      {"Mass\t2\t3\t5", "Mass"},
      {"Mass: 2, 3, 5", "Mass"},
      {"| Mass |\n|---|\n| 2 |\n| 3 |\n| 5 |", "| Mass |"},
      {"{\n2\n3\n5\n}", ""},
      {"```\nMass\n2\n3\n5\n```", "```\nMass"},
      {"sep=;\nMass\n2\n3\n5", "sep=;\nMass"},
      {"2e0\n3\n5", ""},
  };
  for (size_t i = 0; i < G_N_ELEMENTS(cases); i++) {
    assert_list(cases[i][0], POINT, "2 3 5");
    const RkSpan heading = rk_typed_list(rk_span(cases[i][0]), POINT).heading;
    g_assert_cmpmem(heading.chars, heading.length, cases[i][1], strlen(cases[i][1]));
  }
}

static void test_list_that_could_be_one_number(void) {
  g_assert_true(rk_typed_list(rk_span("(1,234)"), POINT).could_be_one_number);
  g_assert_true(rk_typed_list(rk_span("1,234,567"), POINT).could_be_one_number);
  g_assert_true(rk_typed_list(rk_span("(67,50)"), COMMA).could_be_one_number);
  g_assert_false(rk_typed_list(rk_span("{1,234}"), POINT).could_be_one_number);
  g_assert_false(rk_typed_list(rk_span("(2,3)"), POINT).could_be_one_number);
}

static void test_habit_settles_the_rest(void) {
  assert_list("2,5", COMMA, "2.5");
  assert_list("2,5, 3", COMMA, "2.5 3");
  assert_list("1,234 5", COMMA, "1.234 5");
  assert_list("1.234 5", POINT, "1.234 5");
}

static void test_faults_are_pointed_at(void) {
  static const struct {
    const char *typed;
    RkHabit habit;
    RkRefusal refusal;
    int start;
    const char *fault;
  } cases[] = {
      {"2 x 5", POINT, &rk_refused_not_a_number, 2, "x"},
      {"٢ 3é 5", POINT, &rk_refused_not_a_number, 3, "3é"},
      {"2,3,x", POINT, &rk_refused_not_a_number, 4, "x"},
      {"1 - 2", POINT, &rk_refused_not_a_number, 2, "-"},
      {"1-9", POINT, &rk_refused_not_a_number, 0, "1-9"},
      {"1.2.3", POINT, &rk_refused_not_a_number, 0, "1.2.3"},
      {"4\n[5]", POINT, &rk_refused_not_a_number, 2, "[5]"},
      {"4\n(-5)", POINT, &rk_refused_not_a_number, 2, "(-5)"},
      {"(2,3) (4,5)", POINT, &rk_refused_unclear_comma, 0, "(2,3)"},
      {"4\n(1,234)", POINT, &rk_refused_unclear_mark, 2, "(1,234)"},
      {"1,200, 35", POINT, &rk_refused_unclear_comma, 0, "1,200"},
      {"Mass\n2\nn/a\n5", POINT, &rk_refused_not_a_number, 7, "n/a"},
      {"2\n3\nTotal", POINT, &rk_refused_not_a_number, 4, "Total"},
      {"Mass\r\nabsent\r\n5", POINT, &rk_refused_not_a_number, 6, "absent"},
      {"NaN\n5", POINT, &rk_refused_not_a_number, 0, "NaN"},
      {"#DIV/0!\n5", POINT, &rk_refused_not_a_number, 0, "#DIV/0!"},
      {"a,b", POINT, &rk_refused_not_a_number, 0, "a"},
      {"1,$200", POINT, &rk_refused_unclear_comma, 0, "1,$200"},
      {"Mass\n", POINT, &rk_refused_not_a_number, 0, "Mass"},
      {"x 2 3\n5", POINT, &rk_refused_not_a_number, 0, "x"},
      {"x 2.5\n5", POINT, &rk_refused_not_a_number, 0, "x"},
      {"x;2\n5", POINT, &rk_refused_not_a_number, 0, "x"},
      {"1O\n20", POINT, &rk_refused_not_a_number, 0, "1O"},
      {"~2\n3", POINT, &rk_refused_not_a_number, 0, "~2"},
      {"Ann 2\nBob 3\n5", POINT, &rk_refused_not_a_number, 6, "Bob"},
      {"1 50%", POINT, &rk_refused_not_a_number, 2, "50%"},
      {"2,5", POINT, &rk_refused_unclear_comma, 0, "2,5"},
      {"1, 2,3", POINT, &rk_refused_unclear_comma, 3, "2,3"},
      {"3.141 2,5", POINT, &rk_refused_unclear_mark, 0, "3.141"},
      {"7 1,234", POINT, &rk_refused_unclear_mark, 2, "1,234"},
      {"2,3.5,\"1,200\",-7", POINT, &rk_refused_unclear_mark, 7, "1,200"},
      {"7 1.234", COMMA, &rk_refused_unclear_mark, 2, "1.234"},
      {"7\n1 234", POINT, &rk_refused_unclear_space, 2, "1 234"},
      {"12 000", POINT, &rk_refused_unclear_space, 0, "12 000"},
      {"1 100000000000", POINT, &rk_refused_number_too_large, 2, "100000000000"},
      {"0.1234567", POINT, &rk_refused_too_many_places, 0, "0.1234567"},
      {"1 2 3 4 5 6 7 8 9 0 1 2 3 4 5 6 7 8 9 0 77 1", POINT, &rk_refused_too_many_numbers, 40,
       "77"},
  };
  for (size_t i = 0; i < G_N_ELEMENTS(cases); i++) {
    g_test_message("%s", cases[i].typed);
    const RkTypedList list = rk_typed_list(rk_span(cases[i].typed), cases[i].habit);
    rk_assert_refusal(list.refusal, cases[i].refusal);
    g_assert_cmpint(list.fault.chars - cases[i].typed, ==, cases[i].start);
    g_assert_cmpmem(list.fault.chars, list.fault.length, cases[i].fault, strlen(cases[i].fault));
  }
  g_autofree char *huge = g_strnfill(RK_MAX_TYPED_BYTES + 1, '1');
  rk_assert_refusal(rk_typed_list(rk_span(huge), POINT).refusal, &rk_refused_text_too_long);
}

static void test_one_number(void) {
  RkDecimal number = 0;
  rk_assert_refusal(rk_typed_number(rk_span(" 2,5 "), POINT, &number), RK_OK);
  g_assert_cmpint(number, ==, 2500000);
  rk_assert_refusal(rk_typed_number(rk_span("1 200"), POINT, &number), RK_OK);
  rk_assert_refusal(rk_typed_number(rk_span("1 2"), POINT, &number), &rk_refused_not_a_number);
  rk_assert_refusal(rk_typed_number(rk_span(" "), POINT, &number), &rk_refused_no_number);
  rk_assert_refusal(rk_typed_number(rk_span("1,200"), POINT, &number), &rk_refused_unclear_mark);
  g_assert_cmpint(number, ==, 1200 * RK_DECIMAL_ONE);

  int64_t whole = 0;
  rk_assert_refusal(rk_typed_whole(rk_span("٤٢"), POINT, &whole), RK_OK);
  rk_assert_refusal(rk_typed_whole(rk_span("42,5"), POINT, &whole), &rk_refused_not_whole);
  g_assert_cmpint(whole, ==, 42);
}

static void test_what_is_written_reads_back(void) {
  RkRng rng = rk_rng_for(1, 0, 0);
  for (int round = 0; round < 5000; round++) {
    const RkHabit habit = round % 2 == 0 ? POINT : COMMA;
    const int count = rk_rng_between(&rng, 1, 4);
    RkDecimal numbers[4];
    for (int i = 0; i < count; i++) {
      numbers[i] = rk_rng_between(&rng, -2000, 2000);
      for (int shift = rk_rng_between(&rng, 0, 9); shift > 0; shift--)
        numbers[i] *= 10;
    }
    RkText text = {0};
    rk_typed_write(numbers, count, habit, &text);
    const RkTypedList list = rk_typed_list(rk_span(text.chars), habit);
    g_assert_cmpmem(list.numbers, list.count * sizeof numbers[0], numbers,
                    count * sizeof numbers[0]);
    free(text.chars);
  }
}

static void test_any_text_is_read_or_pointed_at(void) {
  static const char alphabet[] = "0019,,.. -;\n'\"({})$:xe\xc2\xa0";
  RkRng rng = rk_rng_for(2, 0, 0);
  for (int round = 0; round < 20000; round++) {
    char typed[12];
    const size_t length = rk_rng_below(&rng, sizeof typed);
    for (size_t i = 0; i < length; i++)
      typed[i] = alphabet[rk_rng_below(&rng, sizeof alphabet - 1)];
    const RkTypedList list = rk_typed_list((RkSpan){typed, length}, (RkHabit)(round % 2));
    if (list.refusal == RK_OK)
      continue;
    g_assert_cmpuint(list.fault.length, >, 0);
    g_assert_true(list.fault.chars >= typed &&
                  list.fault.chars + list.fault.length <= typed + length);
  }
}

int main(int argc, char **argv) {
  g_test_init(&argc, &argv, NULL);
  g_test_add_func("/typed/forms-of-a-list", test_forms_of_a_list);
  g_test_add_func("/typed/marks-that-the-text-explains", test_marks_that_the_text_explains);
  g_test_add_func("/typed/amounts", test_amounts);
  g_test_add_func("/typed/any-ledger", test_any_ledger);
  g_test_add_func("/typed/headings", test_headings);
  g_test_add_func("/typed/could-be-one-number", test_list_that_could_be_one_number);
  g_test_add_func("/typed/habit-settles-the-rest", test_habit_settles_the_rest);
  g_test_add_func("/typed/faults-are-pointed-at", test_faults_are_pointed_at);
  g_test_add_func("/typed/one-number", test_one_number);
  g_test_add_func("/typed/what-is-written-reads-back", test_what_is_written_reads_back);
  g_test_add_func("/typed/any-text", test_any_text_is_read_or_pointed_at);
  return g_test_run();
}
