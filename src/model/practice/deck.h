/* All that practice remembers: the positions to try again and when, the player's level, and their
 * habits. */
#pragma once

#include "model/practice/habits.h"
#include "model/practice/trial.h"

#define RK_MAX_CARDS 10000
#define RK_MAX_CARD_CODE 1500 /* characters; it takes hundreds of moves to need more */
#define RK_MAX_TIMES_SOLVED 8

/* A fresh position that is solved adds one to the skill, and one that is missed takes two. */
#define RK_SKILL_TO_A_LEVEL 4
#define RK_MAX_SKILL (RK_N_EXERCISE_LEVELS * RK_SKILL_TO_A_LEVEL - 1)

/* In the order in which those that are due are offered. */
typedef enum {
  RK_CARD_MISSED,
  RK_CARD_SOLVED,
  RK_CARD_NEW,
  RK_N_CARD_STATES,
} RkCardState;

/* A position to try again. */
typedef struct {
  char *code; /* its game code */
  RkCardState state;
  int times_solved; /* in a row */
  RkDate due;
} RkCard;

typedef struct {
  RkCard *cards; /* oldest first */
  int count;
  int capacity;
  int skill;
  RkHabits habits;
} RkDeck;

RkDeck *rk_deck_new(void);
void rk_deck_free(RkDeck *deck);

/* NULL if there is none with that code. */
const RkCard *rk_deck_find(const RkDeck *deck, const char *code);

/* Takes the card's code, without looking for it in the deck. In a full deck, the oldest of the
 * cards that were solved most often gives way. */
void rk_deck_append(RkDeck *deck, RkCard card);

void rk_deck_forget(RkDeck *deck, const char *code);

/* Makes a card, due today, of each mistake that has none. Returns how many it made. */
int rk_deck_add_mistakes(RkDeck *deck, const RkMistakes *mistakes, RkDate today);

/* A card that is missed stays due, and one that is solved waits longer each time. */
void rk_deck_note_card(RkDeck *deck, const char *code, bool is_solved, RkDate today);

/* Moves the skill. */
void rk_deck_note_fresh(RkDeck *deck, bool is_solved);

int rk_deck_count_due(const RkDeck *deck, RkDate today);

/* Finds up to `most` that are due, and returns how many: first the missed, then the solved that
 * have waited longest, then the newest mistakes. */
int rk_deck_find_due(const RkDeck *deck, RkDate today, const RkCard **due, int most);
