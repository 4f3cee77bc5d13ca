/* A round of practice: the cards that are due, made up to five with fresh positions. */
#pragma once

#include "model/practice/deck.h"
#include "model/registry/games.h"

#define RK_ROUND_SIZE 5

typedef struct {
  char *code;      /* of its card; NULL for a fresh position */
  RkRecord *trial; /* NULL until the round is dealt */
} RkRoundItem;

typedef struct {
  RkRoundItem items[RK_ROUND_SIZE];
  int level;
  uint64_t seed;
  RkRules chosen[RK_N_GAMES]; /* the player's rules, which say what level their puzzles are on */
  int n_unreadable;
  char *unreadable[RK_ROUND_SIZE]; /* the codes of cards that make no game */
} RkRound;

/* Picks the cards. The round has the usual rules as `chosen`, and no more need of the deck. */
RkRound *rk_round_new(const RkDeck *deck, RkDate today, uint64_t seed);

/* A round of just that trial, which is taken. It needs no dealing. */
RkRound *rk_round_new_single(RkRecord *trial);

void rk_round_free(RkRound *round);

/* Gives each item its trial. It may take a while. */
void rk_round_deal(RkRound *round);

/* Notes the first try at an item. A fresh one that is missed gets a card. */
void rk_round_note(RkRoundItem *item, RkDeck *deck, bool is_solved, RkDate today);
