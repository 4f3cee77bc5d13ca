#include "model/record-text.h"

static void begin_field(RkText *text, const char *key) {
  rk_text_add_char(text, '\n');
  rk_text_add(text, key);
  rk_text_add(text, ": ");
}

static void write_fields(const RkRecord *record, RkText *text) {
  const RkGame *game = record->game;
  begin_field(text, "game");
  rk_text_add(text, game->id);
  begin_field(text, "seed");
  rk_text_add_uint(text, record->seed);
  for (int i = 0; i < game->n_rules; i++) {
    begin_field(text, game->rules[i].key);
    rk_rule_write(&game->rules[i], record->rules.values[i], text);
  }
  for (int i = 0; i < RK_MAX_PLAYERS; i++) {
    if (record->rules.names[i][0] == '\0')
      continue;
    const char key[] = {'n', 'a', 'm', 'e', '-', (char)('1' + i), '\0'};
    begin_field(text, key);
    rk_text_add(text, record->rules.names[i]);
  }
  if (record->id != 0) {
    begin_field(text, "id");
    rk_text_add_uint(text, record->id);
  }
  if (record->daily != 0) {
    begin_field(text, "daily");
    rk_date_write(record->daily, text);
  }
  begin_field(text, "assisted");
  rk_text_add(text, rk_no_yes[record->assisted]);
}

RkText rk_record_write(const RkRecord *record) {
  RkText text = {0};
  rk_text_add(&text, RK_RECORD_MAGIC " ");
  rk_text_add_int(&text, RK_RECORD_VERSION);
  write_fields(record, &text);
  rk_text_add(&text, "\nmoves:\n");
  for (int i = 0; i < record->n_moves; i++) {
    if (i == record->n_played)
      rk_text_add(&text, "undone:\n");
    rk_move_write(&record->moves[i], record->game->verbs, &text);
    rk_text_add_char(&text, '\n');
  }
  rk_text_add(&text, "end\n");
  return text;
}
