#include <stdlib.h>

#include "model/equations/plan.h"
#include "model/equations/reader.h"
#include "model/equations/refusals.h"
#include "support/refusals.h"

static void test_reads(void) {
  static const char *const cases[][2] = {
      {"2x+3=11", "2x + 3 = 11"},
      {"18 = 3·X", "18 = 3x"},
      {"4x − 5 = x + 7", "4x − 5 = x + 7"},
      {" 4 x\u00a0– 5\t=\u200f x + 7.\r\n", "4x − 5 = x + 7"},
      {"3 × n = 12", "3x = 12"},
      {"x*3 + -2 = 10", "3x − 2 = 10"},
      {"-3 + x + x = 5", "2x − 3 = 5"},
      {"2(x + 3) = 20 - (4 - x)", "2x + 6 = x + 16"},
      {"２Ｘ＋３＝１１", "2x + 3 = 11"},
      {"٢س + ٣ = ١١", "2x + 3 = 11"},
      {"2𝑥 + 3 = Х + 11", "2x + 3 = x + 11"},
      {"y + 2 = x AND x + 2y = 11", "y + 2 = x; x + 2y = 11"},
      {"x=y+2,2y+x=11", "x = y + 2; x + 2y = 11"},
      {"x=y+2,\nx+2y=11", "x = y + 2; x + 2y = 11"},
      {"b + 2 = a; a + 2b = 11", "y + 2 = x; x + 2y = 11"},
  };
  for (size_t i = 0; i < G_N_ELEMENTS(cases); i++) {
    RkSystem system;
    RkText text = {0};
    g_test_message("%s", cases[i][0]);
    rk_assert_refusal(rk_system_read(rk_span(cases[i][0]), &system), RK_OK);
    rk_system_write(&system, &text);
    g_assert_cmpstr(text.chars, ==, cases[i][1]);
    free(text.chars);
  }
}

static void test_refuses(void) {
  static const struct {
    const char *text;
    RkRefusal refusal;
  } cases[] = {
      {" ", &rk_refused_no_equation},
      {"2x + 3", &rk_refused_equals_sign},
      {"2x =", &rk_refused_equals_sign},
      {"x = 2 = 2", &rk_refused_equals_sign},
      {"2x + = 5", &rk_refused_unreadable_equation},
      {"2x = 5 +", &rk_refused_unreadable_equation},
      {"2 x 3 = 6", &rk_refused_unreadable_equation},
      {"x2 = 6", &rk_refused_unreadable_equation},
      {"1 2x = 24", &rk_refused_unreadable_equation},
      {"2(x = 6", &rk_refused_unreadable_equation},
      {"2x < 6", &rk_refused_unreadable_equation},
      {"solve 2x = 6", &rk_refused_unreadable_equation},
      {"3 + 4 = 7", &rk_refused_no_unknown},
      {"x² = 9", &rk_refused_not_linear},
      {"x(x + 1) = 6", &rk_refused_not_linear},
      {"x/2 = 3", &rk_refused_fraction},
      {"1,5x = 3", &rk_refused_fraction},
      {"2x = 3.5", &rk_refused_fraction},
      {"x + y + z = 3", &rk_refused_too_many_unknowns},
      {"x = 1; y = 2; x = 1", &rk_refused_too_many_unknowns},
      {"2x = 4; x = 2", &rk_refused_spare_equation},
      {"2x = 4; x = 3", &rk_refused_no_answer},
      {"x + 1 = x", &rk_refused_no_answer},
      {"x + y = 3; x + y = 4", &rk_refused_no_answer},
      {"2(x + 1) = 2x + 2", &rk_refused_many_answers},
      {"x + y = 5", &rk_refused_many_answers},
      {"x + y = 3; 2x + 2y = 6", &rk_refused_many_answers},
      {"2x = 7", &rk_refused_answer_not_whole},
      {"x + 5 = 3", &rk_refused_answer_not_positive},
      {"x + 3 = 3", &rk_refused_answer_not_positive},
      {"10 - x = 3", &rk_refused_negative_boxes},
      {"13x = 26", &rk_refused_too_much_for_pans},
      {"x - 21 = 1", &rk_refused_too_much_for_pans},
      {"x = 99999999999999999999", &rk_refused_too_much_for_pans},
      {"7x - 6 = 99", &rk_refused_no_room_to_solve},
  };
  for (size_t i = 0; i < G_N_ELEMENTS(cases); i++) {
    RkSystem system;
    RkSolution solution;
    RkSolvingPlan plan;
    const RkRefusal refusal = rk_system_read(rk_span(cases[i].text), &system);
    g_test_message("%s", cases[i].text);
    rk_assert_refusal(refusal != RK_OK ? refusal : rk_system_check(&system, &solution, &plan),
                      cases[i].refusal);
  }
}

int main(int argc, char **argv) {
  g_test_init(&argc, &argv, NULL);
  g_test_add_func("/equation-reader/reads", test_reads);
  g_test_add_func("/equation-reader/refuses", test_refuses);
  return g_test_run();
}
