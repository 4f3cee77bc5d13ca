#include "model/practice/round.h"

#include <stdlib.h>
#include <string.h>

#include "model/alloc.h"
#include "model/formats/game-code.h"
#include "model/practice/trial.h"

#define ROUND_STREAM 0x726f756e

RkRound *rk_round_new(const RkDeck *deck, RkDate today, uint64_t seed) {
  RkRound *round = rk_alloc(1, sizeof *round);
  round->level = deck->skill / RK_SKILL_TO_A_LEVEL;
  round->seed = seed;
  for (int i = 0; i < RK_N_GAMES; i++)
    round->chosen[i] = rk_game_usual_rules(rk_games[i]);
  const RkCard *due[RK_ROUND_SIZE];
  for (int i = rk_deck_find_due(deck, today, due, RK_ROUND_SIZE) - 1; i >= 0; i--)
    round->items[i].code = rk_duplicate(due[i]->code, strlen(due[i]->code) + 1, 1);
  return round;
}

RkRound *rk_round_new_single(RkRecord *trial) {
  RkRound *round = rk_alloc(1, sizeof *round);
  round->items[0].trial = trial;
  return round;
}

void rk_round_free(RkRound *round) {
  if (round == NULL)
    return;
  for (int i = 0; i < RK_ROUND_SIZE; i++) {
    free(round->items[i].code);
    rk_record_free(round->items[i].trial);
    free(round->unreadable[i]);
  }
  free(round);
}

/* Of the games that have exercises, the first two are in every round that has room for them. */
static void order_games(RkRng *rng, int games[RK_N_GAMES]) {
  const int always = 2;
  int count = 0;
  for (int i = 0; i < RK_N_GAMES; i++)
    if (rk_games[i]->make_exercise != NULL)
      games[count++] = i;
  rk_rng_shuffle(rng, games + always, count - always);
}

static RkRecord *deal_fresh(const RkRound *round, int game, bool is_tricky, RkRng *rng) {
  const uint64_t seed = rk_rng_below(rng, RK_SHORT_SEEDS);
  RkExercise exercise = {round->level, is_tricky, round->chosen[game]};
  RkRecord *trial = rk_trial_new_fresh(rk_games[game], exercise, seed);
  exercise.rules = rk_game_usual_rules(rk_games[game]);
  return trial != NULL ? trial : rk_trial_new_fresh(rk_games[game], exercise, seed);
}

static void deal_card(RkRound *round, RkRoundItem *item) {
  RkRefusal refusal = RK_OK;
  item->trial = rk_game_code_read(rk_span(item->code), &refusal);
  if (item->trial != NULL && item->trial->game->pitfalls != NULL)
    return;
  rk_record_free(item->trial);
  round->unreadable[round->n_unreadable++] = item->code;
  *item = (RkRoundItem){0};
}

void rk_round_deal(RkRound *round) {
  RkRng rng = rk_rng_for(round->seed, ROUND_STREAM, 0);
  int games[RK_N_GAMES] = {0};
  order_games(&rng, games);
  int n_fresh = 0;
  for (RkRoundItem *item = round->items; item < round->items + RK_ROUND_SIZE; item++) {
    if (item->code != NULL)
      deal_card(round, item);
    if (item->trial != NULL)
      continue;
    /* The first game comes again at the end, where the obvious move may be the right one. */
    const bool is_again = n_fresh == RK_ROUND_SIZE - 1;
    item->trial = deal_fresh(round, games[is_again ? 0 : n_fresh], !is_again, &rng);
    n_fresh++;
  }
}

void rk_round_note(RkRoundItem *item, RkDeck *deck, bool is_solved, RkDate today) {
  if (item->code == NULL) {
    rk_deck_note_fresh(deck, is_solved);
    if (is_solved)
      return;
    item->code = rk_game_code_write(item->trial).chars;
    rk_deck_add_mistakes(deck, &(RkMistakes){1, {item->code}}, today);
  }
  rk_deck_note_card(deck, item->code, is_solved, today);
}
