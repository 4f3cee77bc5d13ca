#include "model/practice/deck.h"

#include <assert.h>
#include <stdlib.h>
#include <string.h>

#include "model/alloc.h"

/* By how often in a row a card has been solved. */
static const int days_to_wait[RK_MAX_TIMES_SOLVED + 1] = {0, 1, 3, 7, 16, 35, 80, 180, 365};

RkDeck *rk_deck_new(void) {
  return rk_alloc(1, sizeof(RkDeck));
}

void rk_deck_free(RkDeck *deck) {
  if (deck == NULL)
    return;
  for (int i = 0; i < deck->count; i++)
    free(deck->cards[i].code);
  free(deck->cards);
  free(deck);
}

const RkCard *rk_deck_find(const RkDeck *deck, const char *code) {
  for (int i = 0; i < deck->count; i++)
    if (strcmp(deck->cards[i].code, code) == 0)
      return &deck->cards[i];
  return NULL;
}

static void remove_at(RkDeck *deck, int index) {
  free(deck->cards[index].code);
  deck->count--;
  memmove(deck->cards + index, deck->cards + index + 1,
          (size_t)(deck->count - index) * sizeof(RkCard));
}

static int best_known(const RkDeck *deck) {
  int best = 0;
  for (int i = 1; i < deck->count; i++)
    if (deck->cards[i].times_solved > deck->cards[best].times_solved)
      best = i;
  return best;
}

void rk_deck_append(RkDeck *deck, RkCard card) {
  assert(card.times_solved >= 0 && card.times_solved <= RK_MAX_TIMES_SOLVED);
  if (deck->count == RK_MAX_CARDS)
    remove_at(deck, best_known(deck));
  if (deck->count == deck->capacity) {
    deck->capacity = deck->capacity * 2 + 16;
    deck->cards = rk_resize(deck->cards, (size_t)deck->capacity, sizeof card);
  }
  deck->cards[deck->count++] = card;
}

void rk_deck_forget(RkDeck *deck, const char *code) {
  for (int i = deck->count - 1; i >= 0; i--)
    if (strcmp(deck->cards[i].code, code) == 0)
      remove_at(deck, i);
}

static bool add_card(RkDeck *deck, const char *code, RkDate today) {
  const size_t length = strlen(code);
  if (length > RK_MAX_CARD_CODE || rk_deck_find(deck, code) != NULL)
    return false;
  rk_deck_append(deck, (RkCard){rk_duplicate(code, length + 1, 1), RK_CARD_NEW, .due = today});
  return true;
}

int rk_deck_add_mistakes(RkDeck *deck, const RkMistakes *mistakes, RkDate today) {
  int added = 0;
  /* The newest are offered first, and a later position would give an earlier one away. */
  for (int i = mistakes->count - 1; i >= 0; i--)
    added += add_card(deck, mistakes->codes[i], today);
  return added;
}

void rk_deck_note_card(RkDeck *deck, const char *code, bool is_solved, RkDate today) {
  for (int i = 0; i < deck->count; i++) {
    RkCard *card = &deck->cards[i];
    if (strcmp(card->code, code) != 0)
      continue;
    card->state = is_solved ? RK_CARD_SOLVED : RK_CARD_MISSED;
    card->times_solved =
        is_solved ? card->times_solved + (card->times_solved < RK_MAX_TIMES_SOLVED) : 0;
    card->due = rk_date_after(today, days_to_wait[card->times_solved]);
  }
}

void rk_deck_note_fresh(RkDeck *deck, bool is_solved) {
  if (is_solved)
    deck->skill += deck->skill < RK_MAX_SKILL;
  else
    deck->skill = deck->skill > 2 ? deck->skill - 2 : 0;
}

/* A card that has longer to wait than it was given was last seen under a clock that ran ahead. A
 * day's grace is left for a change of time zone. */
static bool is_due(const RkCard *card, RkDate today) {
  return card->due <= today || card->state != RK_CARD_SOLVED ||
         rk_days_between(today, card->due) > days_to_wait[card->times_solved] + 1;
}

int rk_deck_count_due(const RkDeck *deck, RkDate today) {
  int count = 0;
  for (int i = 0; i < deck->count; i++)
    count += is_due(&deck->cards[i], today);
  return count;
}

static bool comes_before(const RkCard *a, const RkCard *b) {
  if (a->state != b->state)
    return a->state < b->state;
  return a->state == RK_CARD_NEW ? a > b : a->due < b->due;
}

int rk_deck_find_due(const RkDeck *deck, RkDate today, const RkCard **due, int most) {
  int count = 0;
  for (int i = 0; i < deck->count; i++) {
    const RkCard *card = &deck->cards[i];
    if (!is_due(card, today))
      continue;
    int place = count;
    count += count < most;
    for (; place > 0 && comes_before(card, due[place - 1]); place--)
      if (place < most)
        due[place] = due[place - 1];
    if (place < most)
      due[place] = card;
  }
  return count;
}
