/* What the solver's tests share. */
#pragma once

#include <glib.h>

#include "model/rng.h"
#include "model/solver/solver.h"

enum {
  RK_TEST_MAX_CLUES = 32
};

/* A position that owns its clues. */
typedef struct {
  RkCodeRules rules;
  RkClue clues[RK_TEST_MAX_CLUES];
  size_t count;
} RkTestGame;

static inline RkCodePosition rk_test_position(const RkTestGame *game) {
  return (RkCodePosition){game->rules, game->clues, game->count};
}

static inline RkCode rk_test_code(const char *text) {
  RkCode code = {0};
  g_assert_true(rk_code_parse(text, &code));
  return code;
}

static inline RkCode rk_test_random_code(RkRng *rng, RkCodeSize size) {
  return rk_code_at(size, rk_rng_below(rng, rk_code_count(size)));
}

static inline void rk_test_guess(RkTestGame *game, RkCode secret, RkCode guess) {
  g_assert_cmpuint(game->count, <, RK_TEST_MAX_CLUES);
  game->clues[game->count++] =
      (RkClue){guess, rk_score(secret, guess, rk_code_rules_scoring(game->rules))};
}

static inline RkTestGame rk_test_random_game(RkRng *rng, RkCodeRules rules, int guesses) {
  RkTestGame game = {.rules = rules};
  const RkCode secret = rk_test_random_code(rng, rules.size);
  for (int i = 0; i < guesses; i++)
    rk_test_guess(&game, secret, rk_test_random_code(rng, rk_code_rules_guess_size(rules)));
  return game;
}

/* Steps through the rules of every game. Start from all zeros. */
static inline bool rk_test_next_rules(RkCodeRules *rules) {
  RkCodeSize *size = &rules->size;
  do {
    if (size->repeats) {
      size->repeats = false;
      size->symbols = (size->symbols + 1) % (RK_CODE_MAX_SYMBOLS + 1);
      size->length += size->symbols == 0;
    } else {
      size->repeats = rules->scoring == RK_SCORING_CALCULATOR;
      rules->scoring = size->repeats ? RK_SCORING_STANDARD : RK_SCORING_CALCULATOR;
    }
  } while (size->length <= RK_CODE_MAX_LENGTH && rk_code_size_check(*size) != RK_SIZE_OK);
  return size->length <= RK_CODE_MAX_LENGTH;
}

static inline uint32_t rk_test_guess_count(RkCodeRules rules) {
  return rk_code_count(rk_code_rules_guess_size(rules));
}
