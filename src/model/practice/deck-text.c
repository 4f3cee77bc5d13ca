#include "model/practice/deck-text.h"

#include "model/alloc.h"
#include "model/registry/games.h"

static const char *const states[RK_N_CARD_STATES] = {
    [RK_CARD_MISSED] = "missed", [RK_CARD_SOLVED] = "solved", [RK_CARD_NEW] = "new"};

static bool could_be_code(RkSpan code) {
  for (size_t i = 0; i < code.length; i++)
    if (code.chars[i] < '-' || code.chars[i] > 'z')
      return false;
  return code.length > 0 && code.length <= RK_MAX_CARD_CODE;
}

static bool read_card(RkSpan *line, RkDeck *deck) {
  RkCard card = {0};
  const RkSpan code = rk_span_word(line, "");
  const int state = rk_list_take_word(line, states, RK_N_CARD_STATES);
  if (deck->count == RK_MAX_CARDS || !could_be_code(code) || state < 0 ||
      !rk_list_take_int(line, 0, RK_MAX_TIMES_SOLVED, &card.times_solved) ||
      !rk_list_take_date(line, &card.due))
    return false;
  card.state = (RkCardState)state;
  card.code = rk_alloc(code.length + 1, 1);
  rk_span_copy(code, card.code, code.length + 1);
  rk_deck_append(deck, card);
  return true;
}

static bool read_tally(RkSpan *line, RkHabits *habits) {
  const RkPitfall *pitfall = rk_games_find_pitfall(rk_span_word(line, ""));
  RkDate date = 0;
  RkMistakeCount tally = {0};
  if (pitfall == NULL || !rk_list_take_date(line, &date) ||
      !rk_list_take_int(line, 0, RK_MOST_CHANCES_A_DAY, &tally.mistakes) ||
      !rk_list_take_int(line, tally.mistakes, RK_MOST_CHANCES_A_DAY, &tally.chances))
    return false;
  rk_habits_add(habits, pitfall, date, tally);
  return true;
}

static bool read_fields(RkSpan *line, RkDeck *deck) {
  const RkSpan kind = rk_span_word(line, "");
  if (rk_span_is(kind, "position"))
    return read_card(line, deck);
  if (rk_span_is(kind, "mistakes"))
    return read_tally(line, &deck->habits);
  return rk_span_is(kind, "skill") && rk_list_take_int(line, 0, RK_MAX_SKILL, &deck->skill);
}

static bool read_entry(RkSpan line, void *deck) {
  return read_fields(&line, deck) && rk_list_is_spent(line);
}

static const RkListFormat format = {"reckoner-practice", 1, RK_MAX_DECK_BYTES, read_entry};

RkDeck *rk_deck_read(RkSpan file, RkListError *error) {
  RkDeck *deck = rk_deck_new();
  *error = rk_list_read(&format, file, deck);
  if (error->refusal == RK_OK)
    return deck;
  rk_deck_free(deck);
  return NULL;
}

static void write_habit(const RkPitfallDays *habit, RkText *text) {
  for (int i = 0; i < habit->n_days; i++) {
    rk_list_add_entry(text, "mistakes");
    rk_list_add_word(text, habit->pitfall->id);
    rk_list_add_date(text, habit->days[i].date);
    rk_list_add_int(text, habit->days[i].tally.mistakes);
    rk_list_add_int(text, habit->days[i].tally.chances);
  }
}

RkText rk_deck_write(const RkDeck *deck) {
  RkText text = rk_list_begin(&format);
  rk_list_add_entry(&text, "skill");
  rk_list_add_int(&text, deck->skill);
  for (int i = 0; i < deck->habits.count; i++)
    write_habit(&deck->habits.items[i], &text);
  for (int i = 0; i < deck->count; i++) {
    const RkCard *card = &deck->cards[i];
    rk_list_add_entry(&text, "position");
    rk_list_add_word(&text, card->code);
    rk_list_add_word(&text, states[card->state]);
    rk_list_add_int(&text, card->times_solved);
    rk_list_add_date(&text, card->due);
  }
  rk_list_end(&text);
  return text;
}
