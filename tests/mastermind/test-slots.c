/* Putting a code together in the open row. */
#include <glib.h>

#include "model/mastermind/refusals.h"
#include "model/mastermind/slots.h"
#include "model/rng.h"
#include "support/refusals.h"

static RkSlots typed(RkCodeSize size, const char *digits) {
  RkSlots slots = rk_slots_new(size);
  for (; *digits != '\0'; digits++)
    rk_assert_refusal(rk_slots_type(&slots, *digits - '0'), RK_OK);
  return slots;
}

static void assert_row(const RkSlots *slots, const char *expected) {
  char row[RK_CODE_TEXT_SIZE] = "";
  for (int slot = 0; slot < slots->size.length; slot++)
    row[slot] = "_0123456789"[slots->digits[slot] + 1];
  g_assert_cmpstr(row, ==, expected);
}

static void test_typing(void) {
  RkSlots slots = typed(RK_CODE_SIZE_DEFAULT, "01");
  rk_assert_refusal(rk_slots_type(&slots, 1), &rk_refused_repeated_digit);
  assert_row(&slots, "01__");

  slots = typed(RK_CODE_SIZE_DEFAULT, "0123");
  rk_assert_refusal(rk_slots_type(&slots, 4), &rk_refused_row_full);
  assert_row(&slots, "0123");
  slots.cursor = 1;
  rk_assert_refusal(rk_slots_type(&slots, 9), RK_OK);
  assert_row(&slots, "0923");

  slots = typed((RkCodeSize){4, 6, true}, "55");
  rk_assert_refusal(rk_slots_type(&slots, 6), &rk_refused_digit_too_high);
  assert_row(&slots, "55__");
}

static void test_dragging(void) {
  RkSlots slots = typed(RK_CODE_SIZE_DEFAULT, "012");
  rk_slots_swap(&slots, 0, 3);
  assert_row(&slots, "_120");
  rk_slots_drop(&slots, 1, 0);
  assert_row(&slots, "_021");
  rk_slots_drop(&slots, 2, 7);
  rk_slots_remove(&slots, 3);
  assert_row(&slots, "_07_");
}

static void test_held_pegs_stay(void) {
  RkSlots slots = typed(RK_CODE_SIZE_DEFAULT, "0123");
  slots.held[0] = slots.held[2] = true;
  rk_slots_next_row(&slots);
  assert_row(&slots, "0_2_");
  rk_slots_type(&slots, 8);
  rk_slots_type(&slots, 9);
  assert_row(&slots, "0829");
  g_assert_cmpint(rk_slots_backspace(&slots), ==, 3);
  g_assert_cmpint(rk_slots_backspace(&slots), ==, 1);
  g_assert_cmpint(rk_slots_backspace(&slots), ==, -1);
  rk_slots_fill(&slots, (RkCode){4, {0, 4, 5, 6}});
  rk_slots_next_row(&slots);
  assert_row(&slots, "0___");
}

static void test_full_row_is_always_a_code(void) {
  RkRng rng = rk_rng_for(4, 0, 0);
  RkSlots slots = rk_slots_new(RK_CODE_SIZE_DEFAULT);
  for (int step = 0; step < 20000; step++) {
    const int slot = rk_rng_between(&rng, 0, 3);
    const int digit = rk_rng_between(&rng, 0, 9);
    const uint32_t action = rk_rng_below(&rng, 5);
    if (action == 0)
      rk_slots_type(&slots, digit);
    else if (action == 1)
      rk_slots_drop(&slots, slot, digit);
    else if (action == 2)
      rk_slots_swap(&slots, slot, digit % 4);
    else if (action == 3)
      rk_slots_backspace(&slots);
    else
      slots.cursor = slot;
    if (rk_slots_is_full(&slots))
      g_assert_cmpint(rk_code_check(slots.size, rk_slots_code(&slots), NULL), ==, RK_CODE_OK);
    else
      g_assert_cmpint(slots.cursor, >=, 0);
  }
}

int main(int argc, char **argv) {
  g_test_init(&argc, &argv, NULL);
  g_test_add_func("/slots/typing", test_typing);
  g_test_add_func("/slots/dragging", test_dragging);
  g_test_add_func("/slots/held-pegs-stay", test_held_pegs_stay);
  g_test_add_func("/slots/full-row-is-always-a-code", test_full_row_is_always_a_code);
  return g_test_run();
}
