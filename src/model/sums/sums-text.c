#include "model/sums/sums-text.h"

void rk_sums_write_line(const RkSumTable *table, RkHabit habit, RkText *text) {
  rk_typed_write(table->sums, table->n_sums, habit, text);
  rk_text_add_char(text, '\n');
}

void rk_sums_write_csv(const RkSumTable *table, RkHabit habit, RkText *text) {
  const char joint = habit == RK_HABIT_COMMA ? ';' : ',';
  rk_text_add(text, "sum");
  rk_text_add_char(text, joint);
  rk_text_add(text, "ways\n");
  for (int i = 0; i < table->n_groups; i++) {
    const RkSumGroup group = rk_sum_table_group(table, i);
    rk_typed_write(&group.sum, 1, habit, text);
    rk_text_add_char(text, joint);
    rk_text_add_int(text, group.ways);
    rk_text_add_char(text, '\n');
  }
}

void rk_sums_write_choice(const RkAddends *addends, RkChoice choice, RkHabit habit, RkText *text) {
  bool first = true;
  for (int i = 0; i < addends->count; i++) {
    if ((choice >> i & 1) == 0)
      continue;
    const bool bracketed = !first && addends->numbers[i] < 0;
    if (!first)
      rk_text_add(text, bracketed ? " + (" : " + ");
    rk_typed_write(&addends->numbers[i], 1, habit, text);
    if (bracketed)
      rk_text_add_char(text, ')');
    first = false;
  }
}
