#include "model/history/results.h"

#include <assert.h>
#include <stdlib.h>

const char *rk_standing_word(RkStanding standing) {
  static const char *const words[] = {"unassisted", "assisted", "practice"};
  assert(standing < RK_STANDING_UNCOUNTED);
  return words[standing];
}

void rk_result_write_rules(const RkResult *result, RkText *text) {
  const size_t start = text->length;
  for (int i = 0; i < result->game->n_rules; i++) {
    const RkRule *rule = &result->game->rules[i];
    if ((rule->carried && !rule->is_logged) || !rk_rule_is_written(rule, result->rules[i]))
      continue;
    rk_text_add(text, text->length > start ? "," : "");
    rk_text_add(text, rule->key);
    rk_text_add_char(text, '=');
    rk_rule_write(rule, result->rules[i], text);
  }
}

static void write_counters(const uint16_t *counters, RkText *text) {
  int count = RK_MAX_COUNTERS;
  while (count > 0 && counters[count - 1] == 0)
    count--;
  for (int i = 0; i < count; i++) {
    rk_text_add(text, i > 0 ? "," : "");
    rk_text_add_int(text, counters[i]);
  }
}

/* A field with nothing in it is a dash. */
static void end_field(RkText *text) {
  rk_text_add(text, text->chars[text->length - 1] == ' ' ? "- " : " ");
}

static void write_result(const RkResult *result, RkText *text) {
  rk_text_add(text, result->dropped ? "dropped " : "game ");
  rk_text_add_uint(text, result->id);
  end_field(text);
  rk_date_write(result->date, text);
  end_field(text);
  rk_text_add(text, result->game->id);
  end_field(text);
  rk_result_write_rules(result, text);
  end_field(text);
  rk_text_add_uint(text, result->seed);
  end_field(text);
  rk_text_add(text, rk_outcome_word(result->outcome));
  end_field(text);
  rk_text_add_int(text, result->score);
  end_field(text);
  for (int side = 0; side < RK_N_SIDES; side++) {
    write_counters(result->counters[side], text);
    end_field(text);
  }
  rk_text_add_span(text, result->names);
  end_field(text);
  rk_text_add(text, rk_standing_word(result->standing));
  rk_text_add_char(text, '\n');
}

static void escape_name(const char *name, RkText *text) {
  for (; *name != '\0'; name++) {
    const unsigned char byte = (unsigned char)*name;
    if (byte == ' ' || byte == ',' || byte == '-' || byte == '%' || byte >= 0x80) {
      const char *digits = "0123456789abcdef";
      rk_text_add(text, (char[]){'%', digits[byte / 16], digits[byte % 16], '\0'});
    } else {
      rk_text_add_char(text, *name);
    }
  }
}

static void write_record(const RkRecord *record, RkDate date, RkOutcome outcome, RkText *text) {
  const RkSummary summary = rk_record_summary(record);
  RkResult result = {record->game,
                     record->id,
                     record->seed,
                     summary.fell_short ? 0 : summary.score,
                     .date = date,
                     .outcome = outcome,
                     .standing = rk_standing(record),
                     .dropped = !rk_record_is_over(record)};
  for (int i = 0; i < RK_MAX_RULES; i++)
    result.rules[i] = record->rules.values[i];
  for (int side = 0; side < RK_N_SIDES; side++)
    for (int i = 0; i < RK_MAX_COUNTERS; i++)
      result.counters[side][i] = (uint16_t)summary.counters[side][i];

  RkText names = {0};
  for (int i = 0; i < RK_MAX_PLAYERS; i++) {
    escape_name(record->rules.names[i], &names);
    if (record->rules.names[i][0] != '\0')
      result.names.length = names.length;
    rk_text_add_char(&names, ',');
  }
  result.names.chars = names.chars;
  write_result(&result, text);
  free(names.chars);
}

void rk_result_write_game(const RkRecord *record, RkDate date, RkText *text) {
  const RkOutcome outcome = rk_record_summary(record).outcome;
  write_record(record, date, rk_record_is_over(record) ? outcome : rk_standing_if_dropped(record),
               text);
}

void rk_result_write_taken_up(const RkRecord *record, RkDate date, RkText *text) {
  assert(!rk_record_is_over(record));
  write_record(record, date, RK_OUTCOME_PLAYING, text);
}

void rk_result_write_accuracy(uint64_t id, RkAccuracy accuracy, RkText *text) {
  rk_text_add(text, "accuracy ");
  rk_text_add_uint(text, id);
  end_field(text);
  rk_text_add_int(text, accuracy.good);
  end_field(text);
  rk_text_add_int(text, accuracy.decisions);
  rk_text_add(text, " decisions\n");
}
