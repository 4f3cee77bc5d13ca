#include "model/game.h"

#include <assert.h>
#include <string.h>

RkRules rk_game_usual_rules(const RkGame *game) {
  assert(game->n_rules <= RK_MAX_RULES);
  RkRules rules = {.generator = game->generator};
  for (int i = 0; i < game->n_rules; i++)
    rules.values[i] = game->rules[i].usual;
  return rules;
}

RkRefusal rk_game_start(const RkGame *game, void *state, const RkRules *rules, uint64_t seed) {
  assert(rules->generator >= 0 && rules->generator <= game->generator);
  for (int i = 0; i < game->n_rules; i++)
    if (rules->values[i] < game->rules[i].min || rules->values[i] > game->rules[i].max)
      return &rk_refused_bad_rule;
  memset(state, 0, game->state_size);
  return game->start(state, rules, seed);
}

RkRefusal rk_game_play(const RkGame *game, void *state, const RkMove *move) {
  const RkRefusal refusal = rk_move_check(move, game->verbs, game->n_verbs);
  if (refusal != RK_OK)
    return refusal;
  if (game->verbs[move->verb].role == RK_ROLE_SET_UP)
    return &rk_refused_set_up_too_late;
  if (rk_game_summary(game, state).outcome != RK_OUTCOME_PLAYING)
    return &rk_refused_game_over;
  return game->play(state, move);
}

RkRefusal rk_game_set_up(const RkGame *game, void *state, const RkMove *move) {
  assert(game->set_up != NULL && rk_game_move_role(game, move) == RK_ROLE_SET_UP);
  const RkRefusal refusal = rk_move_check(move, game->verbs, game->n_verbs);
  return refusal != RK_OK ? refusal : game->set_up(state, move);
}

RkRole rk_game_move_role(const RkGame *game, const RkMove *move) {
  return move->verb >= 0 && move->verb < game->n_verbs ? game->verbs[move->verb].role
                                                       : RK_ROLE_PLAY;
}

RkCues rk_game_cues(const RkGame *game, const void *before, const RkMove *move, const void *after) {
  static const RkCueKind *const endings[] = {
      [RK_OUTCOME_WON] = &rk_cue_won,
      [RK_OUTCOME_LOST] = &rk_cue_lost,
      [RK_OUTCOME_FINISHED] = &rk_cue_finished,
  };
  RkCues cues = {0};
  const RkOutcome outcome = rk_game_summary(game, after).outcome;
  if (game->cues != NULL)
    game->cues(before, move, after, &cues);
  else if (outcome != RK_OUTCOME_PLAYING)
    rk_cues_add(&cues, (RkCue){endings[outcome]});
  return cues;
}

bool rk_game_awaits_computer(const RkGame *game, const void *state) {
  return game->computer_to_move != NULL && game->computer_to_move(state);
}

bool rk_game_is_workbench(const RkGame *game) {
  return game->summarize == NULL;
}

RkSummary rk_game_summary(const RkGame *game, const void *state) {
  RkSummary summary = {0};
  if (game->summarize != NULL)
    game->summarize(state, &summary);
  return summary;
}

bool rk_game_same_rules(const RkGame *game, const int32_t *a, const int32_t *b) {
  for (int i = 0; i < game->n_rules; i++) {
    const RkRule *rule = &game->rules[i];
    if (!rule->carried && a[i] != b[i] && (rk_rule_applies(rule, a) || rk_rule_applies(rule, b)))
      return false;
  }
  return true;
}

int rk_game_find_rule(const RkGame *game, RkSpan key) {
  for (int i = 0; i < game->n_rules; i++)
    if (rk_span_is(key, game->rules[i].key))
      return i;
  return -1;
}
