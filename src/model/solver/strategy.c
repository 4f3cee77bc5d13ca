#include "model/solver/strategy.h"

#include "model/solver/canola.h"
#include "model/solver/choose.h"
#include "model/solver/from-zero.h"
#include "model/solver/one-step.h"
#include "model/solver/search.h"

#include <assert.h>
#include <stdlib.h>
#include <string.h>

const RkOption rk_strategies[RK_STRATEGY_COUNT] = {
    [RK_STRATEGY_COACH] = {"coach", N_("The Coach")},
    [RK_STRATEGY_1976] = {"1976", N_("The 1976 Strategy"), N_("The 1976 Strategy")},
    [RK_STRATEGY_KNUTH] = {"knuth", N_("Knuth"), N_("Knuth")},
    [RK_STRATEGY_PARTS] = {"parts", N_("Most Parts"), N_("Most Parts")},
    [RK_STRATEGY_ENTROPY] = {"entropy", N_("Entropy"), N_("Entropy")},
};

static const RkOneStepRule one_step_rules[RK_STRATEGY_COUNT] = {
    [RK_STRATEGY_KNUTH] = RK_ONE_STEP_KNUTH,
    [RK_STRATEGY_PARTS] = RK_ONE_STEP_PARTS,
    [RK_STRATEGY_ENTROPY] = RK_ONE_STEP_ENTROPY,
};

typedef struct {
  RkStrategy strategy;
  RkPool pool;
  const RkSolveWatch *watch;
} Player;

typedef struct {
  Player player;
  size_t clues_at_start;
  uint32_t found;
  RkStrategyResult *result;
} Run;

bool rk_strategy_parse(const char *name, RkStrategy *strategy) {
  for (int i = 0; i < RK_STRATEGY_COUNT; i++) {
    if (strcmp(name, rk_strategies[i].word) == 0) {
      *strategy = (RkStrategy)i;
      return true;
    }
  }
  return false;
}

/* Returns false if cancelled. */
static bool next_guess(Player *player, const RkCodePosition *position, RkSecrets secrets,
                       RkCode *guess) {
  if (rk_watch_cancelled(player->watch))
    return false;
  if (player->strategy == RK_STRATEGY_1976) {
    *guess = rk_canola_guess(position, secrets);
    return true;
  }
  if (player->strategy != RK_STRATEGY_COACH)
    return rk_one_step_guess(one_step_rules[player->strategy], &player->pool, secrets,
                             player->watch, guess);
  RkRequest request = {.pool = &player->pool,
                       .watch = player->watch,
                       .work_limit = rk_work_for(RK_EFFORT_COACH, &player->pool, secrets.count)};
  RkFinding finding;
  bool finished = rk_choose(&request, position, secrets, &finding);
  *guess = finding.guess;
  return finished;
}

RkSolveStatus rk_strategy_guess(RkStrategy strategy, const RkCodePosition *position,
                                const RkSolveWatch *watch, RkCode *guess) {
  assert((unsigned)strategy < RK_STRATEGY_COUNT);
  RkFromZero lowered = rk_from_zero(position);
  position = &lowered.position;
  Player player = {strategy, rk_pool_make(position->rules), watch};
  RkSecrets secrets = rk_secrets_of(position);
  RkSolveStatus status = RK_SOLVE_NO_CODE_FITS;
  if (secrets.count > 0)
    status = next_guess(&player, position, secrets, guess) ? RK_SOLVE_OK : RK_SOLVE_CANCELLED;
  if (status == RK_SOLVE_OK)
    *guess = rk_code_shift(*guess, lowered.first);
  free(secrets.codes);
  rk_pool_clear(&player.pool);
  rk_from_zero_clear(&lowered);
  return status;
}

static void count_win(Run *run, int guesses) {
  RkStrategyResult *result = run->result;
  result->total += (uint32_t)guesses;
  result->worst = guesses > result->worst ? guesses : result->worst;
  result->spread[guesses < RK_STRATEGY_MAX_GUESSES ? guesses : RK_STRATEGY_MAX_GUESSES]++;
  run->found++;
  const RkSolveWatch *watch = run->player.watch;
  uint32_t step = 1 + result->secrets / 1000;
  if (watch && watch->progress && (result->secrets - run->found) % step == 0)
    watch->progress((double)run->found / result->secrets, watch->data);
}

static bool play_on(const RkCodePosition *position, RkSecrets secrets, void *data) {
  Run *run = data;
  RkCode guess;
  if (!next_guess(&run->player, position, secrets, &guess))
    return false;
  if (rk_code_check(position->rules.size, guess, NULL) == RK_CODE_OK &&
      rk_code_fits(position, guess))
    count_win(run, (int)(position->clue_count - run->clues_at_start) + 1);
  return rk_secrets_visit_parts(position, secrets, guess, play_on, run);
}

RkSolveStatus rk_strategy_run(RkStrategy strategy, const RkCodePosition *start,
                              const RkSolveWatch *watch, RkStrategyResult *result) {
  assert((unsigned)strategy < RK_STRATEGY_COUNT);
  RkFromZero lowered = rk_from_zero(start);
  start = &lowered.position;
  RkSecrets secrets = rk_secrets_of(start);
  *result = (RkStrategyResult){.secrets = secrets.count};
  Run run = {.player = {strategy, rk_pool_make(start->rules), watch},
             .clues_at_start = start->clue_count,
             .result = result};
  RkSolveStatus status = RK_SOLVE_NO_CODE_FITS;
  if (secrets.count > 0)
    status = play_on(start, secrets, &run) ? RK_SOLVE_OK : RK_SOLVE_CANCELLED;
  free(secrets.codes);
  rk_pool_clear(&run.player.pool);
  rk_from_zero_clear(&lowered);
  return status;
}
