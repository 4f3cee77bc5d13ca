/* Putting a code together in the open row. */
#include <glib.h>

#include "model/mastermind/draft.h"
#include "model/mastermind/refusals.h"
#include "model/rng.h"
#include "support/refusals.h"

static RkDraft typed(RkCodeSize size, const char *digits) {
  RkDraft draft = rk_draft_new(size);
  for (; *digits != '\0'; digits++)
    rk_assert_refusal(rk_draft_type(&draft, *digits - '0'), RK_OK);
  return draft;
}

static void assert_row(const RkDraft *draft, const char *expected) {
  char row[RK_CODE_TEXT_SIZE] = "";
  for (int slot = 0; slot < draft->size.length; slot++)
    row[slot] = "_0123456789"[draft->digits[slot] + 1];
  g_assert_cmpstr(row, ==, expected);
}

static void test_typing(void) {
  RkDraft draft = typed(RK_CODE_SIZE_DEFAULT, "01");
  rk_assert_refusal(rk_draft_type(&draft, 1), &rk_refused_repeated_digit);
  assert_row(&draft, "01__");

  draft = typed(RK_CODE_SIZE_DEFAULT, "0123");
  rk_assert_refusal(rk_draft_type(&draft, 4), &rk_refused_row_full);
  assert_row(&draft, "0123");
  draft.cursor = 1;
  rk_assert_refusal(rk_draft_type(&draft, 9), RK_OK);
  assert_row(&draft, "0923");

  draft = typed((RkCodeSize){4, 6, true}, "55");
  rk_assert_refusal(rk_draft_type(&draft, 6), &rk_refused_digit_too_high);
  assert_row(&draft, "55__");
}

static void test_dragging(void) {
  RkDraft draft = typed(RK_CODE_SIZE_DEFAULT, "012");
  rk_draft_swap(&draft, 0, 3);
  assert_row(&draft, "_120");
  rk_draft_drop(&draft, 1, 0);
  assert_row(&draft, "_021");
  rk_draft_drop(&draft, 2, 7);
  rk_draft_remove(&draft, 3);
  assert_row(&draft, "_07_");
}

static void test_held_pegs_stay(void) {
  RkDraft draft = typed(RK_CODE_SIZE_DEFAULT, "0123");
  draft.held[0] = draft.held[2] = true;
  rk_draft_next_row(&draft);
  assert_row(&draft, "0_2_");
  rk_draft_type(&draft, 8);
  rk_draft_type(&draft, 9);
  assert_row(&draft, "0829");
  g_assert_cmpint(rk_draft_backspace(&draft), ==, 3);
  g_assert_cmpint(rk_draft_backspace(&draft), ==, 1);
  g_assert_cmpint(rk_draft_backspace(&draft), ==, -1);
  rk_draft_fill(&draft, (RkCode){4, {0, 4, 5, 6}});
  rk_draft_next_row(&draft);
  assert_row(&draft, "0___");
}

static void test_full_row_is_always_a_code(void) {
  RkRng rng = rk_rng_for(4, 0, 0);
  RkDraft draft = rk_draft_new(RK_CODE_SIZE_DEFAULT);
  for (int step = 0; step < 20000; step++) {
    const int slot = rk_rng_between(&rng, 0, 3);
    const int digit = rk_rng_between(&rng, 0, 9);
    const uint32_t action = rk_rng_below(&rng, 5);
    if (action == 0)
      rk_draft_type(&draft, digit);
    else if (action == 1)
      rk_draft_drop(&draft, slot, digit);
    else if (action == 2)
      rk_draft_swap(&draft, slot, digit % 4);
    else if (action == 3)
      rk_draft_backspace(&draft);
    else
      draft.cursor = slot;
    if (rk_draft_is_full(&draft))
      g_assert_cmpint(rk_code_check(draft.size, rk_draft_code(&draft), NULL), ==, RK_CODE_OK);
    else
      g_assert_cmpint(draft.cursor, >=, 0);
  }
}

int main(int argc, char **argv) {
  g_test_init(&argc, &argv, NULL);
  g_test_add_func("/draft/typing", test_typing);
  g_test_add_func("/draft/dragging", test_dragging);
  g_test_add_func("/draft/held-pegs-stay", test_held_pegs_stay);
  g_test_add_func("/draft/full-row-is-always-a-code", test_full_row_is_always_a_code);
  return g_test_run();
}
